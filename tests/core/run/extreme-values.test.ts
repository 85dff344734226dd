// Faults that extreme packs have shown, each in the smallest pack that shows it.
import { expect, test, vi } from 'vitest';
import { card, DUMMY, near, SANDBOX, startTestRun } from '../../support/packs.js';
import { times } from '../../support/times.js';

const circle = (radius) => ({ shape: { kind: 'circle', radius } });
const attacker = (attack, fields) => ({ ...DUMMY, id: 'foe', moves: [{ attack, maxRange: 1000 }], ...fields });

/** A run whose player starts with these cards. */
function holding(cards, content = {}, loadout = {}) {
  const loadouts = [{ id: 'own', displayName: 'Own', sacrifices: cards.map(({ id }) => id), ...loadout }];
  return startTestRun({ ...content, sacrifices: cards, loadouts }, { loadoutId: 'own' });
}

/** Plays some ticks, and then each of them again from the snapshot before it. */
function expectExactRestores(run, ticks, input) {
  const save = () => JSON.parse(JSON.stringify(run.snapshot()));
  const played = [save()];
  for (let i = 0; i < ticks; i++) {
    run.step(input);
    played.push(save());
  }
  for (let i = 0; i < ticks; i++) {
    run.restore(played[i]);
    expect(save()).toEqual(played[i]);
    run.step(input);
    expect(save()).toEqual(played[i + 1]);
  }
}

test.each([
  [0, 0],
  [0.5, Number.MAX_VALUE / 2],
])('modifiers that overflow a hit deal the most damage there is, times a vulnerability of %d', async (left, damage) => {
  const boost = { op: 'add_modifier', amount: 100, durationTicks: 60 };
  const { run, spawn, wait, events } = await holding(
    [
      card('rage', {
        triggers: [{ on: 'dodge', do: [{ op: 'apply_status', status: 'rage', to: 'player', stacks: 1000 }] }],
      }),
    ],
    {
      statuses: [
        {
          id: 'rage',
          permanent: true,
          maxStacks: 1000,
          triggers: [
            ...times(8, () => ({ on: 'dodge', do: times(8, () => boost) })),
            { on: 'dodge', do: [{ op: 'burst', radius: 100 }] },
          ],
        },
      ],
      enemies: [{ ...DUMMY, id: 'foe', stats: { vulnerability: left } }],
    },
  );
  spawn('foe', near(40));
  wait(1, { pressed: ['dodge'] });
  expect(events('hit_dealt').map(({ finalDamage }) => finalDamage)).toEqual([damage]);
  expectExactRestores(run, 1);
});

test('a trigger of an enemy whose attack is below 0 launches a harmless projectile', async () => {
  const { run, spawn, wait } = await startTestRun({
    projectiles: [{ id: 'zone', radius: 100, lifeTicks: 9 }],
    statuses: [
      {
        id: 'weak',
        permanent: true,
        add: { attack: -5 },
        triggers: [{ on: 'hurt', do: [{ op: 'projectile', projectile: 'zone' }] }],
      },
    ],
    enemies: [{ ...DUMMY, id: 'foe', statuses: ['weak'] }],
  });
  spawn('foe', near(40)).receiveDamage({ baseDamage: 1 });
  expectExactRestores(run, 1);
  wait(1);
  expect(run.encounter.projectiles).toHaveLength(1);
  expect(run.state.currentHp).toBe(100);
});

test('an enemy that has just died reflects nothing', async () => {
  const { run, spawn, wait } = await holding(
    [],
    {
      statuses: [{ id: 'mirror', permanent: true, reflects: true }],
      projectiles: [{ id: 'bolt', radius: 50, speed: 60, lifeTicks: 9 }],
      attacks: [{ id: 'both', activeTicks: 1, projectiles: [{ projectile: 'bolt' }], boxes: [circle(50)] }],
      enemies: [{ ...DUMMY, id: 'foe', maxHp: 1, statuses: ['mirror'] }],
    },
    { combo: ['both'] },
  );
  // Its window opens first, and so lands before the shot.
  spawn('foe', near(40));
  wait(2, { pressed: ['attack'] });
  expect(run.liveEnemies).toEqual([]);
  expect(run.encounter.projectiles.map(({ team }) => team)).not.toContain('enemy');
});

