import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FileStorage } from 'excalibur-scabbard/node';
import { expect, onTestFinished, test } from 'vitest';
import { withLock } from '../../../tools/node/file-lock.js';
import { newFolder } from '../../core/records/support.js';

/** Resolves once the fixture has printed its first line. */
async function start(fixture, ...args) {
  const script = fileURLToPath(new URL(`fixtures/${fixture}`, import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', script, ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  return child;
}

test.each([
  ['one file', 'game.json'],
  ['a file and a link to it', 'link.json'],
])('two processes that each make 200 saves to %s lose none', async (_, second) => {
  const folder = newFolder();
  symlinkSync('game.json', join(folder.path, 'link.json'));
  const children = await Promise.all([
    start('counter.ts', folder.path, 'game.json', 'a', '200'),
    start('counter.ts', folder.path, second, 'b', '200'),
  ]);
  const exits = children.map(async (child) => (await once(child, 'close'))[0]);
  for (const child of children) child.stdin.end();
  expect(await Promise.all(exits)).toEqual([0, 0]);
  const acknowledged = ['a', 'b'].flatMap((name) => Array.from({ length: 200 }, (_, i) => `${name}${i}`));
  expect(JSON.parse(folder.text()).state.profile.data.toSorted()).toEqual(acknowledged.toSorted());
  expect(folder.names()).toEqual(['game.json', 'link.json']);
});

test('a write waits for a living holder, and the lock of a killed one is taken at the first try', async () => {
  const folder = newFolder();
  const storage = new FileStorage(folder.path);
  const holder = await start('lock-holder.ts', join(folder.path, 'game.json'));
  const waiting = storage.write('game.json', 'waited', undefined);
  expect(folder.names()).toEqual(['game.json.lock']);
  holder.kill('SIGKILL');
  expect([await waiting, folder.text()]).toEqual([true, 'waited']);

  const next = await start('lock-holder.ts', join(folder.path, 'game.json'));
  next.kill('SIGKILL');
  await once(next, 'close');
  expect(folder.names()).toContain('game.json.lock');
  // A write that finds the lock free is over before it is awaited.
  const writing = storage.write('game.json', 'at once', 'waited');
  expect([folder.names(), folder.text(), await writing]).toEqual([['game.json'], 'at once', true]);
});

test("another machine's claim holds until it is stale", async () => {
  const folder = newFolder();
  const claim = join(folder.path, 'game.json.lock', '0123-999999999-x');
  mkdirSync(join(folder.path, 'game.json.lock'));
  writeFileSync(claim, '');
  const writing = new FileStorage(folder.path).write('game.json', 'mine', undefined);
  expect(folder.names()).toEqual(['game.json.lock']);
  utimesSync(claim, 1, 1);
  expect([await writing, folder.names()]).toEqual([true, ['game.json']]);
});

test('a holder whose claim was taken for stale goes no further', async () => {
  const file = join(newFolder().path, 'game.json');
  const work = (requireHeld) => {
    rmSync(join(`${file}.lock`, readdirSync(`${file}.lock`)[0]));
    requireHeld();
  };
  await expect(withLock(file, work)).rejects.toThrow('lost its lock');
});
