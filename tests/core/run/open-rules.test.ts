// What only the Arena makes of the open rules. tests/engine-plugin/three-ways.slow.test.ts has the rules themselves.
import { createRun } from 'excalibur-scabbard/core';
import { describe, expect, it } from 'vitest';
import { BRAWLER, card, CLAW, DUMMY, near, SANDBOX, START, startTestRun, testPacks } from '../../support/packs.js';

const press = (action, rest = {}) => ({ pressed: [action], aim: 0, ...rest });
const GUARD = { held: ['block'], aim: 0 };
const brawler = (id, fields = {}) => ({ ...BRAWLER, id, ...fields });
const dummy = (id, fields = {}) => ({ ...DUMMY, id, ...fields });
const loadouts = (fields) => [{ id: 'kit', displayName: 'Kit', ...fields }];
const startWith = (kit, content = {}, options = {}) =>
  startTestRun({ ...content, loadouts: loadouts(kit) }, { loadoutId: 'kit', ...options });
const wave = (id, spawns, fields = {}) => ({ ...SANDBOX, id, spawns, ...fields });
const pairsOf = (hits) =>
  [...new Set<string>(hits.map((hit) => `${hit.sourceId}>${hit.targetId}`.replace(/#\d+/g, '')))].sort();
const started = (events) => events('attack_started').map(({ attackId }) => attackId);

const STATUSES = [
  ...['stun', 'root', 'silence'].map((control) => ({ id: control, durationTicks: 60, control })),
  { id: 'charmed', durationTicks: 120, team: 'player' },
  { id: 'tamed', permanent: true, team: 'player' },
  { id: 'vigour', permanent: true, maxStacks: 5, add: { maxHp: 20 } },
];
const MANA = { mana: { max: 10 } };
const SPELL = { ...CLAW, id: 'spell', windupTicks: 2, recoveryTicks: 2, costs: { mana: 4 } };
const ARCHERY = {
  projectiles: [{ id: 'arrow', radius: 2, speed: 300, lifeTicks: 60, maxHits: 1 }],
  attacks: [{ id: 'shoot', activeTicks: 1, recoveryTicks: 900, projectiles: [{ projectile: 'arrow' }] }],
  enemies: [dummy('archer', { attack: 7, moves: [{ attack: 'shoot', maxRange: 300 }] })],
};

describe('teams', () => {
  const content = (stage = {}) => ({
    teams: ['wolves', 'guards'],
    statuses: STATUSES,
    enemies: ['wolves', 'guards'].map((team) => brawler(team, { team, maxHp: 900, attack: 1, poise: 9 })),
    stages: [{ ...SANDBOX, ...stage }],
  });

  it('each fight their nearest foe', async () => {
    const { spawn, wait, events } = await startTestRun(content());
    spawn('wolves', near(200));
    spawn('guards', near(260));
    wait(200);
    expect(pairsOf(events('hit_dealt'))).toEqual(['guards>wolves', 'wolves>guards']);
    expect(events('hit_taken')).toEqual([]);
  });

  it('that are allied neither hunt nor hit each other, and only in that stage', async () => {
    const stages = [wave('truce', [{ enemy: 'dummy' }], { allies: [['player', 'guards']] }), SANDBOX];
    const { run, spawn, wait, events } = await startTestRun({ ...content(), stages });
    const guard = spawn('guards', near(24));
    wait(30, press('attack'));
    expect([guard.isAlly, guard.target.actorId, guard.currentHp]).toEqual([true, 'dummy#2', 900]);
    guard.target.die();
    wait(1);
    expect(run.stage.id).toBe('sandbox');
    expect(spawn('guards', near(24)).isAlly).toBe(false);
    wait(60);
    expect(pairsOf(events('hit_taken'))).toEqual(['guards>player']);
  });

  it('with friendly fire hit their own, but do not hunt them', async () => {
    const { spawn, wait, events } = await startTestRun(content({ friendlyFire: ['enemy'] }));
    const foe = spawn('brawler', near(30));
    spawn('dummy', near(16, 14));
    wait(40);
    expect(foe.target.actorId).toBe('player');
    expect(pairsOf(events('hit_dealt'))).toEqual(['brawler>dummy']);
  });

  it('leave a neutral alone, which anyone can hit and which holds up no wave', async () => {
    const enemies = [dummy('keg', { team: 'neutral' })];
    const { run, spawn, wait } = await startTestRun({ enemies, stages: [wave('one', [{ enemy: 'brawler' }])] });
    const keg = spawn('keg', near(30));
    wait(15, press('attack'));
    expect(keg.currentHp).toBe(990);
    expect(run.liveEnemies[1].target.actorId).toBe('player');
    run.liveEnemies[1].die();
    wait(10);
    expect(run.state.runStatus).toBe('victory');
  });

  it('take a charmed enemy in and give it back, and its death is a kill', async () => {
    const { run, spawn, wait, events } = await startTestRun(content());
    const [foe, other] = [spawn('brawler', near(200)), spawn('dummy', near(225))];
    run.applyStatus('charmed', { targetId: foe.actorId });
    wait(100);
    expect([foe.team, pairsOf(events('hit_dealt'))]).toEqual(['player', ['brawler>dummy']]);
    wait(25);
    expect([foe.team, foe.target.actorId]).toEqual(['enemy', 'player']);
    run.applyStatus('charmed', { targetId: other.actorId });
    other.die();
    expect([run.tally.kills, events('enemy_died').length, events('player_died').length]).toEqual([1, 1, 0]);
  });

  it.each([
    ['charmed', 'wave'],
    ['tamed', 'result'],
  ])('leave a wave whose last enemy is %s in the phase %s', async (status, phase) => {
    const { run, wait } = await startTestRun({ statuses: STATUSES, stages: [wave('one', [{ enemy: 'dummy' }])] });
    wait(1);
    run.applyStatus(status, { targetId: run.liveEnemies[0].actorId });
    wait(5);
    expect(run.phase).toBe(phase);
  });
});

describe("the player's summons", () => {
  const attacks = [{ id: 'raise', activeTicks: 1, summons: [{ enemy: 'brawler', count: 2, distance: 30, limit: 3 }] }];
  const stages = [{ ...SANDBOX, hpMultiplier: 5 }];

  it('fight for the player, up to a limit that enemies of their kind do not count toward', async () => {
    const { run, spawn, wait, until, events } = await startWith({ heavyAttack: 'raise' }, { attacks, stages });
    const foe = spawn('brawler', near(250));
    wait(20, press('heavy_attack'));
    const allies = run.liveEnemies.filter(({ isAlly }) => isAlly);
    expect([foe, ...allies].map(({ maxHp }) => maxHp)).toEqual([150, 30, 30, 30]);
    until(() => foe.currentHp === 0);
    allies[0].die();
    expect([run.tally.kills, run.tally.taken, events('player_died')]).toEqual([1, [], []]);
  });

  it('do not rise under rules version 1', async () => {
    const { run, wait } = await startWith({ heavyAttack: 'raise' }, { attacks });
    run.startRun(1, false, { loadoutId: 'kit', rulesVersion: 1 });
    wait(20, press('heavy_attack'));
    expect(run.liveEnemies).toEqual([]);
  });
});

describe('disables', () => {
  const caster = () => startWith({ heavyAttack: 'spell', resources: MANA }, { statuses: STATUSES, attacks: [SPELL] });

  it.each([
    ['stun', []],
    ['root', ['attack', 'heavy_attack', 'block', 'heal']],
    ['silence', ['move', 'attack', 'dodge', 'block', 'heal']],
  ])('a %s leaves the player %j', async (status, expected) => {
    const { run, wait } = await caster();
    const canDo = (action) => {
      run.startRun(1, false, { loadoutId: 'kit' });
      run.debugDamage(10);
      run.applyStatus(status);
      wait(2, action === 'move' ? { move: { x: 1, y: 0 } } : press(action, { held: [action] }));
      return action === 'move' ? run.player.x > START.x : run.player.state === action;
    };
    expect(['move', 'attack', 'heavy_attack', 'dodge', 'block', 'heal'].filter(canDo)).toEqual(expected);
  });

  it("a stun drops the player's guard, and control returns as it ends", async () => {
    const { run, spawn, wait, until, events } = await caster();
    spawn('brawler', near(24));
    wait(5, GUARD);
    run.applyStatus('stun');
    expect(until(() => run.player.state === 'block' && events('hit_taken').length > 0, GUARD)).toBe(61);
    expect(events('hit_blocked')).toEqual([]);
  });

  it.each([
    ['stun', false, []],
    ['root', false, ['spell', 'claw']],
    ['silence', true, ['claw']],
  ])('under a %s an enemy walks: %s, and makes %j', async (status, walks, attacks) => {
    const moves = [
      { attack: 'spell', maxRange: 200, cooldownTicks: 999, followUps: ['claw'] },
      { attack: 'claw', maxRange: 70 },
    ];
    const enemies = [brawler('witch', { resources: MANA, moves })];
    const { run, spawn, wait, events } = await startTestRun({ statuses: STATUSES, attacks: [SPELL], enemies });
    const witch = spawn('witch', near(100));
    run.applyStatus(status, { targetId: witch.actorId });
    wait(59);
    expect([witch.x < near(100).x, started(events)]).toEqual([walks, attacks]);
  });

  it('a stunned boss begins its next phase without the opener', async () => {
    const moves = [{ attack: 'claw', maxRange: 1 }];
    const phases = [{ moves }, { hpAtMost: 0.5, moves, opener: 'claw' }];
    const { run, wait, events } = await startTestRun({
      statuses: STATUSES,
      bosses: [{ id: 'ogre', displayName: 'Ogre', maxHp: 100, radius: 8, phases }],
      stages: [{ id: 'lair', kind: 'boss', arena: 'hall', boss: 'ogre' }],
    });
    wait(2);
    run.applyStatus('stun', { targetId: run.boss.actorId });
    run.boss.receiveDamage({ baseDamage: 60 });
    wait(5);
    expect([run.boss.phase, run.boss.state, started(events)]).toEqual([1, 'HURT', []]);
  });

  it("an attack's hit stun holds the player for its own time, through a restore", async () => {
    const enemies = [brawler('ogre', { moves: [{ attack: 'slam', maxRange: 32 }] })];
    const { run, spawn, until } = await startTestRun({ attacks: [{ ...CLAW, id: 'slam', hitStunTicks: 30 }], enemies });
    spawn('ogre', near(24));
    until(() => run.player.state === 'hurt');
    run.restore(run.snapshot());
    expect(until(() => run.player.state !== 'hurt')).toBe(31);
  });
});

describe("the player's attacks", () => {
  const JAB = [{ ticks: 2 }, { ticks: 1, boxes: CLAW.boxes }];

  it('are refused without their costs, and each fight begins with full resources and barrier', async () => {
    const stages = [wave('one', [{ enemy: 'dummy' }]), SANDBOX];
    const kit = { heavyAttack: 'spell', resources: MANA, barrier: 6 };
    const { run, wait, events } = await startWith(kit, { attacks: [SPELL], stages });
    wait(40, press('heavy_attack'));
    run.player.receiveDamage({ baseDamage: 2.2 });
    expect(events('action_refused')[0]).toMatchObject({ action: 'heavy_attack', reason: 'unavailable' });
    expect([started(events).length, run.player.resource('mana'), run.player.barrier]).toEqual([2, 2, 4]);
    run.liveEnemies[0].die();
    wait(1);
    expect([run.stage.id, run.player.resource('mana'), run.player.barrier]).toEqual(['sandbox', 10, 6]);
  });

  it.each([
    ['dummy', 3],
    [undefined, 23],
  ])('cancel on a hit: with the target %s, the second comes after %i ticks', async (target, ticks) => {
    const attacks = [{ id: 'jab', frames: [...JAB, { ticks: 20, cancels: ['claw'], cancelsOn: 'hit' }] }];
    const { spawn, until, events } = await startWith({ combo: ['jab', 'claw'] }, { attacks });
    if (target) spawn(target, near(25));
    until(() => started(events).length === 2, press('attack'));
    const [first, second] = events('attack_started');
    expect([second.attackId, second.tick - first.tick]).toEqual(['claw', ticks]);
  });

  it.each([
    [0, 10],
    [10, 20],
    [50, 30],
  ])('charge while the button is down: %i ticks give %i damage', async (ticks, damage) => {
    const attacks = [{ id: 'smash', frames: [{ ticks: 1, hold: { fullTicks: 20, multiplier: 3 } }, ...JAB] }];
    const { spawn, wait } = await startWith({ heavyAttack: 'smash' }, { attacks });
    const target = spawn('dummy', near(25));
    for (let tick = 0; tick < ticks + 10; tick++)
      wait(1, { pressed: tick === 0 ? ['heavy_attack'] : [], held: tick < ticks ? ['heavy_attack'] : [] });
    expect(1000 - target.currentHp).toBeCloseTo(damage);
  });

  it("clash with an enemy's, and the lower priority is cancelled", async () => {
    const attacks = [
      { ...CLAW, id: 'high', priority: 2 },
      { ...CLAW, id: 'low', priority: 1 },
    ];
    const enemies = [brawler('duellist', { moves: [{ attack: 'low', maxRange: 32 }] })];
    const { run, spawn, wait, events } = await startWith({ combo: ['high'] }, { attacks, enemies });
    spawn('duellist', near(24));
    run.step(press('attack'));
    wait(30);
    expect([pairsOf(events('hit_dealt')), events('hit_taken')]).toEqual([['player>duellist'], []]);
  });
});

describe('cards', () => {
  const holding = (triggers, content) =>
    startWith({ sacrifices: ['boon'] }, { ...content, sacrifices: [card('boon', { triggers })] });

  it('can make a parry turn a shot back', async () => {
    const statuses = [{ id: 'mirror', durationTicks: 1, reflects: true }];
    const triggers = [{ on: 'parry', do: [{ op: 'apply_status', status: 'mirror', to: 'player' }] }];
    const { spawn, wait, events } = await holding(triggers, { ...ARCHERY, statuses });
    spawn('archer', near(100));
    wait(14);
    wait(60, GUARD);
    expect(events('hit_dealt')).toMatchObject([{ sourceId: 'player', cause: 'shoot', finalDamage: 10 }]);
    expect(events('hit_taken')).toEqual([]);
  });

  it('can raise allies and a barrier, and launch a chain', async () => {
    const { run, spawn, wait, events } = await holding(
      [
        { on: 'stage_start', do: [{ op: 'add_barrier', amount: 9 }] },
        { on: 'stage_start', do: [{ op: 'summon', enemy: 'dummy', distance: 60, limit: 1 }] },
        { on: 'dodge', do: [{ op: 'projectile', projectile: 'spark' }] },
      ],
      { projectiles: [{ id: 'spark', radius: 2, speed: 900, lifeTicks: 20, chains: 1 }] },
    );
    for (const y of [0, 40, 80]) spawn('dummy', near(150, y));
    run.step(press('dodge'));
    wait(60);
    expect([run.player.barrier, run.liveEnemies.map(({ isAlly }) => isAlly)]).toEqual([9, [true, false, false, false]]);
    expect(events('hit_dealt').map(({ targetId, cause }) => `${targetId} ${cause}`)).toEqual([
      'dummy#2 boon',
      'dummy#3 boon',
    ]);
  });

  it('leave what their preview showed, with an upgrade on top', async () => {
    const sacrifices = [card('frail', { costMaxHpMultiplier: 0.5 })];
    const { run } = await startTestRun({ statuses: STATUSES, sacrifices });
    run.applyStatus('vigour');
    const { after } = run.debugPreviewSacrifice('frail').sacrifice;
    expect(run.debugApplySacrifice('frail').sacrifice.after).toEqual(after);
    expect([after.maxHp, run.state.maxHp, run.player.maxHp, run.player.currentHp]).toEqual([50, 50, 70, 70]);
  });
});

describe('applyStatus', () => {
  it('gives a permanent status that outlasts the fight, but not the run', async () => {
    const stages = [wave('one', [{ enemy: 'dummy' }]), { ...SANDBOX, healRatio: 1 }];
    const { run, wait } = await startTestRun({ statuses: STATUSES, stages });
    const { integrity } = run.state;
    run.applyStatus('vigour', { stacks: 2 });
    run.applyStatus('root');
    run.debugDamage(130);
    wait(1);
    expect([run.player.currentHp, run.phase, run.state.integrity]).toEqual([10, 'wave', integrity]);
    run.liveEnemies[0].die();
    wait(1);
    expect([run.player.currentHp, run.player.statuses.active.length]).toEqual([140, 1]);
    run.restartRun();
    expect(run.player.maxHp).toBe(100);
  });

  it('changes nothing when it is refused or mistaken', async () => {
    const { run } = await startTestRun({ statuses: STATUSES });
    const hash = run.snapshotHash();
    expect(run.applyStatus('stun', { targetId: 'nobody#1' })).toEqual({
      ok: false,
      reason: 'No living actor has the actorId "nobody#1".',
    });
    expect(() => run.applyStatus('vigor')).toThrow(/"vigor".*vigour/);
    expect(() => run.applyStatus('stun', { stacks: 0 })).toThrow(/stacks/);
    expect(run.snapshotHash()).toBe(hash);
  });
});

describe("a game's code by name", () => {
  it("intercepts a stage's hits before a fighter's own, and only in that stage", async () => {
    const calls = [];
    const interceptors = {
      curse: () => void calls.push('curse'),
      plate: (hit) => void (calls.push('plate'), hit.scale(0.5)),
    };
    const enemies = [dummy('knight', { interceptors: ['plate'] })];
    const stages = [wave('one', [{ enemy: 'knight' }], { interceptors: ['curse'] }), SANDBOX];
    const { run, spawn, wait } = await startTestRun({ enemies, stages }, { interceptors });
    wait(1);
    run.restore(run.snapshot());
    expect(run.liveEnemies[0].receiveDamage({ baseDamage: 5000 }).finalDamage).toBe(2500);
    wait(1);
    spawn('knight', near(50)).receiveDamage({ baseDamage: 1 });
    expect(calls).toEqual(['curse', 'plate', 'plate']);
  });

  it('is reported when it throws, and the hit still lands', async () => {
    const errors = [];
    const fail = () => {
      throw new Error('broken');
    };
    const statuses = [{ id: 'hex', permanent: true, triggers: [{ on: 'hurt', do: [{ op: 'call', name: 'fail' }] }] }];
    const enemies = [dummy('imp', { interceptors: ['fail'], statuses: ['hex'] })];
    const options = {
      interceptors: { fail },
      opcodes: { fail },
      onListenerError: (error) => errors.push(error.message),
    };
    const { spawn, wait } = await startTestRun({ statuses, enemies }, options);
    const imp = spawn('imp', near(30));
    wait(15, press('attack'));
    expect([imp.currentHp, errors]).toEqual([990, ['broken', 'broken']]);
  });

  it('must be registered, and the error lists what is', async () => {
    const packs = testPacks({
      enemies: [dummy('knight', { interceptors: ['plait'] })],
      sacrifices: [card('boon', { triggers: [{ on: 'kill', do: [{ op: 'call', name: 'reap' }] }] })],
    });
    const { problems } = await createRun({ packs, interceptors: { plate() {} } }).catch((error) => error);
    expect(problems.map(({ path, message }) => `${path}: ${message}`)).toEqual([
      'enemies.knight.interceptors[0]: Expected a registered interceptor (plate), but found "plait"',
      'sacrifices.boon.triggers[0].do[0].name: Expected a registered opcode (there is none), but found "reap"',
    ]);
  });
});
