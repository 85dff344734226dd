import { createRegistry, createRun, parseClientView, Recorder, verifyReplay } from 'excalibur-scabbard/core';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSave, writeSave } from '../../../core/records/save-file.js';

const tiles = ['..........', '.P....k...', '..........'];
const cellars = {
  manifest: { id: 'cellars', version: '1.0.0', dependencies: ['tallow'] },
  enemies: [{ id: 'keg', displayName: 'Keg', team: 'neutral', behaviour: 'stationary', maxHp: 1, radius: 9 }],
  arenas: [
    { id: 'cellar', stages: ['threshold', 'bone_gallery'], props: { k: 'keg' }, tiles },
    { id: 'lair', stages: ['bone_gallery'], routes: ['lair'], tiles },
  ],
  routes: [
    { id: 'road', displayName: 'Road', stages: ['bone_gallery', 'open_grave'] },
    {
      id: 'lair',
      displayName: 'Lair',
      stages: ['bone_gallery'],
      spawns: [{ enemy: 'ghoul' }],
      hpMultiplier: 2,
      eliteChance: 1,
      healRatio: 0.2,
      offer: { cards: ['broad_base', 'reed_thin'], count: 2 },
    },
  ],
  ranks: [
    { id: 'normal', displayName: 'Normal' },
    { id: 'hard', displayName: 'Hard', hpMultiplier: 3, bossHpMultiplier: 2, healMultiplier: 0.5 },
  ],
};

async function open(...packs) {
  const run = await createRun({ packs: [basePack, tallowPack, ...packs] });
  onTestFinished(() => run.dispose());
  return run;
}

function clear(run) {
  while (run.phase === 'wave') {
    for (const enemy of run.liveEnemies) if (!enemy.isNeutral) enemy.die();
    run.step();
  }
}

async function atAltar(options) {
  const run = await open(cellars);
  run.startRun(1, false, options);
  clear(run);
  return run;
}

const leave = (run) => run.confirmSacrifice(run.offeredSacrifice);

test("the seed picks among a stage's own layout and those that join it, and props stand on their tiles", async () => {
  const run = await open(cellars);
  const seen = {};
  for (let seed = 0; seed < 12; seed++) {
    run.startRun(seed);
    seen[run.encounter.layout.id] = run.liveEnemies.map(({ enemyId, x, y, isNeutral }) => [enemyId, x, y, isNeutral]);
  }
  expect(seen).toEqual({ threshold: [], cellar: [['keg', 208, 48, true]] });
});

describe('doors', () => {
  test('the first is taken unless another is chosen', async () => {
    const run = await atAltar();
    const [first] = run.doors;
    expect(run.doors.map(({ id }) => id).sort()).toEqual(['lair', 'road']);
    expect(run.chosenDoor).toBe(first);
    leave(run);
    expect([run.route, run.doors, run.chosenDoor]).toEqual([first, [], undefined]);
  });

  test('a door that is not there is refused, and so is any in a fight or at an altar without doors', async () => {
    const run = await atAltar();
    const hash = run.snapshotHash();
    expect(run.chooseDoor('nowhere').reason).toMatch(/No door leads to "nowhere"/);
    expect(run.snapshotHash()).toBe(hash);
    leave(run);
    expect(run.chooseDoor('road').reason).toMatch(/needs the sacrifice phase/);
    clear(run);
    expect(run.chooseDoor('road').reason).toBe('This altar has no doors.');
    leave(run);
    expect(run.route).toBeUndefined();
  });

  test('a route and a rank change the room, the enemies, the healing and the next offer', async () => {
    const run = await atAltar({ rankId: 'hard' });
    run.debugDamage(80);
    run.chooseDoor('lair');
    const { after } = leave(run).sacrifice;
    expect(run.state.currentHp).toBeCloseTo(after.currentHp + 0.1 * after.maxHp);
    run.step();
    expect(run.encounter.layout.id).toBe('lair');
    expect(run.liveEnemies.map(({ isElite }) => isElite)).toEqual([true]);
    expect(run.liveEnemies[0].health.maxHp).toBeCloseTo(34 * 2 * 3 * 2.2);
    clear(run);
    const offer = run.offeredSacrifices.map(({ id }) => id);
    expect(offer).toHaveLength(3);
    expect(offer.slice(0, 2).sort()).toEqual(['broad_base', 'reed_thin']);
    run.beginBoss();
    expect([run.route, run.boss.health.maxHp]).toEqual([undefined, 2 * run.boss.config.maxHp]);
  });

  test.for([0, 1])('door %i is kept by a snapshot, at the altar, in the fight and after it', async (door) => {
    const [run, copy] = [await atAltar({ rankId: 'hard' }), await open(cellars)];
    const stepSome = (each) => Array.from({ length: 90 }, () => each.step());
    run.chooseDoor(run.doors[door]);
    for (const goOn of [leave, stepSome, clear, leave]) {
      copy.restore(JSON.parse(JSON.stringify(run.snapshot())));
      expect(copy.encounter.layout.id).toBe(run.encounter.layout.id);
      for (const each of [run, copy]) goOn(each);
      expect(copy.snapshot()).toEqual(run.snapshot());
    }
  });
});

