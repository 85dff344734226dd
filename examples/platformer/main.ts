import * as rapier from '@dimforge/rapier2d-compat';
import * as ex from 'excalibur';
import { combatOf, CombatPlugin, HealthComponent, teleport, WallComponent } from 'excalibur-scabbard/hits';
import { createHero, createSaw, createSlime, createSpitter } from './actors.js';
import { art, hills, images } from './art.js';
import { createCrates, createKeg, giveHands, hangFlail } from './props.js';
import tuning from './tuning.json';

// Only the rigid bodies need Rapier.
const scabbard = new CombatPlugin({ rapier });
const engine = new ex.Engine({
  resolution: { width: 320, height: 180 },
  viewport: { width: 320, height: 180 },
  displayMode: ex.DisplayMode.FitScreen,
  antialiasing: false,
  // Or a camera that shakes to half a pixel shows the seams between tiles.
  snapToPixel: true,
  backgroundColor: ex.Color.fromHex('#a9dcf0'),
  fixedUpdateFps: 60,
  physics: { gravity: ex.vec(0, tuning.gravity) },
  plugins: [scabbard],
});
scabbard.input.bind({
  left: { keys: [ex.Keys.Left, ex.Keys.A], gamepad: [ex.Buttons.DpadLeft] },
  right: { keys: [ex.Keys.Right, ex.Keys.D], gamepad: [ex.Buttons.DpadRight] },
  jump: { keys: [ex.Keys.Up, ex.Keys.W, ex.Keys.Space], gamepad: [ex.Buttons.Face1] },
  slash: { keys: [ex.Keys.X, ex.Keys.J], gamepad: [ex.Buttons.Face3] },
  lift: { keys: [ex.Keys.C, ex.Keys.K], gamepad: [ex.Buttons.Face2] },
  boxes: { keys: [ex.Keys.B] },
});
await Promise.all(images.map((image) => image.load()));
await engine.start();
const scene = engine.currentScene;

const { level } = tuning;
const map = new ex.TileMap({ rows: level.length, columns: level[0]!.length, tileWidth: 16, tileHeight: 16 });
const tilesOf = (mark: string) => map.tiles.filter(({ x, y }) => level[y]![x] === mark);
const placesOf = (mark: string) => tilesOf(mark).map(({ center }) => center);
for (const tile of tilesOf('#')) {
  tile.isSolid = true;
  tile.addGraphic(level[tile.y - 1]?.[tile.x] === '#' ? art.earth : art.grass);
}
for (const tile of tilesOf('*')) tile.addGraphic(art.flowers);
// Solid tiles now stop shots, knockback and rigid bodies.
scene.add(map.addComponent(new WallComponent()));

function addBackdrop(graphic: ex.Graphic, x: number, y: number) {
  scene.add(new ex.Actor({ x, y, z: -1, graphic }).addComponent(new ex.ParallaxComponent(ex.vec(0.3, 1))));
}
addBackdrop(hills.toSprite(), 120, 110);
addBackdrop(hills.toSprite({ flipHorizontal: true }), 120 + hills.width - 1, 110);
for (const x of [-70, 40, 170, 290]) addBackdrop(art.cloud, x, 45 - (x % 200) / 10);

const start = placesOf('H')[0]!;
const { actor: hero, control } = createHero(start, scabbard.input);
const foes = [
  ...placesOf('s').map((pos) => createSlime(pos, hero)),
  ...placesOf('p').map((pos) => createSpitter(pos, hero)),
];
for (const actor of [hero, ...foes, ...placesOf('o').map(createSaw)]) scene.add(actor);
for (const foe of foes) foe.get(HealthComponent).on('died', () => foe.kill());

const groundOf = (mark: string) => placesOf(mark).map((centre) => centre.add(ex.vec(0, 8)));
const props = [
  ...groundOf('c').flatMap((ground) => createCrates(ground, 1)),
  ...groundOf('C').flatMap((ground) => createCrates(ground, 4)),
  ...groundOf('k').map(createKeg),
];
for (const prop of props) scene.add(prop);
for (const centre of placesOf('f')) hangFlail(scene, centre.add(ex.vec(0, -8)));
const liftOrThrow = giveHands(hero);

// The level goes to the right, so the camera looks ahead.
scene.camera.addStrategy({ target: hero, action: () => hero.pos.add(ex.vec(40, 0)) });
scene.camera.strategy.limitCameraBounds(ex.BoundingBox.fromDimension(map.width, map.height, ex.Vector.Zero));

const health = hero.get(HealthComponent);
health.on('damaged', () => scene.camera.shake(2, 2, 120));
health.on('died', () => {
  // Setting `pos` would sweep the hero through every hazard on the way back.
  teleport(hero, start);
  health.setCurrentHp(health.maxHp);
});

const status = document.querySelector('#status')!;
combatOf(scene).on('pretick', () => {
  control();
  if (scabbard.input.wasPressed('lift')) liftOrThrow();
  if (scabbard.input.wasPressed('boxes')) scabbard.showBoxes = !scabbard.showBoxes;
  const left = foes.filter((foe) => !foe.isKilled).length;
  const text = `${'♥'.repeat(health.currentHp).padEnd(health.maxHp, '♡')} ${left ? `Foes left: ${left}` : 'All clear!'}`;
  if (status.textContent !== text) status.textContent = text;
});
