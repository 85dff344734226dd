// One run of frozen packs that use the open rules, routes, ranks and props, as release 0.2.0 stored it. A failure here
// is a fault in the code: never write the files again.
import { createRegistry, createRun, parseReplay, Recorder, ReplayPlayer, verifyReplay } from 'excalibur-scabbard/core';
import { expect, onTestFinished, test } from 'vitest';
import { giveCommands, positionOf } from '../../support/corpus.js';
import { OPEN_CODE } from './open-rules-code.js';
import { fixture, newFolder } from './support.js';

const packs = JSON.parse(fixture('open-rules-packs.json'));
const replay = parseReplay(fixture('open-rules-replay.json'));
const END = { ticks: 1815, outcome: 'victory', hash: '5bd6ffc72e5fd4f8' };

/** Between them, they hold every field that a snapshot has only while a rule needs it. */
const SAVES = [
  { tick: 2, phase: 'wave', hash: '3c7d96a7df926388', holds: 'isStanding isMixed team rankId' },
  { tick: 372, phase: 'wave', hash: '1d9c14e26039581c', holds: 'timeline more course speed baseDamage definition' },
  { tick: 610, phase: 'wave', hash: '25ca58fea13d0da6', holds: 'hurtTicks extraHp extras stats stance cooldowns' },
  { tick: 925, phase: 'sacrifice', hash: '06f8746898beb9c3', holds: 'doorId' },
  { tick: 1563, phase: 'boss', hash: '2775e3c64338eca6', holds: 'routeId readyAt' },
];

async function open() {
  const run = await createRun({ packs, ...OPEN_CODE });
  onTestFinished(() => run.dispose());
  return run;
}

/** What the run was given once it stood at a hash. */
async function commandsFrom({ tick, hash }) {
  const watched = await open();
  const player = new ReplayPlayer(replay, watched);
  const commands = [];
  let hasArrived = false;
  watched.on('dispatched', ({ command }) => {
    if (hasArrived) commands.push(command);
    else hasArrived = watched.tick === tick && watched.snapshotHash() === hash;
  });
  while (!player.isFinished) player.step();
  return commands;
}

test('the packs load, with the same content hashes', () => {
  expect(createRegistry(packs).packs.map(({ id, hash }) => [id, hash])).toEqual([
    ['base', '64f064bc1b3599ab'],
    ['open', 'a994784da06a8e03'],
  ]);
});

test('the replay, which applies statuses and chooses a door, plays to its hash', async () => {
  expect(replay.commands.map(({ command }) => command)).toEqual(
    expect.arrayContaining([
      { type: 'apply_status', statusId: 'vigour' },
      { type: 'apply_status', statusId: 'vigour', stacks: 2, targetId: 'wolf#4' },
      { type: 'choose_door', routeId: 'cellar' },
    ]),
  );
  expect(verifyReplay(replay, await open())).toMatchObject({ verdict: 'verified', differences: [], ...END });
});

test.for(SAVES)('the save of tick $tick goes on from there, and ends in the same replay', async ({ holds, ...at }) => {
  const [run, folder] = [await open(), newFolder()];
  const [recorder, slot] = [new Recorder(run), folder.slot(run)];
  folder.put(fixture(`open-rules-save-${at.tick}.json`));
  expect(await slot.load()).toMatchObject({ notices: [], profile: { wins: 3 } });
  expect(slot.resume(run, recorder)).toEqual({ ok: true, notices: [] });
  expect(positionOf(run)).toEqual(at);
  const snapshot = JSON.stringify(run.snapshot());
  expect(holds.split(' ').filter((field) => !snapshot.includes(`"${field}":`))).toEqual([]);

  giveCommands(run, await commandsFrom(at));
  expect(recorder.replay()).toMatchObject({ ...END, head: '10ea9ab5972b6e64' });
});
