// What listeners and a game's direct calls can do to a run between its ticks.
import { describe, expect, it } from 'vitest';
import { card, DUMMY, near, SANDBOX, startTestRun } from '../../support/packs.js';

const SPLITTER = { ...DUMMY, id: 'splitter', onDeath: { summons: [{ enemy: 'dummy', limit: 9 }] } };
const LETHAL = { baseDamage: 1e6 };

const atAltar = () =>
  startTestRun({
    sacrifices: [card('oath', { costMaxHpMultiplier: 0.8 })],
    stages: [
      { id: 'altar', kind: 'sacrifice' },
      { ...SANDBOX, healRatio: 1 },
    ],
  });

describe('an altar', () => {
  it('keeps its previews true when the player is hurt in front of it', async () => {
    const { run } = await atAltar();
    run.player.receiveDamage({ baseDamage: 55 });
    const { preview } = run.offeredSacrifice;
    expect(preview.before.currentHp).toBe(50);
    expect(run.confirmSacrifice('oath').sacrifice.matches(preview)).toBe(true);
  });

  it('does not offer again after a command that changed nothing, so a listener may heal at each', async () => {
    const { run } = await atAltar();
    let offers = 0;
    run.on('sacrifice_offered', () => ++offers < 50 && run.debugHeal());
    run.debugDamage(10);
    expect([offers, run.state.currentHp]).toEqual([2, 100]);
  });

  it('shows a player killed there as dead', async () => {
    const { run } = await atAltar();
    run.debugDamage(999);
    expect([run.phase, run.player.state]).toEqual(['result', 'dead']);
  });
});

describe('a player who died between ticks', () => {
  it.each([
    ["the next stage's healRatio", (run) => run.confirmSacrifice('oath')],
    ['debugHeal', (run) => run.debugHeal()],
  ])('is not brought back, unable to move, by %s', async (_, command) => {
    const { run } = await atAltar();
    run.player.receiveDamage(LETHAL);
    command(run);
    expect([run.state.runStatus, run.state.currentHp]).toEqual(['defeat', 0]);
  });
});

describe('an actor', () => {
  it('kept from before a restart cannot touch the new run', async () => {
    const { run, spawn } = await startTestRun({ enemies: [SPLITTER] });
    const [player, first, second] = [run.player, spawn('splitter', near(60)), spawn('splitter', near(90))];
    run.restartRun();
    const hash = run.snapshotHash();
    first.die();
    expect([second, player].map((actor) => actor.receiveDamage(LETHAL).rejected)).toEqual(['dead', 'dead']);
    expect(run.snapshotHash()).toBe(hash);
  });

  it.each([
    ['a blow', (enemy) => enemy.receiveDamage(LETHAL)],
    ['die', (enemy) => enemy.die()],
  ])('killed by %s is wholly dead before a listener restarts the run', async (_, kill) => {
    const { run, spawn } = await startTestRun({ enemies: [SPLITTER] });
    const hash = run.snapshotHash();
    const states = [];
    const enemy = spawn('splitter', near(60));
    run.events.once('enemy_died', () => states.push(enemy.state, run.restartRun().ok));
    kill(enemy);
    expect([...states, run.snapshotHash()]).toEqual(['DEAD', true, hash]);
  });

  it('reports a died listener that throws to onListenerError', async () => {
    const errors = [];
    const { spawn } = await startTestRun({}, { onListenerError: (_, event) => errors.push(event) });
    spawn('dummy', near(60))
      .on('died', () => JSON.parse('{'))
      .die();
    expect(errors).toEqual(['died']);
  });
});

it('the end of a fight announces no change of state for a player who stood idle', async () => {
  const { run, events } = await startTestRun({ stages: [{ ...SANDBOX, spawns: [] }] });
  run.step();
  expect([run.phase, events('player_state_changed')]).toEqual(['result', []]);
});
