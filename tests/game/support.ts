// Tallow's model and controller on a real engine with no view, saving to the test page's localStorage. They play a
// small crypt of their own, so that balancing the game moves no test.
import { BrowserStorage, servicesOf } from 'excalibur-scabbard';
import { createController } from '../../game/controller/controller.js';
import { Edition } from '../../game/controller/edition.js';
import { ModShelf } from '../../game/controller/mods.js';
import { createModel } from '../../game/model/model.js';
import { startGame } from '../engine-plugin/support.js';
import { BRAWLER, CLAW, card, SANDBOX, testPacks } from '../support/packs.js';

const { moves, ...brute } = BRAWLER;

export const CRYPT = testPacks({
  attacks: [{ ...CLAW, id: 'crush', unblockable: true }],
  bosses: [{ ...brute, id: 'brute', displayName: 'Brute', phases: [{ moves: [{ ...moves[0], attack: 'crush' }] }] }],
  companions: [{ id: 'pip', displayName: 'Pip', freedBy: 'brute' }],
  loadouts: ['taper', 'pillar'].map((id) => ({ id, displayName: id })),
  locks: [{ id: 'no_heal', displayName: 'No heal', action: 'heal' }],
  sacrifices: [
    card('thin', { costMaxHpMultiplier: 0.8 }),
    card('grave', { costStructuralLocks: ['no_heal'], warningLevel: 'high' }),
    card('mild'),
  ],
  stages: [
    { ...SANDBOX, id: 'threshold', spawns: [{ enemy: 'dummy' }] },
    { id: 'altar', kind: 'sacrifice' },
    { id: 'lair', kind: 'boss', arena: 'hall', boss: 'brute' },
  ],
});

export async function openTallow({ storage = new BrowserStorage(), now = () => 0, packs = CRYPT } = {}) {
  const shelf = await ModShelf.open(storage, packs);
  const edition = await Edition.open(storage, shelf.packs);
  const { engine, scabbard, scene, frames } = await startGame({ plugin: { packs: edition.packs } });
  const attachment = scabbard.attach(scene);
  const { run } = servicesOf(engine);
  const model = createModel({ registry: run.registry, run: () => run, locale: 'en', mods: shelf });
  const sound = { playUi() {}, setMood() {}, setPaused() {} };
  const { actions } = await createController({
    model,
    engine,
    scabbard,
    attachment,
    sound,
    storage,
    shelf,
    edition,
    now,
  });

  const begin = (seedText = '7') => {
    actions.run.prepare({ seedText });
    actions.run.begin();
  };
  /** Walks in circles, swinging now and then, until something holds. */
  const playUntil = (isDone) => {
    while (!isDone()) {
      const move = { x: Math.cos(run.tick / 20), y: Math.sin(run.tick / 20) };
      const { ok } = run.step({ move, pressed: run.tick % 50 === 0 ? ['attack'] : [] });
      if (!ok || run.tick > 5000) throw new Error(`Still false at tick ${run.tick}: ${isDone}`);
    }
  };
  /** Ends the fight, in a way that no replay records. */
  const win = () => {
    const { stage } = run;
    playUntil(() => run.liveEnemies.length > 0);
    for (const enemy of run.liveEnemies) enemy.die();
    playUntil(() => run.stage !== stage || run.phase === 'result');
  };
  return { engine, run, model, actions, frames, shelf, edition, begin, playUntil, win };
}

/** The page's localStorage, with a quota of `limit` characters. As in a browser, a write that shrinks it never fails. */
export function limitedArea() {
  return {
    limit: Infinity,
    get used() {
      return Object.keys(localStorage).reduce((sum, name) => sum + localStorage.getItem(name).length, 0);
    },
    getItem: (name) => localStorage.getItem(name),
    setItem(name, text) {
      const growth = text.length - (localStorage.getItem(name)?.length ?? 0);
      if (growth >= 0 && this.used + growth > this.limit) throw new DOMException('', 'QuotaExceededError');
      localStorage.setItem(name, text);
    },
  };
}

/** Saves are written in promises, with no waiting in them. */
export async function settled() {
  for (let turn = 0; turn < 1000; turn++) await Promise.resolve();
}
