import type { RunCoordinator } from 'excalibur-scabbard/core';
import { THIS_BUILD } from '../builds.js';
import { Horde } from '../horde/horde.js';
import { CARD_ID, hordePack } from './horde-pack.js';

const ATTACK = ['attack'];
/** The player walks toward where the horde's player will be this many ticks on. */
const LEAD_TICKS = 30;

/** A run that plays the horde for ever, with a listener on its events. The dead are replaced. */
export class ArenaHorde {
  readonly run: RunCoordinator;
  readonly counts = { events: 0, hits: 0, deaths: 0 };
  readonly #horde: Horde;
  readonly #places: Float64Array;
  #replaced = 0;

  static async start(enemies: number, { core } = THIS_BUILD): Promise<ArenaHorde> {
    const horde = new Horde(enemies, 'crowd');
    return new ArenaHorde(horde, await core.createRun({ packs: [hordePack(horde)] }));
  }

  private constructor(horde: Horde, run: RunCoordinator) {
    this.run = run;
    this.#horde = horde;
    this.#places = horde.startingPositions();
    run.events.onAny(({ event }) => {
      this.counts.events++;
      if (event === 'hit_dealt') this.counts.hits++;
      if (event === 'enemy_died') this.counts.deaths++;
    });
    this.restart();
  }

  restart(): void {
    this.run.startRun(1);
    this.run.debugApplySacrifice(CARD_ID);
    this.run.step();
  }

  tick(tick: number): void {
    const { run } = this;
    for (let alive = run.liveEnemies.length; alive < this.#horde.enemies; alive++) {
      const place = 2 * (this.#replaced++ % this.#horde.enemies);
      run.spawnEnemyAt({ x: this.#places[place]!, y: this.#places[place + 1]! });
    }
    const goal = this.#horde.playerAt(tick + LEAD_TICKS);
    const result = run.step({
      move: { x: goal.x - run.player!.x, y: goal.y - run.player!.y },
      aim: tick,
      pressed: ATTACK,
    });
    if (!result.ok) throw new Error(`The Arena's horde stopped at tick ${tick}: ${result.reason}`);
  }

  dispose(): void {
    this.run.dispose();
  }
}
