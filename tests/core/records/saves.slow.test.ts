import { createRun, Recorder, RULES_VERSION, verifyReplay } from 'excalibur-scabbard/core';
import { describe, expect, test } from 'vitest';
import { readSave, SAVE_FORMAT } from '../../../core/records/save-file.js';
import { playUntil, provingPacks } from './proving-ground.js';
import { atStage, atTick, codesOf, newFolder, newRun, playedRun, resealed } from './support.js';

const BACKUP = 'game.json.migration-backup';
const PROFILE = { name: 'Zoë <b>', wins: 3 };
const offerOf = (run) => run.offeredSacrifices.map(({ id }) => id);

const [atStart, inGate, atAltar] = [atTick(1), atTick(70), atStage('first_altar')];
const inCrypt = (run) => atStage('crypt')(run) && run.liveEnemies.length > 1;
const savesMade = new Map();

/** The bot plays up to each moment once. Later tests get the same file, and a run that has resumed from it. */
async function savedAt(isDone) {
  const folder = newFolder();
  if (savesMade.has(isDone)) {
    folder.put(savesMade.get(isDone));
    return { ...(await reopen(folder)), folder };
  }
  const { run, recorder } = await playedRun(isDone);
  await folder.slot(run).save({ run, recorder, profile: PROFILE });
  savesMade.set(isDone, folder.text());
  return { run, recorder, folder };
}

/** Opens the save as a program that has just started would. */
async function reopen(folder, runOptions = {}, slotOptions = {}) {
  const run = await newRun(runOptions);
  const [recorder, slot] = [new Recorder(run), folder.slot(run, slotOptions)];
  const loaded = await slot.load();
  return { run, recorder, slot, loaded, resumed: slot.resume(run, recorder) };
}

const edit = (folder, change) => folder.put(JSON.stringify(resealed(JSON.parse(folder.text()), change)));

describe('continuing', () => {
  test('with no save there is nothing to continue, and nothing to report', async () => {
    const folder = newFolder();
    const { loaded, resumed } = await reopen(folder);
    expect(loaded).toEqual({ profile: undefined, run: undefined, notices: [] });
    expect([resumed, folder.names()]).toEqual([{ ok: false, notices: [] }, []]);
  });

  test('a run that is reloaded again and again has the replay of one that never stopped', async () => {
    const { run: whole, recorder, folder } = await savedAt(atTick(333));
    let last;
    for (const isDone of [atTick(360), atAltar, inCrypt]) {
      last = await reopen(folder);
      expect([last.loaded.notices, last.resumed]).toEqual([[], { ok: true, notices: [] }]);
      playUntil(last.run, () => isDone(last.run));
      await last.slot.save({ run: last.run, recorder: last.recorder });
    }
    playUntil(whole, () => inCrypt(whole));
    expect(last.recorder.replay()).toEqual(recorder.replay());
    expect([last.loaded.profile, folder.names()]).toEqual([PROFILE, ['game.json']]);
  });

  test.each([3599, 3600, 3601])(
    'a recording goes on across the end of its first minute, from tick %i',
    async (tick) => {
      const options = { packs: provingPacks((pack) => (pack.stages[0].spawns[0].delayTicks = 1_000_000)) };
      const { run, recorder } = await playedRun(atTick(0), options);
      const folder = newFolder();
      const wander = (each, until) => {
        while (each.tick < until) each.step({ aim: each.tick, move: { x: (each.tick % 5) - 2, y: 1 } });
      };
      wander(run, tick);
      await folder.slot(run).save({ run, recorder });
      const again = await reopen(folder, options);
      for (const each of [run, again.run]) wander(each, 3700);
      expect(again.recorder.replay()).toEqual(recorder.replay());
    },
  );

  test('reloading before or during an offer gives the same cards in the same order', async () => {
    const during = await savedAt(atAltar);
    const before = await savedAt(atTick(during.run.tick - 1));
    const { run } = await reopen(before.folder);
    playUntil(run, () => run.phase === 'sacrifice');
    expect(offerOf(during.run)).toHaveLength(3);
    expect(offerOf(run)).toEqual(offerOf(during.run));
    expect(offerOf((await reopen(during.folder)).run)).toEqual(offerOf(during.run));
  });

  test('a part that is left out stays, and null removes it', async () => {
    const { run, folder } = await savedAt(inGate);
    const slot = folder.slot(run);
    await slot.load();
    await slot.save({ profile: { wins: 4 } });
    const { loaded, recorder } = await reopen(folder);
    expect(loaded.run).toEqual({ seed: 7, loadoutId: 'laden', phase: 'wave', stageId: 'gate', tick: 70 });
    expect(recorder.replay()).toMatchObject({ ticks: 70, start: null });
    await slot.save({ run: null });
    expect(await slot.load()).toEqual({ profile: { wins: 4 }, run: undefined, notices: [] });
  });

  test('saves that nobody waits for hold the state at each call, and land in order', async () => {
    const { run } = await playedRun(atTick(0));
    const folder = newFolder();
    const slot = folder.slot(run);
    run.on('dispatched', () => run.tick <= 5 && void slot.save({ run }));
    playUntil(run, () => run.tick >= 9);
    expect((await slot.load()).run.tick).toBe(5);
  });

  test("a game's own encounter that saves nothing starts its stage again", async () => {
    const begun = [];
    const encounter = { outcome: 'ongoing', begin: ({ id }) => begun.push(id), step() {}, end() {} };
    const run = await createRun({ packs: provingPacks(), encounter });
    const slot = newFolder().slot(run);
    run.startRun(1);
    run.step();
    await slot.save({ run });
    await slot.load();
    expect([slot.resume(run).ok, run.tick, begun]).toEqual([true, 0, ['gate', 'gate']]);
  });

  test("what a game's own encounter saves is kept as JSON, as it was at the call", async () => {
    const live = { steps: 0, since: new Date(0) };
    const persistence = { snapshot: () => live, restore: (saved) => Object.assign(live, saved) };
    const encounter = { outcome: 'ongoing', begin() {}, step: () => live.steps++, end() {}, persistence };
    const run = await createRun({ packs: provingPacks(), encounter });
    const slot = newFolder().slot(run);
    run.startRun(1);
    run.step();
    const saving = slot.save({ run });
    run.step();
    await saving;
    expect((await slot.load()).notices).toEqual([]);
    expect([slot.resume(run).ok, live.steps]).toEqual([true, 1]);
  });

  test('a run with other packs than the slot is refused', async () => {
    const { run } = await playedRun(atTick(0), { packs: provingPacks((pack) => pack.enemies[0].maxHp++) });
    await expect(
      newFolder()
        .slot(await newRun())
        .save({ run }),
    ).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
  });
});

