// Duel as it is really run: through its npm scripts, with a process for each query.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { playGame } from '../../examples/duel/shell/game.js';
import { carefulBot, localCore } from '../examples/duel/players.js';

const npmRun = (script, args, input = '') =>
  spawnSync('npm', ['run', '-s', script, '--', ...args], { input, encoding: 'utf8' });

/** What `npm run duel` starts once it has bundled the game. */
const bundledShell = (args, input = '') =>
  spawnSync(process.execPath, ['examples/duel/dist/shell.js', ...args], { input, encoding: 'utf8' });

const folder = mkdtempSync(join(tmpdir(), 'scabbard-duel-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The keys with which a person would play as the bot does. */
async function keysOfGame(seed) {
  const bot = carefulBot();
  let keys = '\r';
  const core = localCore();
  await playGame(core, seed, async (board, question) => {
    const choice = await bot(board, question);
    const swaps = ['SHADOW', 'REVEAL', 'ECHO'].map((word, i) => (choice.includes(word) ? i + 1 : '')).join('');
    keys += `${question.kind === 'spell' ? swaps : question.choices.indexOf(choice) + 1}\r`;
    return choice;
  });
  return { keys, queries: core.queries };
}

describe('npm run duel:core', () => {
  it('answers with one line of JSON', () => {
    const { stdout, status } = npmRun('duel:core', ['name', '5']);
    expect(stdout).toMatch(/^\{.*\}\n$/);
    expect([JSON.parse(stdout).name, status]).toEqual(['super-meta-nano-quasi-imba', 0]);
  });

  it('keeps a rank of 30 digits exact', () => {
    expect(npmRun('duel:core', ['promote', '123456789012345678901234567890', '1']).stdout).toContain(
      '"rank":123456789012345678901234567890,"delta":1,"result":123456789012345678901234567891,',
    );
  });

  it.each([
    [['name', '1e3'], 'INVALID_ARGUMENT'],
    [['dance'], 'UNKNOWN_ID'],
  ])('fails by the protocol for %j', (args, code) => {
    const { stdout, status } = npmRun('duel:core', args);
    expect(JSON.parse(stdout)).toEqual({ ok: false, op: args[0], error: expect.any(String), code });
    expect(status).toBe(1);
  });
});

describe('npm run duel', () => {
  beforeAll(() => {
    expect(npmRun('duel', ['--help']).stdout).toContain('Usage:');
  });

  it('is played by keys from the first tick to the castle, and records every query', async () => {
    const file = join(folder, 'game.json');
    const { keys, queries } = await keysOfGame(1);
    const game = bundledShell(['--seed', '1', '--record', file], keys);
    expect(game.stdout).toContain('The Wizard attacks');
    expect(game.stdout).toContain('The castle is reached');
    expect(JSON.parse(readFileSync(file, 'utf8')).queries).toEqual(queries);
    expect(game.status).toBe(0);
  });

  it('leaves the game unfinished when its input ends, and replays that much', () => {
    const file = join(folder, 'short.json');
    const saying = (words) => ({ status: 0, stdout: expect.stringContaining(words) });
    expect(bundledShell(['--seed', '0', '--record', file], '\r\r\r\r')).toMatchObject(saying('left unfinished'));
    const { queries } = JSON.parse(readFileSync(file, 'utf8'));
    expect(bundledShell(['--replay', file])).toMatchObject(
      saying(`the same ${queries.length} queries, and the same end`),
    );
  });

  it.each([
    [['--seed', '1.5'], '--seed must be a whole number'],
    [['--replay', join(folder, 'missing.json')], 'Cannot read'],
  ])('explains a mistake in its options', (args, message) => {
    expect(bundledShell(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});
