import {
  parseReplay,
  Recorder,
  ReplayPlayer,
  RNGService,
  RULES_VERSION,
  TICK_RATE,
  verifyReplay,
} from 'excalibur-scabbard/core';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Keyframes } from '../../../core/records/keyframes.js';
import { botMove, playUntil, provingPacks, SEED } from './proving-ground.js';
import { atStage, atTick, newRun, playedRun, resealed, viaJson } from './support.js';

const failure = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
const record = async (options) => (await playedRun(atTick(400), options)).recorder.replay();
let usualReplay;
const shortReplay = () => (usualReplay ??= record());
const ACTIONS = ['attack', 'block', 'dodge', 'heal', 'heavy_attack'];

/** Nobody ever appears, so the run lasts as long as it is stepped. */
const emptyRoom = () => ({
  packs: provingPacks((pack) => (pack.stages[0].spawns = [{ enemy: 'mite', delayTicks: 1_000_000 }])),
});

function logOf(run) {
  const log = [];
  run.events.onAny((event) => log.push({ ...event, runId: undefined }));
  return log;
}

describe('recording', () => {
  test('a replay publishes the very events of the run that it recorded', async () => {
    const [live, watched] = [await newRun(), await newRun()];
    const [liveLog, watchedLog] = [logOf(live), logOf(watched)];
    const recorder = new Recorder(live);
    live.startRun(3, false, { loadoutId: 'laden' });
    playUntil(live, () => atStage('crypt')(live));
    const player = new ReplayPlayer(parseReplay(JSON.stringify(recorder.replay())), watched);
    while (!player.isFinished) player.update();
    expect(player.divergence).toBeUndefined();
    expect(watchedLog).toEqual(liveLog);
    expect(watched.snapshotHash()).toBe(live.snapshotHash());
  });

  test('any inputs come back exactly as they were played', async () => {
    const run = await newRun(emptyRoom());
    const recorder = new Recorder(run);
    const commands = [];
    run.on('dispatched', ({ command }) => command.type === 'step' && commands.push(command));
    const axis = fc.double({ min: -3, max: 3, noNaN: true });
    const fields = {
      move: fc.record({ x: axis, y: axis }),
      aim: fc.double({ min: -50, max: 50, noNaN: true }),
      pressed: fc.shuffledSubarray(ACTIONS),
      held: fc.shuffledSubarray(ACTIONS),
    };
    const inputs = fc.array(fc.option(fc.record(fields, { requiredKeys: [] }), { nil: undefined }), { size: 'medium' });
    const property = fc.property(inputs, (each) => {
      run.startRun(SEED);
      for (const input of each) run.step(input);
      const played = commands.splice(0);
      const player = new ReplayPlayer(recorder.replay(), run);
      while (!player.isFinished) player.step();
      expect(commands.splice(0)).toEqual(played);
      expect(player.divergence).toBeUndefined();
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('debug commands and commands from listeners replay, and mark the run as assisted', async () => {
    const { run, recorder } = await playedRun(atTick(30));
    expect(verifyReplay(recorder.replay(), await newRun()).isUnassisted).toBe(true);
    run.events.once('hit_dealt', () => run.debugSpawnReferenceEnemy());
    run.debugApplySacrifice('fury');
    expect(run.confirmSacrifice('leech').ok).toBe(false);
    playUntil(run, () => run.tick >= 240);
    run.beginBoss();
    run.debugDamage(10_000);
    const replay = recorder.replay();
    const types = ['debug_apply_sacrifice', 'debug_spawn_reference_enemy', 'begin_boss', 'debug_damage'];
    expect(replay.commands.map(({ command }) => command.type)).toEqual(types);
    expect(verifyReplay(replay, await newRun())).toMatchObject({
      verdict: 'verified',
      outcome: 'defeat',
      isUnassisted: false,
    });
  });

  test('a restart begins a new recording, which needs nothing of the run before it', async () => {
    const { run, recorder } = await playedRun(atTick(200));
    run.restartRun(false);
    playUntil(run, () => run.tick >= 130);
    expect(recorder.replay()).toMatchObject({ seed: run.state.runSeed, ticks: 130, start: null });
    expect(verifyReplay(recorder.replay(), await newRun()).verdict).toBe('verified');
  });

  test('after a restore, or when made in mid-run, a recorder begins from a snapshot', async () => {
    const { run, recorder } = await playedRun(atTick(100));
    run.restore(run.snapshot());
    const late = new Recorder(run);
    playUntil(run, () => run.tick >= 230);
    expect(late.replay()).toEqual(recorder.replay());
    expect(verifyReplay(viaJson(late.replay()), await newRun())).toMatchObject({
      verdict: 'verified',
      ticks: 130,
      hash: run.snapshotHash(),
      isUnassisted: false,
    });
  });

  test('there is no replay before a run, or after dispose', async () => {
    const run = await newRun();
    const recorder = new Recorder(run);
    expect(recorder.replay()).toBeUndefined();
    run.startRun(SEED);
    recorder.dispose();
    run.step();
    expect(recorder.replay()).toBeUndefined();
  });

  test('a recorder that has missed a tick says so, and gives no false replay', async () => {
    const { run, recorder } = await playedRun(atTick(5));
    run.removeAllListeners().step();
    expect(() => recorder.replay()).toThrow(failure('NOT_READY', /has not received tick 6/));
  });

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

describe('verifying', () => {
  test('it publishes nothing', async () => {
    const run = await newRun();
    const log = logOf(run);
    run.on('phase_changed', (event) => log.push(event));
    expect(verifyReplay(await shortReplay(), run)).toMatchObject({ verdict: 'verified', ticks: 400, outcome: null });
    expect(log).toEqual([]);
  });

  test('it names the first checkpoint that differs', async () => {
    const replay = resealed(await shortReplay(), ({ commands }) =>
      commands.push({ tick: 130, command: { type: 'debug_damage', amount: 1 } }),
    );
    const { verdict, divergence, message } = verifyReplay(replay, await newRun());
    expect(verdict).toBe('diverged');
    expect(divergence).toMatchObject({ tick: 180, lastGoodTick: 120 });
    expect(message).toMatch(/tick 180 \(0:03\).*checkpoint 3/);
  });

  test.each([
    [{ outcome: 'victory' }, /outcome is null, but victory was recorded/],
    [{ hash: '0123456789abcdef' }, /final hash/],
    [{ commands: [{ tick: 9, command: { type: 'confirm_sacrifice', cardId: 'fury' } }] }, /needs the sacrifice phase/],
  ])('a false claim does not pass: %j', async (claim, message) => {
    const replay = resealed({ ...(await shortReplay()), ...claim });
    expect(verifyReplay(replay, await newRun())).toMatchObject({
      verdict: 'diverged',
      outcome: null,
      message: expect.stringMatching(message),
    });
  });

  test('a replay from other rules, packs and code opens, says all that differs, and is not played', async () => {
    const mod = { manifest: { id: 'mod', version: '2.0.0' } };
    const code = { behaviours: { lurk() {} }, playerStates: { kneel: { step: () => 'idle' } } };
    const recorded = await record({ packs: [...provingPacks(), mod], ...code });
    const replay = parseReplay(JSON.stringify(resealed({ ...recorded, rulesVersion: RULES_VERSION + 1 })));
    const run = await newRun({
      packs: provingPacks((pack) => {
        pack.manifest.version = '1.1.0';
        pack.enemies[0].maxHp++;
      }),
    });
    const { verdict, differences } = verifyReplay(replay, run);
    expect(verdict).toBe('incompatible');
    expect(differences.map(({ message }) => message)).toEqual([
      expect.stringContaining(`The rules were version ${RULES_VERSION + 1}`),
      'The pack "mod" 2.0.0 is not loaded.',
      'The pack "proving" was 1.0.0 and is now 1.1.0.',
      'The behaviour "lurk" is not registered.',
      'The player state "kneel" is not registered.',
    ]);
    expect(() => new ReplayPlayer(replay, run)).toThrow(failure('REPLAY_MISMATCH', /"mod" 2.0.0 is not loaded/));
    expect(run.phase).toBe('boot');
  });

  test('forced, it verifies over changed text and diverges over changed numbers', async () => {
    const replay = await shortReplay();
    const forced = async (edit) => verifyReplay(replay, await newRun({ packs: provingPacks(edit) }), { force: true });
    expect(await forced((pack) => (pack.enemies[0].displayName = 'Tick'))).toMatchObject({
      verdict: 'verified',
      differences: [{ kind: 'pack', id: 'proving' }],
    });
    expect((await forced((pack) => pack.enemies[0].speed++)).verdict).toBe('diverged');
  });

  test('a behaviour that was registered since is no difference', async () => {
    const run = await newRun({ behaviours: { lurk() {} } });
    expect(verifyReplay(await shortReplay(), run).verdict).toBe('verified');
  });
});

describe('the player', () => {
  test('it pauses, steps while paused, and plays at any speed', async () => {
    const player = new ReplayPlayer(await shortReplay(), await newRun());
    const update = (times) => {
      for (let i = 0; i < times; i++) player.update();
      return player.tick;
    };
    expect(update(3)).toBe(3);
    player.pause();
    expect(update(3)).toBe(3);
    player.step();
    player.play();
    player.speed = 0.25;
    expect(update(8)).toBe(6);
    player.speed = 1e12;
    expect(update(2)).toBe(400);
    expect(() => (player.speed = 0)).toThrow(failure('INVALID_ARGUMENT', /speed/));
  });

  test('it halts at an altar, and tells which card comes next', async () => {
    const { run, recorder } = await playedRun(atStage('crypt'));
    const cardId = run.state.sacrificeHistory.at(-1);
    botMove(run);
    const player = new ReplayPlayer(recorder.replay(), run);
    player.speed = 100_000;
    player.update();
    expect(run.phase).toBe('sacrifice');
    expect(player.nextCommand).toEqual({ type: 'confirm_sacrifice', cardId });
  });

  test('seeking anywhere, in any order, gives the state that playing gives', async () => {
    const { run, recorder } = await playedRun(atTick(0));
    const targets = [0, 1, 119, 120, 121, 500, 960, 1100];
    const hashes = new Map([[0, run.snapshotHash()]]);
    while (run.tick < 1100) {
      botMove(run);
      if (targets.includes(run.tick) && !hashes.has(run.tick)) hashes.set(run.tick, run.snapshotHash());
    }
    const player = new ReplayPlayer(recorder.replay(), run);
    for (const tick of [500, 120, 1100, 0, 960, 119, 1100, 121, 1, 500]) {
      player.seek(tick);
      expect([player.tick, run.snapshotHash(), player.divergence]).toEqual([tick, hashes.get(tick), undefined]);
    }
    player.seek(1e9);
    expect(player).toMatchObject({ tick: 1100, isFinished: true });
    player.seek(-5);
    expect(player).toMatchObject({ tick: 0, isFinished: false });
  });

  test('seeking plays at most two seconds over what it has seen, and announces only the arrival', async () => {
    const run = await newRun();
    const player = new ReplayPlayer(await shortReplay(), run);
    player.seek(400);
    const heard = logOf(run);
    run.on('state_ready', ({ restored }) => heard.push({ restored }));
    const step = run.encounter.step.bind(run.encounter);
    let steps = 0;
    run.encounter.step = (input) => {
      steps++;
      step(input);
    };
    player.seek(359);
    expect(steps).toBeGreaterThan(0);
    expect(steps).toBeLessThan(2 * TICK_RATE);
    expect(heard).toEqual([{ restored: true }]);
  });

  test('keyframes thin out evenly when they outgrow their memory', () => {
    const keyframes = new Keyframes(4 * '{}'.length);
    for (let tick = 60; tick <= 1500; tick += 60) keyframes.offer(tick, 0, {});
    const found = [479, 480, 1439, 9999].map((tick) => keyframes.latestUpTo(tick)?.tick);
    expect(found).toEqual([undefined, 480, 960, 1440]);
  });

  test('a listener of the run cannot move it', async () => {
    const errors = [];
    const run = await newRun({ onListenerError: (error) => errors.push(error.code) });
    const player = new ReplayPlayer(await shortReplay(), run);
    run.once('dispatched', () => player.step());
    player.step();
    player.seek(400);
    expect([errors, player.divergence]).toEqual([['NOT_READY'], undefined]);
  });
});

describe('the file', () => {
  test('it reads the same with a byte-order mark, CRLF and indentation', async () => {
    const replay = await shortReplay();
    expect(parseReplay(`\uFEFF${JSON.stringify(replay, null, 4).replaceAll('\n', '\r\n')}\r\n`)).toEqual(replay);
  });

  test('what is wrong with a bad one is named', async () => {
    const replay = await shortReplay();
    const edited = (edit) => JSON.stringify(resealed(replay, edit));
    const bomb = Buffer.from(deflateSync(new Uint8Array(5_000_000))).toString('base64');
    const cases = [
      ['', 'INVALID_REPLAY', /cut short or damaged/],
      [JSON.stringify(replay).slice(0, 500), 'INVALID_REPLAY', /Line 1, column \d+/],
      ['{"format":"scabbard-save"}', 'INVALID_REPLAY', /not a replay.*"scabbard-save"/],
      [JSON.stringify({ ...replay, seed: 8 }), 'INVALID_REPLAY', /checksum/],
      [JSON.stringify({ ...replay, formatVersion: 99 }), 'NEWER_FORMAT', /version 99/],
      [edited((each) => each.checkpoints.reverse()), 'INVALID_REPLAY', /do not lead to its head/],
      [edited((each) => each.ticks++), 'INVALID_REPLAY', /holds 400 of 401 ticks/],
      [edited((each) => (each.ticks = 1e9)), 'INVALID_REPLAY', /ticks: Too big/],
      [edited((each) => (each.inputs[0].aim = bomb)), 'INVALID_REPLAY', /holds more than 400 ticks/],
      [
        edited((each) => each.commands.push({ tick: 1, command: { type: 'restart_run' } })),
        'INVALID_REPLAY',
        /cannot hold/,
      ],
      ['['.repeat(100_000), 'LIMIT_EXCEEDED', /nesting/],
      [' '.repeat(32_000_001), 'LIMIT_EXCEEDED', /characters/],
    ];
    for (const [text, code, message] of cases) expect(() => parseReplay(text)).toThrow(failure(code, message));
  });
});
