import { createRun, Recorder, SaveSlot } from 'excalibur-scabbard/core';
import { FileStorage } from 'excalibur-scabbard/node';
import { describe, expect, onTestFinished, test } from 'vitest';
import { provingPacks } from './proving-ground.js';
import { atTick, newFolder, newRun, playedRun, resealed } from './support.js';

async function folderWithRun() {
  const folder = newFolder();
  const { run, recorder } = await playedRun(atTick(20));
  await folder.slot(run).save({ run, recorder, profile: { wins: 1 } });
  return { folder, hash: run.snapshotHash() };
}

async function opened(folder, options = {}) {
  const run = await newRun();
  const [recorder, slot] = [new Recorder(run), folder.slot(run, options)];
  return { run, recorder, slot, loaded: await slot.load() };
}

function spoilRun(folder) {
  const spoil = ({ state }) => (state.run.snapshot.loadoutId = 'nothing');
  folder.put(JSON.stringify(resealed(JSON.parse(folder.text()), spoil)));
}

describe('an autosave in boot', () => {
  test('before resume, saves the profile and keeps the run and its recording', async () => {
    const { folder, hash } = await folderWithRun();
    const { run, recorder, slot } = await opened(folder);
    await slot.save({ run, recorder });
    await slot.save({ run, recorder, profile: { wins: 2 } });
    const next = await opened(folder);
    expect([next.loaded.profile, next.slot.resume(next.run, next.recorder).ok]).toEqual([{ wins: 2 }, true]);
    expect([next.run.snapshotHash(), next.recorder.replay()]).toMatchObject([hash, { ticks: 20, start: null }]);
  });

  test('after the run is disposed, keeps the last save', async () => {
    const { folder } = await folderWithRun();
    const { run, recorder, slot } = await opened(folder);
    slot.resume(run, recorder);
    run.dispose();
    await slot.save({ run, recorder });
    expect((await slot.load()).run).toMatchObject({ tick: 20 });
  });

  test('after a resume that failed, leaves the file alone, and a new run backs it up', async () => {
    const { folder } = await folderWithRun();
    spoilRun(folder);
    const before = folder.text();
    const { run, recorder, slot } = await opened(folder);
    expect(slot.resume(run, recorder).ok).toBe(false);
    await slot.save({ run, recorder });
    expect([folder.names(), folder.text()]).toEqual([['game.json'], before]);
    run.startRun(1);
    expect(folder.text((await slot.save({ run, recorder })).backup)).toBe(before);
  });

  test('makes up for an earlier write that failed', async () => {
    const { folder } = await folderWithRun();
    const storage = new FileStorage(folder.path);
    const { run, slot } = await opened(folder, { storage });
    Object.assign(storage, { write: () => Promise.reject(new Error('no room')) });
    await expect(slot.save({ profile: { wins: 2 } })).rejects.toThrow('no room');
    Reflect.deleteProperty(storage, 'write');
    await slot.save({ run });
    expect(await slot.load()).toMatchObject({ profile: { wins: 2 }, run: { tick: 20 } });
  });
});

test('a resume that fails during a write still gets its backup', async () => {
  const { folder } = await folderWithRun();
  spoilRun(folder);
  const storage = new FileStorage(folder.path);
  const { run, slot } = await opened(folder, { storage });
  storage.write = (...args) => {
    slot.resume(run);
    return FileStorage.prototype.write.apply(storage, args);
  };
  await slot.save({ profile: 1 });
  const { backup } = await slot.save({ profile: 2 });
  expect(JSON.parse(folder.text(backup)).state.run.snapshot.now.tick).toBe(20);
});

describe('what JSON would lose', () => {
  class Purse {
    #coins = 5;
    get coins() {
      return this.#coins;
    }
  }
  const loop = {};
  loop.self = loop;

  test.each([
    ['a Set', new Set(['axe'])],
    ['a Map', new Map([['axe', 1]])],
    ['Infinity', Infinity],
    ['NaN', NaN],
    ['a bigint', 1n],
    ['a function', () => 1],
    ['a symbol', Symbol('axe')],
    ['a RegExp', /axe/],
    ['an Error', new Error('axe')],
    ['a Uint8Array', new Uint8Array(2)],
    ['an invalid Date', new Date(NaN)],
    ['an instance of a class with no public field', new Purse()],
    ['-Infinity', { toJSON: () => -Infinity }],
  ])('%s in a profile is refused with its path, and the save stays', async (found, value) => {
    const folder = newFolder();
    const { slot } = await opened(folder);
    await slot.save({ profile: 'before' });
    await expect(slot.save({ profile: { heroes: [{}, { items: value }] } })).rejects.toMatchObject({
      code: 'INVALID_ARGUMENT',
      message: `The profile cannot be saved: heroes[1].items: Expected plain JSON (found ${found}).`,
      problems: [{ path: 'heroes[1].items' }],
    });
    await slot.save({});
    expect((await slot.load()).profile).toBe('before');
  });

  test('a cycle is refused with its path', async () => {
    const { slot } = await opened(newFolder());
    await expect(slot.save({ profile: { loop } })).rejects.toMatchObject({ problems: [{ path: 'loop.self' }] });
  });

  test('undefined, toJSON, shared objects and the fields of a class are saved as JSON saves them', async () => {
    class Hero {
      level = 3;
      greet = () => 'hello';
    }
    const shared = Object.assign(Object.create(null), { a: 1 });
    const { slot } = await opened(newFolder());
    const profile = { best: undefined, slots: [undefined, shared, shared], at: new Date(0), hero: new Hero() };
    await slot.save({ profile });
    expect((await slot.load()).profile).toStrictEqual({
      slots: [null, { a: 1 }, { a: 1 }],
      at: '1970-01-01T00:00:00.000Z',
      hero: { level: 3 },
    });
  });

  test('a migration that returns it is named in a notice', async () => {
    const { folder } = await folderWithRun();
    const profile = { version: 2, migrations: { 1: () => ({ unlocked: new Set() }) } };
    const { loaded } = await opened(folder, { profile });
    expect(loaded.notices).toEqual([{ code: 'damaged', message: expect.stringContaining('unlocked: Expected') }]);
  });

  test("it is refused in what a game's own encounter saves", async () => {
    const persistence = { snapshot: () => ({ foes: [{ seen: new Set() }] }), restore() {} };
    const encounter = { outcome: 'ongoing', begin() {}, step() {}, end() {}, persistence };
    const run = await createRun({ packs: provingPacks(), encounter });
    onTestFinished(() => run.dispose());
    run.startRun(1);
    const slot = new SaveSlot({ storage: new FileStorage(newFolder().path), name: 'a', registry: run.registry });
    await expect(slot.save({ run })).rejects.toMatchObject({ problems: [{ path: 'encounter.foes[0].seen' }] });
  });

  test("it is refused in an actor's memory", async () => {
    const { run } = await playedRun(({ liveEnemies }) => liveEnemies.length > 0);
    const [enemy] = run.liveEnemies;
    enemy.memory.nearest = Infinity;
    const problems = [{ path: `${enemy.actorId}.memory.nearest` }];
    await expect(newFolder().slot(run).save({ run })).rejects.toMatchObject({ code: 'INVALID_ARGUMENT', problems });
  });
});
