// The headless API. Each folder's index lists what it makes public; inside core/, files import each other directly.
export * from './foundation/index.js';
export * from './physics/index.js';
export * from './combat/index.js';
export * from './rules/index.js';
export * from './actors/index.js';
export * from './content/index.js';
export * from './run/index.js';
export * from './records/index.js';