test('a replay keeps the rank and the doors, and is unassisted', async () => {
  const empty = { ...tallowPack, stages: tallowPack.stages.with(0, { ...tallowPack.stages[0], spawns: [] }) };
  const run = await createRun({ packs: [basePack, empty, cellars] });
  onTestFinished(() => run.dispose());
  const recorder = new Recorder(run);
  run.startRun(1, false, { rankId: 'hard' });
  run.step();
  run.chooseDoor(run.doors[1]);
  leave(run);
  for (let i = 0; i < 130; i++) run.step();
  const replay = recorder.replay();
  expect(replay.rankId).toBe('hard');
  expect(verifyReplay(replay, run)).toMatchObject({ verdict: 'verified', isUnassisted: true });
});

test('a save follows a renamed route and rank, and goes on without those that are gone', async () => {
  const run = await atAltar({ rankId: 'hard' });
  run.chooseDoor('lair');
  leave(run);
  const text = writeSave({ snapshot: run.snapshot() }, run.registry);
  const resumed = async (pack) => {
    const other = await open(pack);
    const reader = { registry: other.registry, profileFormat: { version: 1 }, notify: () => {} };
    other.restore(readSave(text, reader).snapshot);
    return [other.stage.id, other.route?.id, other.rank?.id];
  };
  const renamed = {
    ...cellars,
    routes: [{ ...cellars.routes[1], id: 'den' }],
    ranks: [{ ...cellars.ranks[1], id: 'harder' }],
    aliases: { routes: { lair: 'den' }, ranks: { hard: 'harder' } },
  };
  expect(await resumed(renamed)).toEqual(['bone_gallery', 'den', 'harder']);
  expect(await resumed({ manifest: cellars.manifest })).toEqual(['bone_gallery', undefined, undefined]);
});

test('a run takes the first rank unless it names one, and a restart keeps it', async () => {
  const run = await open(cellars);
  run.startRun(1);
  expect(run.rank.id).toBe('normal');
  expect(() => run.startRun(1, false, { rankId: 'herd' })).toThrow(/rank/);
  run.startRun(1, false, { rankId: 'hard' });
  run.restartRun(false);
  expect(run.rank.id).toBe('hard');
});

test('packs without these features leave no trace of them in a snapshot, a replay or a client view', async () => {
  const run = await open();
  const recorder = new Recorder(run);
  run.startRun(1);
  clear(run);
  const written = JSON.stringify([run.snapshot(), recorder.replay(), run.registry.clientView]);
  expect(written).not.toMatch(/"(rank|route|door|layout)[^"]*":|"(doors|layout)\//);
});

test('a client view carries routes and ranks', () => {
  const { clientView } = createRegistry([basePack, tallowPack, cellars]);
  expect(parseClientView(JSON.stringify(clientView))).toEqual(clientView);
  expect([clientView.routes.length, clientView.ranks.length]).toEqual([2, 2]);
});

test.for([
  [{ arenas: [{ id: 'a', tiles, stages: ['altar_1'] }] }, /"altar_1" is an altar/],
  [{ arenas: [{ id: 'a', tiles, props: { '#': 'ghoul' } }] }, /a character of the floor/],
  [{ arenas: [{ id: 'a', tiles, props: { k: 'ghool' } }] }, /did you mean "ghoul"/i],
  [{ arenas: [{ id: 'a', tiles, routes: ['road'] }] }, /the stages that it is a layout for/],
  [{ routes: [{ id: 'r', displayName: 'R', stages: ['kenels'] }] }, /did you mean "kennels"/i],
  [{ enemies: [{ id: 'e', displayName: 'E', maxHp: 1, radius: 4, intangible: true }] }, /could never be beaten/],
])('a mistake is named: %j', ([part, message]) => {
  expect(() => createRegistry([basePack, tallowPack, Object.assign({ manifest: cellars.manifest }, part)])).toThrow(
    message,
  );
});
