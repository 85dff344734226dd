import type { Health } from 'excalibur-scabbard/core';
import { THIS_BUILD } from './builds.js';

/** Makes actors for the benchmarks that time the physics alone, and so deal no damage. */
export function healthFactory({ core, packs } = THIS_BUILD): () => Health {
  const resolver = new core.CombatResolver(packs.defaultBalance);
  let made = 0;
  return () => new core.Health({ id: `enemy-${made++}`, maxHp: 1, resolver });
}
