// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { PlayerRecord } from '../../../examples/survivors/record.js';

test('a record that release 0.2.0 stored opens with nothing lost', () => {
  onTestFinished(() => localStorage.clear());
  localStorage.setItem('scabbard-till-dawn', readFileSync('tests/examples/survivors/fixtures/record.json', 'utf8'));
  expect(new PlayerRecord()).toMatchObject({ nightsWon: 2, mostKills: 4321 });
});
