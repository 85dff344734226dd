// All of the released corpus, through the library. A failure here is a fault in the code: never record the files again.
import { parseReplay, ReplayPlayer, verifyReplay } from 'excalibur-scabbard/core';
import { describe, expect, test } from 'vitest';
import {
  commandsAfter,
  corpus,
  corpusText,
  folderWith,
  giveCommands,
  positionOf,
  replayFile,
  resumeFrom,
  runFor,
  saveFile,
} from '../../support/corpus.js';

const replayOf = (entry) => parseReplay(corpusText(replayFile(entry)));

describe('a replay from release 0.1.0', () => {
  test.for(corpus.replays)('$name verifies to its hash', async (entry) => {
    const { ticks, outcome, hash, isUnassisted } = entry;
    expect(verifyReplay(replayOf(entry), await runFor(entry))).toMatchObject({
      verdict: 'verified',
      differences: [],
      ticks,
      outcome,
      hash,
      isUnassisted,
    });
  });

  test('ends on its hash after seeking forward and back', async () => {
    const entry = corpus.replays.find(({ name }) => name === 'boss-abbess');
    const run = await runFor(entry);
    const player = new ReplayPlayer(replayOf(entry), run);
    for (const tick of [3000, 1234, 0, entry.ticks]) player.seek(tick);
    expect(player.divergence).toBeUndefined();
    expect(run.snapshotHash()).toBe(entry.hash);
  });
});

test.for(corpus.saves)('the save $name can be saved again, and still ends in one whole replay', async (entry) => {
  const folder = folderWith(saveFile(entry), 'game.json');
  const commands = commandsAfter(entry);
  const half = Math.floor(commands.length / 2);

  const first = await resumeFrom(folder, entry);
  giveCommands(first.run, commands.slice(0, half));
  expect(await first.slot.save({ run: first.run, recorder: first.recorder })).toEqual({ backup: undefined });

  const { run, recorder, notices } = await resumeFrom(folder, entry);
  expect(notices).toEqual([]);
  giveCommands(run, commands.slice(half));
  const replay = recorder.replay();
  expect({ ...positionOf(run), head: replay.head }).toEqual(entry.after);
  expect(verifyReplay(replay, await runFor(entry))).toMatchObject({
    verdict: 'verified',
    isUnassisted: true,
    ticks: entry.after.tick,
    hash: entry.after.hash,
  });
});

/** For each event, the name of what it shows to have acted. */
const ACTED = {
  sacrifice_applied: ({ definitionId }) => `card ${definitionId}`,
  trigger_fired: ({ cardId, op }) => `trigger ${cardId} ${op}`,
  attack_released: ({ attackId }) => `attack ${attackId}`,
  projectile_launched: ({ projectileId }) => `projectile ${projectileId}`,
  status_applied: ({ statusId }) => `status ${statusId}`,
  enemy_died: ({ enemyId }) => `enemy ${enemyId}`,
  boss_died: ({ bossId }) => `boss ${bossId}`,
  player_state_changed: ({ to }) => `state ${to}`,
  hit_blocked: ({ parried }) => (parried ? 'parry' : 'block'),
  action_refused: ({ reason }) => `refusal ${reason}`,
};

function everythingIn({ sacrifices, attacks, projectiles, statuses, enemies, bosses }) {
  const named = (kind, ids) => [...ids].map((id) => `${kind} ${id}`);
  const opcodesOf = ({ id, triggers }) => triggers.flatMap((trigger) => trigger.do.map(({ op }) => `${id} ${op}`));
  return [
    ...named('card', sacrifices.keys()),
    ...named('trigger', [...sacrifices.values()].flatMap(opcodesOf)),
    ...named('attack', attacks.keys()),
    ...named('projectile', projectiles.keys()),
    ...named('status', statuses.keys()),
    ...named('enemy', enemies.keys()),
    ...named('boss', bosses.keys()),
    ...named('state', ['idle', 'move', 'attack', 'heavy_attack', 'dodge', 'block', 'heal', 'hurt', 'dead']),
    ...named('refusal', ['locked', 'stamina', 'unavailable']),
    'block',
    'parry',
  ];
}

test('when the replays are watched, everything in the packs acts at least once', async () => {
  const idle = new Set(everythingIn((await runFor({ packs: ['hive'] })).registry));
  for (const entry of corpus.replays) {
    const run = await runFor(entry);
    for (const [event, nameOf] of Object.entries(ACTED)) run.events.on(event, (fields) => idle.delete(nameOf(fields)));
    const player = new ReplayPlayer(replayOf(entry), run);
    while (!player.isFinished) player.step();
    expect(run.snapshotHash(), entry.name).toBe(entry.hash);
  }
  expect([...idle]).toEqual([]);
});
