// Tallow's view on a real engine with a hand-stepped clock, and no screens over it.
import * as ex from 'excalibur';
import { ScabbardPlugin } from 'excalibur-scabbard';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { isFoe } from '../../../game/model/run-view.js';
import { createView } from '../../../game/view/view.js';

const settings = { reducedMotion: false, screenShake: 1, damageNumbers: true };
const scabbard = new ScabbardPlugin({ packs: [basePack, tallowPack, descentPack] });
const { scene, engineOptions } = createView({
  scabbard,
  settings: () => settings,
  accelerated: { '?accelerated': true, '?plain': false }[location.search],
});
const engine = new ex.Engine({
  ...engineOptions,
  plugins: [scabbard],
  suppressPlayButton: true,
  suppressConsoleBootMessage: true,
});
engine.onFatalException = (error) => console.error(error);
await engine.start();
engine.addScene('crypt', scene);
await engine.goToScene('crypt');
const attachment = scabbard.attach(scene);
const { run } = attachment;
const clock = engine.debug.useTestClock();
const isFighting = () => run.phase === 'wave' || run.phase === 'boss';

/** Walks at the nearest enemy and swings, and is healed as it goes. */
function brawl() {
  const { player, liveEnemies, encounter, tick } = run;
  const [foe] = liveEnemies.filter(isFoe).toSorted((a, b) => a.distanceTo(player) - b.distanceTo(player));
  if (!foe) return {};
  const way = encounter.pathfinder.waypoint(player, foe);
  const isNear = foe.distanceTo(player) < foe.radius + 32;
  return {
    move: isNear ? undefined : { x: way.x - player.x, y: way.y - player.y },
    aim: Math.atan2(foe.y - player.y, foe.x - player.x),
    pressed: isNear && tick % 12 === 0 ? [tick % 120 ? 'attack' : 'heavy_attack'] : [],
  };
}

function step(input) {
  if (!isFighting()) return;
  run.debugHeal();
  run.step(input());
}

/** Plays without drawing. */
function skip(until, input = brawl) {
  for (let i = 0; i < 20_000 && isFighting() && !until(); i++) step(input);
}

/** Draws so many frames, and plays a tick in each unless there is no input. */
function draw(frames, input?) {
  attachment.stepper = () => input && step(input);
  clock.run(frames, 1000 / 60);
}

function reach(stageId, loadoutId?) {
  run.startRun(1, false, { loadoutId });
  while (run.stage.id !== stageId) {
    if (run.phase === 'result') throw new Error(`The run ended at ${run.stage.id}, before ${stageId}.`);
    if (run.phase === 'sacrifice') run.confirmSacrifice(run.offeredSacrifice);
    else win();
  }
}

/** Ends the fight, by killing all who come. */
function win() {
  const { stage } = run;
  while (isFighting() && run.stage === stage) {
    for (const enemy of run.liveEnemies) enemy.die();
    run.player.health.setInvulnerable(2);
    step(() => ({}));
  }
}

/** The canvas as it was last drawn, read in the same task. */
function pixels() {
  const { width, height } = engine.canvas;
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  copy.drawImage(engine.canvas, 0, 0);
  return copy.getImageData(0, 0, width, height);
}

/** The mean of the colour channels, from 0 to 255. */
function brightness() {
  const { data } = pixels();
  return data.reduce((sum, value, i) => (i % 4 < 3 ? sum + value : sum), 0) / (data.length * 0.75);
}

/** The share of pixels that differ from an earlier picture's. */
function changedSince(before) {
  const [now, then] = [pixels(), before].map(({ data }) => new Uint32Array(data.buffer));
  return now.filter((pixel, i) => pixel !== then[i]).length / now.length;
}

Object.assign(window, {
  bench: {
    ex,
    engine,
    scene,
    scabbard,
    run,
    settings,
    brawl,
    skip,
    draw,
    reach,
    win,
    pixels,
    brightness,
    changedSince,
  },
});
