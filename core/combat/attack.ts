// The one definition of an attack. Those written in code and those from packs both compile to it, and where the two
// differ, the difference is a field. A shot is an attack too: its wind-up arms it, and its active ticks are its life.
import { ScabbardError } from '../foundation/errors.js';
import type { Point } from '../foundation/vocabulary.js';
import type { Box } from '../physics/shape.js';
import { CONTACT_MARGIN } from './boxes.js';
import type { AnyInfliction } from './damage-path.js';
import { type Frame, type FrameOptions, layOutFrames } from './frames.js';

/** @internal A fan of shots. */
export interface Volley {
  readonly shot: Attack;
  readonly count: number;
  /** Radians between neighbours. */
  readonly spread: number;
  /** Whether it starts at the attacker, or where the nearest foe stands. */
  readonly at: 'self' | 'target';
  /** From the attacker, with x along the aim. */
  readonly muzzle: Point | undefined;
  /** How much further out each shot starts, along its own way. */
  readonly distance: number;
  /** How many fans, spread evenly over the active ticks. Each turns and starts further than the last. */
  readonly repeats: number;
  readonly turn: number;
  readonly advance: number;
  /** A shot that would start beyond a wall starts at the attacker. */
  readonly startsBeforeWalls: boolean;
}

/** @internal */
export interface Summon {
  readonly enemy: string;
  readonly count: number;
  readonly distance: number;
  readonly limit: number;
}

/** @internal How a shot flies. */
export interface Flight {
  readonly speed: number;
  /** Radians per second toward the nearest foe. */
  readonly turnRate: number;
  /** Whether the shooter's statuses bear on its hits, and `hurt` triggers answer the shooter. */
  readonly staysLinked: boolean;
  /** Pixels per second squared, downward. */
  readonly gravity: number;
  readonly bounces: number;
  readonly chains: number;
  readonly chainRange: number;
  /** The melee attack whose boxes `fire` has put in the world by themselves. */
  readonly standsFor?: Attack;
}

const optional = <T>() => undefined as T | undefined;
const none = <T>() => [] as readonly T[];

/** Each field, with the value that it has unless a definition gives another. */
const DEFAULTS = {
  /** What it was compiled from, for adapters, views and snapshots. */
  given: undefined as unknown,
  /** Its id in a pack. The bus reports the start and launch of only such attacks. */
  id: optional<string>(),
  /** It stands in for a pack's attack, until there is a combat to look that up in. */
  isPending: false,

  /** Without them, the attacker's own outline. */
  boxes: optional<readonly Box[]>(),
  /** How far the outline reaches past itself. */
  contactMargin: CONTACT_MARGIN,
  /** Aimed left, its boxes are mirrored and not turned over. */
  upright: false,
  /** The teams that it hits. Without them, its attacker's foes. */
  teams: optional<readonly string[]>(),
  /** It clashes with other attacks that have one. */
  priority: optional<number>(),
  /** It hits nothing behind a wall. */
  stopsAtWalls: false,
  /** A wall in its way stops what carries it, and is reported. */
  bumpsIntoWalls: false,
  /** It passes through whatever it touches at less than this, in pixels per second. */
  minSpeed: 0,
  maxHits: Infinity,
  repeatTicks: Infinity,
  /** `repeatTicks` counts from the window's opening for all targets, in place of from each one's last hit. */
  repeatsTogether: false,

  /** With these, the three lengths below follow from them. */
  frames: optional<readonly FrameOptions[]>(),
  /** What is played: its `frames`, or else its three parts. */
  timeline: none<Frame>(),
  windupTicks: 0,
  activeTicks: 1,
  recoveryTicks: 0,
  /** For how much of the wind-up the aim follows the facing. Without it, the boxes follow throughout. */
  trackTicks: optional<number>(),
  arc: 0,
  /** Pixels per second along the aim, while active. */
  lunge: 0,
  passesThroughBodies: false,
  /** By resource. */
  costs: optional<Readonly<Record<string, number>>>(),
  cooldownTicks: 0,
  staminaCost: 0,
  /** Whose locks and taxes bear on it; without it, its name's. */
  action: optional<string>(),

  /** Without it, the attacker's attack stat. */
  baseDamage: optional<number>(),
  skillMultiplier: 1,
  critRate: optional<number>(),
  critDamage: optional<number>(),
  armourPenetration: optional<number>(),
  tags: none<string>(),
  inflicts: none<AnyInfliction>(),
  /** A game's own, for interceptors. */
  data: optional<Readonly<Record<string, unknown>>>(),
  falloff: optional<{ readonly range: number; readonly min: number }>(),
  knockback: 0,
  launch: optional<Point>(),
  stagger: 0,
  /** Without it, the target's own `hurtTicks`. */
  hitStunTicks: optional<number>(),
  blockStunTicks: 0,
  hitStopTicks: 0,
  hitStopFor: 'all' as 'all' | 'pair',
  unblockable: false,
  /** When an unguarded hit starts the target's invulnerability frames. */
  invulnerability: 'ifDamaged' as 'always' | 'ifDamaged' | 'never',

  volleys: none<Volley>(),
  summons: none<Summon>(),
  /** Makes it a shot, which ends when it is spent or meets a wall. */
  flight: optional<Flight>(),
};

/** @internal */
export interface Attack extends Readonly<typeof DEFAULTS> {}

/** @internal Takes the fields that it knows, so that all attacks have one shape, which V8 reads fastest. */
export function createAttack(given: { readonly [Field in keyof Attack]?: Attack[Field] | undefined }): Attack {
  const attack = { ...DEFAULTS };
  for (const field of Object.keys(attack) as (keyof Attack)[])
    Reflect.set(attack, field, given[field] ?? attack[field]);
  layOutFrames(attack);
  return attack;
}

/** @internal Its boxes as a shot that stays where it is put, with no wind-up or recovery. */
export function standingForm(attack: Attack): Attack {
  const active = attack.timeline.filter(({ phase }) => phase === 'active');
  return createAttack({
    ...attack,
    id: undefined,
    frames: attack.frames && active.map(({ data }) => ({ ...data!, hold: undefined })),
    windupTicks: 0,
    recoveryTicks: 0,
    volleys: [],
    summons: [],
    bumpsIntoWalls: false,
    flight: {
      speed: 0,
      turnRate: 0,
      staysLinked: true,
      gravity: 0,
      bounces: 0,
      chains: 0,
      chainRange: 0,
      standsFor: attack,
    },
  });
}

/** @internal How far the shot at an index is turned from the middle of its fan. */
export function fanTurn(index: number, { count, spread }: Pick<Volley, 'count' | 'spread'>): number {
  return (index - (count - 1) / 2) * spread;
}

/** @internal */
export function requireOpenable(name: string, { volleys }: Attack): void {
  if (volleys.length > 0) throw new ScabbardError('INVALID_ARGUMENT', `"${name}" is a projectile. Use start.`);
}
