// Every test starts its own host, on a free port of loopback.
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, symlinkSync } from 'node:fs';
import { createRun, parseClientView, parseReplay, verifyReplay } from 'excalibur-scabbard/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MAX_BACKLOG_BYTES, MAX_LISTENERS } from '../../../tools/host/event-streams.js';
import { startHost } from '../../../tools/host/server.js';
import { clientOf } from '../../support/host-client.js';
import { frozenBase } from '../../support/packs.js';
import { MARKUP, pitPack, scratch } from '../../support/pit.js';

const TEN_MINUTES = 600_000;
const BOSS_ONLY = pitPack({ stages: pitPack().stages.slice(-1) });
const STEP = { type: 'step', ticks: 10 };
const VISIT = { type: 'visit', companionId: 'moth' };

async function serve({ pack = pitPack(), at = scratch(), ...options } = {}) {
  const time = { now: 1_000_000 };
  const folders = new Map([['pit', at('pit')]]);
  const packs = [frozenBase, pack];
  const host = await startHost({
    packs,
    folders,
    port: 0,
    save: at('save.json'),
    seed: 1,
    clock: () => time.now,
    ...options,
  });
  onTestFinished(() => host.close());
  return { host, at, time, packs, ...clientOf(host.port) };
}

async function inAFight(options = {}) {
  const served = await serve(options);
  await served.playUntil(({ phase }) => phase === 'wave');
  return served;
}

async function withMothFreed(options = {}) {
  const served = await serve({ pack: BOSS_ONLY, ...options });
  await served.playUntil(({ phase }) => phase === 'result');
  return served;
}

function silenceLog() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
}

describe('the journal', () => {
  it('an action sent five times at once happens once', async () => {
    const { post, next, state } = await inAFight();
    const request = { ...(await next()), action: STEP };
    const answers = await Promise.all(Array.from({ length: 5 }, () => post('action', request)));
    expect(answers.map(({ json }) => String(json.verdict)).sort()).toEqual(['APPEND', 'HOLD', 'HOLD', 'HOLD', 'HOLD']);
    expect(await state()).toMatchObject({ epoch: request.epoch, run: { tick: 10 } });
  });

  it('holds an action from another history, and a repeated reset', async () => {
    const { post, next, state } = await inAFight();
    const stale = await post('action', { ...(await next()), parent: 'elsewhere', action: STEP });
    expect(stale.json).toMatchObject({ ok: true, verdict: 'HOLD', reason: 'wrong_parent' });
    const request = await next();
    const first = (await post('reset', request)).json;
    expect((await post('reset', request)).json).toMatchObject({ verdict: 'HOLD', reason: 'wrong_epoch' });
    expect((await state()).run.seed).toBe(first.calculation.result.value);
  });

  it('what the rules refuse is held, and leaves the journal where it was', async () => {
    const { act, state } = await serve();
    const before = await state();
    for (const action of [STEP, VISIT, { type: 'confirm_sacrifice', cardId: 'nothing' }])
      expect(await act(action)).toMatchObject({ ok: true, verdict: 'HOLD', reason: 'refused' });
    expect(await state()).toEqual(before);
  });

  it("a card's calculation is the one that its offer showed", async () => {
    const { act, state } = await serve();
    const [{ id, preview }] = (await state()).run.offer;
    expect((await act({ type: 'confirm_sacrifice', cardId: id })).calculation).toEqual(preview.calculation);
  });

  it('a long step presses once, and stops where the stage ends', async () => {
    const { act } = await inAFight();
    const { calculation, state } = await act({ type: 'step', ticks: 600, input: { pressed: ['dodge'] } });
    expect(state.run).toMatchObject({ status: 'defeat', stats: { currentStamina: state.run.stats.maxStamina } });
    expect(calculation.signals).toContainEqual({ label: 'stepped', value: state.run.tick });
    expect(state.run.tick).toBeLessThan(600);
  });
});

