// @vitest-environment happy-dom
// One table, played by components, units and the Arena. A new feature adds a row.
import type { AttackOptions, Team } from 'excalibur-scabbard/core';
import { describe, expect, test } from 'vitest';
import { near } from '../support/packs.js';
import { type Outcome, playArena, playComponents, playUnits, type Setup } from '../support/three-ways.js';

interface Scenario extends Setup {
  /** The events about hits, statuses and deaths. The three must agree on all the others too. */
  readonly hits: readonly string[];
  /** Whatever else matters of the outcome. */
  readonly outcome?: object;
  /** What rules version 1 gives in place of `hits`, if a correction has changed that. */
  readonly released?: readonly string[];
}

const BLADE = { shape: { kind: 'box', width: 40, height: 20 }, offset: { x: 30, y: 0 } } as const;
const SPEAR = { shape: { kind: 'box', width: 100, height: 8 }, offset: { x: 50, y: 0 } } as const;
const PELLET = { shape: { kind: 'circle', radius: 2 }, baseDamage: 10 } as const;
const BURN = { id: 'burn', durationTicks: 30, periodTicks: 10, baseDamage: 2, maxStacks: 3, tags: ['flame'] };
const EXPOSED = { id: 'exposed', durationTicks: 100, modifiers: { vulnerability: 0.5 } };

/** An attack whose fields mean the same in a pack and in code. */
const both = (fields: object) => ({
  attack: { boxes: [BLADE], ...fields },
  inCode: { boxes: [BLADE], baseDamage: 10, stopsAtWalls: true, ...fields },
});
const framed = (frames: object[], fields: object = {}) => ({
  attack: { frames, ...fields },
  inCode: { frames, baseDamage: 10, ...fields } as AttackOptions,
});
const lasting = (id: string, fields: object) => ({ id, permanent: true, ...fields });
const shooting = (shot: object, volley: object = {}) => ({
  attack: { projectiles: [{ projectile: 'shot', ...volley }] },
  content: { projectiles: [{ id: 'shot', radius: 2, speed: 600, lifeTicks: 20, ...shot }] },
});
const attack = (controls: { attack(): void }) => controls.attack();

