// Compiles a pack's attacks and projectiles to combat's one definition.
import { type Attack, createAttack, type Volley } from '../combat/attack.js';
import type { Library } from '../combat/library.js';
import { teamsWith } from '../combat/teams.js';
import { lookUp } from '../foundation/lookup.js';
import { parseOrThrow } from '../foundation/problems.js';
import type { Rules } from '../foundation/rules-version.js';
import { TICK_RATE } from '../foundation/vocabulary.js';
import type { Content } from './content.js';
import { type AttackConfig, attackSchema, type ProjectileConfig, type VolleyConfig } from './schemas/attack.js';

const impactOf = (config: AttackConfig | ProjectileConfig) =>
  ({
    ...config,
    given: config,
    stagger: config.stagger || Number(config.hitStunTicks !== undefined),
    invulnerability: config.givesGrace ? 'always' : 'never',
  }) as const;

export function packLibrary(
  content: Pick<Content, 'attacks' | 'projectiles' | 'statuses' | 'teams'>,
  rules: Rules,
): PackLibrary {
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
    const { gravity = 0, bounces = 0, chains = 0, chainRange = (speed * lifeTicks) / TICK_RATE } = config;
    return compiled(config, (wallsStop) =>
      createAttack({
        ...impactOf(config),
        boxes: [config.box ?? { shape: { kind: 'circle', radius } }],
        windupTicks: armTicks,
        activeTicks: lifeTicks,
        repeatsTogether: true,
        stopsAtWalls: stopsAtWalls && (speed > 0 || wallsStop),
        bumpsIntoWalls: stopsAtWalls && speed > 0,
        flight: { speed, turnRate, staysLinked: false, gravity, bounces, chains, chainRange },
      }),
    );
  };

  const volley = (config: VolleyConfig): Volley => {
    const shot = projectile(config.projectile);
    const startsBeforeWalls = shot.bumpsIntoWalls && config.at === 'self' && rules.has('wallsStopAttacks');
    return { ...config, shot, muzzle: config.offset, startsBeforeWalls };
  };

  const attack = (given: string | object): Attack => {
    const config: AttackConfig =
      typeof given === 'string'
        ? lookUp(content.attacks, 'attack', given)
        : parseOrThrow(
            attackSchema,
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
      return createAttack({
        ...impactOf(config),
        stopsAtWalls: config.stopsAtWalls ?? wallsStop,
        upright: config.upright ?? config.frames !== undefined,
        trackTicks: config.followsAim ? undefined : config.trackTicks,
        volleys,
      });
    });
  };

  return {
    teams: teamsWith(content.teams),
    opcodes: new Map(),
    statuses: content.statuses,
    attack,
    projectile,
    volley,
  };
}

export interface PackLibrary extends Library {
  volley(config: VolleyConfig): Volley;
}
