// Runs in Chromium, bundled with this checkout or with a release: a moving horde, all in view, drawn by a CrowdActor.
import * as ex from 'excalibur';
import { combatOf, CrowdActor, ScabbardPlugin } from 'excalibur-scabbard';
import { hordePack } from '../arena/horde-pack.js';
import { BODY_RADIUS, ENEMY_SPEED, Horde, TILE } from '../horde/horde.js';

const SIZE = 512;
const FRAMES = 4;

export type Crowd = 'arena' | 'units';

async function walkCycle(): Promise<ex.Animation> {
  const side = 2 * BODY_RADIUS;
  const canvas = Object.assign(document.createElement('canvas'), { width: FRAMES * side, height: side });
  const pen = canvas.getContext('2d')!;
  for (let i = 0; i < FRAMES; i++) pen.fillRect(i * side, i, side - 2, side - i);
  const image = new ex.ImageSource(canvas.toDataURL());
  await image.load();
  const grid = { rows: 1, columns: FRAMES, spriteWidth: side, spriteHeight: side };
  return ex.Animation.fromSpriteSheet(ex.SpriteSheet.fromImageSource({ image, grid }), ex.range(0, FRAMES - 1), 100);
}

/** Returns a function that plays one frame, and gives the milliseconds that its drawing took. */
export async function start(crowd: Crowd, sprites: number): Promise<() => number> {
  const horde = new Horde(sprites, 'crowd');
  const scabbard = new ScabbardPlugin({ packs: [hordePack(horde)] });
  const options = { width: SIZE, height: SIZE, antialiasing: false, suppressPlayButton: true };
  const engine = new ex.Engine({ ...options, plugins: [scabbard] });
  const [drone] = await Promise.all([walkCycle(), engine.start()]);
  const clock = engine.debug.useTestClock();
  const scene = engine.currentScene;
  const width = horde.tiles * TILE;
  Object.assign(scene.camera, { pos: ex.vec(width / 2, width / 2), zoom: SIZE / width });

  if (crowd === 'arena') {
    scabbard.attach(scene).run.startRun(1);
    scene.add(new CrowdActor({ enemies: { drone } }));
  } else {
    const [combat, places] = [combatOf(scene), horde.startingPositions()];
    combat.define('drone', { team: 'enemy', maxHp: 1, radius: BODY_RADIUS });
    for (let i = 0; i < sprites; i++) combat.spawn('drone', { x: places[2 * i]!, y: places[2 * i + 1]! });
    combat.on('pretick', () => combat.steer('drone', horde.playerAt(0), { speed: ENEMY_SPEED }));
    scene.add(new CrowdActor({ units: { drone }, flip: true, flashTicks: 4 }));
  }

  let [began, took] = [0, 0];
  engine.on('predraw', () => (began = performance.now()));
  engine.on('postframe', () => (took = performance.now() - began));
  const gl = engine.canvas.getContext('webgl2')!;
  return () => {
    clock.step(1000 / 60);
    // Waits for the GPU, so that the next frame does not.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return took;
  };
}
