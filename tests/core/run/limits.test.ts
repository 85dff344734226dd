import { expect, test } from 'vitest';
import { card, startTestRun } from '../../support/packs.js';
import { times } from '../../support/times.js';

async function afterStageStart(opcodeOf, rulesVersion) {
  const triggers = times(10, (i) => ({ on: 'stage_start', do: times(8, (j) => opcodeOf(8 * i + j)) }));
  const { run, events } = await startTestRun({
    statuses: times(80, (i) => ({ id: `s${i}`, durationTicks: 60 })),
    sacrifices: [card('hoard', { triggers })],
    loadouts: [{ id: 'hoard', displayName: 'Hoard', sacrifices: ['hoard'] }],
  });
  run.startRun(1, false, { loadoutId: 'hoard', rulesVersion });
  const { modifiers } = run.snapshot().now.pipeline;
  const limits = events('limit_reached').map(({ limit, max }) => [limit, max]);
  return { statuses: run.player.statuses.active.length, modifiers: modifiers.length, limits };
}

const status = (i) => ({ op: 'apply_status', status: `s${i}`, to: 'player' });
const modifier = () => ({ op: 'add_modifier', amount: 100, durationTicks: 60 });

test('a target holds 32 different statuses, and the bus says once that more were left out', async () => {
  expect(await afterStageStart(status)).toMatchObject({ statuses: 32, limits: [['statuses', 32]] });
});

test('the player holds 64 timed modifiers', async () => {
  expect(await afterStageStart(modifier)).toMatchObject({ modifiers: 64, limits: [['modifiers', 64]] });
});

test('a run under rules 1 has no such limits, as when it was recorded', async () => {
  expect(await afterStageStart(status, 1)).toMatchObject({ statuses: 80, limits: [] });
});
