import * as ex from 'excalibur';
import { combatOf, CombatPlugin, TICK_RATE } from 'excalibur-scabbard/hits';
import { Controls } from './controls.js';
import { COMBAT_OPTIONS } from './model/field.js';
import { Night } from './model/night.js';
import { PlayerRecord } from './record.js';
import { images } from './view/art.js';
import { Hud } from './view/hud.js';
import { Menu } from './view/menu.js';
import { offerScreen, pauseScreen, resultScreen, titleScreen } from './view/screens.js';
import { Sounds } from './view/sounds.js';
import { Stage } from './view/stage.js';

const scabbard = new CombatPlugin({ ...COMBAT_OPTIONS, seed: Date.now() });
const engine = new ex.Engine({
  canvasElementId: 'game',
  displayMode: ex.DisplayMode.FillScreen,
  antialiasing: { pixelArtSampler: true, multiSampleAntialiasing: false, filtering: ex.ImageFiltering.Blended },
  uvPadding: 0.25,
  pixelRatio: Math.min(2, devicePixelRatio),
  suppressConsoleBootMessage: true,
  plugins: [scabbard],
});
await Promise.all(images.map((image) => image.load()));
await engine.start();

const record = new PlayerRecord();
const hud = new Hud();
const sounds = new Sounds();
const menu = new Menu((isOpen) => (isOpen ? engine.currentScene.pause() : engine.currentScene.resume()));
const controls = new Controls(engine, scabbard.input, (command) => {
  if (command === 'mute') sounds.toggle();
  else if (menu.isOpen) menu.obey(command);
  else if (command === 'pause') pause();
});
let goes = 0;

function pause(): void {
  if (!menu.isOpen) menu.show(pauseScreen(sounds, pause));
}

/** Each go has a scene of its own, and so a combat of its own. */
async function play(number: number): Promise<void> {
  const scene = new ex.Scene();
  await engine.addScene(`go ${++goes}`, scene).goToScene(`go ${goes}`);
  if (goes > 1) engine.removeScene(`go ${goes - 1}`);
  const combat = combatOf(scene);
  const night = new Night(combat, scabbard.rng.stream('night'), number);
  const stage = new Stage(scene, night, scabbard);
  let ticksSinceEnd = 0;

  combat.on('pretick', () => {
    const events = night.tick(controls.move);
    for (const view of [stage, hud, sounds]) view.update(night, events);
  });
  combat.on('posttick', () => {
    if (night.outcome && ++ticksSinceEnd === TICK_RATE) menu.show(resultScreen(night, record.add(night), play));
    if (night.outcome || night.offer.length === 0) return;
    menu.show(offerScreen(night));
    sounds.play('level');
  });
  hud.reset();
  menu.show(titleScreen(night, record));
}

document.getElementById('pause')!.onclick = pause;
addEventListener('blur', pause);
await play(record.nightsWon + 1);