describe('a file that cannot be taken as it is', () => {
  test('a byte-order mark, CRLF, indentation and comments are no change at all', async () => {
    const { run, folder } = await savedAt(inGate);
    folder.put(
      `\uFEFF// mine\r\n${JSON.stringify(JSON.parse(folder.text()), null, '\t').replaceAll('\n', '\r\n')}\r\n`,
    );
    const again = await reopen(folder);
    expect([again.loaded.notices, again.run.snapshotHash()]).toEqual([[], run.snapshotHash()]);
    expect(await again.slot.save({ run })).toEqual({ backup: undefined });
  });

  test.each([
    ['cut', (bytes) => bytes.subarray(0, bytes.length >> 1), 'damaged', /cut short or damaged[^]*Line 1, column/],
    ['empty', () => Buffer.alloc(0), 'damaged', /cut short or damaged/],
    ['not text', () => Buffer.from([0xff, 0xfe, 0, 0x80, 0xc3]), 'damaged', /damaged/],
    ['of another kind', () => Buffer.from('{"format":"scabbard-replay"}'), 'damaged', /not a save/],
    ['from the future', () => Buffer.from('{"format":"scabbard-save","formatVersion":99}'), 'newer_format', /99/],
  ])('one that is %s is reported, and copied byte for byte before the next write', async (_, spoil, code, message) => {
    const { folder } = await savedAt(inGate);
    const bytes = spoil(folder.bytes());
    folder.put(bytes);
    const { slot, loaded } = await reopen(folder);
    expect(loaded).toEqual({ notices: [{ code, message: expect.stringMatching(message) }] });
    expect(folder.names()).toEqual(['game.json']);
    expect(await slot.save({ profile: 1 })).toEqual({ backup: BACKUP });
    expect(await slot.save({ profile: 2 })).toEqual({ backup: undefined });
    expect(folder.bytes(BACKUP)).toEqual(bytes);
  });

  test('an edit is noticed and taken, and the replay no longer passes for a whole one', async () => {
    const { folder } = await savedAt(inGate);
    folder.put(folder.text().replace('"attack":10,', '"attack":99,'));
    const { run, recorder, loaded } = await reopen(folder);
    expect([codesOf(loaded), run.state.attack, loaded.profile]).toEqual([['edited'], 99, PROFILE]);
    expect(verifyReplay(recorder.replay(), await newRun())).toMatchObject({ verdict: 'verified', isUnassisted: false });
  });

  test('no backup is overwritten, and none is made twice', async () => {
    const folder = newFolder();
    for (const text of ['first', 'second', 'first', 'third']) {
      folder.put(text);
      await (await reopen(folder)).slot.save({ profile: 1 });
    }
    expect(folder.names().slice(1)).toEqual([BACKUP, `${BACKUP}.2`, `${BACKUP}.3`]);
    expect(folder.names().slice(1).map(folder.text)).toEqual(['first', 'second', 'third']);
  });

  test.each([
    ['run', { profile: PROFILE, run: undefined }],
    ['profile', { profile: undefined, run: { tick: 70 } }],
    ['recording', { profile: PROFILE, run: { tick: 70 } }],
  ])('damage to the %s costs nothing else', async (part, rest) => {
    const { folder } = await savedAt(inGate);
    edit(folder, ({ state }) => (state[part] = { what: 'ever' }));
    const notices = [{ code: 'damaged', message: expect.stringContaining(`The saved ${part} cannot be read`) }];
    expect((await reopen(folder)).loaded).toMatchObject({ ...rest, notices });
  });

  test('a fight that cannot be restored starts its stage again', async () => {
    const { folder } = await savedAt(inGate);
    edit(folder, ({ state }) => (state.run.snapshot.now.encounter.fight.enemies[0].enemyId = 'nobody'));
    const { run, slot, resumed } = await reopen(folder);
    expect([resumed.ok, codesOf(resumed), run.tick]).toEqual([true, ['damaged', 'stage_restarted'], 0]);
    expect(resumed.notices[0].message).toContain('nobody');
    expect(await slot.save({ run })).toEqual({ backup: BACKUP });
  });

  test('a run that cannot be restored leaves the coordinator as it was', async () => {
    const { folder } = await savedAt(inGate);
    edit(folder, ({ state }) => (state.run.snapshot.loadoutId = 'nothing'));
    const { run, slot, resumed } = await reopen(folder);
    expect([resumed.ok, run.phase, slot.savedRun]).toEqual([false, 'boot', undefined]);
  });
});

