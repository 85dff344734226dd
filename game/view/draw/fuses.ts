import type { EnemyConfig, Registry } from 'excalibur-scabbard';

/**
 * A prop that dies at once and bursts later, as a barrel does, is drawn until then. This gives each such prop by the id
 * of the zone that it leaves.
 */
export function fusesOf({ enemies, projectiles }: Registry): ReadonlyMap<string, EnemyConfig> {
  const fuses = new Map<string, EnemyConfig>();
  for (const config of enemies.values()) {
    const zones = (config.onDeath?.projectiles ?? []).map(({ projectile }) => projectiles.get(projectile)!);
    const fuse = zones.find(({ speed, armTicks }) => !speed && armTicks > 0);
    if (fuse && config.team === 'neutral') fuses.set(fuse.id, config);
  }
  return fuses;
}