const GIANTS = {
  stages: [{ ...SANDBOX, hpMultiplier: 1000, eliteChance: 1, spawns: [{ enemy: 'foe' }] }],
  ranks: [{ id: 'hard', displayName: 'Hard', hpMultiplier: 1000 }],
  enemies: [{ ...DUMMY, id: 'foe', maxHp: 1e9 }],
};

test('an elite with the most HP that a stage, route and rank can give is restored', async () => {
  const { run } = await startTestRun({
    ...GIANTS,
    stages: [{ id: 'altar', kind: 'sacrifice' }, ...GIANTS.stages],
    routes: [{ id: 'lair', displayName: 'Lair', stages: ['sandbox'], hpMultiplier: 1000 }],
    sacrifices: [card('toll')],
  });
  run.confirmSacrifice('toll');
  expectExactRestores(run, 2);
  expect(run.liveEnemies[0].currentHp).toBeGreaterThan(1e18);
});

test('HP stays within a maximum that statuses lower from a huge base', async () => {
  const { run, wait } = await startTestRun({
    ...GIANTS,
    statuses: [
      { id: 'tiny', permanent: true, multiply: { maxHp: 5e-16 } },
      { id: 'less', permanent: true, multiply: { maxHp: 0.95 } },
    ],
  });
  wait(1);
  const [foe] = run.liveEnemies;
  for (const id of ['tiny', 'less']) run.applyStatus(id, { targetId: foe.actorId });
  expect(foe.currentHp).toBe(foe.maxHp);
});

test.each(['attack', 'block'])('the longest recovery that taxes can give %s plays and is restored', async (action) => {
  const taxes = times(16, (i) => ({ id: `x${i}`, displayName: 'Tax', action, recoveryMultiplier: 1000 }));
  const { run, wait } = await holding([card('debt', { costActionTaxes: taxes.map(({ id }) => id) })], {
    balance: { caps: { taxes: 16 } },
    taxes,
  });
  wait(1, { pressed: [action] });
  wait(12);
  expectExactRestores(run, 1);
});

test('cards multiply no stat past what a snapshot holds, except under rules 1', async () => {
  const cards = times(60, (i) => card(`c${i}`, { rewardAttackSpeedMultiplier: 10 }));
  const { run } = await startTestRun({ sacrifices: cards });
  for (const { id } of cards) run.debugApplySacrifice(id);
  expectExactRestores(run, 2, { pressed: ['attack'] });
  run.startRun(1, false, { rulesVersion: 1 });
  for (const { id } of cards) run.debugApplySacrifice(id);
  expect(run.state.attackSpeed).toBeGreaterThan(1e59);
});

const ARC = { id: 'swing', arc: 6, skillMultiplier: 0, givesGrace: false };
const BLADE = [{ shape: { kind: 'box', width: 60, height: 2 }, offset: { x: 30, y: 0 } }];

test.each([
  ['recovers from hits that can repeat', { activeTicks: 1, recoveryTicks: 9, repeatTicks: 5, boxes: [circle(50)] }],
  [
    'opens a new window after one that was spent',
    {
      maxHits: 1,
      arc: 12,
      frames: [
        { ticks: 9, boxes: BLADE },
        { ticks: 3, boxes: BLADE, newWindow: true },
      ],
    },
  ],
  [
    'is held by hit stop as it lunges through bodies',
    { activeTicks: 9, lunge: 60, passesThroughBodies: true, hitStopTicks: 4, hitStopFor: 'pair', boxes: [circle(50)] },
  ],
])('an attack that %s goes on exactly from a snapshot', async (_, fields) => {
  const { run, spawn } = await startTestRun({
    attacks: [{ ...ARC, ...fields }],
    enemies: [attacker('swing', { stats: { attackSpeed: 1.5 } })],
  });
  spawn('foe', near(16.5));
  expectExactRestores(run, 14);
});

test('a hit reads the resistances of only its own tags, however many its target has', async () => {
  const add = Object.fromEntries(times(3000, (i) => [`resistance.t${i}`, 0.5]));
  const { spawn } = await startTestRun({
    statuses: [{ id: 'ward', permanent: true, add }],
    enemies: [{ ...DUMMY, id: 'foe', statuses: ['ward'] }],
  });
  const foe = spawn('foe', near(40));
  const apply = vi.spyOn(foe.statuses, 'apply');
  expect(foe.receiveDamage({ baseDamage: 8, tags: ['t2', 't1', 't2'] }).finalDamage).toBe(2);
  expect(apply.mock.calls.length).toBeLessThan(10);
});