describe('the save', () => {
  it('a restart resumes mid-fight, holds a retry, and keeps the replay whole', async () => {
    const first = await inAFight();
    const request = { ...(await first.next()), action: STEP };
    const { state } = (await first.post('action', request)).json;
    await first.host.close();

    const second = await serve({ at: first.at, seed: 99 });
    expect(await second.state()).toMatchObject(state);
    expect((await second.post('action', request)).json.verdict).toBe('HOLD');
    const { hash } = (await second.act(STEP)).state.run;
    const judge = await createRun({ packs: second.packs });
    onTestFinished(() => judge.dispose());
    const replay = parseReplay((await second.send('/api/replay')).text);
    expect(verifyReplay(replay, judge)).toMatchObject({ verdict: 'verified', hash, ticks: 20, isUnassisted: true });
  });

  it('an action that cannot be saved has not happened, and can be sent again', async () => {
    silenceLog();
    const { at, post, next, state } = await inAFight();
    const [before, request] = [await state(), { ...(await next()), action: STEP }];
    renameSync(at('save.json'), at('aside.json'));
    mkdirSync(at('save.json'));
    expect(await post('action', request)).toMatchObject({ status: 500, json: { ok: false, code: 'STORAGE_FAILED' } });
    expect(await state()).toEqual(before);
    rmdirSync(at('save.json'));
    renameSync(at('aside.json'), at('save.json'));
    expect((await post('action', request)).json).toMatchObject({ verdict: 'APPEND', state: { run: { tick: 10 } } });
  });

  it("a game's code that throws half-way through a step undoes the step", async () => {
    silenceLog();
    let calls = 0;
    const melee = () => {
      if (++calls === 7) throw new Error('a fault in the game');
    };
    const { act } = await inAFight({ code: { behaviours: { melee } } });
    expect(await act(STEP)).toMatchObject({ ok: false, code: 'GAME_CODE_FAILED' });
    expect((await act(STEP)).state.run.tick).toBe(10);
  });

  it('two hosts on one save do not overwrite each other', async () => {
    const first = await inAFight();
    const second = await serve({ at: first.at });
    await second.act(STEP);
    expect(await first.act(STEP)).toMatchObject({ ok: false, code: 'SAVE_CONFLICT' });
    expect(await first.act(STEP)).toMatchObject({ verdict: 'HOLD', state: { run: { tick: 10 } } });
  });

  it('a taken port is an error that leaves the save alone', async () => {
    const { host, at } = await serve();
    const saved = readFileSync(at('save.json'), 'utf8');
    await expect(serve({ at, port: host.port, pack: BOSS_ONLY })).rejects.toMatchObject({ code: 'PORT_UNAVAILABLE' });
    expect(readFileSync(at('save.json'), 'utf8')).toBe(saved);
  });

  it('a damaged save is kept as a backup', async () => {
    const { host, at } = await serve({ at: scratch({ 'save.json': '{ "form' }) });
    expect(host).toMatchObject({ resumed: false, notices: [{ code: 'damaged' }] });
    expect(readFileSync(at(host.backup), 'utf8')).toBe('{ "form');
  });

  it('changed packs move the head, so that a client must look again', async () => {
    const first = await inAFight();
    const request = { ...(await first.next()), action: STEP };
    await first.host.close();
    const second = await serve({ at: first.at, pack: pitPack({ companions: [] }) });
    expect((await second.post('action', request)).json.verdict).toBe('HOLD');
  });

  it('opens a save of the first release', async () => {
    const at = scratch();
    copyFileSync('tests/fixtures/host/save-1.json', at('save.json'));
    const { host } = await serve({ at, pack: BOSS_ONLY });
    expect(host).toMatchObject({ resumed: true, state: { lounge: { guests: [{ id: 'moth', bond: 1 }] } } });
  });
});

