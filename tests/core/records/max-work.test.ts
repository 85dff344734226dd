import { Recorder, verifyReplay } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { card, near, startTestRun } from '../../support/packs.js';

const tooMuch = expect.objectContaining({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining('maxWork') });

async function crowdedReplay({ spawns, ticks, content, play, rulesVersion }) {
  const { run, spawn, wait } = await startTestRun(content);
  const recorder = new Recorder(run);
  run.startRun(1, false, { rulesVersion });
  for (let i = 0; i < spawns; i++) spawn('dummy', near(40 + (i % 20) * 10, (i % 37) * 10 - 180));
  play?.(run);
  wait(ticks);
  const replay = recorder.replay();
  recorder.dispose();
  return { run, replay };
}

test('a replay verifies with just the work that it takes, and not with less', async () => {
  const { run, replay } = await crowdedReplay({ spawns: 50, ticks: 59 });
  const { work } = verifyReplay(replay, run);
  expect(work).toBeGreaterThan(50 * 59);
  expect(() => verifyReplay(replay, run, { maxWork: work - 1 })).toThrow(tooMuch);
  expect(verifyReplay(replay, run, { maxWork: work })).toMatchObject({ verdict: 'verified', work });
});

test('a flood of commands is stopped before its first tick', async () => {
  const { run, replay } = await crowdedReplay({ spawns: 500, ticks: 5 });
  expect(() => verifyReplay(replay, run, { maxWork: 100 })).toThrow(tooMuch);
  expect([run.tick, run.liveEnemies.length < 100]).toEqual([0, true]);
  expect(verifyReplay(replay, run).verdict).toBe('verified');
});

test('one costly tick is cut short, also under rules that have no limits of their own', async () => {
  const burst = { op: 'burst', at: 'player', radius: 1000, skillMultiplier: 0.001 };
  const triggers = ['dodge', 'hit'].map((on) => ({ on, do: [burst] }));
  const play = (run) => [run.debugApplySacrifice('nova'), run.step({ pressed: ['dodge'] })];
  const content = { sacrifices: [card('nova', { triggers })] };
  const { run, replay } = await crowdedReplay({ spawns: 20, ticks: 0, content, play, rulesVersion: 1 });
  const dealt = () => run.tally.dealt[0].damage;
  const whole = dealt();
  expect(() => verifyReplay(replay, run, { maxWork: 200 })).toThrow(tooMuch);
  expect(dealt()).toBeLessThan(whole / 10);
});

test('maxWork must be a count', async () => {
  const { run, replay } = await crowdedReplay({ spawns: 0, ticks: 1 });
  expect(() => verifyReplay(replay, run, { maxWork: Number.NaN })).toThrow(/maxWork must be a whole number/);
});
