// Seeded damage to saves, snapshots and replays. Set MUTATIONS to try more of each.
import { parseReplay, Recorder, RNGService, SaveSlot, ScabbardError, verifyReplay } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { botMove, playUntil, provingPacks } from './proving-ground.js';
import { atStage, atTick, newRun, playedRun, resealed, viaJson } from './support.js';

const COUNT = Number(process.env.MUTATIONS ?? 50);
const NUMBERS = [0, -1, 1, 0.5, 3, 1e-300, 999, 999_999, -999_999, 2 ** 31, 1e14, 1e18, 1e308, -1e308];
const WORDS = ['', '__proto__', 'constructor', 'player', 'warden', 'mite', 'spiral', 'slash', 'dead', 'attack'];
const STATES = ['heal', 'dodge', 'block', 'hurt', 'ATTACK', 'HURT', 'active', 'boss', 'result', 'idle', 'gate'];
const OTHERS = [null, true, [], {}, [[]], { a: 1 }];

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** Mostly to another value of the same type, which is what gets past a schema. Returns what it did. */
function mutateValue(root, random) {
  const pick = (items) => items[random.randiRange(0, items.length - 1)];
  const places = placesIn(root);
  // By the field's name first, or the crowd's many fields would take every turn.
  const name = pick([...new Set(places.map(([, key]) => key))]);
  const [parent, key] = pick(places.filter(([, each]) => each === name));
  const [old, roll] = [parent[key], random.randf()];
  if (roll < 0.05) delete parent[key];
  else if (roll < 0.15) parent[key] = viaJson(pick([...OTHERS, ...NUMBERS, ...WORDS]));
  else if (typeof old === 'number') parent[key] = pick(NUMBERS);
  else if (typeof old === 'string') parent[key] = roll < 0.8 ? pick([...WORDS, ...STATES]) : mutateText(old, random);
  else if (Array.isArray(old)) parent[key] = roll < 0.6 ? [...old, ...viaJson(old)] : old.slice(1);
  else parent[key] = viaJson(pick([null, ...places.filter(([, each]) => each === key).map(([at]) => at[key])]) ?? null);
  return `${key} = ${JSON.stringify(parent[key])?.slice(0, 80)}`;
}

function mutateText(text, random) {
  const at = random.randiRange(0, text.length);
  const character = String.fromCharCode(random.randiRange(0, 127));
  const tails = ['', character + text.slice(at + 1), text.slice(at + random.randiRange(1, 40)), text.slice(at >> 1)];
  return text.slice(0, at) + tails[random.randiRange(0, 3)];
}

/** Half are damaged as text. The other half have a value changed and a checksum that fits. */
function mutateFile(text, random) {
  if (random.randf() < 0.5) return mutateText(text, random);
  return JSON.stringify(resealed(JSON.parse(text), (fields) => mutateValue(fields, random)));
}

function memoryStorage(text) {
  const files = new Map([['save', text]]);
  return {
    files,
    read: async (name) => files.get(name),
    write: async (name, next) => Boolean(files.set(name, next)),
    copy: async (from, to) => Boolean(files.set(to, files.get(from))),
  };
}

/** Whatever was accepted must play on, and must be fit to save and restore again. */
function playOn(run, ticks = 20) {
  for (let i = 0; i < ticks && run.phase !== 'result' && run.phase !== 'boot'; i++) botMove(run);
  run.restore(viaJson(run.snapshot()));
}

test('a changed snapshot is refused with the run untouched, or plays on', async () => {
  const { run } = await playedRun(atTick(0));
  const moments = [
    atTick(170),
    atStage('first_altar'),
    (each) => each.boss?.phase === 1 && each.liveEnemies.length > 2,
  ];
  const snapshots = moments.map((isThere) => playUntil(run, () => isThere(run)).snapshot());
  const random = new RNGService(1).stream('snapshots');
  const seen = new Set();
  const faults = [];
  for (let i = 0; i < 2 * COUNT; i++) {
    const snapshot = viaJson(snapshots[i % snapshots.length]);
    const change = mutateValue(snapshot, random);
    run.restore(snapshots[1]);
    const before = run.snapshotHash();
    try {
      run.restore(viaJson(snapshot));
    } catch (error) {
      if (!(error instanceof ScabbardError) || run.snapshotHash() !== before)
        faults.push(`${change}: ${String(error)}`);
      seen.add('refused');
      continue;
    }
    try {
      playOn(run);
      seen.add('played');
    } catch (error) {
      faults.push(`${change}: later, ${String(error)}`);
    }
  }
  expect([...new Set(faults)]).toEqual([]);
  expect(seen.size).toBe(2);
});

test('a changed save always loads, and is copied before it is replaced unless it was taken whole', async () => {
  const { run, recorder } = await playedRun(atTick(130));
  const original = memoryStorage();
  await new SaveSlot({ storage: original, name: 'save', registry: run.registry }).save({ run, recorder, profile: [1] });
  const modded = await newRun({ packs: provingPacks((pack) => pack.enemies[0].maxHp++) });
  const players = [
    { run, recorder },
    { run: modded, recorder: new Recorder(modded) },
  ];
  const random = new RNGService(1).stream('saves');
  const seen = new Set();
  for (let i = 0; i < COUNT; i++) {
    const text = mutateFile(original.files.get('save'), random);
    const [storage, player] = [memoryStorage(text), players[i % 2]];
    const slot = new SaveSlot({ storage, name: 'save', registry: player.run.registry });
    const loaded = await slot.load();
    const resumed = slot.resume(player.run, player.recorder);
    if (resumed.ok) playOn(player.run, 5);
    await slot.save(player);
    const isTakenWhole = loaded.notices.length + resumed.notices.length === 0;
    // A run that is still in boot saves nothing, so the text stays where it was.
    if (player.run.phase === 'boot') expect([...storage.files]).toEqual([['save', text]]);
    else expect(storage.files.get('save.migration-backup')).toBe(isTakenWhole ? undefined : text);
    seen.add(resumed.ok);
  }
  expect(seen.size).toBe(2);
});

test('a changed replay is refused or judged, and verifies only if it ends in the true state', async () => {
  const { run, recorder } = await playedRun(atTick(10));
  run.debugDamage(3);
  playUntil(run, () => run.tick >= 70);
  const [text, hash] = [JSON.stringify(recorder.replay()), run.snapshotHash()];
  const random = new RNGService(1).stream('replays');
  const seen = new Set();
  for (let i = 0; i < 2 * COUNT; i++) {
    let replay;
    try {
      replay = parseReplay(mutateFile(text, random));
    } catch (error) {
      expect(error).toBeInstanceOf(ScabbardError);
      seen.add('refused');
      continue;
    }
    const result = verifyReplay(replay, run);
    expect(result.verdict === 'verified' && result.hash !== hash).toBe(false);
    seen.add(result.verdict);
  }
  expect(seen.size).toBe(4);
});
