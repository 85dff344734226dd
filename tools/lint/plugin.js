// The project's own lint rules. Plain JavaScript, because oxlint loads it without a build step.
import { layers } from './layers.js';
import { noModuleState, portable } from './portable.js';
import { zodNamespace } from './zod-namespace.js';

export default {
  meta: { name: 'scabbard' },
  rules: { layers, portable, 'no-module-state': noModuleState, 'zod-namespace': zodNamespace },
};