describe('the lounge', () => {
  it("a boss frees its companion, whose bond grows by the host's clock and survives a reset", async () => {
    const { act, reset, time, state } = await withMothFreed();
    const { hash } = (await state()).run;
    const bondAfter = async (wait) => {
      time.now += wait;
      return (await act(VISIT)).calculation.result.value;
    };
    expect([await bondAfter(0), await bondAfter(TEN_MINUTES - 1), await bondAfter(1), await bondAfter(0)]).toEqual([
      1, 1, 2, 2,
    ]);
    expect((await state()).run.hash).toBe(hash);
    const guests = [{ id: 'moth', bond: 2, waitMs: TEN_MINUTES }];
    expect((await reset()).state.lounge).toMatchObject({ selectedId: 'moth', chapterBonds: [5, 20, 50], guests });
  });

  it('a chapter can be read once it opens, and a release removes the record', async () => {
    const { act, time, send } = await withMothFreed();
    const read = { type: 'read_chapter', companionId: 'moth', chapter: 0 };
    for (let visits = 0; visits < 5; visits++, time.now += TEN_MINUTES) {
      expect((await act(read)).verdict).toBe('HOLD');
      await act(VISIT);
    }
    expect((await act(read)).state.lounge.guests[0]).toMatchObject({ chaptersOpen: 1, chaptersRead: [0] });
    const { text } = await send('/');
    expect([text.includes('&lt;img src=x'), text.includes(MARKUP)]).toEqual([true, false]);
    expect((await act({ type: 'release', companionId: 'moth' })).state.lounge).toMatchObject({
      selectedId: null,
      guests: [],
    });
  });

  it("refuses a client's own time, points and debug commands", async () => {
    const { post, next, state } = await withMothFreed();
    const [before, position] = [await state(), await next()];
    const actions = [{ ...VISIT, now: 9e12 }, { ...VISIT, points: 50 }, { ...VISIT, bond: 50 }, { type: 'debug_heal' }];
    for (const body of [...actions.map((action) => ({ action })), { action: VISIT, time: 9e12 }])
      expect(await post('action', { ...position, ...body })).toMatchObject({
        status: 400,
        json: { code: 'INVALID_ARGUMENT' },
      });
    expect((await post('reset', { ...position, lounge: {} })).status).toBe(400);
    expect(await state()).toEqual(before);
  });
});