describe('two writers', () => {
  test('the later one is told, overwrites nothing, and can go on after loading again', async () => {
    const { run, folder } = await savedAt(atStart);
    const [first, second] = [folder.slot(run), folder.slot(run)];
    await Promise.all([first.load(), second.load()]);
    const results = await Promise.allSettled([first.save({ profile: 'first' }), second.save({ profile: 'second' })]);
    expect(results).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'SAVE_CONFLICT' } }]);
    expect((await second.load()).profile).toBe('first');
    await second.save({ profile: 'second' });
    expect((await first.load()).profile).toBe('second');
  });

  test('a slot does not write over a save that it never loaded', async () => {
    const { run, folder } = await savedAt(atStart);
    await expect(folder.slot(run).save({ run })).rejects.toMatchObject({ code: 'SAVE_CONFLICT' });
  });
});

describe('migrations', () => {
  const migrations = { 1: ({ wins }) => ({ victories: wins }), 2: (old) => ({ ...old, volume: 1 }) };

  test('a profile is lifted through every step, and the original is kept', async () => {
    const { folder } = await savedAt(atStart);
    const original = folder.text();
    const { slot, loaded } = await reopen(folder, {}, { profile: { version: 3, migrations } });
    expect([loaded.profile, codesOf(loaded)]).toEqual([{ victories: 3, volume: 1 }, ['upgraded']]);
    await slot.save({});
    expect([folder.text(BACKUP), (await slot.load()).notices]).toEqual([original, []]);
    expect(codesOf((await reopen(folder)).loaded)).toEqual(['newer_format']);
  });

  test.each([
    [{ version: 4, migrations }, /no migration from version 3 to 4/],
    [{ version: 2, migrations: { 1: (old) => old.no.such } }, /from version 1 to 2 failed/],
    [{ version: 1, parse: () => JSON.parse('nonsense') }, /nonsense/],
  ])('a profile that the game cannot take is reported, and the run still loads: %#', async (profile, message) => {
    const { folder } = await savedAt(atStart);
    const { loaded, resumed } = await reopen(folder, {}, { profile });
    expect(loaded).toMatchObject({ profile: undefined, notices: [{ message: expect.stringMatching(message) }] });
    expect(resumed.ok).toBe(true);
  });

  test('a profile that could not be loaded again is not written', async () => {
    const { run, folder } = await savedAt(atStart);
    const slot = folder.slot(run);
    await slot.load();
    const [loop, before] = [{}, folder.text()];
    loop.self = loop;
    const deep = JSON.parse('['.repeat(70) + ']'.repeat(70));
    await expect(slot.save({ profile: loop })).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
    await expect(slot.save({ profile: deep })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    await slot.save({});
    expect(folder.text()).toBe(before);
  });

  test("the save's own chain takes its steps in order, from the stored version on", async () => {
    const { run, folder } = await savedAt(inGate);
    const { version } = SAVE_FORMAT;
    const noting = (note) => (save) => (save.state.profile.data.name += note) && save;
    const format = {
      ...SAVE_FORMAT,
      version: version + 2,
      migrations: { [version]: noting('1'), [version + 1]: noting('2') },
    };
    const read = (text) => {
      const notices = [];
      const reader = { registry: run.registry, profileFormat: { version: 1 }, notify: (each) => notices.push(each) };
      return { ...readSave(text, reader, format), notices };
    };
    const lifted = read(folder.text());
    expect([lifted.parsedProfile.name, codesOf(lifted), lifted.snapshot.now.tick]).toEqual([
      'Zoë <b>12',
      ['upgraded'],
      70,
    ]);
    edit(folder, (save) => save.formatVersion++);
    expect(read(folder.text()).parsedProfile.name).toBe('Zoë <b>2');
  });

  test('under other rules, a save opens even if its fight has a shape that they cannot read', async () => {
    const { run: before, folder } = await savedAt(inCrypt);
    edit(folder, (save) => {
      save.rulesVersion = RULES_VERSION + 1;
      save.state.run.snapshot.now.encounter = { of: 'another shape' };
    });
    const { run, loaded, resumed } = await reopen(folder);
    expect([codesOf(loaded), resumed]).toEqual([['rules_changed', 'stage_restarted'], { ok: true, notices: [] }]);
    expect([run.stage.id, run.state.snapshot()]).toEqual(['crypt', before.snapshot().stageStart.state]);
  });
});

describe('changed packs', () => {
  const without = (list, ...ids) => list.filter(({ id }) => !ids.includes(id));
  const reopenWith = (folder, change) => reopen(folder, { packs: provingPacks(change) });
  const idsOf = ({ notices }, code) => notices.filter((notice) => notice.code === code).map(({ id }) => id);

  test('cards that are added or reordered leave ids their meaning, and the fight starts again', async () => {
    const { run: before, folder } = await savedAt(inCrypt);
    const { run, recorder, loaded } = await reopenWith(folder, ({ sacrifices }) => {
      sacrifices.reverse().unshift({ ...sacrifices[0], id: 'novelty' });
    });
    const { state, tick } = before.snapshot().stageStart;
    expect(codesOf(loaded)).toEqual(['packs_changed', 'stage_restarted']);
    expect([run.state.snapshot(), run.tick, run.liveEnemies]).toEqual([state, tick, []]);
    playUntil(run, () => run.tick > tick + 70);
    expect(verifyReplay(recorder.replay(), run).verdict).toBe('verified');
  });

  test('aliases are followed, for cards, taxes, stages, the loadout and the tally', async () => {
    const { folder } = await savedAt(inCrypt);
    const { run, loaded } = await reopenWith(folder, (pack) => {
      Object.assign(pack, JSON.parse(JSON.stringify(pack).replace(/"(pyre|stiff|crypt|gate|laden)"/g, '"new_$1"')));
      pack.aliases = {
        sacrifices: { pyre: 'new_pyre' },
        taxes: { stiff: 'new_stiff' },
        stages: { crypt: 'new_crypt', gate: 'new_gate' },
        loadouts: { laden: 'new_laden' },
      };
    });
    expect(idsOf(loaded, 'renamed').sort()).toEqual(['crypt', 'laden', 'pyre', 'stiff']);
    expect([run.stage.id, run.loadout.id, run.state.actionTaxes]).toEqual(['new_crypt', 'new_laden', ['new_stiff']]);
    expect(run.state.sacrificeHistory).toContain('new_pyre');
    expect(run.tally.dealt.map(({ cause }) => cause)).toContain('new_pyre');
  });

  test('a removed pack and its card are named, the rest goes on, and the file survives', async () => {
    const card = { id: 'gift', displayName: 'Gift', strength: 1, roles: ['CONTINUATION'], tags: ['modded'] };
    const mod = {
      manifest: { id: 'mod', version: '1.0.0', dependencies: ['proving'] },
      sacrifices: [{ ...card, costMaxHpMultiplier: 0.5, rewardAdditive: 1 }],
    };
    const [modded, folder] = [{ packs: [...provingPacks(), mod] }, newFolder()];
    const { run: before } = await playedRun(atStart, modded);
    before.debugApplySacrifice('gift');
    before.beginBoss();
    await folder.slot(before).save({ run: before, profile: PROFILE });

    const { run, slot, loaded } = await reopen(folder);
    expect(loaded.notices.slice(0, 2).map(({ message }) => message)).toEqual([
      'The pack "mod" 1.0.0 is not loaded.',
      'The card "gift" is no longer in the packs, and was left out.',
    ]);
    expect(run.state.sacrificeHistory).toEqual(['ember', 'pyre', 'splinter', 'wisp']);
    expect([run.phase, run.state.maxHp, run.state.tagCount('modded')]).toEqual(['boss', 200, 0]);
    await slot.save({ run });
    const original = await reopen(folder, modded, { name: BACKUP });
    expect([original.loaded.notices, original.run.snapshotHash()]).toEqual([[], before.snapshotHash()]);
  });

  test('an offer keeps the cards that are left', async () => {
    const { run: before, folder } = await savedAt(atAltar);
    const [gone, ...kept] = offerOf(before);
    const { run, loaded } = await reopenWith(folder, (pack) => {
      pack.sacrifices = without(pack.sacrifices, gone).map((card) => ({ ...card, bannedWith: [] }));
    });
    expect([offerOf(run), idsOf(loaded, 'left_out')]).toEqual([kept, [gone]]);
  });

  test.each([
    [['crypt'], 'second_altar'],
    [['gate', 'crypt', 'second_altar'], 'throne'],
    [['first_altar', 'crypt', 'second_altar', 'throne'], 'gate'],
  ])('without the stages %j, a run in the crypt goes on from %s', async (gone, stageId) => {
    const { folder } = await savedAt(inCrypt);
    const { run, loaded } = await reopenWith(folder, (pack) => (pack.stages = without(pack.stages, ...gone)));
    expect([run.stage.id, idsOf(loaded, 'left_out'), idsOf(loaded, 'adjusted')]).toEqual([
      stageId,
      ['crypt'],
      [stageId],
    ]);
    expect(run.step().ok).toBe(stageId !== 'second_altar');
  });

  test('with none of its stages left, the run is left out and the profile stays', async () => {
    const { folder } = await savedAt(atStart);
    const { loaded } = await reopenWith(folder, (pack) => (pack.stages = [{ ...pack.stages[0], id: 'elsewhere' }]));
    expect(loaded).toMatchObject({ run: undefined, profile: PROFILE });
  });

  test('stats are brought within a new balance', async () => {
    const { folder } = await savedAt(atStart);
    const { run, loaded } = await reopenWith(folder, (pack, { balance }) => {
      pack.loadouts[0].sacrifices = [];
      balance.floors.maxStamina = 95;
      balance.caps.imbalance = 20;
    });
    expect([run.state.maxStamina, run.state.imbalance, idsOf(loaded, 'adjusted').length]).toEqual([95, 20, 2]);
  });

  test('a lost run keeps its result, though its victors are gone from the packs', async () => {
    const { run: before, folder } = await savedAt(inGate);
    before.debugDamage(10_000);
    const slot = folder.slot(before);
    await slot.load();
    await slot.save({ run: before });
    const { run } = await reopenWith(folder, (pack) => (pack.enemies = without(pack.enemies, 'spitter')));
    expect([run.phase, run.state.runStatus]).toEqual(['result', 'defeat']);
  });
});
