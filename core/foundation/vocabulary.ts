/** Time is a count of ticks, this many to the second. */
export const TICK_RATE = 60;

/** A position or direction in pixels, with y down. An `ex.Vector` is one. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The two sides of a fight. Hitboxes of one side meet hurtboxes of the other. */
export type Team = 'player' | 'enemy';

/** A value that comes back from `JSON.stringify` and `JSON.parse` as it was. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
