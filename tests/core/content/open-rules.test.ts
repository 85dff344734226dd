import { createRegistry, parseClientView, parsePack } from 'excalibur-scabbard/core';
import { describe, expect, it } from 'vitest';
import { near, startTestRun } from '../../support/packs.js';
import { base, card, enemy, errorOf, pack, problemsWith } from './support.js';

const BOX = { shape: { kind: 'box', width: 30, height: 10 }, offset: { x: 20, y: 0 } };
const MAGE = enemy('mage', { stats: { luck: 1 }, resources: { mana: { max: 5 } } });
const status = (fields) => ({ statuses: [{ id: 's', permanent: true, ...fields }] });
const attack = (fields) => ({ attacks: [{ id: 'a', ...fields }] });
const gives = (id) => [{ on: 'kill', do: [{ op: 'apply_status', status: id, to: 'player' }] }];

describe('a mistake in the open rules', () => {
  it.each([
    [
      { enemies: [MAGE, enemy('e', { team: 'wolfs' })] },
      'enemies[1].team: Expected a team (player, enemy, wolves, neutral), but found "wolfs"',
    ],
    [status({ team: 'neutral' }), 'statuses[0].team: Expected a team (player, enemy, wolves), but found "neutral"'],
    [attack({ activeTicks: 1, teams: ['wolf'] }), 'attacks[0].teams[0]: Expected a team (player, enemy, wolves)'],
    [
      { stages: [{ id: 'w', kind: 'wave', allies: [['player', 'wolf']] }] },
      'stages[0].allies[0][1]: Expected a team (',
    ],
    [{ teams: ['neutral'] }, 'teams[0]: Expected a name other than "neutral"'],
    [{ teams: Array.from({ length: 31 }, (_, i) => `t${i}`) }, 'teams[30]: Expected at most 32 teams'],
    [
      status({ add: { armor: 1 } }),
      'statuses[0].add.armor: Expected a stat (maxHp, armour, attack, speed, attackSpeed, damage, vulnerability, resistance.<tag>, luck, mana.max, mana.regen), but found "armor", in "s"; did you mean "armour"?',
    ],
    [
      attack({ activeTicks: 1, costs: { manna: 1 } }),
      'attacks[0].costs.manna: Expected a resource (mana), but found "manna"',
    ],
    [
      status({ triggers: [{ on: 'hit', do: [{ op: 'add_resource', resource: 'rage', amount: 1 }] }] }),
      'statuses[0].triggers[0].do[0].resource: Expected a resource (mana), but found "rage"',
    ],
    [
      {
        ...attack({ activeTicks: 1, costs: { mana: 1 } }),
        enemies: [MAGE, enemy('e', { moves: [{ attack: 'a', maxRange: 9 }] })],
      },
      'enemies[1].resources: Expected "mana", which its attack "a" costs',
    ],
    [
      { enemies: [enemy('e', { statuses: ['thorns'] })] },
      'enemies[0].statuses[0]: Expected the id of one of the statuses',
    ],
    [{ enemies: [enemy('e', { stats: { maxHp: 1 } })] }, 'Expected a stat that has no field of its own'],
    [attack({}), 'attacks[0].activeTicks: Expected at least 1, or frames'],
    [
      attack({ windupTicks: 9, frames: [{ ticks: 1, boxes: [BOX] }] }),
      'attacks[0].windupTicks: Expected frames or windupTicks, not both',
    ],
    [
      attack({ frames: [{ ticks: 1, launches: true }] }),
      'attacks[0].frames: Expected a frame with launches: true if, and only if',
    ],
    [
      attack({ frames: [{ ticks: 1, cancels: ['slsah'] }] }),
      'attacks[0].frames[0].cancels[0]: Expected the id of one of the attacks',
    ],
    [
      { ...status({ add: { maxHp: 5 } }), sacrifices: [card('c', { triggers: gives('s') })] },
      'sacrifices[0].triggers[0].do[0].status: Expected no permanent change to maxHp',
    ],
    [
      {
        statuses: [
          { id: 'giver', durationTicks: 9, triggers: gives('s') },
          ...status({ multiply: { armour: 2 } }).statuses,
        ],
        sacrifices: [card('c', { triggers: gives('giver') })],
      },
      'sacrifices[0].triggers[0].do[0].status: Expected no permanent change to armour',
    ],
  ])('is one problem, in case %#', (content, problem) => {
    expect(problemsWith(pack('mod', { teams: ['wolves'], enemies: [MAGE], ...content }))).toEqual([
      expect.stringContaining(problem),
    ]);
  });

  it("is none for a name that a pack lists for the game's own units", () => {
    const content = { ...status({ add: { luck: 1, 'rage.max': 1 } }), stats: ['luck'], resources: ['rage'] };
    expect(createRegistry([base, pack('mod', content)]).statuses.has('s')).toBe(true);
  });
});

