import { createRun, Profiler, ScabbardError } from 'excalibur-scabbard/core';
import { describe, expect, it } from 'vitest';
import { CLAW, card, DUMMY, near, SANDBOX, startTestRun, testPacks } from '../../support/packs.js';

const ATTACK = { pressed: ['attack'], aim: 0 };
const FRAIL = { ...DUMMY, id: 'frail', maxHp: 1 };
const ROLES = ['CONTINUATION', 'RISK_ESCALATION', 'PIVOT_STABILIZE'];
const WHOLE_RUN = {
  enemies: [FRAIL],
  bosses: [{ ...FRAIL, id: 'lord', phases: [{ moves: [{ attack: 'claw', maxRange: 30 }] }] }],
  sacrifices: [0, 1, 2, 3, 4, 5].map((i) =>
    card(`c${i}`, { roles: [ROLES[i % 3]], costMaxHpMultiplier: 0.8, rewardGenericMore: true }),
  ),
  stages: [
    { id: 'first', kind: 'wave', arena: 'hall', spawns: [{ enemy: 'frail' }] },
    { id: 'altar', kind: 'sacrifice' },
    { id: 'lair', kind: 'boss', arena: 'hall', boss: 'lord' },
  ],
};

function clearStage(run) {
  const { stage } = run;
  while (run.stage === stage && run.phase !== 'result') {
    for (const enemy of run.liveEnemies) enemy.die();
    run.step();
  }
}

async function atAltar() {
  const t = await startTestRun(WHOLE_RUN);
  clearStage(t.run);
  return t;
}

describe('phases', () => {
  it('go from boot through wave, altar and boss to the result', async () => {
    const run = await createRun({ packs: testPacks(WHOLE_RUN) });
    const told = [run.phase];
    run.on('phase_changed', ({ to }) => told.push(to));
    for (const event of ['state_ready', 'sacrifice_offered', 'boss_spawned', 'run_finished'])
      run.on(event, () => told.push(event));
    run.startRun(0);
    clearStage(run);
    run.confirmSacrifice(run.offeredSacrifice);
    clearStage(run);
    expect(told.join(' ')).toBe(
      'boot state_ready wave sacrifice sacrifice_offered boss boss_spawned result run_finished',
    );
    expect(run.state.runStatus).toBe('victory');
    run.dispose();
    expect(() => run.startRun(0)).toThrow(/disposed/);
  });

  it('pass by an altar with nothing to offer', async () => {
    const { run } = await startTestRun({ ...WHOLE_RUN, sacrifices: [] });
    clearStage(run);
    expect(run.phase).toBe('boss');
  });

  it('end a fight on the tick of its last blow', async () => {
    const { run, spawn, until, events } = await startTestRun({
      enemies: [FRAIL],
      stages: [{ ...SANDBOX, spawns: [] }],
    });
    spawn('frail', near(30));
    until(() => run.phase === 'result', ATTACK);
    expect(events('run_completed')[0].tick).toBe(events('hit_dealt')[0].tick);
  });

  it('end in defeat when both sides die in one tick, whichever blow lands first', async () => {
    const enemies = [{ ...FRAIL, attack: 999, moves: [{ attack: 'claw', maxRange: 99 }] }];
    const loadouts = [{ id: 'twin', displayName: 'Twin', combo: ['claw'] }];
    const { run, spawn, until, events } = await startTestRun(
      { enemies, loadouts, stages: [{ ...SANDBOX, spawns: [] }] },
      { loadoutId: 'twin' },
    );
    spawn('frail', near(30));
    until(() => run.phase === 'result', ATTACK);
    expect([events('enemy_died').length, events('player_died').length, run.state.runStatus]).toEqual([1, 1, 'defeat']);
    expect(run.tick).toBe(CLAW.windupTicks + 1);
  });

  it('count one death, and the same killer, when two lethal hits land in one tick', async () => {
    const { run, spawn, until, events } = await startTestRun();
    run.debugDamage(99);
    const first = spawn('brawler', near(24));
    spawn('brawler', near(-24));
    until(() => run.phase === 'result');
    expect(events('player_died')).toMatchObject([{ sourceId: first.actorId }]);
    expect(events('hit_rejected')).toMatchObject([{ reason: 'dead' }]);
  });

  it('bring in groups in turn, when the room has thinned, and away from the player', async () => {
    const spawns = [
      { enemy: 'dummy', count: 3, everyTicks: 10 },
      { pool: 'crypt', count: 8, liveAtMost: 1, delayTicks: 5 },
    ];
    const { run, wait, events } = await startTestRun({
      enemies: [{ ...FRAIL, pools: { crypt: 1 } }],
      stages: [{ ...SANDBOX, spawns, hpMultiplier: 3 }],
    });
    wait(100);
    expect(run.encounter.pendingEnemies).toBe(8);
    for (const enemy of run.liveEnemies.slice(1)) enemy.die();
    wait(10);
    expect(events('enemy_spawned').map(({ tick }) => tick)).toEqual([1, 11, 21, ...Array(8).fill(106)]);
    expect(run.liveEnemies.at(-1).maxHp).toBe(3);
    expect(Math.min(...run.liveEnemies.map((enemy) => enemy.distanceTo(run.player)))).toBeGreaterThan(100);
  });
});

