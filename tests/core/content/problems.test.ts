import { describe, expect, it } from 'vitest';
import { createRegistry, parsePack } from '../../../core/index.js';
import { altar, base, boss, card, enemy, errorOf, pack, problemsWith } from './support.js';

const triggered = (trigger) => ({ sacrifices: [card('c', { triggers: [trigger] })] });
const heal = { op: 'heal', amount: 1 };
const raises = (id, when) => ({
  id: 's',
  permanent: true,
  triggers: [{ on: 'death', when, do: [{ op: 'summon', enemy: id, limit: 9 }] }],
});
const splitsInto = (id) => ({ onDeath: { summons: [{ enemy: id, limit: 9 }] } });

it.for([
  ['by chance', raises('a', { chance: 0.5 })],
  ['only while it lasts', { ...raises('a'), permanent: false, durationTicks: 60 }],
])('a status may summon its own holder again %s', ([, status]) => {
  const mod = pack('mod', { enemies: [enemy('a', { statuses: ['s'] })], statuses: [status] });
  expect(createRegistry([base, mod]).enemies.has('a')).toBe(true);
});

describe('a pack with mistakes', () => {
  it('has all of them reported at once, each with its pack, file, path and what was expected', () => {
    const files = {
      'pack.json': pack('mod', { include: ['foes.json', 'cards.json'], enemys: [] }, { engine: '>=99' }),
      'foes.json': { enemies: [enemy('rat', { maxHP: 5, radius: 0, moves: [{ attack: 'slsah', maxRange: 9 }] })] },
      'cards.json': {
        sacrifices: [card('ok'), card('bad', { strength: '2', triggers: [{ on: 'kil', do: [{ op: 'heel' }] }] })],
        stages: [{ id: 'rats', kind: 'wave', spawns: [{ enemy: 'rat' }] }],
      },
    };
    const texts = Object.fromEntries(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)]));
    const error = errorOf(() => createRegistry([base, parsePack(texts)]));
    expect(error.code).toBe('INVALID_PACK');
    expect(error.problems[0]).toMatchObject({ pack: 'mod', file: 'pack.json', path: 'enemys' });
    expect(error.message.replace(/this is .*/, 'this is another')).toMatchInlineSnapshot(`
      "The packs have 8 problems:
        mod: pack.json: enemys: Unknown field; did you mean "enemies"?
        mod: cards.json: sacrifices[1].strength: Expected a number (found "2"), in "bad"
        mod: cards.json: sacrifices[1].triggers[0].on: Expected one of hit, crit, kill, hurt, death, dodge, block, parry, stage_start (found "kil"), in "bad"; did you mean "kill"?
        mod: cards.json: sacrifices[1].triggers[0].do[0].op: Expected one of deal_damage, burst, projectile, heal, restore_stamina, apply_status, add_modifier, add_barrier, add_resource, summon, call (found "heel"), in "bad"; did you mean "heal"?
        mod: foes.json: enemies[0].maxHP: Unknown field, in "rat"; did you mean "maxHp"?
        mod: foes.json: enemies[0].radius: Expected at least 0.5 (found 0), in "rat"
        mod: pack.json: manifest.engine: Expected Scabbard >=99, but this is another
        mod: foes.json: enemies[0].moves[0].attack: Expected the id of one of the attacks (found "slsah"), in "rat"; did you mean "slash"?"
    `);
  });

  it.each([
    [{ enemies: {} }, 'enemies: Expected a list (found an object)'],
    [{ enemies: [null] }, 'enemies[0]: Expected an object (found null)'],
    [{ enemies: [enemy('a', { maxHp: undefined })] }, 'enemies[0].maxHp: Expected a number (it is missing)'],
    [{ enemies: [enemy('a', { speed: Number.NaN })] }, 'enemies[0].speed: Expected a number (found NaN)'],
    [{ enemies: [enemy('a', { hurtTicks: 1.5 })] }, 'hurtTicks: Expected a whole number (found 1.5)'],
    [{ enemies: [enemy('two words')] }, 'enemies[0].id: Expected an id: a letter, then'],
    [{ enemies: [enemy('a', { pools: { '1st': 1 } })] }, 'enemies[0].pools.1st: Expected an id'],
    [{ enemies: [enemy('a'), enemy('a')] }, 'enemies[1]: Expected a new id, but "a" is taken at mod: enemies[0]'],
    [{ attacks: [{ id: 'slash', activeTicks: 1 }] }, '"slash" is taken at base: attacks[0]'],
    [{ enemies: [enemy('a')], bosses: [boss('a')] }, 'bosses[0]: Expected a new id'],
    [{ enemies: [enemy('a', { moves: [{ attack: 'slash', minRange: 9, maxRange: 5 }] })] }, 'at most maxRange'],
    [{ enemies: [enemy('a', splitsInto('b')), enemy('b', splitsInto('a'))] }, 'the death of "a" leads back here'],
    [
      { enemies: [enemy('a', { statuses: ['s'] })], statuses: [raises('a')] },
      'statuses[0].triggers[0].do[0].enemy: Expected no cycle of summons',
    ],
    [
      { enemies: [enemy('a', splitsInto('b')), enemy('b', { statuses: ['s'] })], statuses: [raises('a')] },
      'the death of "a" leads back here',
    ],
    [{ stages: [{ id: 's', kind: 'wave', spawns: [{ pool: 'none' }] }] }, 'Expected a pool that some enemy joins'],
    [{ stages: [{ id: 's', kind: 'Wave' }] }, 'did you mean "wave"?'],
    [{ stages: [altar('s', 's')] }, 'stages[0].after: Expected a stage that has a place in the run'],
    [{ stages: [altar('s', 'gone')] }, 'stages[0].after: Expected the id of one of the stages'],
    [{ sacrifices: [card('c', { costMaxHpMultiplier: 1 })] }, 'sacrifices[0]: Expected a cost'],
    [{ sacrifices: [card('c', { costStructuralLocks: ['x'] })] }, 'costStructuralLocks[0]: Expected the id of one'],
    [{ sacrifices: [card('c', { bannedWith: ['c'] })] }, 'not the card itself'],
    [triggered({ on: 'hit', do: [{ op: 'heal', amonut: 1 }] }), 'did you mean "amount"?'],
    [triggered({ on: 'hit', do: [{ op: 'heal', amount: 'lots' }] }), 'do[0].amount: Expected a number'],
    [triggered({ on: 'hit', do: [{ op: 'apply_status', status: 'x' }] }), 'do[0].status: Expected the id of one'],
    [triggered({ on: 'hit', when: { hpAtLeast: 0.6, hpAtMost: 0.5 }, do: [heal] }), 'at most hpAtMost'],
    [triggered({ on: 'stage_start', when: { tag: 'flame' }, do: [heal] }), 'stage_start has none'],
    [
      { sacrifices: [card('c')], loadouts: [{ id: 'l', displayName: 'L', sacrifices: ['c', 'c'] }] },
      'loadouts[0].sacrifices[1]: Expected a card that can be taken here (c is already taken)',
    ],
    [{ bosses: [boss('b')], companions: [{ id: 'p', displayName: 'P', freedBy: 'b', portrait: 'x' }] }, 'the assets'],
    [{ assets: { a: '../secret.png' } }, "assets.a: Expected a path inside the pack's folder"],
    [{ assets: { a: '/root.png' } }, "assets.a: Expected a path inside the pack's folder"],
    [{ assets: { a: 'https://example.com/a.png' } }, "assets.a: Expected a path inside the pack's folder"],
    [{ text: { fr: { 'attacks.slsh.displayName': 'x' } } }, 'did you mean "slash"?'],
    [{ text: { fr: { k: 'a' }, FR: { k: 'b' } } }, 'Expected a new key'],
    [{ aliases: { attack: {} } }, 'did you mean "attacks"?'],
    [{ aliases: { attacks: { slash: 'cleave' } } }, 'Expected an id that is no longer used'],
    [{ aliases: { attacks: { a: 'b', b: 'gone' } } }, 'aliases.attacks.b: Expected the id of one of the attacks'],
    [{ aliases: { attacks: { a: 'b', b: 'a' } } }, 'it leads back to "a"'],
    [{ balance: { start: { maxHP: 1 } } }, 'did you mean "maxHp"?'],
    [{ balance: { start: { maxHp: 5 } } }, 'balance.floors.maxHp: Expected at most start.maxHp, which is 5'],
    [{ balance: { integrity: { weights: { armour: 1 } } } }, 'they add up to 1.84'],
    [{ player: base.player }, 'player: Expected one player'],
    [{ include: ['more.json'] }, 'include[0]: Expected the content of more.json'],
  ])('has one problem for mistake %#: $1', (content, expected) => {
    expect(problemsWith(pack('mod', content))).toEqual([expect.stringContaining(expected)]);
  });

  it('is not blamed for ids that a missing dependency would have brought', () => {
    const lonely = pack('mod', { stages: [altar('s', 'elsewhere')] }, { dependencies: ['bsae'] });
    expect(problemsWith(lonely)).toEqual([
      'manifest.dependencies.bsae: Expected the pack "bsae" to be loaded too; did you mean "base"?',
    ]);
  });

  it('takes the blame for a clash with a sound pack, even while its manifest is faulty', () => {
    const early = pack('a', { attacks: [{ id: 'slash', activeTicks: 1 }] }, { version: '1.0' });
    expect(errorOf(() => createRegistry([base, early])).problems.map(({ pack: id }) => id)).toEqual(['a', 'a']);
  });

  it.each([[null], [7], [[]], [{}], [{ manifest: 'mod' }]])('is refused when it is only %j', (rubbish) => {
    expect(errorOf(() => createRegistry([base, rubbish])).problems).toMatchObject([{ pack: 'packs[1]' }]);
  });

  it('cannot stand without a balance and a player', () => {
    expect(errorOf(() => createRegistry([])).problems.map(({ path }) => path)).toEqual(['balance', 'player']);
    expect(errorOf(() => createRegistry(base)).code).toBe('INVALID_ARGUMENT');
  });
});