it('teams and frames reach a client view, and teams are part of the hash', () => {
  const content = attack({ frames: [{ ticks: 3 }, { ticks: 2, boxes: [BOX] }, { ticks: 4 }] });
  const [without, withTeams] = [[], ['wolves']].map((teams) =>
    createRegistry([base, pack('mod', { ...content, teams })]),
  );
  const view = parseClientView(JSON.stringify(withTeams.clientView));
  expect(view).toEqual(withTeams.clientView);
  expect(view.teams).toEqual(['wolves']);
  expect(view.attacks.at(-1)).toMatchObject({ windupTicks: 3, activeTicks: 2, recoveryTicks: 4, boxes: [BOX] });
  expect(withTeams.packs[1].hash).not.toBe(without.packs[1].hash);
});

describe('a move file that a pack includes', () => {
  const file = (attacks, version = 1) => ({ format: 'scabbard-moves', version, attacks, sprites: { jab: [0, 1] } });
  const including = (moves) =>
    parsePack({
      'pack.json': JSON.stringify(pack('mod', { include: ['moves.json'] })),
      'moves.json': JSON.stringify(moves),
    });

  it('gives attacks and projectiles that the player can use', async () => {
    const moves = file({
      jab: { baseDamage: 4, frames: [{ ticks: 2 }, { ticks: 2, boxes: [BOX] }] },
      bolt: {
        baseDamage: 9,
        shape: { kind: 'circle', radius: 3 },
        projectile: { speed: 600, lifeTicks: 30 },
        frames: [{ ticks: 2 }, { ticks: 1, launches: true }],
      },
    });
    const content = {
      include: ['moves.json'],
      source: { file: 'pack.json', included: { 'moves.json': moves } },
      loadouts: [{ id: 'kit', displayName: 'Kit', combo: ['jab'], heavyAttack: 'bolt' }],
    };
    const { run, spawn, wait } = await startTestRun(content, { loadoutId: 'kit' });
    const dummies = [spawn('dummy', near(30)), spawn('dummy', near(90))];
    for (const action of ['attack', 'heavy_attack']) {
      run.step({ pressed: [action], aim: 0 });
      wait(40);
    }
    expect(dummies.map(({ currentHp }) => currentHp)).toEqual([987, 1000]);
  });

  it('has its mistakes reported with its name', () => {
    const error = errorOf(() => createRegistry([base, including(file({ jab: { frames: [{ ticks: 0 }] } }))]));
    expect(error.problems).toMatchObject([{ file: 'moves.json', message: expect.stringContaining('in "jab"') }]);
  });

  it.each(['2', 0, null])('is refused with the version %j', (version) => {
    const error = errorOf(() => createRegistry([base, including(file({}, version))]));
    expect(error.problems).toMatchObject([{ file: 'moves.json', path: 'version' }]);
  });

  it('is refused if it is from a newer release', () => {
    expect(errorOf(() => createRegistry([base, including(file({}, 2))])).code).toBe('NEWER_FORMAT');
  });
});