const SCENARIOS: Readonly<Record<string, Scenario>> = {
  'a window opens after the wind-up, and hits each foe in reach once': {
    ...both({ windupTicks: 4, activeTicks: 6, recoveryTicks: 5 }),
    foes: { near: { x: 20 }, far: { x: 45 }, beyond: { x: 70 }, behind: { x: -30 } },
    hits: ['5 hit_dealt hero far 10', '5 hit_dealt hero near 10'],
  },
  'armour, resistances and the skill multiplier': {
    ...both({ skillMultiplier: 3, tags: ['flame'] }),
    foes: { knight: { x: 20, armour: 50 }, salamander: { x: 45, resistances: { flame: 0.75 } } },
    hits: ['1 hit_dealt hero knight 20', '1 hit_dealt hero salamander 7.5'],
  },
  'an arc sweeps clockwise': {
    ...both({ arc: 3, activeTicks: 6 }),
    foes: { above: { x: 10, y: -40 }, below: { x: 10, y: 40 } },
    hits: ['1 hit_dealt hero above 10', '5 hit_dealt hero below 10'],
  },
  'a second attack is a new window': {
    ...both({ activeTicks: 3 }),
    foes: { ghoul: { x: 30 } },
    script: { 1: attack, 10: attack },
    hits: ['1 hit_dealt hero ghoul 10', '10 hit_dealt hero ghoul 10'],
  },
  'an attack that is cancelled in its wind-up hits nothing': {
    ...both({ windupTicks: 6 }),
    foes: { ghoul: { x: 30 } },
    script: { 1: attack, 6: ({ cancel }) => cancel() },
    hits: [],
  },
  'knockback goes away from the attacker, divided by mass': {
    ...both({ knockback: 300 }),
    foes: { heavy: { x: 24, y: -10, mass: 4 }, light: { x: 24, y: 10 } },
    hits: ['1 hit_dealt hero heavy 10', '1 hit_dealt hero light 10'],
    outcome: { foes: { heavy: { x: 30.08, y: -12.53 }, light: { x: 49.32, y: 20.55 } } },
  },
  'a push stops at a wall, by the size of the foe': {
    foes: { ghoul: { x: 35 } },
    walls: [[3, 0]],
    script: { 1: ({ foes }) => foes.ghoul!.push!(3000, 0) },
    hits: [],
    outcome: { foes: { ghoul: { x: 72, y: 0 } } },
  },
  'a push slides along a wall': {
    foes: { ghoul: { x: 60 } },
    walls: [-1, 0, 1, 2, 3].map((row) => [3, row] as const),
    script: { 1: ({ foes }) => foes.ghoul!.push!(900, 600) },
    hits: [],
    outcome: { foes: { ghoul: { x: 72, y: 55.38 } } },
  },
  'hit-stop holds the fight once for a whole window': {
    ...both({ arc: 3, activeTicks: 6, hitStopTicks: 5, knockback: 120 }),
    foes: { above: { x: 10, y: -40 }, below: { x: 10, y: 40 } },
    hits: ['1 hit_dealt hero above 10', '5 hit_dealt hero below 10'],
    outcome: { frozen: 5 },
  },
  'a status stacks, deals its damage and runs out': {
    ...both({ inflicts: [{ status: 'burn', stacks: 2 }], hitStopTicks: 3 }),
    content: { statuses: [BURN] },
    foes: { ghoul: { x: 30 } },
    script: { 1: attack, 15: attack },
    hits: [
      '1 hit_dealt hero ghoul 10',
      '1 status_applied ghoul burn 2',
      '10 hit_dealt hero ghoul 4',
      '15 hit_dealt hero ghoul 10',
      '15 status_applied ghoul burn 3',
      '20 hit_dealt hero ghoul 6',
      '30 hit_dealt hero ghoul 6',
      '40 hit_dealt hero ghoul 6',
    ],
    outcome: { foes: { ghoul: { hp: 58, statuses: [] } }, frozen: 6 },
  },
  'a status bears on later hits, whether it is given by id or inline': {
    attack: both({ inflicts: [{ status: 'exposed' }] }).attack,
    inCode: both({ inflicts: [{ status: EXPOSED }] }).inCode,
    content: { statuses: [EXPOSED] },
    foes: { ghoul: { x: 30 } },
    script: { 1: attack, 5: attack },
    hits: [
      '1 hit_dealt hero ghoul 10',
      '1 status_applied ghoul exposed 1',
      '5 hit_dealt hero ghoul 15',
      '5 status_applied ghoul exposed 1',
    ],
    outcome: { foes: { ghoul: { statuses: ['exposed ×1 for 44'] } } },
  },
  'damage over time kills, with credit, and death ends the status': {
    ...both({ inflicts: [{ status: 'burn' }] }),
    content: { statuses: [BURN] },
    foes: { ghoul: { x: 30, maxHp: 11 } },
    ticks: 10,
    hits: [
      '1 hit_dealt hero ghoul 10',
      '1 status_applied ghoul burn 1',
      '10 hit_dealt hero ghoul 2',
      '10 enemy_died ghoul hero',
    ],
    outcome: { foes: { ghoul: { hp: 0, statuses: [] } } },
  },
  'damage from no hitbox kills, and ends statuses at once': {
    ...both({ inflicts: [{ status: 'burn' }] }),
    content: { statuses: [BURN] },
    foes: { ghoul: { x: 30 } },
    script: { 1: attack, 3: ({ foes }) => foes.ghoul!.receiveDamage({ baseDamage: 999 }) },
    ticks: 3,
    hits: [
      '1 hit_dealt hero ghoul 10',
      '1 status_applied ghoul burn 1',
      '3 hit_dealt world ghoul 999',
      '3 enemy_died ghoul world',
    ],
    outcome: { foes: { ghoul: { statuses: [] } } },
  },
  'invulnerability uses up a window that has no repeatTicks': {
    ...both({ activeTicks: 20 }),
    foes: { ghoul: { x: 30 } },
    script: {
      1: (controls) => {
        controls.foes.ghoul!.health.setInvulnerable(3);
        controls.attack();
      },
    },
    hits: ['1 hit_rejected ghoul invulnerable'],
  },
  'a wall stops a blade': {
    ...both({ boxes: [SPEAR] }),
    foes: { hidden: { x: 90 }, seen: { x: 30 } },
    walls: [[2, 0]],
    hits: ['1 hit_dealt hero seen 10'],
    released: ['1 hit_dealt hero hidden 10', '1 hit_dealt hero seen 10'],
  },
  'a blade can say that walls do not stop it': {
    ...both({ boxes: [SPEAR], stopsAtWalls: false }),
    foes: { hidden: { x: 90 } },
    walls: [[2, 0]],
    hits: ['1 hit_dealt hero hidden 10'],
  },
  'maxHits takes the nearest foe, not the first by name': {
    ...shooting({ radius: 100, speed: 0, lifeTicks: 1, maxHits: 1 }),
    inCode: { ...SPEAR, baseDamage: 10, maxHits: 1 },
    foes: { archer: { x: 90 }, zombie: { x: 20 } },
    hits: ['1 hit_dealt hero zombie 10'],
    released: ['1 hit_dealt hero archer 10'],
  },
  'a shot ends on the first foe, and pushes the way it flies': {
    ...shooting({ maxHits: 1, knockback: 120 }),
    inCode: { ...PELLET, knockback: 120, projectile: { speed: 600, lifeTicks: 20 } },
    foes: { first: { x: 65, y: 5 }, second: { x: 120 } },
    hits: ['6 hit_dealt hero first 10'],
    outcome: { foes: { first: { x: 75.8, y: 5 } } },
  },
  'a shot pierces until its life is over': {
    ...shooting({ lifeTicks: 12 }),
    inCode: { ...PELLET, maxHits: 9, projectile: { speed: 600, lifeTicks: 12 } },
    foes: { first: { x: 65 }, second: { x: 125 }, third: { x: 145 } },
    hits: ['6 hit_dealt hero first 10', '12 hit_dealt hero second 10'],
  },
  'a wall stops one shot of a fan': {
    ...shooting({}, { count: 3, spread: Math.PI / 2 }),
    inCode: { ...PELLET, projectile: { speed: 600, lifeTicks: 20, count: 3, spread: Math.PI / 2 } },
    foes: { up: { x: 0, y: -65 }, hidden: { x: 120 }, down: { x: 0, y: 95 } },
    walls: [[2, 0]],
    hits: ['6 hit_dealt hero up 10', '9 hit_dealt hero down 10'],
  },
  'a shot homes': {
    ...shooting({ speed: 240, turnRate: 8, lifeTicks: 50, maxHits: 1 }),
    foes: { ghoul: { x: 40, y: 80 } },
    hits: ['22 hit_dealt hero ghoul 10'],
  },
  'a zone arms under the nearest foe, and hits again and again': {
    ...shooting({ radius: 12, speed: 0, armTicks: 5, lifeTicks: 25, repeatTicks: 10 }, { at: 'target' }),
    foes: { near: { x: -100 }, far: { x: 150 } },
    hits: ['6 hit_dealt hero near 10', '16 hit_dealt hero near 10', '26 hit_dealt hero near 10'],
  },
  'a lunge carries the blade': {
    attack: { boxes: [BLADE], lunge: 300, activeTicks: 8 },
    foes: { ghoul: { x: 95 }, beyond: { x: 115 } },
    hits: ['8 hit_dealt hero ghoul 10'],
  },
  'frames share one window until a new one begins, and can have their own damage': {
    ...framed([
      { ticks: 3, signal: 'whoosh' },
      { ticks: 2, boxes: [BLADE] },
      { ticks: 2, boxes: [SPEAR] },
      { ticks: 2, boxes: [BLADE], newWindow: true, baseDamage: 4 },
      { ticks: 5 },
    ]),
    foes: { near: { x: 30 }, far: { x: 90 } },
    hits: ['4 hit_dealt hero near 10', '6 hit_dealt hero far 10', '8 hit_dealt hero near 4'],
  },
  'a launcher pushes in the frame of the attack': {
    ...framed([{ ticks: 1, boxes: [BLADE], launch: { x: 0, y: -120 } }]),
    foes: { ghoul: { x: 30 } },
    hits: ['1 hit_dealt hero ghoul 10'],
    outcome: { foes: { ghoul: { x: 30, y: -10.8 } } },
  },
  'hit-stop for two holds the attack, and not the fight': {
    ...framed(
      [
        { ticks: 1, boxes: [BLADE] },
        { ticks: 1, boxes: [SPEAR] },
      ],
      { hitStopTicks: 4, hitStopFor: 'pair' },
    ),
    foes: { near: { x: 30 }, far: { x: 90 } },
    hits: ['1 hit_dealt hero near 10', '6 hit_dealt hero far 10'],
    outcome: { frozen: 0 },
  },
  'a beam hits again after repeatTicks': {
    ...both({ boxes: [SPEAR], activeTicks: 25, repeatTicks: 10 }),
    foes: { ghoul: { x: 90 } },
    hits: ['1 hit_dealt hero ghoul 10', '11 hit_dealt hero ghoul 10', '21 hit_dealt hero ghoul 10'],
  },
  'a fired blast stands where it is put, and falls off': {
    ...both({ boxes: [{ shape: { kind: 'circle', radius: 50 } }], falloff: { range: 50, min: 0.5 } }),
    foes: { centre: { x: 100 }, rim: { x: 140 }, beside: { x: 20 } },
    script: { 1: ({ fire }) => fire({ from: near(100), multiplier: 2 }) },
    hits: ['1 hit_dealt hero centre 20', '1 hit_dealt hero rim 12'],
  },
  'an attack waits for its cooldown and its costs': {
    ...both({ costs: { mana: 4 }, cooldownTicks: 5 }),
    hero: { resources: { mana: { max: 8, regen: 6 } } },
    foes: { ghoul: { x: 30 } },
    script: { 1: attack, 5: attack, 6: attack, 20: attack, 40: attack, 41: attack },
    hits: ['1 hit_dealt hero ghoul 10', '6 hit_dealt hero ghoul 10', '41 hit_dealt hero ghoul 10'],
  },
  'a stun cuts an attack short': {
    ...both({ windupTicks: 10 }),
    content: { statuses: [{ id: 'dazed', durationTicks: 3, control: 'stun' }] },
    foes: { ghoul: { x: 30 } },
    script: { 1: attack, 5: ({ give }) => give('dazed') },
    hits: ['5 status_applied hero dazed 1'],
  },
  'an upgrade stacks, and speeds attacks up': {
    ...both({ windupTicks: 12 }),
    content: { statuses: [lasting('keen', { maxStacks: 2, add: { damage: 0.25 }, multiply: { attackSpeed: 2 } })] },
    foes: { ghoul: { x: 30 } },
    script: { 1: ({ give }) => give('keen'), 2: ({ give }) => give('keen'), 3: attack },
    hits: ['1 status_applied hero keen 1', '2 status_applied hero keen 2', '6 hit_dealt hero ghoul 15'],
  },
  'thorns, a barrier and regeneration come with a kind': {
    ...both({}),
    content: {
      statuses: [
        lasting('thorns', { triggers: [{ on: 'hurt', do: [{ op: 'deal_damage', share: 0.5 }] }] }),
        lasting('shell', { triggers: [{ on: 'hurt', do: [{ op: 'add_barrier', amount: 4 }] }] }),
        lasting('regrowth', { heal: 3, periodTicks: 50 }),
      ],
    },
    foes: { cactus: { x: 20, statuses: ['thorns'] }, troll: { x: 45, statuses: ['shell', 'regrowth'] } },
    script: { 2: attack, 5: ({ foes }) => foes.troll!.receiveDamage({ baseDamage: 10 }) },
    hits: [
      '2 hit_dealt hero cactus 10',
      '2 hit_taken cactus hero',
      '2 hit_dealt hero troll 10',
      '5 hit_dealt world troll 10',
      '50 healed troll 3',
    ],
    outcome: { foes: { troll: { hp: 87 } } },
  },
  'a death sets off an explosion, which hits the other teams': {
    ...both({}),
    content: {
      teams: ['kegs'],
      statuses: [
        lasting('volatile', {
          triggers: [{ on: 'death', do: [{ op: 'burst', at: 'player', radius: 30, baseDamage: 7 }] }],
        }),
      ],
    },
    foes: {
      keg: { x: 55, maxHp: 5, team: 'kegs' as Team, statuses: ['volatile'] },
      spare: { x: 70, y: 20, team: 'kegs' as Team },
      ghoul: { x: 80 },
    },
    hits: ['1 hit_dealt hero keg 10', '1 enemy_died keg hero', '1 hit_dealt keg ghoul 7'],
  },
  'an attack can name its teams': {
    ...both({ teams: ['wolves'] }),
    content: { teams: ['wolves'] },
    foes: { wolf: { x: 20, team: 'wolves' as Team }, ghoul: { x: 45 } },
    hits: ['1 hit_dealt hero wolf 10'],
  },
  'a charmed foe is safe until the charm wears off': {
    ...both({ inflicts: [{ status: 'charmed' }] }),
    content: { statuses: [{ id: 'charmed', durationTicks: 20, team: 'player' }] },
    foes: { ghoul: { x: 30 } },
    script: { 1: attack, 10: attack, 30: attack },
    hits: [
      '1 hit_dealt hero ghoul 10',
      '1 status_applied ghoul charmed 1',
      '30 hit_dealt hero ghoul 10',
      '30 status_applied ghoul charmed 1',
    ],
  },
  'interceptors scale, absorb and ignore, and damage can be whole': {
    ...both({ boxes: [SPEAR], activeTicks: 5 }),
    foes: {
      soft: { x: 20, wholeDamage: true, interceptor: (hit) => hit.scale(1.27) },
      shielded: { x: 50, interceptor: (hit) => hit.absorb() },
      ghost: { x: 80, interceptor: (hit) => hit.ignore() },
    },
    hits: ['1 hit_dealt hero soft 13'],
  },
  'a status turns a shot back': {
    attack: shooting({}).attack,
    content: { ...shooting({ maxHits: 1 }).content, statuses: [lasting('mirror', { reflects: true })] },
    foes: { mage: { x: 65, statuses: ['mirror'] } },
    hits: ['11 hit_taken mage hero'],
  },
  'a shot chains to the nearest foe in range': {
    ...shooting({ chains: 5, chainRange: 70 }),
    foes: { first: { x: 65 }, second: { x: 65, y: 60 }, third: { x: 10, y: 80 }, beyond: { x: -90, y: 80 } },
    hits: ['6 hit_dealt hero first 10', '12 hit_dealt hero second 10', '18 hit_dealt hero third 10'],
  },
  'a shot bounces off a wall': {
    ...shooting({ bounces: 1, maxHits: 1 }),
    foes: { behind: { x: -45 } },
    walls: [[2, 0]],
    hits: ['14 hit_dealt hero behind 10'],
  },
  'a shot falls': {
    ...shooting({ gravity: 1800, maxHits: 1 }),
    foes: { level: { x: 150 }, below: { x: 150, y: 60 } },
    hits: ['15 hit_dealt hero below 10'],
  },
};

