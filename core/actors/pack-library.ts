// Compiles a pack's attacks and projectiles to combat's one definition.
import * as z from 'zod';
import { type Attack, createAttack, type Volley } from '../combat/attack.js';
import type { Library } from '../combat/library.js';
import { teamsWith } from '../combat/teams.js';
import { amountField } from '../foundation/fields.js';
import { lookUp } from '../foundation/lookup.js';
import { parseOrThrow } from '../foundation/problems.js';
import type { Rules } from '../foundation/rules-version.js';
import type { Content } from './content.js';
import { type AttackConfig, attackSchema, type ProjectileConfig, type VolleyConfig } from './schemas/attack.js';

/** A pack's attack as a game hands it to a unit or a component. */
const lentAttackSchema = z.lazy(() => attackSchema.extend({ baseDamage: amountField.optional() }));

const impactOf = (config: AttackConfig | ProjectileConfig) =>
  ({ ...config, given: config, invulnerability: config.givesGrace ? 'always' : 'never' }) as const;

export function packLibrary(content: Pick<Content, 'attacks' | 'projectiles' | 'statuses'>, rules: Rules): PackLibrary {
  const [released, corrected] = [new WeakMap<object, Attack>(), new WeakMap<object, Attack>()];
  const compiled = (config: object, compile: (wallsStop: boolean) => Attack) => {
    const wallsStop = rules.has('wallsStopAttacks');
    const cache = wallsStop ? corrected : released;
    if (!cache.has(config)) cache.set(config, compile(wallsStop));
    return cache.get(config)!;
  };

  const projectile = (id: string): Attack => {
    const config = lookUp(content.projectiles, 'projectile', id);
    const { radius, speed, turnRate, armTicks, lifeTicks, stopsAtWalls } = config;
    return compiled(config, (wallsStop) =>
      createAttack({
        ...impactOf(config),
        boxes: [{ shape: { kind: 'circle', radius } }],
        windupTicks: armTicks,
        activeTicks: lifeTicks,
        repeatsTogether: true,
        stopsAtWalls: stopsAtWalls && (speed > 0 || wallsStop),
        bumpsIntoWalls: stopsAtWalls && speed > 0,
        flight: { speed, turnRate, staysLinked: false, gravity: 0, bounces: 0, chains: 0, chainRange: 0 },
      }),
    );
  };

  const volley = (config: VolleyConfig): Volley => {
    const shot = projectile(config.projectile);
    const startsBeforeWalls = shot.bumpsIntoWalls && config.at === 'self' && rules.has('wallsStopAttacks');
    return { ...config, shot, muzzle: undefined, startsBeforeWalls };
  };

  const attack = (given: string | object): Attack => {
    const config: AttackConfig & { baseDamage?: number } =
      typeof given === 'string'
        ? lookUp(content.attacks, 'attack', given)
        : parseOrThrow(
            lentAttackSchema,
            { ...content.attacks.get(Object(given).id), ...given },
            'INVALID_ARGUMENT',
            "A pack's attack",
          );
    return compiled(config, (wallsStop) => {
      for (const { status } of config.inflicts) lookUp(content.statuses, 'status', status);
      const { baseDamage } = config;
      const volleys = config.projectiles
        .map(volley)
        .map((each) =>
          baseDamage === undefined ? each : { ...each, shot: createAttack({ ...each.shot, baseDamage }) },
        );
      return createAttack({ ...impactOf(config), stopsAtWalls: config.stopsAtWalls ?? wallsStop, volleys });
    });
  };

  return { teams: teamsWith([]), opcodes: new Map(), statuses: content.statuses, attack, projectile, volley };
}

export interface PackLibrary extends Library {
  volley(config: VolleyConfig): Volley;
}
