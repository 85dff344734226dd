// A pile of boxes as Actors: the same scene under Excalibur's realistic solver, and with RigidBodyComponents.
import * as ex from 'excalibur';
import { RigidBodyComponent, ScabbardPlugin, TICK_RATE, WallComponent } from 'excalibur-scabbard';
import { startEngine, withPage } from '../headless-engine.js';
import type { Section } from '../section.js';
import { interleave } from '../timing.js';

const [COLUMNS, ROWS] = [50, 10];
/** Excalibur's solver lets a pile of much smaller boxes sink into itself, and the extra contacts would slow it unfairly. */
const SIZE = 48;
const PITCH = 60;
const WIDTH = (COLUMNS + 1) * PITCH;
const THICKNESS = 100;
const FRICTION = 0.5;
/** By now the last box has landed. A pile that has fallen asleep costs either engine next to nothing. */
const FALLING_TICKS = 120;

async function startPile(isRigid: boolean) {
  const engine = await startEngine(isRigid ? [new ScabbardPlugin()] : []);
  const scene = engine.currentScene;
  scene.physics.config.gravity = ex.vec(0, 800);
  if (!isRigid) scene.physics.config.solver = ex.SolverStrategy.Realistic;

  const floor = { x: WIDTH / 2, y: THICKNESS / 2, width: WIDTH + 2 * THICKNESS, height: THICKNESS };
  const sides = [-THICKNESS / 2, WIDTH + THICKNESS / 2].map((x) => ({ x, y: -500, width: THICKNESS, height: 1000 }));
  for (const place of [floor, ...sides]) {
    const wall = new ex.Actor({ ...place, collisionType: ex.CollisionType.Fixed });
    scene.add(isRigid ? wall.addComponent(new WallComponent()) : wall);
  }
  const random = new ex.Random(1);
  const boxes = Array.from({ length: COLUMNS * ROWS }, (_, i) => {
    const row = Math.floor(i / COLUMNS);
    const [x, y] = [((i % COLUMNS) + 0.75 + (row % 2) / 2) * PITCH, -(row + 1) * PITCH];
    const rotation = random.floating(-0.25, 0.25);
    const box = new ex.Actor({ x, y, rotation, width: SIZE, height: SIZE, collisionType: ex.CollisionType.Active });
    Object.assign(box.body, { friction: FRICTION, bounciness: 0 });
    scene.add(isRigid ? box.addComponent(new RigidBodyComponent({ friction: FRICTION })) : box);
    return box;
  });
  return { engine, boxes, update: () => engine.scope(() => scene.update(engine, 1000 / TICK_RATE)) };
}

export const rigidSection: Section = ({ ticks, progress }) =>
  withPage(async () => {
    progress(`a pile of ${COLUMNS * ROWS} boxes`);
    const piles = [await startPile(false), await startPile(true)];
    const timings = interleave(
      ticks,
      piles.map(({ update }) => update),
    );
    const falling = timings.map((each) => each.first(FALLING_TICKS).p50);
    const rows = ["Excalibur's realistic solver", 'RigidBodyComponent'].map((name, i) => {
      const { engine, boxes } = piles[i]!;
      const { p50, p99 } = timings[i]!;
      const height = (2 * boxes.reduce((sum, { pos }) => sum - pos.y, 0)) / boxes.length;
      const lost = boxes.filter(({ pos }) => !(pos.x > 0 && pos.x < WIDTH && pos.y < 0)).length;
      engine.dispose();
      return { name, falling: falling[i], ratio: falling[i]! / falling[1]!, p50, p99, height, lost };
    });
    const columns = [
      { key: 'name', heading: 'Scene update, 500 boxes' },
      { key: 'falling', heading: 'Falling, p50 ms', digits: 2 },
      { key: 'ratio', heading: '÷ Scabbard', digits: 1, suffix: '×' },
      { key: 'p50', heading: 'All ticks, p50 ms', digits: 2 },
      { key: 'p99', heading: 'p99 ms', digits: 2 },
      { key: 'height', heading: 'Height px' },
      { key: 'lost', heading: 'Lost' },
    ];
    return [{ id: 'rigid', title: 'A pile of rigid bodies', columns, rows }];
  });