describe('the tick', () => {
  it('takes its steps in order', async () => {
    const { run } = await startTestRun();
    const steps = [];
    run.profiler = new Profiler({ clock: () => 0, onStep: (step) => steps.push(step) });
    run.on('dispatched', () => steps.push('listener'));
    run.step();
    expect(steps).toEqual(['decide', 'spawn', 'move', 'detect', 'resolve', 'listener', 'publish']);
  });

  it('lets an attack land on the first tick after a spawn, and on the first after a load', async () => {
    const attacks = [{ ...CLAW, id: 'jab', windupTicks: 0 }];
    const { run, spawn } = await startTestRun(
      { attacks, loadouts: [{ id: 'l', displayName: 'L', combo: ['jab'] }] },
      { loadoutId: 'l' },
    );
    spawn('dummy', near(30));
    const saved = JSON.stringify(run.snapshot());
    run.step(ATTACK);
    expect(run.liveEnemies[0].currentHp).toBe(990);
    run.restore(JSON.parse(saved));
    run.step(ATTACK);
    expect(run.liveEnemies[0].currentHp).toBe(990);
  });

  it('freezes for the longest hit-stop, not the sum, and keeps a press made meanwhile', async () => {
    const { run, spawn, until, events } = await startTestRun();
    spawn('dummy', near(30, -20));
    spawn('dummy', near(16, -30));
    const walker = spawn('brawler', near(-200));
    run.step(ATTACK);
    until(() => run.hitStop > 0);
    const [x, tick] = [walker.x, run.tick];
    expect([events('hit_dealt').length, run.hitStop]).toEqual([2, 3]);
    run.step({ pressed: ['dodge'] });
    until(() => run.hitStop === 0);
    expect([walker.x, run.tick]).toEqual([x, tick + 3]);
    until(() => run.player.state === 'dodge', undefined, 8);
  });

  it('freezes once for a swing, however many ticks it lands on', async () => {
    const { run, spawn, events } = await startTestRun();
    for (const dy of [-26, 0, 26]) spawn('dummy', near(26, dy));
    const stops = Array.from({ length: 40 }, (_, i) => (run.step(i === 0 ? ATTACK : undefined), run.hitStop));
    expect(new Set(events('hit_dealt').map(({ tick }) => tick)).size).toBeGreaterThan(1);
    expect(stops.filter(Boolean)).toEqual([3, 2, 1]);
  });

  it("runs a listener's command at its end", async () => {
    const { run, spawn, until } = await startTestRun();
    spawn('dummy', near(30));
    const seen = [];
    run.events.once('hit_dealt', () => seen.push(run.debugDamage(30), run.state.currentHp));
    until(() => seen.length > 0, ATTACK);
    expect([...seen, run.state.currentHp]).toEqual([{ ok: true, deferred: true }, 100, 70]);
  });

  it("reports a listener's bad command, and still runs those after it", async () => {
    const errors = [];
    const { run } = await startTestRun({}, { onListenerError: (error) => errors.push(error.code) });
    run.once('dispatched', () => [run.spawnEnemyAt(near(50), 'dragon'), run.debugDamage(5)]);
    expect([run.step(), errors, run.state.currentHp]).toEqual([{ ok: true }, ['UNKNOWN_ID'], 95]);
  });

  it('is the same with a listener that throws, and with none', async () => {
    const errors = [];
    const hashes = [];
    for (const isWatched of [true, false]) {
      const run = await createRun({ packs: testPacks(), onListenerError: (error) => errors.push(error) });
      if (isWatched) run.events.on('hit_dealt', () => JSON.parse('{'));
      run.startRun(4);
      run.spawnEnemyAt(near(40), 'brawler');
      for (let i = 0; i < 100; i++) run.step(ATTACK);
      hashes.push(run.snapshotHash());
      run.dispose();
    }
    expect(errors.length).toBeGreaterThan(0);
    expect(hashes[0]).toBe(hashes[1]);
  });
});

describe('the altar', () => {
  it('offers three cards, and takes one exactly as previewed', async () => {
    const { run } = await atAltar();
    const offer = run.offeredSacrifices;
    expect(offer.map(({ roles }) => roles[0])).toEqual(ROLES);
    expect(run.confirmSacrifice(offer[1]).sacrifice.matches(offer[1].preview)).toBe(true);
    expect([run.state.sacrificeHistory, run.offeredSacrifices]).toEqual([[offer[1].id], []]);
  });

  it('keeps its previews true after a debug command', async () => {
    const { run } = await atAltar();
    run.debugApplySacrifice();
    const [next] = run.offeredSacrifices;
    expect(run.offeredSacrifices).toHaveLength(2);
    expect(run.confirmSacrifice(next.id).sacrifice.matches(next.preview)).toBe(true);
  });

  it('offers the same cards after a save made before or during the offer', async () => {
    const { run } = await startTestRun(WHOLE_RUN);
    const before = run.snapshot();
    clearStage(run);
    const [during, offer] = [run.snapshot(), JSON.stringify(run.offeredSacrifices)];
    run.restore(before);
    clearStage(run);
    expect(JSON.stringify(run.offeredSacrifices)).toBe(offer);
    run.startRun(99);
    run.restore(during);
    expect(JSON.stringify(run.offeredSacrifices)).toBe(offer);
  });
});

