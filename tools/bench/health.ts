import { CombatResolver, Health } from 'excalibur-scabbard/core';
import { defaultBalance } from 'excalibur-scabbard/packs';

/** Makes actors for the benchmarks that time the physics alone, and so deal no damage. */
export function healthFactory(): () => Health {
  const resolver = new CombatResolver(defaultBalance);
  let made = 0;
  return () => new Health({ id: `enemy-${made++}`, maxHp: 1, resolver });
}
