// One table says what may touch what. Rapier's interaction groups and the crowd's pairs both come from it.
import type { Side } from '../foundation/vocabulary.js';

/** The seven collision groups, numbered as Rapier's group bits are, from 1. */
export const Layer = Object.freeze({
  world: 1,
  player_body: 2,
  enemy_body: 3,
  player_hurtbox: 4,
  enemy_hurtbox: 5,
  player_hitbox: 6,
  enemy_hitbox: 7,
});

/** One of the seven collision groups. */
export type Layer = (typeof Layer)[keyof typeof Layer];

/** Each pair stands once and holds both ways. */
const MEETINGS: readonly (readonly [Layer, Layer])[] = [
  [Layer.world, Layer.player_body],
  [Layer.world, Layer.enemy_body],
  [Layer.world, Layer.player_hitbox],
  [Layer.world, Layer.enemy_hitbox],
  [Layer.player_body, Layer.enemy_body],
  [Layer.enemy_body, Layer.enemy_body],
  [Layer.player_hitbox, Layer.enemy_hurtbox],
  [Layer.enemy_hitbox, Layer.player_hurtbox],
];

const bitOf = (layer: Layer) => 1 << (layer - 1);

const GROUPS = Object.values(Layer).map((layer) => {
  const partners = MEETINGS.flatMap(([a, b]) => (a === layer ? [b] : b === layer ? [a] : []));
  return (bitOf(layer) << 16) | partners.reduce((filter, partner) => filter | bitOf(partner), 0);
});

/** Rapier's interaction groups for a layer: its own bit in the high half, and those it meets in the low half. */
export function groupsOf(layer: Layer): number {
  return GROUPS[layer - 1]!;
}

function groupsMeet(a: number, b: number): boolean {
  return ((a >>> 16) & b) !== 0;
}

export function layersMeet(a: Layer, b: Layer): boolean {
  return groupsMeet(groupsOf(a), groupsOf(b));
}

export function bodyLayer(team: Side): Layer {
  return team === 'player' ? Layer.player_body : Layer.enemy_body;
}

export function hurtboxLayer(team: Side): Layer {
  return team === 'player' ? Layer.player_hurtbox : Layer.enemy_hurtbox;
}

export function hitboxLayer(team: Side): Layer {
  return team === 'player' ? Layer.player_hitbox : Layer.enemy_hitbox;
}

export function opponentOf(team: Side): Side {
  return team === 'player' ? 'enemy' : 'player';
}

/** In a mask of teams, `player` is the lowest bit, and all the others are on the enemy's side. */
export const ALL_TEAMS = -1;

export const SIDES = ['player', 'enemy'] as const;

export function teamsOn(side: Side): number {
  return side === 'player' ? 1 : ~1;
}

/** A hurtbox of all teams is hit even by one that has no opponents. */
export function isTargeted(targets: number, teamBits: number): boolean {
  return (targets & teamBits) !== 0 || teamBits === ALL_TEAMS;
}
