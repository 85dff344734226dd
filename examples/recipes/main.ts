import * as ex from 'excalibur';
import { CombatPlugin } from 'excalibur-scabbard/hits';
import { type RecipeId, RECIPES, STAGE } from './data/index.js';
import { startDemo } from './demos.js';
import { teams } from './recipes/factions.js';
import { BINDINGS, type Stage } from './stage.js';
import { find, showRecipe, showWorking } from './view/page.js';
import { addPicture } from './view/picture.js';

const { width, height } = STAGE.room;
const canvas = find<HTMLCanvasElement>('canvas');
const scabbard = new CombatPlugin({ teams });
const engine = new ex.Engine({
  canvasElement: canvas,
  resolution: { width, height },
  viewport: { width, height },
  displayMode: ex.DisplayMode.FitContainer,
  pixelRatio: ex.clamp(Math.ceil((find('#screen').clientWidth * devicePixelRatio) / width), 1, 3),
  fixedUpdateFps: 60,
  backgroundColor: ex.Color.fromHex('#181829'),
  scrollPreventionMode: ex.ScrollPreventionMode.None,
  plugins: [scabbard],
});
const { input } = scabbard;
input.bind(BINDINGS);
await engine.start();

let stage: Stage | undefined;
let plays = 0;
let switching = Promise.resolve();

/** Starts the recipe that the address names, in a new scene. */
async function switchScene(): Promise<void> {
  const name = location.hash.slice(1);
  const id = Object.hasOwn(RECIPES, name) ? (name as RecipeId) : 'stomp';
  const [last, scene] = [stage?.scene, new ex.Scene()];
  scene.on('initialize', () => {
    const own = Object.assign(startDemo(id, scene, input), { pointer: stage?.pointer });
    let ticksOver = 0;
    own.onTick(() => own.isOver && ++ticksOver === STAGE.restartTicks && void play());
    stage = own;
    addPicture(own, showWorking);
    showRecipe(id);
  });
  engine.addScene(`play ${++plays}`, scene);
  await engine.goToScene(`play ${plays}`);
  if (last) engine.removeScene(last);
}

/** One change of scene at a time. */
const play = () => (switching = switching.then(switchScene));

function takeFocusAndPlay(): Promise<void> {
  canvas.focus({ preventScroll: true });
  return play();
}

for (const type of ['pointermove', 'pointerdown'] as const) {
  canvas.addEventListener(type, ({ offsetX, offsetY }) => {
    if (stage) stage.pointer = ex.vec(offsetX, offsetY).scale(width / canvas.clientWidth);
  });
}
canvas.addEventListener('pointerdown', () => canvas.focus({ preventScroll: true }));
canvas.addEventListener('pointerleave', ({ pointerType }) => {
  if (stage && pointerType === 'mouse') stage.pointer = undefined;
});
canvas.addEventListener('keydown', (event) => /^(Arrow|Space)/.test(event.code) && event.preventDefault());
for (const button of document.querySelectorAll<HTMLElement>('[data-action]')) {
  button.addEventListener('pointerdown', () => input.press(button.dataset.action!));
  button.addEventListener('pointerleave', () => input.release(button.dataset.action!));
  button.addEventListener('pointerup', () => input.release(button.dataset.action!));
}
find('#restart').addEventListener('click', takeFocusAndPlay);
find('#boxes').addEventListener('click', () => {
  scabbard.showBoxes = !scabbard.showBoxes;
  find('#boxes').ariaPressed = String(scabbard.showBoxes);
  canvas.focus({ preventScroll: true });
});
addEventListener('hashchange', takeFocusAndPlay);
await takeFocusAndPlay();
