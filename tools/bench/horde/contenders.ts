import { FloorFight } from './floor.js';
import type { Fight, Horde, Variant } from './horde.js';
import { scabbardFight } from './scabbard.js';

export interface Contender {
  readonly id: string;
  readonly name: string;
  /** Slow peers sit out the largest hordes, so that the whole benchmark takes minutes. */
  readonly mostEnemies: (variant: Variant) => number;
  readonly start: (horde: Horde) => Promise<Fight>;
}

export const CONTENDERS: readonly Contender[] = [
  { id: 'scabbard', name: 'Scabbard', mostEnemies: () => Infinity, start: scabbardFight },
  { id: 'floor', name: 'the floor', mostEnemies: () => Infinity, start: async (horde) => new FloorFight(horde) },
  {
    id: 'arcade',
    name: 'arcade-physics',
    mostEnemies: () => 5000,
    start: async (horde) => (await import('./arcade.js')).arcadeFight(horde),
  },
  {
    id: 'rapier',
    name: 'plain Rapier',
    mostEnemies: () => 5000,
    start: async (horde) => (await import('./plain-rapier.js')).plainRapierFight(horde),
  },
  {
    id: 'excalibur',
    name: 'Excalibur',
    mostEnemies: (variant) => (variant === 'crowd' ? 5000 : 1000),
    start: async (horde) => (await import('./excalibur.js')).excaliburFight(horde),
  },
];
