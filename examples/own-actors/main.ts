import * as ex from 'excalibur';
import { CrowdActor, combatOf, ScabbardPlugin } from 'excalibur-scabbard';
import { basePack } from 'excalibur-scabbard/packs';
import { art, image } from './art.js';
import { Harvest } from './harvest.js';
import pack from './pack.json';
import { showScreens, showStatus } from './screens.js';

const scabbard = new ScabbardPlugin({ packs: [basePack, pack] });
const engine = new ex.Engine({
  width: 320,
  height: 180,
  displayMode: ex.DisplayMode.FitScreen,
  antialiasing: false,
  plugins: [scabbard],
});
const { input } = scabbard;
input.bind({
  left: { keys: [ex.Keys.Left, ex.Keys.A] },
  right: { keys: [ex.Keys.Right, ex.Keys.D] },
  up: { keys: [ex.Keys.Up, ex.Keys.W] },
  down: { keys: [ex.Keys.Down, ex.Keys.S] },
  reap: { keys: [ex.Keys.X, ex.Keys.J], gamepad: [ex.Buttons.Face1] },
  boxes: { keys: [ex.Keys.B] },
});
await image.load();
await engine.start();
const scene = engine.currentScene;
scene.camera.pos = ex.Vector.Zero;

const ground = new ex.TileMap({ pos: ex.vec(-160, -96), columns: 20, rows: 12, tileWidth: 16, tileHeight: 16 });
const random = new ex.Random(3);
for (const tile of ground.tiles) {
  tile.addGraphic(tile.x % 19 === 0 || tile.y % 11 === 0 ? art.wheat : random.pickOne(art.grass));
}
scene.add(ground);
// Draws the projectiles that cards launch.
scene.add(new CrowdActor({ projectiles: { seed: art.seed }, z: 3 }));

const attachment = scabbard.attach(scene, new Harvest(scene, ex.BoundingBox.fromDimension(276, 148)));
attachment.input = () => ({
  move: ex.vec(input.axis('left', 'right'), input.axis('up', 'down')).add(input.stick('left')),
  reaps: input.isHeld('reap'),
});

const { run } = attachment;
showScreens(run);
combatOf(scene).on('posttick', () => {
  showStatus(run);
  if (input.wasPressed('boxes')) scabbard.showBoxes = !scabbard.showBoxes;
});
run.startRun(1);
