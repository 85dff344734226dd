import type { Build } from '../builds.js';
import { FloorFight } from './floor.js';
import type { Fight, Horde } from './horde.js';
import { scabbardFight } from './scabbard.js';

export interface Contender {
  readonly id: string;
  readonly name: string;
  /** How much of a fight it plays. Slow peers play only its opening, or sit out, so that the benchmark takes minutes. */
  readonly mostTicks: (horde: Horde) => number;
  readonly start: (horde: Horde) => Promise<Fight>;
}

const [ALL, OPENING, NONE] = [Infinity, 100, 0];

export const CONTENDERS: readonly Contender[] = [
  { id: 'scabbard', name: 'Scabbard', mostTicks: () => ALL, start: scabbardFight },
  { id: 'floor', name: 'the floor', mostTicks: () => ALL, start: async (horde) => new FloorFight(horde) },
  {
    id: 'arcade',
    name: 'arcade-physics',
    mostTicks: ({ enemies, isMaze }) => (enemies > 5000 ? NONE : enemies > 1000 && isMaze ? OPENING : ALL),
    start: async (horde) => (await import('./arcade.js')).arcadeFight(horde),
  },
  {
    id: 'rapier',
    name: 'plain Rapier',
    mostTicks: ({ enemies, separates }) => (enemies > 5000 ? NONE : enemies > 1000 && !separates ? OPENING : ALL),
    start: async (horde) => (await import('./plain-rapier.js')).plainRapierFight(horde),
  },
  {
    id: 'excalibur',
    name: 'Excalibur',
    mostTicks({ enemies, separates, isMaze }) {
      const [mostForAll, mostForOpening] = separates && !isMaze ? [1000, 5000] : [200, 1000];
      return enemies > mostForOpening ? NONE : enemies > mostForAll ? OPENING : ALL;
    },
    start: async (horde) => (await import('./excalibur.js')).excaliburFight(horde),
  },
];

export function releaseContender(release: Build): Contender {
  return { id: 'release', name: 'the release', mostTicks: () => ALL, start: (horde) => scabbardFight(horde, release) };
}
