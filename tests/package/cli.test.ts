// The command as users get it: installed from the tarball, outside the checkout, one real process at a time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ProtocolClient } from 'excalibur-scabbard/node';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { clientOf } from '../support/host-client.js';
import { frozenBase } from '../support/packs.js';
import { pitPack, writeFiles } from '../support/pit.js';
import { createProject, packTarball } from './support/install.js';

const PIT = ['--pack', 'base.json', '--pack', 'pit.json'];
const melee = (body) => `export const behaviours = { melee(enemy, target) { ${body} } };`;
let project;

beforeAll(() => {
  project = createProject(packTarball().path);
  writeFiles(project.folder, {
    'base.json': frozenBase,
    'pit.json': pitPack(),
    'hit.json': { baseDamage: 12, targetArmour: 50 },
    'own.json': pitPack({ enemies: [{ ...pitPack().enemies[0], behaviour: 'rush' }] }),
    'rush.js': `
      import { PortableMath } from 'excalibur-scabbard/core';
      console.log('loading');
      export const playerStates = { sprint: { action: {}, step: () => 'idle' } };
      export const behaviours = { rush(enemy, target) {
        enemy.turnToward(target);
        if (!enemy.tryAttack()) enemy.move(PortableMath.cos(enemy.facing) * 90, PortableMath.sin(enemy.facing) * 90);
      } };`,
    'throws.js': melee('if (enemy.random.randf() < 0.001) throw new Error("the lamp went out");'),
    'exits.js': melee('process.exit(3);'),
    // It spins for as long as whoever started it lives, so a test run that is cut short leaves nothing behind.
    'spins.js': `import { writeSync } from 'node:fs';
      ${melee(`writeSync(2, "spinning"); for (;;) process.kill(${process.pid}, 0);`)}`,
  });
  cpSync('examples/mod-pack', join(project.folder, 'hive'), { recursive: true });
  return project.remove;
});

const read = (file) => readFileSync(join(project.folder, file), 'utf8');

/** Holds every answer to the protocol: one line, and an exit status that agrees with it. */
function ask(...args) {
  const { status, stdout } = project.run('scabbard', [...args, '--json']);
  expect(stdout).toMatch(/^\{[^\n]*\}\n$/);
  const reply = JSON.parse(stdout);
  expect(reply.ok).toBe(status === 0);
  return reply;
}

const client = () =>
  new ProtocolClient({
    command: 'node_modules/.bin/scabbard',
    args: ['--json'],
    cwd: project.folder,
    timeoutMs: 500_000,
  });

