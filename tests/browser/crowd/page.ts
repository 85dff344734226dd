// One scene of units, shots, props and plain actors, on a hand-stepped engine, with a count of the instanced sprites.
import * as ex from 'excalibur';
import { combatOf, CrowdActor, ScabbardPlugin } from 'excalibur-scabbard';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';

let instanced = 0;
const { drawArraysInstanced } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.drawArraysInstanced = function (mode, first, corners, count) {
  if (mode === this.TRIANGLE_STRIP) instanced += count;
  drawArraysInstanced.call(this, mode, first, corners, count);
};

/** Four lopsided figures of 12 by 16, each with a half-clear foot. */
async function sheetOf(hue, filtering) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 48, height: 16 });
  const pen = canvas.getContext('2d');
  for (let i = 0; i < 4; i++) {
    pen.fillStyle = `hsl(${hue + 25 * i} 80% 55%)`;
    pen.fillRect(12 * i + 1, 1, 6, 11);
    pen.fillRect(12 * i + 7, 2 + 2 * i, 4, 3);
    pen.fillStyle = `hsl(${hue} 80% 30% / 50%)`;
    pen.fillRect(12 * i + 1, 12, 10, 3);
  }
  const image = new ex.ImageSource(canvas.toDataURL(), { filtering });
  await image.load();
  return ex.SpriteSheet.fromImageSource({ image, grid: { rows: 1, columns: 4, spriteWidth: 12, spriteHeight: 16 } });
}

const hues = Array.from({ length: 10 }, (_, i) => 36 * i);
const sheets = await Promise.all(hues.map((hue) => sheetOf(hue, ex.ImageFiltering.Pixel)));
const blended = await sheetOf(200, ex.ImageFiltering.Blended);
const sprite = (options) => Object.assign(blended.sprites[1].clone(), options);

/** What a 2D canvas draws exactly as WebGL does. There are more images than one batch takes. */
const simple = {
  ...Object.fromEntries(sheets.map((sheet, i) => [`sheet${i}`, sheet.sprites[i % 4]])),
  walker: ex.Animation.fromSpriteSheet(sheets[0], [0, 1, 2, 3], 100),
};
const { walker: _, ...stills } = simple;
const fancy = {
  ...stills,
  tinted: sprite({ tint: ex.Color.fromRGB(255, 120, 40, 0.8), opacity: 0.7 }),
  turned: sprite({ scale: ex.vec(1.5, 2), rotation: 0.4, flipVertical: true }),
  raster: new ex.Circle({ radius: 6, color: ex.Color.Rose, quality: 2 }),
  group: new ex.GraphicsGroup({ members: [sprite({}), { graphic: sheets[3].sprites[0], offset: ex.vec(5, -6) }] }),
  text: new ex.Text({ text: 'Ab', color: ex.Color.Yellow, font: new ex.Font({ size: 14 }) }),
  frozen: ex.Animation.fromSpriteSheet(blended, [2], 100, ex.AnimationStrategy.Freeze),
};
const line = new ex.Line({ start: ex.vec(0, 0), end: ex.vec(30, 9), color: ex.Color.Red, thickness: 3 });

async function start({ isCanvas = false, isSimple = false, ...options } = {}) {
  const scabbard = new ScabbardPlugin({ packs: [basePack, tallowPack] });
  const engine = new ex.Engine({
    width: 400,
    height: 300,
    backgroundColor: ex.Color.fromHex('#203040'),
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    plugins: [scabbard],
    handleContextLost: (event) => event.preventDefault(),
    handleContextRestored: () => {},
    ...options,
  });
  if (isCanvas) engine.useCanvas2DFallback();
  engine.onFatalException = (error) => console.error(error);
  await engine.start();
  const clock = engine.debug.useTestClock();
  const scene = engine.currentScene;
  const combat = combatOf(scene);
  const graphics = isSimple ? simple : { ...fancy, line };
  const random = new ex.Random(5);
  const place = () => ({ x: random.integer(-20, 420), y: random.integer(-20, 320) });

  /** As it is now, with no time passing. */
  function picture(crowdOptions) {
    const box = (x, color) => new ex.Actor({ x, y: 150, width: 60, height: 200, color });
    const props = [60, 140, 141, 220].map((y) => ({ x: y, y, draw: (ctx) => sheets[5].sprites[0].draw(ctx, y, y) }));
    const crowd = new CrowdActor({ flip: true, flashTicks: 5, props: () => props, ...crowdOptions });
    crowd.graphics.opacity = isSimple ? 1 : 0.9;
    const actors = [box(100, ex.Color.Green), crowd, box(300, ex.Color.Violet)];
    for (const actor of actors) scene.add(actor);
    engine.timescale = 0;
    instanced = 0;
    clock.step(1);
    const copy = new OffscreenCanvas(400, 300).getContext('2d');
    copy.drawImage(engine.canvas, 0, 0);
    const shot = { pixels: copy.getImageData(0, 0, 400, 300).data, instanced, url: engine.canvas.toDataURL() };
    for (const actor of actors) scene.world.remove(actor, false);
    engine.timescale = 1;
    return shot;
  }

  function addUnits(count) {
    const attacks = {
      dart: { shape: { kind: 'circle', radius: 1 }, baseDamage: 0, projectile: { speed: 100, lifeTicks: 60 } },
    };
    const kinds = Object.keys(graphics);
    for (const kind of kinds) combat.define(kind, { team: 'enemy', maxHp: 10, attacks });
    for (let i = 0; i < count; i++) {
      const kind = i < 3 ? kinds.at(-1) : kinds[i % (kinds.length - 1)];
      const unit = combat.spawn(isSimple ? kinds[i % kinds.length] : kind, { ...place(), facing: i % 3 ? 0 : 3 });
      if (i % 7 === 0) unit.health.receiveDamage({ baseDamage: 1 });
      if (isSimple) continue;
      unit.setVelocity(random.floating(-50, 50), random.floating(-50, 50));
      if (i % 10 === 0) unit.attacks.fire('dart', { aim: i });
    }
    clock.run(2, 1000 / 60);
  }

  return { engine, scene, scabbard, clock, graphics, place, picture, addUnits };
}

/** The share of pixels in which a channel differs by more than rounding does. */
function difference({ pixels: a }, { pixels: b }) {
  let count = 0;
  for (let i = 0; i < a.length; i += 4) count += [0, 1, 2].some((k) => Math.abs(a[i + k] - b[i + k]) > 3);
  return count / (a.length / 4);
}

Object.assign(window, { crowd: { start, difference } });
