export { type ClientView, parseClientView } from './client-view.js';
export type { Pack } from './pack.js';
export type { Companion, DefinitionKind } from './pack-schema.js';
export { parsePack } from './parse-pack.js';
export { type Asset, createRegistry, type PackIdentity, type Registry } from './registry.js';
