// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { BrowserStorage } from 'excalibur-scabbard';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { beforeEach, expect, test } from 'vitest';
import { SAVE_NAME } from '../../../game/controller/saves.js';
import { openTallow, settled } from '../support.js';

beforeEach(() => localStorage.clear());

const noticesOf = ({ model }) => model.notices.value.map(({ kind, text }) => `${kind}: ${text}`);

test('a paused run and the settings come back in the next tab', async () => {
  const first = await openTallow();
  first.begin();
  first.playUntil(() => first.run.tick === 123);
  first.actions.menu.open('pause');
  first.actions.settings.change({ musicVolume: 0.1 });
  await settled();

  const next = await openTallow();
  expect(next.run.snapshotHash()).toBe(first.run.snapshotHash());
  expect(next.model.profile.value.settings.musicVolume).toBe(0.1);
  expect([next.model.screen.value, noticesOf(next)]).toEqual(['title', []]);
});

test('a fight is saved as it goes, and a finished run is not continued', async () => {
  const first = await openTallow();
  first.begin();
  first.playUntil(() => first.run.tick === 610);
  await settled();
  expect((await openTallow()).run.tick).toBe(600);

  first.run.debugDamage(1000);
  await settled();
  const next = await openTallow();
  expect([next.run.phase, next.model.profile.value.history.runs]).toEqual(['boot', 1]);
});

test('a full store is reported, and the notice goes once saving works again', async () => {
  let isFull = true;
  const area = {
    getItem: (name) => localStorage.getItem(name),
    setItem(name, text) {
      if (isFull) throw new DOMException('', 'QuotaExceededError');
      localStorage.setItem(name, text);
    },
  };
  const game = await openTallow({ storage: new BrowserStorage(area) });
  game.begin();
  await settled();
  expect(noticesOf(game)).toEqual([expect.stringMatching(/^error: Your progress is not being saved.*full/)]);
  isFull = false;
  game.actions.settings.change({ screenShake: 0 });
  await settled();
  expect(noticesOf(game)).toEqual([]);
});

test('a second tab is told that it no longer saves, and overwrites nothing', async () => {
  const [first, second] = [await openTallow(), await openTallow()];
  first.begin('1');
  await settled();
  second.begin('2');
  await settled();
  expect(noticesOf(second)).toEqual([expect.stringContaining('another tab')]);
  expect((await openTallow()).run.state.runSeed).toBe(1);
});

test('a damaged save is reported and kept', async () => {
  localStorage.setItem(SAVE_NAME, '{"format": "scabb');
  const game = await openTallow();
  expect(noticesOf(game)).toEqual([expect.stringMatching(/^error: .*backup/s)]);
  game.begin();
  await settled();
  expect(localStorage.getItem(`${SAVE_NAME}.migration-backup`)).toBe('{"format": "scabb');
});

const modFolder = () =>
  ['pack.json', 'cards.json', 'drone.json', 'text.json', 'README.md'].map((name) =>
    Object.assign(new File([readFileSync(`examples/mod-pack/${name}`)], name), {
      webkitRelativePath: `mod-pack/${name}`,
    }),
  );

test("a mod's folder joins the game from the next load on, until it is removed", async () => {
  const packs = [basePack, tallowPack];
  await (await openTallow({ packs })).shelf.add(modFolder());
  const modded = await openTallow({ packs });
  expect(modded.model.mods.map(({ id }) => id)).toEqual(['hive']);
  expect(modded.run.registry.enemies.has('hive.drone')).toBe(true);
  await modded.shelf.remove('hive');
  expect((await openTallow({ packs })).run.registry.enemies.has('hive.drone')).toBe(false);
});

test('a mod with mistakes is not stored, and each mistake is shown with its file', async () => {
  const { model, actions } = await openTallow();
  const problems = new Promise((resolve) => model.modProblems.subscribe(resolve));
  actions.mods.add([new File(['{ "manifest": { "id": "x", "version": "1" }, "enemys": [] }'], 'mine.json')]);
  expect(await problems).toEqual([
    expect.stringMatching(/mine\.json: enemys/),
    expect.stringMatching(/mine\.json: manifest\.version/),
  ]);
  expect((await openTallow()).model.mods).toEqual([]);
});

test('mods stored as version 1 still load', async () => {
  localStorage.setItem('tallow.mods', readFileSync('tests/game/fixtures/mods-1.json', 'utf8'));
  const { model, run } = await openTallow();
  expect([model.mods.map(({ id }) => id), run.registry.sacrifices.has('snuff.pinch')]).toEqual([['snuff'], true]);
});

test('stored mods of a later version are refused, and left as they are', async () => {
  const stored = '{ "version": 2, "mods": [] }';
  localStorage.setItem('tallow.mods', stored);
  await expect(openTallow()).rejects.toThrow('from a newer Tallow');
  expect(localStorage.getItem('tallow.mods')).toBe(stored);
});
