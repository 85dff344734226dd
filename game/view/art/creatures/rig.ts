// A creature is one function from a pose to paint, facing right with its feet on the origin. The clips here pose them all.
import type { Bitmap } from '../../paint/bitmap.js';
import { mix, TURN } from '../../paint/noise.js';
import { type Painter, painted } from '../../paint/painter.js';
import type { Ramp } from '../../paint/palette.js';
import type { PieceName } from '../effects/debris.js';

export interface Pose {
  /** From 0 to 1 through a loop, for cloth, wings and flames. */
  readonly cycle: number;
  /** Pixels that the trunk is lowered. */
  readonly bob: number;
  /** From -1 to 1: how far the near foot is ahead. */
  readonly stride: number;
  /** From -1 to 1: above 0 the near foot is off the ground, below it the far one. */
  readonly lift: number;
  /** -1 is fully wound up, 0 at rest, and 1 at the end of the blow. */
  readonly swing: number;
  /** From 0 to 1: how far into a spell, for a creature that has both spells and blows. */
  readonly cast: number;
  readonly hurt: boolean;
  /** A boss past its first phase. */
  readonly enraged: boolean;
}

export interface Creature {
  /** The body radius that it was drawn for. */
  readonly radius: number;
  /** Pixels from its feet to the top of its head. */
  readonly height: number;
  /** What flies off it when it is struck. */
  readonly gore: Ramp;
  /** The debris that it leaves. */
  readonly pieces?: readonly PieceName[];
  /** It leaves no heap, but comes apart in the air. */
  readonly airborne?: boolean;
  /** It lies in the floor, about the origin, and everyone walks over it. */
  readonly isFlat?: boolean;
  /** It has a pose for spells apart from its blows. */
  readonly casts?: boolean;
  paint(p: Painter, pose: Pose): void;
}

export const REST: Pose = { cycle: 0, bob: 0, stride: 0, lift: 0, swing: 0, cast: 0, hurt: false, enraged: false };

const loop = (frames: number, pose: (angle: number) => Partial<Pose>) =>
  Array.from({ length: frames }, (_, i) => ({ cycle: i / frames, ...pose((i / frames) * TURN) }));

export const CLIPS = {
  idle: loop(6, (angle) => ({ bob: Math.sin(angle - 0.5) > 0 ? 1 : 0 })),
  move: loop(8, (angle) => ({
    stride: Math.cos(angle),
    lift: -Math.sin(angle),
    bob: Math.abs(Math.cos(angle)) > 0.8 ? 1 : Math.abs(Math.cos(angle)) > 0.3 ? 0 : -1,
  })),
  windup: [-0.35, -0.7, -0.92, -1].map((swing, i) => ({ swing, cycle: i / 4, stride: swing * -0.6 })),
  attack: [0.8, 1].map((swing, i) => ({ swing, cycle: i / 2, stride: 1, bob: 1 })),
  recover: [0.9, 0.6, 0.25].map((swing, i) => ({ swing, cycle: i / 3, stride: swing, bob: 1 })),
  cast: [0.3, 0.65, 0.9, 1].map((cast, i) => ({ cast, cycle: i / 4 })),
  channel: loop(4, () => ({ cast: 1 })),
  hurt: [
    { hurt: true, stride: -0.7, bob: -1 },
    { hurt: true, stride: -0.4, bob: 1, cycle: 0.5 },
  ],
} satisfies Record<string, Partial<Pose>[]>;

/** A value for a pose, from what it is when wound up, at rest and struck. */
export const swung = ({ swing }: Pose, wound: number, rest: number, struck: number): number =>
  mix(rest, swing < 0 ? wound : struck, Math.abs(swing));

/** A sine of the pose's cycle. */
export const wave = ({ cycle }: Pose, offset = 0): number => Math.sin((cycle + offset) * TURN);

/** Pixels that the trunk leans forward. */
export const leanOf = (pose: Pose, reach: number): number =>
  Math.round(pose.hurt ? -reach : swung(pose, -reach * 0.7, 0, reach));

/** Hip, knee and foot of the near (1) or far (-1) leg. */
export function legOf(pose: Pose, side: 1 | -1, hipX: number, hipY: number, step: number): number[] {
  const raised = Math.max(0, pose.lift * side) * step * 0.7;
  const footX = hipX + pose.stride * side * step;
  return [hipX, hipY + pose.bob, (hipX + footX) / 2 + 1 + raised * 0.6, hipY / 2 - raised * 0.6, footX, -1 - raised];
}

/** A ragged hem from one x to another, stirring with the pose. */
export function hem(pose: Pose, from: number, to: number, y: number, tatters: number, depth = 2): number[] {
  return Array.from({ length: tatters * 2 + 1 }, (_, i) => [
    mix(from, to, i / (tatters * 2)) + wave(pose, i * 0.13) * 0.8,
    y - (i % 2 ? depth : 0) + wave(pose, i * 0.21) * 0.7,
  ]).flat();
}

export const paintCreature = (creature: Creature, pose: Partial<Pose>): Bitmap =>
  painted(Math.round(creature.height * 1.4) + 16, (p) => creature.paint(p, { ...REST, ...pose }));
