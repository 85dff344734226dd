// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { BrowserStorage } from 'excalibur-scabbard';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SAVE_NAME } from '../../../game/controller/saves.js';
import { free } from '../../../game/model/lounge.js';
import { resealed } from '../../core/records/support.js';
import { CRYPT, limitedArea, openTallow, settled } from '../support.js';

beforeEach(() => localStorage.clear());
afterEach(() => vi.restoreAllMocks());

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
  const area = Object.assign(limitedArea(), { limit: 0 });
  const game = await openTallow({ storage: new BrowserStorage(area) });
  game.begin();
  await settled();
  expect(noticesOf(game)).toEqual([expect.stringMatching(/^error: Your progress is not being saved.*full/)]);
  area.limit = Infinity;
  game.actions.settings.change({ screenShake: 0 });
  await settled();
  expect(noticesOf(game)).toEqual([]);
});

test('Save and quit tries again after a failure, and asks before it quits unsaved', async () => {
  const area = limitedArea();
  const { run, model, actions, begin } = await openTallow({ storage: new BrowserStorage(area) });
  const saveAndQuit = () => (actions.run.saveAndQuit(), settled());
  begin();
  await settled();
  area.limit = 0;
  run.debugApplySacrifice('thin');
  actions.menu.open('pause');
  await saveAndQuit();
  expect([model.overlays.value, model.question.value.text]).toEqual([
    ['pause', 'question'],
    expect.stringContaining('full'),
  ]);
  actions.menu.back();
  await settled();
  area.limit = Infinity;
  await saveAndQuit();
  expect([model.screen.value, noticesOf({ model })]).toEqual(['title', []]);
  expect((await openTallow()).run.state.sacrificeHistory).toEqual(['thin']);
});

test('a tab that is out of date tells of the conflict, and not of a bond that it cannot save', async () => {
  const first = await openTallow();
  first.model.profile.update((profile) => ({ ...profile, lounge: free(profile.lounge, 'pip') }));
  await settled();
  const second = await openTallow();
  first.begin();
  await settled();
  second.actions.lounge.visit('pip');
  await settled();
  expect(noticesOf(second)).toEqual([expect.stringContaining('another tab')]);
  expect([second.model.overlays.value, second.model.question.value.yes]).toEqual([['question'], 'Reload']);
});

test('a field of the profile that is out of range is named, backed up, and costs no other', async () => {
  const first = await openTallow();
  first.actions.settings.change({ musicVolume: 0.1 });
  await settled();
  const save = JSON.parse(localStorage.getItem(SAVE_NAME));
  const spoilt = JSON.stringify(resealed(save, ({ state }) => (state.profile.data.settings.masterVolume = 7)));
  localStorage.setItem(SAVE_NAME, spoilt);

  const next = await openTallow();
  await settled();
  expect(next.model.profile.value).toEqual(first.model.profile.value);
  expect(noticesOf(next)).toEqual([expect.stringMatching(/^error: .*settings\.masterVolume.*backup/)]);
  expect(localStorage.getItem(`${SAVE_NAME}.migration-backup`)).toBe(spoilt);
  expect(noticesOf(await openTallow())).toEqual([]);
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

test("a mod can be removed whatever its move file holds of the author's own", async () => {
  const sheet = { image: 'm.png', frameWidth: 8, frameHeight: 8 };
  const files = Object.entries({
    'pack.json': { manifest: { id: 'm', version: '1.0.0' }, include: ['moves.json'] },
    'moves.json': { format: 'scabbard-moves', version: 1, sheet, attacks: {}, sprites: {}, notes: null, todo: [null] },
  }).map(([name, json]) => Object.assign(new File([JSON.stringify(json)], name), { webkitRelativePath: `m/${name}` }));
  await (await openTallow()).shelf.add(files);
  const { shelf } = await openTallow();
  expect(shelf.cards).toHaveLength(1);
  await shelf.remove('m');
  expect(shelf.cards).toEqual([]);
});

test("a removed mod's cards keep their names, and its backup can be restored and deleted", async () => {
  const reload = vi.spyOn(location, 'reload').mockImplementation(() => {});
  const agree = ({ actions }) => (actions.menu.agree(), settled());
  const backupsOf = async ({ actions, model }) => (actions.backups.list(), await settled(), model.backups.value);
  const card = { ...CRYPT.at(-1).sacrifices[0], id: 'm.sting', displayName: 'The Barb' };
  const pack = { manifest: { id: 'm', version: '1.0.0', displayName: 'My Mod' }, sacrifices: [card] };
  const file = new File([JSON.stringify(pack)], 'm.json');
  await (await openTallow()).shelf.add([file]);

  const modded = await openTallow();
  modded.begin();
  modded.run.debugApplySacrifice('m.sting');
  modded.win();
  modded.actions.mods.remove(modded.model.mods[0]);
  await settled();
  expect([modded.model.question.value.title, reload.mock.calls.length]).toEqual(['Remove My Mod?', 0]);
  await agree(modded);

  const plain = await openTallow();
  expect(noticesOf(plain)).toEqual([expect.stringMatching(/"My Mod".*"The Barb".*backup/)]);
  expect(await backupsOf(plain)).toMatchObject([{ faults: ['The pack "My Mod" 1.0.0 is not loaded.'] }]);
  plain.actions.settings.change({ screenShake: 0 });
  await settled();
  await plain.shelf.add([file]);

  const again = await openTallow();
  expect(again.run.state.sacrificeHistory).toEqual([]);
  again.actions.backups.restore((await backupsOf(again))[0]);
  await agree(again);

  const restored = await openTallow();
  expect([restored.run.snapshotHash(), noticesOf(restored)]).toEqual([modded.run.snapshotHash(), []]);
  const [displaced, original] = await backupsOf(restored);
  restored.actions.backups.delete(original);
  expect(await backupsOf(restored)).toHaveLength(2);
  await agree(restored);
  expect(restored.model.backups.value).toEqual([displaced]);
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

test('so do their pictures and former names, but never an address in place of a picture', async () => {
  const text = readFileSync('tests/game/fixtures/mods-1-pictures.json', 'utf8');
  localStorage.setItem('tallow.mods', text);
  const { model, shelf } = await openTallow();
  expect(Object.fromEntries(shelf.pictures)).toEqual(JSON.parse(text).mods[0].pictures);
  expect([model.names.cause('hive.sting'), model.mods[0].leftOut.length]).toEqual(['Sting', 1]);
  localStorage.setItem('tallow.mods', text.replace('data:image/png;base64,', '/elsewhere?'));
  await expect(openTallow()).rejects.toThrow('damaged');
});

test('stored mods of a later version are refused, and left as they are', async () => {
  const stored = '{ "version": 2, "mods": [] }';
  localStorage.setItem('tallow.mods', stored);
  await expect(openTallow()).rejects.toThrow('from a newer Tallow');
  expect(localStorage.getItem('tallow.mods')).toBe(stored);
});