describe("names that JavaScript's objects already have", () => {
  it.each([
    '"__proto__": { "polluted": 1 }',
    '"balance": { "__proto__": { "polluted": 1 } }',
    '"balance": { "constructor": { "prototype": { "polluted": 1 } } }',
    '"text": { "en": { "__proto__": "polluted" } }',
    '"assets": { "__proto__": "polluted.png" }',
    '"enemies": [{ "id": "a", "displayName": "A", "maxHp": 1, "radius": 1, "pools": { "__proto__": 1 } }]',
  ])('are refused where they are no field: %s', (fields) => {
    const text = `{ "manifest": ${JSON.stringify(pack('mod').manifest)}, ${fields} }`;
    for (const parsed of [parsePack(text), JSON.parse(text)]) {
      expect(problemsWith(parsed)).toEqual([expect.stringMatching(/__proto__|constructor/)]);
    }
    expect({}).not.toHaveProperty('polluted');
  });

  it('are ordinary ids, which exist only when a pack defines them', () => {
    const stages = [{ id: 'valueOf', kind: 'wave', spawns: [{ enemy: 'constructor' }, { pool: 'toString' }] }];
    expect(problemsWith(pack('mod', { stages }))).toHaveLength(2);
    const enemies = [enemy('constructor', { pools: { toString: 1 } })];
    const text = { en: { constructor: 'built' } };
    const registry = createRegistry([base, pack('constructor', { stages, enemies, text, assets: { toJSON: 'a' } })]);
    expect([registry.text('constructor'), registry.text('toString', 'constructor')]).toEqual(['built', undefined]);
    expect(registry.resolveAlias('enemies', 'toString')).toBeUndefined();
  });
});