describe('guards', () => {
  it('refuses a foreign Host or Origin on every route', async () => {
    const { host, send, post, next, state } = await serve();
    const before = await state();
    const strangers = [
      { host: `example.test:${host.port}` },
      { host: `localhost.example.test:${host.port}` },
      { host: 'localhost' },
      { origin: 'https://example.test' },
      { origin: 'null' },
      { origin: `http://localhost:${host.port + 1}` },
    ];
    for (const headers of strangers) {
      for (const path of ['/', '/api/state', '/api/events', '/api/assets'])
        expect(await send(path, { headers })).toMatchObject({ status: 403, json: { ok: false, code: 'FORBIDDEN' } });
      expect((await post('reset', await next(), headers)).status).toBe(403);
    }
    expect(await state()).toEqual(before);
    const own = { host: `localhost:${host.port}`, origin: `http://localhost:${host.port}` };
    expect((await post('reset', await next(), own)).json.verdict).toBe('APPEND');
  });

  it('lets an allowed origin read its answers', async () => {
    const origin = 'http://dashboard.test';
    const { send, open } = await serve({ allowedOrigins: [origin] });
    const preflight = { method: 'OPTIONS', headers: { origin, 'access-control-request-method': 'POST' } };
    const answers = [
      await send('/api/action', preflight),
      await send('/api/state', { headers: { origin } }),
      await send('/api/nothing', { headers: { origin } }),
      (await open('/api/events', { headers: { origin } })).destroy(),
    ];
    expect(answers.map(({ headers }) => headers['access-control-allow-origin'])).toEqual(Array(4).fill(origin));
  });

  it('refuses a body that is too large, with or without a length, or malformed', async () => {
    const { send, act } = await inAFight();
    const statusOf = async (body) => (await send('/api/action', { method: 'POST', body })).status;
    const bodies = [' '.repeat(20_000), [' '.repeat(10_000), ' '.repeat(10_000)], '{', '', 'null'];
    expect(await Promise.all(bodies.map(statusOf))).toEqual([413, 413, 400, 400, 400]);
    expect(await act({ type: 'step', ticks: 601 })).toMatchObject({ code: 'INVALID_ARGUMENT' });
    expect((await act({ type: 'step', tick: 5 })).error).toContain('did you mean "ticks"?');
    expect((await act({ type: 'step', input: { pressed: ['fly'] } })).error).toContain('"fly"');
    expect((await act(STEP)).state.run.tick).toBe(10);
  });

  it('serves declared assets, and nothing else', async () => {
    const at = scratch({ 'pit/art/a moth.svg': '<svg/>', 'pit/notes.txt': 'private' });
    const { send } = await serve({ at, pack: pitPack({ assets: { moth: 'art/a moth.svg' } }) });
    const [{ url }] = (await send('/api/assets')).json.assets;
    const headers = {
      'content-type': expect.stringContaining('svg'),
      'content-security-policy': expect.stringContaining('sandbox'),
    };
    expect(await send(url)).toMatchObject({ status: 200, text: '<svg/>', headers });

    const undeclared = [
      'pit/notes.txt',
      'pit/art/../notes.txt',
      'pit/..%2fsave.json',
      'pit/art',
      'base/art/a%20moth.svg',
      'pit/%',
    ];
    for (const path of undeclared) expect((await send(`/api/assets/${path}`)).json.code).toBe('NOT_FOUND');
    rmSync(at('pit/art/a moth.svg'));
    symlinkSync(at('save.json'), at('pit/art/a moth.svg'));
    expect((await send(url)).status).toBe(404);
  });

  it('tells a client nothing of triggers or random streams', async () => {
    const triggers = [{ on: 'kill', do: [{ op: 'heal', amount: 1 }] }];
    const sacrifices = pitPack().sacrifices.map((card) => ({ ...card, triggers }));
    const { send } = await serve({ pack: pitPack({ sacrifices }) });
    const [content, state] = [(await send('/api/content')).text, (await send('/api/state')).text];
    expect(parseClientView(content).sacrifices).toHaveLength(5);
    expect(content + state).not.toMatch(/"on":|"streams"/);
  });
});

describe('events', () => {
  it('a stream opens with the state, then tells of each action once', async () => {
    const { open, act, state } = await serve();
    let heard = '';
    (await open('/api/events')).on('data', (chunk) => (heard += chunk)).on('error', () => {});
    await act(STEP);
    await act({ type: 'confirm_sacrifice', cardId: (await state()).run.offer[0].id });
    await vi.waitFor(() => expect(heard).toContain('id: 1\n'), 30_000);
    expect(heard.match(/^(event|id): .*/gm)).toEqual([
      'event: state',
      'id: 0',
      'event: events',
      'event: state',
      'id: 1',
    ]);
    expect(heard).toContain('"event":"sacrifice_applied"');
  });

  it('a listener that stops reading is dropped, and one that reads is not', async () => {
    const { host, open } = await serve();
    (await open('/api/events')).on('error', () => {});
    const reader = (await open('/api/events')).on('error', () => {}).resume();
    const message = [{ event: 'x'.repeat(30_000) }];
    let largest = 0;
    for (let sent = 0; host.streams.count === 2 && sent < 3000; sent++) {
      host.streams.publish(host.state, message);
      largest = Math.max(largest, host.streams.backlog);
      await once(reader, 'data');
    }
    expect(host.streams.count).toBe(1);
    expect(largest).toBeGreaterThan(MAX_BACKLOG_BYTES);
    expect(largest).toBeLessThan(1.5 * MAX_BACKLOG_BYTES);
  });

  it('has a limit on listeners, and frees the place of one that leaves', async () => {
    const { host, open, send } = await serve();
    const streams = await Promise.all(Array.from({ length: MAX_LISTENERS }, () => open('/api/events')));
    expect((await send('/api/events')).status).toBe(503);
    for (const stream of streams) stream.destroy();
    await vi.waitFor(() => expect(host.streams.count).toBe(0), 30_000);
  });
});