/** The bus reports the start and the shots of only a pack's attacks. */
const hitsOf = ({ events }: Outcome) => events.filter((event) => !/ (attack|projectile)_/.test(event));
const withOnlyHits = (outcome: Outcome) => ({ ...outcome, events: hitsOf(outcome) });
const untimed = (outcome: Outcome) => ({
  ...outcome,
  events: hitsOf(outcome).map((event) => event.replace(/^\d+ /, '')),
});

describe.each(Object.entries(SCENARIOS))('%s', (_, scenario) => {
  const { hits, outcome = {}, released = hits, inCode } = scenario;

  test('in the Arena, and alike for units', async () => {
    const arena = await playArena(scenario);
    expect(hitsOf(arena)).toEqual(hits);
    expect(arena).toMatchObject(outcome);
    expect(await playUnits(scenario)).toEqual(arena);
    if (inCode) expect(await playUnits(scenario, { inCode: true })).toEqual(withOnlyHits(arena));
  });

  test('in a run of rules version 1', async () => {
    expect(hitsOf(await playArena(scenario, { rulesVersion: 1 }))).toEqual(released);
  });

  test.each([20, 60, 144])('for components at %i frames a second', async (fps) => {
    const units = await playUnits(scenario);
    expect(await playComponents(scenario, { fps })).toEqual(units);
    if (!inCode) return;
    // A shot that is written in code is an Actor, which first moves in the frame after its launch.
    const comparable = inCode.projectile ? untimed : withOnlyHits;
    expect(comparable(await playComponents(scenario, { fps, inCode: true }))).toEqual(comparable(units));
  });
});
