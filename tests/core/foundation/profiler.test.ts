import { Profiler } from 'excalibur-scabbard/core';
import { expect, it } from 'vitest';
import { near, startTestRun } from '../../support/packs.js';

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
