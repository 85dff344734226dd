/** Time is a count of ticks, this many to the second. */
export const TICK_RATE = 60;

/** A position or direction in pixels, with y down. An `ex.Vector` is one. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * The names of the teams. A game adds its own: `declare module 'excalibur-scabbard' { interface Teams { wolves: true } }`.
 * Name the same entry point in every such declaration, because TypeScript does not merge those of different ones.
 */
export interface Teams {
  player: true;
  enemy: true;
}

/** A team hits every other, unless `setHostile` has made them allies. */
export type Team = keyof Teams;

/** The two teams that the physics has layers for. Any further team is on the enemy's layers. */
export type Side = 'player' | 'enemy';

/** A team, or `neutral`: a crate that every team can hit, or a trap that hits them all. */
export type TeamOrNeutral = Team | 'neutral';

/** A value that comes back from `JSON.stringify` and `JSON.parse` as it was. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** @internal */
export const MAX_TICKS = 1_000_000;
/** @internal Of hit points, damage and armour. */
export const MAX_AMOUNT = 1_000_000_000;
/** @internal */
export const ID_PATTERN = /^[A-Za-z][A-Za-z0-9_.-]*$/;
/** @internal */
export const AN_ID = 'an id: a letter, then letters, digits, "_", "." or "-"';
