// A game's own behaviours, player states and encounters, when they go wrong.
import { createRun, Recorder, ReplayPlayer } from 'excalibur-scabbard/core';
import { describe, expect, it } from 'vitest';
import { BRAWLER, CLAW, near, startTestRun, testPacks } from '../../support/packs.js';

const NOWHERE = { x: Number.NaN, y: 0 };
const enemies = [{ ...BRAWLER, id: 'odd', behaviour: 'odd' }];

function fail() {
  throw new Error('the lamp went out');
}

function expectRestorable(run) {
  const hash = run.snapshotHash();
  run.restore(JSON.parse(JSON.stringify(run.snapshot())));
  expect(run.snapshotHash()).toBe(hash);
}

describe('a behaviour', () => {
  it('that throws stands still, while the tick is played to its end and recorded', async () => {
    const odd = (enemy) => fail(enemy.move(99, 0));
    const { run, spawn } = await startTestRun({ enemies }, { behaviours: { odd } });
    const recorder = new Recorder(run);
    const [faulty, sound] = [spawn('odd', near(-100)), spawn('brawler', near(100))];
    expect(() => run.step()).toThrow('the lamp went out');
    expect([faulty.x, sound.x, recorder.replay().ticks]).toEqual([near(-100).x, near(99).x, 1]);
  });

  it('that threw throws on the same tick of the replay, which then plays on', async () => {
    const odd = (enemy) => enemy.stateTicks === 1 && fail();
    const { run, spawn, wait } = await startTestRun({ enemies }, { behaviours: { odd } });
    const recorder = new Recorder(run);
    spawn('odd', near(100));
    expect(() => wait(9)).toThrow('the lamp went out');
    const faultyTick = run.tick;
    wait(5);
    const player = new ReplayPlayer(recorder.replay(), run);
    expect(() => player.seek(99)).toThrow(expect.objectContaining({ code: 'GAME_CODE_FAILED' }));
    expect(player.tick).toBe(faultyTick);
    player.seek(99);
    expect([player.tick, player.divergence]).toEqual([faultyTick + 5, undefined]);
  });

  it('that throws does not hold back the commands that wait for its tick', async () => {
    const odd = () => fail(t.run.debugDamage(5));
    const t = await startTestRun({ enemies }, { behaviours: { odd } });
    t.spawn('odd', near(100));
    expect(() => t.run.step()).toThrow('the lamp went out');
    expect(t.run.state.currentHp).toBe(95);
  });

  it.each([
    ['moves at NaN', (enemy) => enemy.move(1, Number.NaN), /vy.*NaN/],
    ['turns toward NaN', (enemy) => enemy.turnToward(NOWHERE), /NaN/],
    ['asks the way to NaN', (enemy) => enemy.waypointTo(NOWHERE), /NaN/],
    ['starts an unknown attack', (enemy) => enemy.startAttack('kick'), /no attack "kick"/],
    ['goes after no actor', (enemy) => enemy.acquireTarget({ ...near(0), actorId: 'a', currentHp: 1 }), /target/],
  ])('that %s is named in the error, and the run can still be saved', async (_, odd, message) => {
    const { run, spawn } = await startTestRun({ enemies }, { behaviours: { odd } });
    spawn('odd', near(100));
    expect(() => run.step()).toThrow(message);
    expect(() => run.step()).toThrow(/^The behaviour "odd" of odd#1 failed/);
    expectRestorable(run);
  });
});

describe('a player state', () => {
  it.each([
    ['throws', { step: fail }, /lamp/],
    ['throws as it is entered', { enter: fail, step() {} }, /lamp/],
    ['hands over to no state', { step: () => 'fly' }, /"odd".*no player state "fly"/],
    ['starts an endless timer', { step: (player) => player.startTimer('t', 1e300) }, /"odd".*timer/],
  ])('that %s gives way to idle', async (_, state, message) => {
    const { run } = await startTestRun({}, { playerStates: { odd: { action: {}, ...state } } });
    expect(() => run.step({ pressed: ['odd'] })).toThrow(message);
    expect([run.player.state, run.step()]).toEqual(['idle', { ok: true }]);
    expectRestorable(run);
  });

  it.each([
    ['a guard that throws', { idle: { step() {}, guard: fail } }, /lamp/],
    ['a guard of NaN', { idle: { step() {}, guard: () => ({ damageMultiplier: Number.NaN }) } }, /"idle".*NaN/],
  ])('with %s loses none of the hits of the tick', async (_, playerStates, message) => {
    const { run, spawn, wait, events } = await startTestRun({}, { playerStates });
    for (const dx of [-24, 24]) spawn('brawler', near(dx));
    wait(CLAW.windupTicks);
    expect(() => run.step()).toThrow(message);
    expect([events('hit_taken').length, events('hit_rejected').length]).toEqual([1, 1]);
  });

  it('that throws as the player dies does not keep the run from ending', async () => {
    const { run } = await startTestRun({}, { playerStates: { dead: { enter: fail, step() {} } } });
    expect(() => run.debugDamage(999)).toThrow('the lamp went out');
    expect([run.phase, run.player.state]).toEqual(['result', 'dead']);
  });

  it('that moves as a blow lands leaves nothing for a restore to lose', async () => {
    const hurt = { enter: (player) => player.move(0, 600), step() {} };
    const { run, spawn, until } = await startTestRun({}, { playerStates: { hurt } });
    spawn('brawler', near(24));
    until(() => run.player.state === 'hurt');
    const saved = run.snapshot();
    run.step();
    const hash = run.snapshotHash();
    run.restore(saved);
    run.step();
    expect(run.snapshotHash()).toBe(hash);
  });
});

it.each([
  [{ behaviours: { orbit: 3 } }, /behaviours\.orbit must be a function/],
  [{ playerStates: { sprint() {} } }, /playerStates\.sprint must be an object with a step function/],
  [{ encounter: { begin() {}, step() {}, outcome: 'ongoing' } }, /has no end/],
])('code of the wrong shape is refused before the run: %j', async (code, message) => {
  await expect(createRun({ packs: testPacks(), ...code })).rejects.toThrow(message);
});

describe('an encounter', () => {
  const idle = { begin() {}, step() {}, end() {}, outcome: 'ongoing' };

  it('with an outcome that is none of the three is an error, not a fight without end', async () => {
    const { run } = await startTestRun({}, { encounter: { ...idle, outcome: 'won' } });
    expect(() => run.step()).toThrow(/outcome must be ongoing, cleared or lost, but is "won"/);
  });

  it('that saves its live data does not change the saved start of the stage', async () => {
    const data = { ticks: 0 };
    const encounter = { ...idle, step: () => data.ticks++, persistence: { snapshot: () => data, restore() {} } };
    const { run, wait } = await startTestRun({}, { encounter });
    wait(3);
    expect(run.snapshot().stageStart.encounter).toEqual({ ticks: 0 });
  });
});
