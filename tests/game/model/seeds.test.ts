import { expect, test } from 'vitest';
import { dailySeedText, linkTo, planInLink } from '../../../game/model/seeds.js';

const PAGE = 'https://example.com/games/tallow/';

test('a link brings back its seed and loadout, whatever characters they hold', () => {
  const plan = { seedText: '<b>ろうそく</b> & 100%#', loadoutId: 'pillar' };
  expect(planInLink(linkTo(`${PAGE}?seed=1#old`, plan))).toEqual(plan);
});

test('a link with no seed invites to nothing, and one with too long a seed says so', () => {
  expect(planInLink(`${PAGE}?seed=+`)).toBeUndefined();
  expect(() => planInLink(`${PAGE}?seed=${'x'.repeat(65)}`)).toThrow('the most is 64');
});

test('the daily seed turns at midnight UTC', () => {
  expect(dailySeedText(Date.parse('2027-03-01T23:59:59Z'))).toBe('daily 2027-03-01');
  expect(dailySeedText(Date.parse('2027-03-01T19:00:00-05:00'))).toBe('daily 2027-03-02');
});
