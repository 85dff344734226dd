// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { CrowdActor, combatOf, createRun, servicesOf } from 'excalibur-scabbard';
import { basePack } from 'excalibur-scabbard/packs';
import { expect, test, vi } from 'vitest';
import { pitPack } from './packs.js';
import { addAttacker, addTarget, collectWarnings, hpOf, SLASH, startGame, tap } from './support.js';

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

test('a stepper takes over in every phase, at the speed that is set', async () => {
  const { attachment, run, frames } = await startArena();
  let steps = 0;
  attachment.stepper = () => steps++;
  attachment.speed = 4;
  frames(5);
  run.debugDamage(1000);
  attachment.speed = 0.5;
  frames(4);
  expect([steps, run.tick, run.phase]).toEqual([22, 0, 'result']);
});

test('nothing is drawn shaking while the run stands still', async () => {
  const { scene, scabbard, attachment, run, frames } = await startArena();
  attachment.input = () => ({ move: { x: 1, y: 0 } });
  frames(5);
  combatOf(scene).freeze(6);
  frames();
  for (let i = 0; i < 10; i++) {
    frames(1, 7);
    expect(scabbard.interpolate(run.player).x).toBe(run.player.x);
  }
});

test('a graphic for each archetype is drawn at its anchor, and a missing one is named', async () => {
  const { scene, run, frames } = await startArena();
  const warnings = collectWarnings();
  const ghoul = new ex.Rectangle({ width: 10, height: 20 });
  const draw = vi.spyOn(ghoul, 'draw');
  scene.add(new CrowdActor({ enemies: { ghoul }, anchor: ex.vec(0.5, 1) }));
  scene.add(new CrowdActor({ enemies: {} }));
  frames();
  const places = run.liveEnemies.map(({ previousX, previousY }) => [previousX - 5, previousY - 20]);
  expect(draw.mock.calls.map(([, x, y]) => [x, y])).toEqual(places.sort((a, b) => a[1] - b[1]));
  expect(warnings[0]).toContain('no graphic for "ghoul"');
});

test('leaving the scene suspends the run, and hits elsewhere leave it untouched', async () => {
  const { engine, run, frames } = await startArena();
  frames(5);
  const hash = run.snapshotHash();
  const yard = new ex.Scene();
  addTarget(yard, { x: 40 });
  const { hits } = addAttacker(yard, { slash: { ...SLASH, critRate: 0.5, hitStopTicks: 3 } }, { open: ['slash'] });
  await engine.addScene('yard', yard).goToScene('yard');
  frames(5);
  expect([hits.length, run.snapshotHash()]).toEqual([1, hash]);
  await engine.goToScene('root');
  frames(5);
  expect(run.tick).toBe(10);
});

test("components in the Arena's scene hit its fighters, and are hit by them", async () => {
  const { scene, attachment, run, frames } = await startArena();
  const { x, y } = run.player;
  const crate = addTarget(scene, { x: x + 20, y });
  addAttacker(scene, { spikes: { baseDamage: 11 } }, { team: 'enemy', open: ['spikes'], x, y, radius: 5 });
  attachment.input = () => ({ aim: 0, pressed: run.tick === 0 ? ['attack'] : [] });
  frames(30);
  expect(run.state.currentHp).toBeCloseTo(90);
  expect(hpOf(crate)).toBeLessThan(1000);
});

test("attaching again takes the Arena's bodies and walls out of the last scene", async () => {
  const { scene, scabbard, attachment, run, frames } = await startArena();
  frames();
  const next = scabbard.attach(new ex.Scene());
  attachment.detach();
  expect([run.phase, combatOf(scene).world.stats]).toMatchObject(['boot', { bodies: 0, walls: 0 }]);
  expect(next.run.startRun(1).ok).toBe(true);
});
