import { TURN } from '../../paint/noise.js';
import type { KnightPose } from './body.js';

const frames = (count: number, pose: (cycle: number) => KnightPose): KnightPose[] =>
  Array.from({ length: count }, (_, i) => ({ cycle: i / count, ...pose(i / count) }));

const blow = (lean: number, bob: number, stride: number): KnightPose[] => [
  { lean, bob, stride, wind: 1 },
  { lean, bob: bob + 1, stride, wind: 0.7, cycle: 0.2 },
  { lean: lean - 1, bob: 1, stride: stride * 0.7, wind: 0.3, cycle: 0.4 },
  { lean: 1, stride: stride * 0.3, cycle: 0.6 },
];

export const KNIGHT_CLIPS = {
  idle: frames(6, (cycle) => ({ bob: cycle >= 0.5 ? 1 : 0 })),
  run: frames(8, (cycle) => ({
    stride: Math.cos(cycle * TURN),
    lift: -Math.sin(cycle * TURN),
    bob: [1, 0, -1, -1][(cycle * 8) % 4]!,
    lean: 1,
    wind: 0.8,
  })),
  windup: [
    { lean: -1, bob: 1, stride: -0.3 },
    { lean: -2, bob: 1, stride: -0.6, cycle: 0.3 },
  ],
  heave: [
    { lean: -1, bob: 1, stride: -0.4 },
    { lean: -2, bob: 2, stride: -0.8, cycle: 0.3 },
    { lean: -3, bob: 2, stride: -0.9, cycle: 0.6, wind: 0.3 },
    { lean: -1, bob: -2, stride: 0.3, lift: 1, wind: 0.6 },
  ],
  forehand: blow(2, 0, 1),
  backhand: blow(2, 0, -0.8),
  finisher: blow(4, 1, 1.4),
  block: frames(2, (cycle) => ({ shield: true, lean: -1, bob: 1 + cycle * 2, stride: -0.5 })),
  heal: [0.2, 0.45, 0.7, 0.9, 1, 1].map((pour, i) => ({ pour, cycle: i / 6, bob: i === 5 ? 1 : 0 })),
  hurt: [
    { wince: true, lean: -3, bob: -1, stride: 0.8, lift: 0.6 },
    { wince: true, lean: -2, bob: 1, stride: 0.5, cycle: 0.5 },
  ],
} satisfies Record<string, KnightPose[]>;

export type KnightClip = keyof typeof KNIGHT_CLIPS;
