// Only wiring: data, model, view, controller, ui, start.
import * as ex from 'excalibur';
import { BrowserStorage, ScabbardPlugin, servicesOf } from 'excalibur-scabbard';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { createController } from './controller/controller.js';
import { Edition } from './controller/edition.js';
import { ModShelf } from './controller/mods.js';
import type { Remedy } from './loading/loading-screen.js';
import { createModel, settingsOf } from './model/model.js';
import { mountUi } from './ui/ui.js';
import { GameAudio } from './view/audio/audio.js';
import { loadModArt } from './view/mod-art.js';
import { createPictures } from './view/pictures.js';
import { createView } from './view/view.js';

/** How the page hears of trouble, while the game loads and afterwards. */
export interface Page {
  fail(error: unknown): void;
  offerRemedy(remedy: Remedy): void;
}

export async function startTallow(page: Page): Promise<void> {
  const now = Date.now;

  // Data
  const storage = new BrowserStorage();
  const shelf = await ModShelf.open(storage, [basePack, tallowPack, descentPack]);
  const question = 'Remove all mods from this browser? To play them again, you will need their files.';
  if (shelf.isUsed) page.offerRemedy({ label: 'Remove all mods', question, apply: () => shelf.clear() });
  const edition = await Edition.open(storage, shelf.packs);
  const scabbard = new ScabbardPlugin({ packs: edition.packs });

  // Model
  const { registry } = scabbard;
  const model = createModel({
    registry,
    run: () => servicesOf(engine).run,
    locale: navigator.language,
    mods: shelf,
  });
  const settings = () => settingsOf(model);

  // View
  const modArt = await loadModArt(shelf.pictures);
  const { scene, engineOptions } = createView({ scabbard, settings, modArt });
  const engine: ex.Engine = new ex.Engine({
    ...engineOptions,
    canvasElementId: 'canvas',
    plugins: [scabbard],
    scenes: { crypt: scene },
    suppressConsoleBootMessage: true,
    handleContextLost() {
      // Or the knight would fight on unseen.
      engine.stop();
      page.fail(new Error('The browser took the graphics card back. Try again, and Continue.'));
    },
  });
  engine.onFatalException = (error) => page.fail(error);
  await engine.start('crypt');
  const attachment = scabbard.attach(scene);
  const { run } = attachment;
  const sound = new GameAudio({ events: run.events, content: registry, fight: () => run, settings });

  // Controller
  const controller = await createController({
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

  // UI
  const pictures = createPictures(modArt, registry.companions);
  mountUi(document.getElementById('ui')!, { model, actions: controller.actions, pictures, now });

  // Start
  controller.start();
}
