// Plays extreme packs, and prints a line of JSON for each. It is a program of its own, so that a test can bound its heap.
// Usage: play.ts <most ticks> <most work> <seed>...
import { createRun, ScabbardError } from 'excalibur-scabbard/core';
import { featuresOfEvent, featuresOfState } from './features.ts';
import { packsOf } from './pack.ts';

const ACTIONS = ['attack', 'attack', 'block', 'heavy_attack', 'attack', 'dodge', 'heal'];
const RESTORE_EVERY = Number(process.env.RESTORE_EVERY ?? 16);

function advance(run) {
  const { tick, phase, doors, offeredSacrifice } = run;
  if (phase === 'sacrifice') {
    if (doors.length > 0) run.chooseDoor(doors.at(-1));
    const { ok, reason } = run.confirmSacrifice(offeredSacrifice);
    if (!ok) throw new Error(`The altar cannot be left: ${reason}`);
    return;
  }
  const action = ACTIONS[Math.floor(tick / 5) % ACTIONS.length];
  const move = { x: tick % 40 < 25 ? 1 : -1, y: tick % 30 < 20 ? 1 : -1 };
  run.step({ move, aim: tick % 2 === 0 ? undefined : tick / 7, pressed: [action], held: tick % 5 < 4 ? [action] : [] });
}

function requireFinite(value, path) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${path} has ${value}.`);
  if (typeof value === 'object') for (const key in value) requireFinite(value[key], path);
}

function firstDifference(a, b, path = '') {
  if (a === b) return undefined;
  if (!a || !b || typeof a !== 'object') return `${path}: ${JSON.stringify(a)} became ${JSON.stringify(b)}`;
  return Object.keys({ ...a, ...b }).reduce(
    (found, key) => found ?? firstDifference(a[key], b[key], `${path}.${key}`),
    undefined,
  );
}

function requireState(run, saved, when) {
  const difference = firstDifference(JSON.parse(saved), run.snapshot());
  if (difference) throw new Error(`Tick ${run.tick} differs ${when}, at ${difference}`);
}

/** Goes back to a snapshot through JSON, as a save does. */
function restore(run, saved) {
  run.restore(JSON.parse(saved));
  requireState(run, saved, 'once restored');
}

function save(run) {
  const snapshot = run.snapshot();
  requireFinite(snapshot, `The snapshot of tick ${run.tick}`);
  return JSON.stringify(snapshot);
}

function play(run, seed, mostTicks, workToSpend) {
  const { work } = run.services;
  const [limits, features] = [new Set(), new Set()];
  let [events, mostEvents, mostWork] = [0, 0, 0];
  const measure = (command) => {
    const before = work.total;
    events = 0;
    command();
    mostEvents = Math.max(mostEvents, events);
    mostWork = Math.max(mostWork, work.total - before);
    for (const feature of featuresOfState(run)) features.add(feature);
  };
  run.events.on('limit_reached', ({ limit }) => limits.add(limit));
  run.events.onAny((event) => {
    events++;
    requireFinite(event, event.event);
    for (const feature of featuresOfEvent(event)) features.add(feature);
  });

  measure(() => run.startRun(seed, false, { loadoutId: 'all' }));
  const goesOn = () => run.phase !== 'result' && run.tick < mostTicks && (run.tick === 0 || work.total < workToSpend);
  while (goesOn()) {
    const before = (run.tick - 2) % RESTORE_EVERY === 0 && save(run);
    measure(() => advance(run));
    if (!before) continue;
    const after = save(run);
    restore(run, before);
    advance(run);
    requireState(run, after, 'when played again');
  }
  restore(run, save(run));
  return { tick: run.tick, mostEvents, mostWork, limits: [...limits], features: [...features] };
}

async function tryPack(seed, mostTicks, workToSpend) {
  let [run, listenerError] = [];
  try {
    run = await createRun({ packs: packsOf(seed), onListenerError: (error) => (listenerError ??= error) });
    const played = play(run, seed, mostTicks, workToSpend);
    if (listenerError) throw listenerError;
    return played;
  } catch (error) {
    const isRefusal = !run && error instanceof ScabbardError && ['INVALID_PACK', 'LIMIT_EXCEEDED'].includes(error.code);
    return isRefusal ? { refusal: error.message } : { tick: run?.tick, fault: error.stack };
  } finally {
    run?.dispose();
  }
}

const [mostTicks, workToSpend, ...seeds] = process.argv.slice(2).map(Number);
for (const seed of seeds) console.log(JSON.stringify({ seed, ...(await tryPack(seed, mostTicks, workToSpend)) }));
