// All that a match keeps outside its Combat, and all that passes in and out of a tick. Everything here is plain JSON.
import type { Point } from 'excalibur-scabbard/core';

/** One player's input for a tick is the sum of the buttons that are down. Presses follow from the tick before. */
export const Button = { left: 1, right: 2, jump: 4, guard: 8, slash: 16, heavy: 32, wave: 64 } as const;
export type Input = number;
export const IDLE_INPUT: Input = 0;

export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const NAMES = ['Red', 'Blue'] as const;
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export interface FighterState {
  held: Input;
  /** Pixels per second, from a jump and from gravity. Knockback is the Combat's. */
  airX: number;
  airY: number;
  /** Knocked off its feet, until it lands. */
  isTumbling: boolean;
  downTicks: number;
  /** Until a new guard can parry, so that tapping the button is no defence. */
  parryRestTicks: number;
  /** The hits that it has taken since it could last act. */
  comboHits: number;
}

export interface MatchState {
  phase: 'ready' | 'fight' | 'roundOver' | 'matchOver';
  phaseTicks: number;
  round: number;
  clockTicks: number;
  wins: [number, number];
  /** Of the round that has just ended; null for a draw. */
  winner: Seat | null;
  fighters: [FighterState, FighterState];
}

/** For sounds and effects. No rule reads one, so a tick that is played again can drop its events. */
export type SparEvent =
  | ({ type: 'hit'; seat: Seat; attack: string; damage: number; comboHits: number } & Point)
  | ({ type: 'block' | 'parry' | 'clash' | 'land' | 'fall'; seat: Seat } & Point)
  | ({ type: 'signal'; seat: Seat; signal: string } & Point)
  | { type: 'round' | 'fight' | 'knockout' | 'timeUp' | 'victory' };

export function freshFighter(): FighterState {
  return { held: IDLE_INPUT, airX: 0, airY: 0, isTumbling: false, downTicks: 0, parryRestTicks: 0, comboHits: 0 };
}
