// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { BrowserStorage, parseReplay } from 'excalibur-scabbard';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { beforeEach, expect, test } from 'vitest';
import { HISTORY_NAME } from '../../../game/controller/history-shelf.js';
import { SAVE_NAME } from '../../../game/controller/saves.js';
import { damagePerSecond } from '../../../game/model/past-runs.js';
import { limitedArea, openTallow, settled } from '../support.js';

beforeEach(() => localStorage.clear());

async function lose(game, ...seedTexts) {
  for (const seedText of seedTexts) {
    game.begin(seedText);
    game.playUntil(() => game.run.tick >= 30);
    game.run.debugDamage(1000);
    await settled();
  }
}

const seedsOf = ({ model }) => model.pastRuns.value.map(({ seedText }) => seedText);
const storedReplays = () => JSON.parse(localStorage.getItem(HISTORY_NAME)).runs.map(({ replay }) => replay !== null);

test('the last ten runs are found again after a reload, each with a replay that ends where it did', async () => {
  const game = await openTallow();
  await lose(game, ...'abcdefghijkl'.split(''));
  const hash = game.run.snapshotHash();

  const { model, actions, run, frames } = await openTallow();
  expect(seedsOf({ model }).join('')).toBe('lkjihgfedc');
  expect(model.pastRuns.value[0]).toEqual(game.model.shownRun.value);
  actions.history.open(model.pastRuns.value[0]);
  actions.replay.watch(model.shownRun.value.replay);
  frames(40);
  expect([run.snapshotHash(), model.notices.value]).toEqual([hash, []]);
  const screens = [1, 2, 3].map(() => (actions.menu.back(), model.screen.value));
  expect([screens, model.pastRuns.value.length]).toEqual([['past-run', 'history', 'title'], 10]);
});

test('damage per second is what was really dealt', async () => {
  const { model, run, begin, playUntil } = await openTallow();
  begin();
  playUntil(() => run.liveEnemies.length > 0);
  while (run.tally.dealt.length === 0 && run.tick < 2000) {
    const move = { x: run.liveEnemies[0].x - run.player.x, y: run.liveEnemies[0].y - run.player.y };
    run.step({ move, pressed: run.tick % 30 === 0 ? ['attack'] : [] });
  }
  run.debugDamage(1000);
  await settled();
  expect(damagePerSecond(model.shownRun.value)).toBeCloseTo((run.tally.dealt[0].damage * 60) / run.tick);
});

test('when the save needs room, the oldest replays go first, then the oldest results', async () => {
  const area = limitedArea();
  const game = await openTallow({ storage: new BrowserStorage(area) });
  await lose(game, 'a', 'b', 'c');
  game.begin('d');
  await settled();
  const squeezeBy = async (characters) => {
    area.limit = area.used - characters;
    game.actions.settings.change({ screenShake: 1 - game.model.profile.value.settings.screenShake });
    await settled();
    expect(game.model.notices.value).toEqual([]);
    return storedReplays();
  };
  expect(await squeezeBy(1)).toEqual([true, true, false]);
  await squeezeBy(1);
  expect(await squeezeBy(1)).toEqual([false, false, false]);
  expect(await squeezeBy(1)).toEqual([false, false]);
  expect(game.model.historyWarning.value).toContain('storage is short');
  expect(game.model.pastRuns.value.map(({ replay }) => replay.outcome)).toEqual(['defeat', 'defeat', 'defeat']);

  const next = await openTallow();
  expect([seedsOf(next), next.run.snapshotHash()]).toEqual([['c', 'b'], game.run.snapshotHash()]);
});

test('the history gives up nothing for a save that would still not fit', async () => {
  const area = limitedArea();
  const game = await openTallow({ storage: new BrowserStorage(area) });
  await lose(game, 'a');
  const before = localStorage.getItem(HISTORY_NAME);
  area.limit = area.used;
  game.model.profile.update((profile) => ({ ...profile, lessons: Array(5000).fill('move') }));
  await settled();
  expect(game.model.notices.value[0].text).toContain('not being saved');
  expect(localStorage.getItem(HISTORY_NAME)).toBe(before);
});

test("a new run takes its room from the older replays, and never from the save's", async () => {
  const area = limitedArea();
  const game = await openTallow({ storage: new BrowserStorage(area) });
  await lose(game, 'a', 'b');
  game.begin('c');
  await settled();
  const save = localStorage.getItem(SAVE_NAME);
  game.run.debugDamage(1000);
  area.limit = area.used - save.length + 1000;
  await settled();
  expect([storedReplays()[0], storedReplays().at(-1), game.model.notices.value]).toEqual([true, false, []]);
});

test('runs that end in two tabs are all kept', async () => {
  const [first, second] = [await openTallow(), await openTallow()];
  await lose(first, 'a');
  await lose(second, 'b');
  expect(seedsOf(await openTallow())).toEqual(['b', 'a']);
});

test('a history of version 1 opens with nothing lost', async () => {
  const text = readFileSync('tests/game/fixtures/history-1.json', 'utf8');
  localStorage.setItem(HISTORY_NAME, text);
  const runs = (await openTallow()).model.pastRuns.value;
  expect(runs).toMatchObject(JSON.parse(text).runs);
  expect(parseReplay(JSON.stringify(runs[0].replay)).ticks).toBe(runs[0].ticks);
});

test('so does one with a rank, whose replay plays to its hash', async () => {
  const text = readFileSync('tests/game/fixtures/history-1-rank.json', 'utf8');
  localStorage.setItem(HISTORY_NAME, text);
  const { model, actions, run } = await openTallow({ packs: [basePack, tallowPack, descentPack] });
  const runs = model.pastRuns.value;
  expect(runs).toMatchObject(JSON.parse(text).runs);
  expect(runs[0].rank).toEqual({ id: 'nightfall', name: 'Nightfall' });
  actions.replay.watch(runs[0].replay);
  actions.replay.step(1200);
  expect([run.rank.id, run.snapshotHash(), model.notices.value]).toEqual(['nightfall', '0a07eaf1e56c556c', []]);
});

test.for(['{ "version": 2, "runs": [] }', '{ "vers'])('the history %s stays until it is cleared', async (text) => {
  localStorage.setItem(HISTORY_NAME, text);
  const game = await openTallow();
  await lose(game, 'a');
  game.actions.history.clear();
  await settled();
  expect([localStorage.getItem(HISTORY_NAME), seedsOf(game)]).toEqual([text, ['a']]);
  expect(game.model.historyWarning.value).toContain('damaged, or from a newer Tallow');
  game.actions.menu.agree();
  await settled();
  expect([storedReplays(), game.model.historyWarning.value]).toEqual([[], undefined]);
});
