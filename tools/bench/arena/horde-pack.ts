// The horde as a content pack, so that the whole Arena can play it: the same crowd, blades and shots, with
// enemies that chase, bite, burn, burst and die.
import { type Pack, TICK_RATE } from 'excalibur-scabbard/core';
import { basePack, defaultBalance } from 'excalibur-scabbard/packs';
import {
  BLADE,
  BLADE_OFFSETS,
  BLADE_OPEN_TICKS,
  BLADE_PERIOD,
  BODY_RADIUS,
  ENEMY_SPEED,
  type Horde,
  HURT_RADIUS,
  SHOT_RADIUS,
  SHOT_SPEED,
  TILE,
} from '../horde/horde.js';

export const CARD_ID = 'wildfire';
const MOST_IN_VOLLEY = 256;

function tilesOf(horde: Horde): string[] {
  const start = horde.playerAt(0);
  const isStart = (column: number, row: number) =>
    column === Math.floor(start.x / TILE) && row === Math.floor(start.y / TILE);
  const indices = Array.from({ length: horde.tiles }, (_, i) => i);
  return indices.map((row) =>
    indices.map((column) => (isStart(column, row) ? 'P' : horde.isSolid(column, row) ? '#' : '.')).join(''),
  );
}

export function hordePack(horde: Horde): Pack {
  const shotsPerSwing = (horde.shots * BLADE_PERIOD) / TICK_RATE;
  const repeats = Math.max(1, Math.min(BLADE_OPEN_TICKS, Math.floor(shotsPerSwing)));
  const count = Math.min(MOST_IN_VOLLEY, Math.max(1, Math.round(shotsPerSwing / repeats)));
  const fan = (2 * Math.PI) / count;
  return {
    manifest: { ...basePack.manifest, id: 'horde' },
    // The player cannot die, be staggered or be held back, so the fight is the same from start to end.
    balance: { ...defaultBalance, start: { ...defaultBalance.start, maxHp: 1e9 } },
    player: {
      ...basePack.player!,
      mass: 10_000,
      combo: ['whirl'],
      heavyAttack: 'doom',
      attackMoveMultiplier: 1,
      hurt: { ticks: 0, invulnerableTicks: 0 },
    },
    attacks: [
      {
        id: 'whirl',
        activeTicks: BLADE_OPEN_TICKS,
        recoveryTicks: BLADE_PERIOD - BLADE_OPEN_TICKS,
        boxes: BLADE_OFFSETS.map((offset) => ({ shape: { kind: 'box', ...BLADE }, offset })),
        projectiles: [{ projectile: 'dart', count, repeats, spread: fan, turn: fan / repeats }],
        knockback: 40,
      },
      { id: 'doom', activeTicks: 1, skillMultiplier: 1000, boxes: [{ shape: { kind: 'circle', radius: 10_000 } }] },
      {
        id: 'bite',
        windupTicks: 12,
        activeTicks: 4,
        recoveryTicks: 20,
        boxes: [{ shape: { kind: 'circle', radius: 8 }, offset: { x: 10, y: 0 } }],
      },
    ],
    projectiles: [{ id: 'dart', radius: SHOT_RADIUS, speed: SHOT_SPEED, lifeTicks: TICK_RATE }],
    statuses: [{ id: 'burn', durationTicks: 90, baseDamage: 2 }],
    enemies: [
      {
        id: 'drone',
        displayName: 'Drone',
        maxHp: 500,
        attack: 1,
        speed: ENEMY_SPEED,
        radius: BODY_RADIUS,
        hurtRadius: HURT_RADIUS,
        canBeElite: false,
        moves: [{ attack: 'bite', maxRange: 24 }],
      },
    ],
    sacrifices: [
      {
        id: CARD_ID,
        displayName: 'Wildfire',
        strength: 1,
        roles: ['CONTINUATION'],
        costArmourMultiplier: 0.9,
        triggers: [
          { on: 'hit', when: { chance: 0.1 }, do: [{ op: 'apply_status', status: 'burn' }] },
          { on: 'kill', do: [{ op: 'burst', radius: 24, skillMultiplier: 1 }] },
        ],
      },
    ],
    arenas: [{ id: 'square', tileSize: TILE, tiles: tilesOf(horde) }],
    stages: [{ kind: 'wave', id: 'horde', arena: 'square', spawns: [{ enemy: 'drone', count: horde.enemies }] }],
  };
}
