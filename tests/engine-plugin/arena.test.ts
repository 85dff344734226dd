// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { CrowdActor, createRun, servicesOf } from 'excalibur-scabbard';
import { basePack } from 'excalibur-scabbard/packs';
import { expect, test } from 'vitest';
import { pitPack } from './packs.js';
import { startGame, tap } from './support.js';

const packs = [basePack, pitPack];

async function startArena(options = {}) {
  const game = await startGame({ plugin: { packs }, ...options });
  const attachment = game.scabbard.attach(game.scene);
  attachment.run.startRun(7);
  return { ...game, attachment, run: attachment.run };
}

const script = (tick) => ({ move: { x: Math.sin(tick / 20), y: 0.2 }, pressed: tick % 25 === 0 ? ['attack'] : [] });

test.each([
  [20, {}],
  [60, {}],
  [144, {}],
  [144, { fixedUpdateFps: 30 }],
  [20, { fixedUpdateFps: 60 }],
])('three seconds at %i frames a second with %o give the hash of a headless run', async (fps, options) => {
  const { attachment, run, frames } = await startArena(options);
  attachment.input = () => script(run.tick);
  frames(fps * 3, 1000 / fps);
  expect(run.tick).toBeGreaterThanOrEqual(178);
  expect(run.tick).toBeLessThanOrEqual(180);

  const headless = await createRun({ packs });
  headless.startRun(7);
  while (headless.tick < run.tick) headless.step(script(headless.tick));
  expect(run.snapshotHash()).toBe(headless.snapshotHash());
  headless.dispose();
});

test.each([20, 60, 144])('one tap at %i frames a second is exactly one attack', async (fps) => {
  const { engine, scabbard, attachment, frames } = await startArena();
  const attackers = [];
  servicesOf(engine).events.on('attack_started', ({ actorId }) => attackers.push(actorId));
  scabbard.input.bind({ attack: { keys: [ex.Keys.J] } });
  attachment.input = () => ({ pressed: scabbard.input.pressed });
  tap(engine, ex.Keys.J);
  frames(fps, 1000 / fps);
  expect(attackers.filter((id) => id === attachment.run.player.actorId)).toHaveLength(1);
});

test('a crowd is drawn back to front, between ticks, and only in view', async () => {
  const { scene, run, scabbard, attachment, frames } = await startArena();
  let drawn = [];
  const note = (thing, x, y) => void drawn.push({ thing, x, y });
  const prop = (x, y) => ({ x, y, draw: () => note('prop', x, y) });
  scene.add(new CrowdActor({ enemies: note, player: note, props: () => [prop(0, 150), prop(5000, 0)] }));
  attachment.input = () => ({ move: { x: 1, y: 0 } });
  frames(10);
  drawn = [];
  frames(1, 1000 / 240);

  expect(drawn).toHaveLength(run.liveEnemies.length + 2);
  expect(drawn.map(({ y }) => y)).toEqual(drawn.map(({ y }) => y).sort((a, b) => a - b));
  const { player } = run;
  expect(player.x).toBeGreaterThan(player.previousX);
  expect(drawn.find(({ thing }) => thing === player).x).toBeCloseTo(0.75 * player.previousX + 0.25 * player.x);
  expect(scabbard.interpolate(player).x).toBeCloseTo(0.75 * player.previousX + 0.25 * player.x);
});
