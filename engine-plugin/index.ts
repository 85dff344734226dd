// Both plugins, and all of the headless core again.
export * from '../core/index.js';
export * from './hits.js';
// Both have it, and to the compiler they are two types once a game has added to one.
export type { Teams } from './hits.js';
export type { ScabbardPluginOptions } from './run/plugin-options.js';
export { ScabbardPlugin } from './run/scabbard-plugin.js';
export type { Attachment } from './run/attachment.js';
export { type Services, servicesOf } from './run/services.js';
export { BrowserStorage } from './run/browser-storage.js';
export { BrowserProfiler, type BrowserProfilerOptions } from './profiler/browser-profiler.js';
