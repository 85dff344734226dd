import { createRegistry, defineSacrifice, RunState, SacrificeService } from 'excalibur-scabbard/core';
import { readPack } from 'excalibur-scabbard/node';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damageSources } from '../../../game/model/damage-sources.js';
import { statusesIn } from '../../../game/model/glossary.js';
import { Names } from '../../../game/model/names.js';
import { changesOf, statLinesOf } from '../../../game/model/stat-lines.js';
import { testPacks } from '../../support/packs.js';

const registry = createRegistry([basePack, tallowPack, readPack('examples/mod-pack')]);
const { balance } = createRegistry(testPacks({ balance: {} }));
const linesOf = (card) => changesOf(new SacrificeService(balance).preview(RunState.create(balance, 1), card), balance);
const card = (fields) =>
  defineSacrifice({ id: 'a', displayName: 'A', strength: 2, roles: ['CONTINUATION'], ...fields });

test('a card lists every stat that it moves, gains apart from losses', () => {
  const { gains, losses } = linesOf(card({ costMaxHpMultiplier: 0.85, rewardAdditive: 0.18, rewardGenericMore: true }));
  expect(gains).toEqual([
    { label: 'Estimated DPS', before: '10.3', after: '13.5' },
    { label: 'Damage bonus', before: '+0%', after: '+18%' },
    { label: 'Multiplier', before: '×1', after: '×1.12' },
  ]);
  expect(losses).toEqual([
    { label: 'Max health', before: '100', after: '85' },
    { label: 'Chance of elites', before: '0%', after: '3.2%' },
  ]);
});

test('a change too small to show gets more decimal places', () => {
  const { losses } = linesOf(card({ costMaxHpMultiplier: 0.9998, rewardAdditive: 0.1 }));
  expect(losses[0]).toEqual({ label: 'Max health', before: '100', after: '99.98' });
});

test('once a card is taken, the build shows every one of its after figures', () => {
  const altar = new SacrificeService(registry.balance);
  const cards = [...registry.sacrifices.values()];
  for (const order of fc.sample(fc.shuffledSubarray(cards, { minLength: 12, maxLength: 12 }), {
    seed: 1,
    numRuns: 30,
  })) {
    const state = RunState.create(registry.balance, 1);
    for (const each of order) {
      const { gains, losses } = changesOf(altar.apply(state, each), registry.balance);
      const promised = [...gains, ...losses].map(({ label, after }) => ({ label, value: after }));
      const shown = statLinesOf(state).map(({ label, value }) => ({ label, value }));
      expect(shown, each.id).toEqual(expect.arrayContaining(promised));
    }
  }
});

test("names come in the player's language where a pack has it", () => {
  expect(new Names(registry, 'fr-CA').of('sacrifices', 'hive.honeycomb')).toBe('Rayon de miel');
  expect(new Names(registry, 'de').of('sacrifices', 'hive.honeycomb')).toBe('Honeycomb');
});

test('a companion with no story gets plain default text', () => {
  const chapter = new Names(registry, 'en').chapter('old_toad', 1);
  expect(chapter).toEqual({ title: 'Chapter 2', text: 'Old toad sits with you a while by the fire.' });
});

test('the sources of damage add up to the whole, however many there are', () => {
  const rows = [50, 40, 30, 20, 10].map((damage, i) => ({ cause: `cause_${i}`, damage }));
  expect(damageSources(rows, new Names(registry, 'en'), 3)).toEqual([
    { name: 'Cause 0', damage: 50 },
    { name: 'Cause 1', damage: 40 },
    { name: '3 others', damage: 60 },
  ]);
});

test('the altar explains each status that a card names, even one carried by a shot', () => {
  for (const each of registry.sacrifices.values()) {
    const named = ['burn', 'slow', 'brittle', 'haste'].filter((id) => new RegExp(`\\b${id}`, 'i').test(each.shortText));
    if (each.triggers.length > 0 && !each.id.startsWith('hive.'))
      expect(statusesIn([each], registry), each.id).toEqual(expect.arrayContaining(named));
  }
});
