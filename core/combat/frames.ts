// Frame data: an attack as a row of frames, each with its own boxes. One that is written as wind-up, active ticks and
// recovery is three frames, so there is one timeline.
import * as v from 'valibot';
import { amount, fields, flag, list, number, oneOf, text, ticks } from '../foundation/options.js';
import type { Point } from '../foundation/vocabulary.js';
import type { Box } from '../physics/shape.js';
import type { Attack } from './attack.js';
import { box, frozenBox, hurtbox, type HurtboxBox } from './boxes.js';

/** The parts of an attack, in order. */
export type AttackPhase = 'windup' | 'active' | 'recovery';

/** @internal */
export const ATTACK_PHASES = ['windup', 'active', 'recovery'] as const;

/** One frame of an attack's frame data, written facing right. */
export interface FrameOptions {
  /** How long it lasts. */
  readonly ticks: number;
  /** Its hitboxes. All the frames of an attack share one window, so each target is hit once. */
  readonly boxes?: readonly Box[] | undefined;
  /** Starts a new hit window, for a multi-hit move. */
  readonly newWindow?: boolean | undefined;
  /** The attack's projectiles or summons come out on this frame. */
  readonly launches?: boolean | undefined;
  /** Overrides the attack's value on this frame. */
  readonly baseDamage?: number | undefined;
  readonly skillMultiplier?: number | undefined;
  readonly knockback?: number | undefined;
  readonly launch?: Point | undefined;
  /** Combo cancels: the attacks that can interrupt this one during this frame. */
  readonly cancels?: readonly string[] | undefined;
  /** Allows its `cancels` only once the attack has hit, has been blocked, or either (`contact`). */
  readonly cancelsOn?: 'hit' | 'block' | 'contact' | undefined;
  /** Replaces the owner's hurtboxes on this frame. A box with a `damageMultiplier` is a weak point. */
  readonly hurtboxes?: readonly HurtboxBox[] | undefined;
  readonly invulnerable?: boolean | undefined;
  /** Hits do their damage, but cause no stagger or knockback. */
  readonly superArmour?: boolean | undefined;
  /** Moves its owner, in pixels per second, with x forward. */
  readonly move?: Point | undefined;
  /** Sends a `signal` event as it begins, for a footstep or a sound. */
  readonly signal?: string | undefined;
  /** A charged attack: it waits here until `release`. Damage rises to `multiplier` times over `fullTicks`. */
  readonly hold?: { readonly fullTicks: number; readonly multiplier: number } | undefined;
}

const optional = v.optional;

/** @internal Pixels per second. */
export const velocity = v.object({ x: number(-1e6, 1e6), y: number(-1e6, 1e6) }, 'Expected a point');

/** @internal */
export const frameOptions = fields({
  ticks: ticks(1),
  boxes: optional(list(box)),
  newWindow: optional(flag),
  launches: optional(flag),
  baseDamage: optional(amount),
  skillMultiplier: optional(amount),
  knockback: optional(number(0, 1e6)),
  launch: optional(velocity),
  cancels: optional(list(text)),
  cancelsOn: optional(oneOf(['hit', 'block', 'contact'])),
  hurtboxes: optional(list(hurtbox)),
  invulnerable: optional(flag),
  superArmour: optional(flag),
  move: optional(velocity),
  signal: optional(text),
  hold: optional(fields({ fullTicks: ticks(1), multiplier: number(0, 1000) })),
} satisfies Record<keyof FrameOptions, unknown>);

/** @internal */
export interface Frame {
  readonly ticks: number;
  readonly phase: AttackPhase;
  /** The ticks of its phase that come before it. */
  readonly start: number;
  /** It gets a tick at any attack speed. */
  readonly mustPlay: boolean;
  /** The attack with this frame's boxes and numbers. */
  readonly attack: Attack;
  /** None for an attack that is written in three parts. */
  readonly data: FrameOptions | undefined;
}

/** @internal */
export const canHit = ({ boxes, launches }: FrameOptions) => Boolean(boxes?.length || launches);

/** @internal Fills in an attack's timeline, and with frame data, the lengths of its phases and its first boxes. */
export function layOutFrames(attack: { -readonly [Field in keyof Attack]: Attack[Field] }): void {
  const { frames } = attack;
  if (!frames) {
    const lengths = { windup: attack.windupTicks, active: attack.activeTicks, recovery: attack.recoveryTicks };
    attack.timeline = ATTACK_PHASES.map((phase) => {
      return { ticks: lengths[phase], phase, start: 0, mustPlay: phase === 'active', attack, data: undefined };
    });
    return;
  }
  const [first, last] = [frames.findIndex(canHit), frames.findLastIndex(canHit)];
  const lengths = { windup: 0, active: 0, recovery: 0 };
  attack.boxes = frames.find(({ boxes }) => boxes?.length)?.boxes?.map(frozenBox) ?? [];
  attack.timeline = frames.map((given, i) => {
    const phase = i < first ? 'windup' : i <= last ? 'active' : 'recovery';
    const { ticks, baseDamage = attack.baseDamage, skillMultiplier = attack.skillMultiplier } = given;
    const { knockback = attack.knockback, launch = attack.launch, boxes = [] } = given;
    const own = { ...attack, boxes: boxes.map(frozenBox), baseDamage, skillMultiplier, knockback, launch };
    const data = { ...given, hurtboxes: given.hurtboxes?.map(frozenBox) };
    lengths[phase] += ticks;
    return {
      ticks,
      phase,
      start: lengths[phase] - ticks,
      mustPlay: canHit(given) || given.hold !== undefined,
      attack: own,
      data,
    };
  });
  [attack.windupTicks, attack.activeTicks, attack.recoveryTicks] = [lengths.windup, lengths.active, lengths.recovery];
}
