import { type Fields, isFields } from './schema-walk.js';

/** Lays checked fields over others, at any depth. Lists are replaced whole. `source` is never shared or changed. */
export function mergeInto(target: Fields, source: Fields): Fields {
  for (const [key, value] of Object.entries(source)) {
    if (value === undefined) continue;
    const beneath = Object.hasOwn(target, key) ? target[key] : undefined;
    target[key] = isFields(value) ? mergeInto(isFields(beneath) ? beneath : {}, value) : value;
  }
  return target;
}