/** In a process group of its own, as a terminal would start it. */
function start(...args) {
  const child = spawn(join(project.folder, 'node_modules/.bin/scabbard'), args, {
    cwd: project.folder,
    detached: true,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

describe('each command', () => {
  it.each([
    [['ping'], { version: '0.1' }],
    [['validate', 'hive'], { problems: [], warnings: [] }],
    [['damage', 'hit.json'], { finalDamage: 8 }],
    [['preview', 'hive.honeycomb', '--pack', 'hive'], { trades: [{ ok: true }] }],
    [['profile', '--enemies', '50', '--ticks', '20'], { ticks: 20 }],
    [['help', 'play'], { text: expect.stringContaining('--record') }],
  ])('%j answers', (args, fields) => {
    expect(ask(...args)).toMatchObject({ ok: true, op: args[0], ...fields });
  });

  it('a run of Tallow is recorded through the protocol client, and verified through stdin', async () => {
    const { hash } = await client().query('play', '--seed', 7, '--tick-limit', 3000, '--record', 'run.json');
    const { status, stdout } = project.run('scabbard', ['replay', '-'], { input: read('run.json') });
    expect([status, stdout]).toEqual([0, expect.stringMatching(`Hash +${hash}\nVerified`)]);
  });

  it.each([
    [[], '', 'INVALID_ARGUMENT'],
    [['dance'], 'dance', 'INVALID_ARGUMENT'],
    [['play', '--seed', '1e3'], 'play', 'INVALID_ARGUMENT'],
    [['replay', 'absent.json'], 'replay', 'UNREADABLE_FILE'],
    [['simulate', '--report', 'hit.json/page.html'], 'simulate', 'STORAGE_FAILED'],
  ])('%j fails as one JSON object', (args, op, code) => {
    expect(ask(...args)).toMatchObject({ ok: false, op, code, error: expect.any(String) });
  });

  it('a failure for people goes to stderr, with no stack', () => {
    const stderr = 'scabbard: absent.json: It cannot be read: there is no such file.\n';
    expect(project.run('scabbard', ['damage', 'absent.json'])).toEqual({ status: 1, stdout: '', stderr });
  });
});

describe('sweeps', () => {
  it('the summary and the report are the same for 1 worker, 3 workers and merged shards', () => {
    const sweep = ['simulate', '--runs', '4', '--seed', '5', '--skill', 'weak', '--tick-limit', '2000'];
    const { summary } = ask(...sweep, '--workers', '1', '--report', 'whole.html');
    expect(summary.runs).toBe(4);
    expect(ask(...sweep, '--workers', '3').summary).toEqual(summary);

    expect(project.run('scabbard', [...sweep, '--shard', '1/2']).stdout).toContain('Wrote shard-1-of-2.json');
    project.write('answer.json', JSON.stringify(ask(...sweep, '--shard', '2/2')));
    expect(ask('merge', 'answer.json', 'shard-1-of-2.json', '--report', 'merged.html').summary).toEqual(summary);
    expect(read('merged.html')).toBe(read('whole.html'));

    const { seed, hash } = summary.notableRuns.at(-1);
    expect(ask('play', '--seed', String(seed), '--skill', 'weak', '--tick-limit', '2000').hash).toBe(hash);
  });

  it.concurrent.each([
    ['strong', 'greedy', 'rushlight'],
    ['middling', 'build:wax', 'taper'],
    ['weak', 'cautious', 'pillar'],
  ])('a %s bot with %s cards and the %s plays Tallow and the mod pack to an end', async (skill, cards, loadout) => {
    const bot = ['--skill', skill, '--cards', cards, '--loadout', loadout];
    const reply = await client().query('simulate', '--pack', 'hive', '--runs', 1, ...bot);
    expect(reply).toMatchObject({ ok: true, summary: { runs: 1, timeouts: 0 } });
  });

  it('flags a card made far too strong, in a game that depends only on base', () => {
    const { plan, summary } = ask('simulate', ...PIT, '--runs', '200', '--workers', '1', '--report', 'pit.html');
    expect(plan).toMatchObject({ skill: 'middling', packs: [{ id: 'base' }, { id: 'pit' }] });
    expect(summary.outliers).toEqual(['ruin']);
    expect(read('pit.html')).toMatch(/&lt;\/script&gt;<\/b> <span class="badge strong">/);
  });

  it("workers use the game's own code, whose logging stays out of the answer", () => {
    const game = ['--pack', 'base.json', '--pack', 'own.json'];
    expect(ask('simulate', ...game).problems).toMatchObject([{ file: 'own.json', path: 'enemies[0].behaviour' }]);
    const { summary } = ask('simulate', ...game, '--module', 'rush.js', '--runs', '10', '--workers', '2');
    expect(summary.causes).toMatchObject([{ id: 'claw' }]);
  });

  it('a run that throws is named by a seed that throws again', () => {
    const game = [...PIT, '--module', 'throws.js'];
    const { code, error } = ask('simulate', ...game, '--workers', '2');
    expect([code, error]).toEqual(['RUN_FAILED', expect.stringContaining('the lamp went out')]);
    const again = ask(...error.split('\n  scabbard ')[1].split(' '), ...game);
    expect(again.error).toBe(error.split('\n')[0]);
  });

  it('a worker that dies is named by its seed', () => {
    const reply = ask('simulate', ...PIT, '--module', 'exits.js', '--workers', '1');
    expect(reply).toMatchObject({ code: 'RUN_FAILED', error: expect.stringMatching(/seed \d+ ended its worker/) });
  });

  it('Ctrl-C ends workers that are stuck, and leaves no process or file', async () => {
    const child = start('simulate', ...PIT, '--module', 'spins.js', '--workers', '2', '--out', 'never.json', '--json');
    const [answer, exit] = [text(child.stdout), once(child, 'exit')];
    await once(child.stderr, 'data');
    process.kill(-child.pid!, 'SIGINT');
    expect(await exit).toEqual([130, null]);
    expect(JSON.parse(await answer)).toMatchObject({ ok: false, code: 'INTERRUPTED' });
    expect(() => process.kill(-child.pid!, 0)).toThrow('ESRCH');
    expect(existsSync(join(project.folder, 'never.json'))).toBe(false);
  });
});

it('the host resumes from its last action after a kill, and stops cleanly on Ctrl-C', async () => {
  const serve = async () => {
    const child = start('serve', ...PIT, '--port', '0', '--seed', '3', '--json');
    const reply = JSON.parse((await once(child.stdout, 'data'))[0]);
    expect(reply).toMatchObject({ ok: true, op: 'serve' });
    return { child, reply, ...clientOf(reply.port) };
  };
  const first = await serve();
  await first.playUntil(({ tick }) => tick >= 30);
  const request = { ...(await first.next()), action: { type: 'step' } };
  const { state } = (await first.post('action', request)).json;
  first.child.kill('SIGKILL');
  await once(first.child, 'exit');

  const second = await serve();
  expect([first.reply.resumed, second.reply.resumed]).toEqual([false, true]);
  expect((await second.post('action', request)).json).toMatchObject({ verdict: 'HOLD', state });
  expect((await second.send('/')).text).toContain(state.head);
  (await second.open('/api/events')).on('error', () => {});
  second.child.kill('SIGINT');
  expect(await once(second.child, 'exit')).toEqual([0, null]);
});