describe('commands', () => {
  it.each([
    ['a step at the altar', (run) => run.step(), /step needs the wave or boss phase.*sacrifice/],
    ['a spawn at the altar', (run) => run.spawnEnemyAt(near(50)), /needs the wave or boss phase/],
    ['a card that is not on offer', (run) => run.confirmSacrifice('nope'), /"nope" is not on offer/],
  ])('refuse %s, and change nothing', async (_, command, reason) => {
    const { run, log } = await atAltar();
    const [hash, logged] = [run.snapshotHash(), log.length];
    expect(command(run)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
    expect([run.snapshotHash(), log.length]).toEqual([hash, logged]);
  });

  it.each([
    ['a NaN move', (run) => run.step({ move: { x: Number.NaN, y: 0 } }), /move\.x.*NaN/],
    ['an infinite aim', (run) => run.step({ aim: Infinity }), /aim.*Infinity/],
    ['an unknown button', (run) => run.step({ pressed: ['jump'] }), /one of attack, block.*"jump"/],
    ['a NaN position', (run) => run.spawnEnemyAt({ x: Number.NaN, y: 0 }), /x: .*NaN/],
    ['an unknown enemy', (run) => run.spawnEnemyAt(near(50), 'dragon'), /no enemy "dragon".*dummy/],
    ['a fractional seed', (run) => run.startRun(1.5), /seed/],
    ['an unknown loadout', (run) => run.startRun(1, false, { loadoutId: 'x' }), /no loadout "x"/],
    ['negative damage', (run) => run.debugDamage(-1), /amount/],
    ['no command', (run) => run.dispatch(undefined), /command is not valid/],
    ['a snapshot of nothing', (run) => run.restore({}), /snapshot is not valid/],
    [
      'a snapshot of other packs',
      (run) => run.restore(JSON.parse(JSON.stringify(run.snapshot()).replace('"brawler"', '"gone"'))),
      /no enemy "gone"/,
    ],
  ])('throw for %s, and the run goes on', async (_, command, message) => {
    const { run, spawn, wait } = await startTestRun();
    spawn('brawler', near(60));
    wait(5);
    const hash = run.snapshotHash();
    expect(() => command(run)).toThrow(ScabbardError);
    expect(() => command(run)).toThrow(message);
    expect(run.snapshotHash()).toBe(hash);
    expect(run.step()).toEqual({ ok: true });
  });

  it('skip to the boss, once', async () => {
    const { run } = await startTestRun(WHOLE_RUN);
    expect([run.beginBoss().ok, run.boss.config.id, run.beginBoss().ok]).toEqual([true, 'lord', false]);
  });

  it('restart with nothing left behind', async () => {
    const { run, log, wait } = await startTestRun(WHOLE_RUN);
    const [hash, { bodies, hitboxes }] = [run.snapshotHash(), run.encounter.world.stats];
    run.debugApplySacrifice();
    run.debugSpawnReferenceEnemy();
    wait(8, ATTACK);
    log.length = 0;
    run.restartRun();
    expect(log.slice(0, 2).map(({ event }) => event)).toEqual(['run_restarted', 'run_started']);
    expect(run.snapshotHash()).toBe(hash);
    expect(run.encounter.world.stats).toMatchObject({ bodies, hitboxes });
    run.restartRun(false);
    expect(run.state.runSeed).not.toBe(1);
  });
});

describe("a game's own encounter", () => {
  const stages = [
    { id: 'one', kind: 'wave' },
    { id: 'altar', kind: 'sacrifice' },
    { id: 'two', kind: 'boss' },
  ];

  /** Each tick costs its input in HP, and three ticks clear the stage. */
  function countdown() {
    return {
      outcome: 'ongoing',
      begin(_stage, { state }) {
        Object.assign(this, { state, ticks: 0, outcome: 'ongoing' });
      },
      step(damage) {
        this.state.applyDamage(damage);
        if (++this.ticks === 3) this.outcome = 'cleared';
      },
      end() {},
    };
  }

  it('plays under the phases and altars, and a save in a fight starts that stage again', async () => {
    const { run, wait } = await startTestRun({ stages, sacrifices: [card('oath')] }, { encounter: countdown() });
    wait(3, 10);
    run.confirmSacrifice('oath');
    wait(2, 10);
    run.restore(run.snapshot());
    expect([run.phase, run.state.currentHp, run.state.sacrificeHistory, run.encounter.ticks]).toEqual([
      'boss',
      70,
      ['oath'],
      0,
    ]);
    wait(2, 40);
    expect(run.state.runStatus).toBe('defeat');
  });
});
