// The plugin, and all of the headless core again.
export * from '../core/index.js';
export { CrowdActor, type CrowdOptions, type Painter, type Prop } from './drawing/crowd-actor.js';
export type { Binding } from './input/devices.js';
export type { InputLatch } from './input/input-latch.js';
export { type ScabbardOptions, ScabbardPlugin } from './scabbard-plugin.js';
export type { Attachment } from './scene/attachment.js';
export { type Services, servicesOf } from './services.js';
export { BrowserStorage } from './browser-storage.js';
export { BrowserProfiler, type BrowserProfilerOptions } from './profiler/browser-profiler.js';
