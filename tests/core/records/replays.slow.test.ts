import { parseReplay, Recorder, ReplayPlayer, RNGService, TICK_RATE } from 'excalibur-scabbard/core';
import { describe, expect, test } from 'vitest';
import { ACTIONS, emptyRoom } from './empty-room.js';
import { SEED } from './proving-ground.js';
import { newRun } from './support.js';

describe('recording', () => {
  test('15 minutes stay under 200 kB, with aim and stick at random on every tick', async () => {
    const run = await newRun(emptyRoom());
    const recorder = new Recorder(run);
    const random = new RNGService(1).stream('input');
    run.startRun(SEED);
    for (let tick = 0; tick < 15 * 60 * TICK_RATE; tick++) {
      run.step({
        move: { x: random.randf() * 2 - 1, y: random.randf() * 2 - 1 },
        aim: random.randf() * 7,
        pressed: random.randf() < 4 / TICK_RATE ? [ACTIONS[random.randiRange(0, 4)]] : [],
        held: tick % 100 < 20 ? ['block'] : [],
      });
    }
    const text = JSON.stringify(recorder.replay());
    expect(text.length).toBeLessThan(200_000);
    const player = new ReplayPlayer(parseReplay(text), run);
    player.seek(2 * 60 * TICK_RATE + 30);
    expect(player).toMatchObject({ tick: 7230, divergence: undefined });
  });
});
