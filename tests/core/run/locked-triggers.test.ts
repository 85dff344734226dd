import { describe, expect, it } from 'vitest';
import { CLAW, card, SANDBOX, startTestRun } from '../../support/packs.js';

const ACTIONS = ['attack', 'heavy_attack', 'dodge', 'block'];
const on = (event, when, opcode = { op: 'heal', amount: 1 }) => ({ on: event, when, do: [opcode] });
const locking = (actions) => ({ costStructuralLocks: actions.map((action) => `no_${action}`) });
const hidden = (id, fields) => card(id, { baseWeight: 0, ...fields });

/** A run at an altar that can draw only "plain" and "tested", with these actions locked. */
async function atAltar(locked, tested, { others = [], rulesVersion } = {}) {
  const { run } = await startTestRun({
    attacks: [
      { ...CLAW, id: 'jab', tags: ['weapon'] },
      { ...CLAW, id: 'maul', tags: ['weapon', 'heavy'], inflicts: [{ status: 'daze' }] },
    ],
    statuses: [{ id: 'daze', durationTicks: 60 }],
    locks: ACTIONS.map((action) => ({ id: `no_${action}`, displayName: action, action })),
    sacrifices: [hidden('start', locking(locked)), card('plain'), card('tested', tested), ...others],
    loadouts: [{ id: 'kit', displayName: 'Kit', combo: ['jab'], heavyAttack: 'maul', sacrifices: ['start'] }],
    stages: [{ id: 'altar', kind: 'sacrifice' }, SANDBOX],
  });
  run.startRun(1, false, { loadoutId: 'kit', rulesVersion });
  return run;
}
const offerOf = (run) => run.offeredSacrifices.map(({ id }) => id).sort();

describe('an altar', () => {
  it.each([
    ['a dodge', ['dodge'], [on('dodge')]],
    ['a block or a parry', ['block'], [on('block'), on('parry')]],
    ['a tag of the heavy attack', ['heavy_attack'], [on('hit', { tag: 'heavy' })]],
    ['a status from the heavy attack', ['heavy_attack'], [on('kill', { status: 'daze' })]],
    ['damage', ['attack', 'heavy_attack'], [on('hit'), on('crit'), on('kill')]],
  ])('leaves out a card that waits for %s once %j is locked', async (_, locked, triggers) => {
    expect(offerOf(await atAltar([], { triggers }))).toEqual(['plain', 'tested']);
    expect(offerOf(await atAltar(locked, { triggers }))).toEqual(['plain']);
    expect(offerOf(await atAltar([], { triggers, ...locking(locked) }))).toEqual(['plain']);
  });

  it.each([
    ['has no triggers', ['dodge'], []],
    ['has one trigger left', ['dodge'], [on('dodge'), on('block')]],
    ['waits for a tag that another attack has', ['heavy_attack'], [on('hit', { tag: 'weapon' })]],
    ["waits for a tag of an enemy's attack", ['heavy_attack'], [on('hurt', { tag: 'heavy' })]],
    ["waits for a tag from the game's own code", ['heavy_attack'], [on('hit', { tag: 'trap' })]],
  ])('offers a card that %s', async (_, locked, triggers) => {
    expect(offerOf(await atAltar(locked, { triggers }))).toEqual(['plain', 'tested']);
  });

  it('counts what other cards can cause, unless they are locked too', async () => {
    const burst = { op: 'burst', radius: 9, skillMultiplier: 1, tags: ['heavy'] };
    const others = [hidden('stomp', { triggers: [on('dodge', undefined, burst)] })];
    const tested = { triggers: [on('hit', { tag: 'heavy' })] };
    expect(offerOf(await atAltar(['heavy_attack'], tested, { others }))).toEqual(['plain', 'tested']);
    expect(offerOf(await atAltar(['heavy_attack', 'dodge'], tested, { others }))).toEqual(['plain']);
  });

  it('takes a card back when a debug command locks its action', async () => {
    const run = await atAltar([], { triggers: [on('dodge')] }, { others: [hidden('lame', locking(['dodge']))] });
    run.debugApplySacrifice('lame');
    expect(offerOf(run)).toEqual(['plain']);
  });

  it('keeps the offer of a run saved under rules 1', async () => {
    const tested = { triggers: [on('dodge')] };
    const saved = (await atAltar(['dodge'], tested, { rulesVersion: 1 })).snapshot();
    const run = await atAltar(['dodge'], tested);
    run.restore(saved);
    expect(offerOf(run)).toEqual(['plain', 'tested']);
  });
});
