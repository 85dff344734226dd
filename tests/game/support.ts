// Tallow's model and controller on a real engine with no view, saving to the test page's localStorage.
import { BrowserStorage, servicesOf } from 'excalibur-scabbard';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { createController } from '../../game/controller/controller.js';
import { ModShelf } from '../../game/controller/mods.js';
import { createModel } from '../../game/model/model.js';
import { createBot } from '../../tools/simulator/bots/index.js';
import { startGame } from '../engine-plugin/support.js';

export async function openTallow({ storage = new BrowserStorage(), now = () => 0, locale = 'en' } = {}) {
  const shelf = await ModShelf.open(storage, [basePack, tallowPack]);
  const { engine, scabbard, scene, frames } = await startGame({ plugin: { packs: shelf.packs } });
  const attachment = scabbard.attach(scene);
  const { run } = servicesOf(engine);
  const model = createModel({ registry: run.registry, run: () => run, locale, modIds: shelf.modIds });
  const sound = { playUi() {}, setMood() {}, setPaused() {} };
  const { actions } = await createController({ model, engine, scabbard, attachment, sound, storage, shelf, now });

  const begin = (seedText = '7') => {
    actions.run.prepare({ seedText });
    actions.run.begin();
  };
  /** Lets a bot fight, and take cards past the altar's guard, until something holds. */
  const playUntil = (isDone, bot = createBot({ skill: 'strong', seed: 1 })) => {
    while (!isDone() && run.phase !== 'result') {
      if (run.phase === 'sacrifice') run.confirmSacrifice(bot.chooseCard(run));
      else run.step(bot.input(run));
    }
  };
  return { engine, run, model, actions, frames, shelf, begin, playUntil };
}

/** Saves are written in promises, with no waiting in them. */
export async function settled() {
  for (let turn = 0; turn < 200; turn++) await Promise.resolve();
}
