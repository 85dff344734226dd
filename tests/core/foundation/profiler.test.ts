import { CombatWorld, createRun, Profiler } from 'excalibur-scabbard/core';
import { expect, it } from 'vitest';
import { near, startTestRun, testPacks } from '../../support/packs.js';

function withManualClock(options = {}) {
  let now = 0;
  const profiler = new Profiler({ clock: () => now, ...options });
  const spend = (step, ms) => {
    profiler.enter(step);
    now += ms;
  };
  return { profiler, spend };
}

it('gives percentiles of the latest ticks only', () => {
  const { profiler, spend } = withManualClock({ window: 100 });
  for (const ms of [9999, ...Array.from({ length: 100 }, (_, i) => 100 - i)]) {
    spend('move', ms);
    spend('detect', 1);
    profiler.endTick();
  }
  const { ticks, steps, total } = profiler.report();
  expect(steps.move).toEqual({ last: 1, mean: 50.5, p50: 50, p99: 99, max: 100 });
  expect([ticks, total.p50, steps.decide.max]).toEqual([100, 51, 0]);
});

it('counts drawing by the frame, apart from the tick', () => {
  const spans = [];
  const { profiler, spend } = withManualClock({ onStep: (...span) => spans.push(span) });
  spend('draw', 4);
  spend('draw', 6);
  spend('resolve', 1);
  profiler.endTick();
  expect([profiler.report().steps.draw.mean, profiler.report().total.mean]).toEqual([5, 1]);
  expect(spans).toEqual([
    ['draw', 0, 4],
    ['draw', 4, 10],
    ['resolve', 10, 11],
  ]);
  // No step was too short for this clock.
  expect(profiler.report().resolution).toBe(0);
  profiler.reset();
  expect(profiler.report().steps.draw).toEqual({ last: 0, mean: 0, p50: 0, p99: 0, max: 0 });
});

it("sees every step of a run's tick, and changes nothing in it", async () => {
  const hashes = [];
  let readings = 0;
  const profiler = new Profiler({ clock: () => readings++ });
  for (const each of [profiler, undefined]) {
    const { run, spawn, wait } = await startTestRun();
    run.profiler = each;
    spawn('dummy', near(30));
    wait(30, { pressed: ['attack'] });
    hashes.push(run.snapshotHash());
  }
  const { ticks, total, counts } = profiler.report();
  // Hit-stop froze three ticks.
  expect([ticks, total.p50, counts.bodies.max, counts.hits.max]).toEqual([27, 6, 2, 1]);
  expect(hashes[0]).toBe(hashes[1]);
});

it('exports its history oldest first, with the frame before each tick, and the step of its clock', () => {
  const { profiler, spend } = withManualClock({ window: 3 });
  for (const ms of [1, 2, 0, 4]) {
    spend('draw', 10 * ms);
    spend('move', ms);
    profiler.count('hits', ms);
    profiler.endTick();
  }
  const { history, resolution, ticks } = JSON.parse(JSON.stringify(profiler));
  expect(history).toMatchObject({ move: [2, 0, 4], total: [2, 0, 4], hits: [2, 0, 4], draw: [20, 0, 40] });
  expect([resolution, ticks]).toEqual([1, 3]);
});

it("makes a tick of each step of a bare world, unless the game's own tick is open", async () => {
  const { profiler, spend } = withManualClock();
  const world = await CombatWorld.create();
  world.profiler = profiler;
  world.addBody({ team: 'enemy', x: 0, y: 0 });
  world.step();
  world.step();
  spend('decide', 3);
  world.step();
  world.step();
  profiler.endTick();
  profiler.endTick();
  world.dispose();
  expect(profiler.history()).toMatchObject({ decide: [0, 0, 3], bodies: [1, 1, 2] });
});

it("books a game's own encounter as deciding, until it says otherwise", async () => {
  let now = 0;
  let context;
  const step = () => {
    now += 2;
    context.profiler?.enter('resolve');
    now += 5;
  };
  const encounter = { begin: (_, given) => (context = given), step, end() {}, outcome: 'ongoing' };
  const run = await createRun({ packs: testPacks(), encounter });
  run.startRun(1);
  run.profiler = new Profiler({ clock: () => now });
  run.step();
  run.debugHeal();
  expect(run.profiler.history()).toMatchObject({ decide: [2], resolve: [5], total: [7] });
});

it('names a step, a counter or a window that it cannot take', () => {
  const { profiler } = withManualClock();
  expect(() => profiler.enter('render')).toThrow(/one of decide, .* but is "render"/);
  expect(() => profiler.count('draws', 1)).toThrow(/one of bodies, queries, hits/);
  expect(() => withManualClock({ window: 0 })).toThrow(/window/);
  expect(() => new Profiler({})).toThrow(/clock/);
});
