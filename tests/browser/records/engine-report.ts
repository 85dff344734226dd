import { createRun, parseReplay, Recorder, ReplayPlayer, verifyReplay } from 'excalibur-scabbard/core';
import { botMove } from '../../core/records/proving-ground.js';

/** What this JavaScript engine makes of some replays: it verifies, seeks, and records the same run by itself. */
export async function engineReport(games) {
  const reports = [];
  for (const { packs, replayText, isOnlyVerified } of games) {
    const run = await createRun({ packs });
    const replay = parseReplay(replayText);
    const verification = verifyReplay(replay, run);
    if (isOnlyVerified) {
      reports.push({ verification });
      run.dispose();
      continue;
    }

    const player = new ReplayPlayer(replay, run);
    player.seek(500);
    player.seek(250);
    const hashOfEachTick = Array.from({ length: 200 }, () => (player.step(), run.snapshotHash()));

    const recorder = new Recorder(run);
    run.startRun(replay.seed, false, { loadoutId: replay.loadoutId ?? undefined });
    while (run.tick < 600 && run.phase !== 'result') botMove(run);
    reports.push({ verification, hashOfEachTick, ownReplay: recorder.replay() });
    run.dispose();
  }
  return reports;
}
