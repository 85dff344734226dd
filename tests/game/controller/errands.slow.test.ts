// @vitest-environment happy-dom
// What release 0.2.0 left for the next load of the page, which may bring a later release.
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import errands from '../fixtures/errands.json';
import { openTallow, settled } from '../support.js';

beforeEach(() => localStorage.clear());
afterEach(settled);

function openWith(errand) {
  sessionStorage.setItem('tallow.errand', JSON.stringify(errand));
  return openTallow({ packs: [basePack, tallowPack, descentPack] });
}

test('a stored plan begins its run', async () => {
  const { edition, model, actions, run } = await openWith(errands.plan);
  model.profile.update((profile) => ({ ...profile, ranksWon: ['dusk'] }));
  actions.run.beginWith(edition.errand.plan);
  expect([run.state.runSeed, run.loadout.id, run.rank.id]).toEqual([2, 'pillar', 'nightfall']);
});

test('a stored replay plays to its hash, with the packs that it was made with', async () => {
  const { edition, actions, run, frames } = await openWith(errands.replay);
  actions.replay.showAlone(edition.errand.replay);
  frames(40);
  expect([run.registry.packs.map(({ id }) => id), run.snapshotHash()]).toEqual([
    ['base', 'tallow'],
    '6f6c4689d77df46a',
  ]);
});

test('a stored problem is handed over once', async () => {
  const { edition } = await openWith(errands.problem);
  expect(edition.errand.problem).toBe('The replay cannot be played. The replay is damaged.');
  expect(sessionStorage.getItem('tallow.errand')).toBeNull();
});
