import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { newFolder } from '../../core/records/support.js';

const SAVER = ['--import', 'tsx', fileURLToPath(new URL('fixtures/saver.ts', import.meta.url))];

function folderWithSave() {
  const folder = newFolder();
  folder.put('{ "count": 0 }');
  return folder;
}

const isTemporary = (name) => /^game\.json\.\d+$/.test(name);

/** Kills the saver as it writes its second file. Returns the last count that it reported. */
async function killWhileSaving(folder) {
  const child = spawn(process.execPath, [...SAVER, folder.path], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const watcher = watch(folder.path, (_, name) => output && isTemporary(name) && child.kill('SIGKILL'));
  const [, signal] = await once(child, 'close');
  watcher.close();
  expect(signal).toBe('SIGKILL');
  return Number(output.trim().split('\n').at(-1));
}

test('a process that is killed while it saves leaves a whole save, with all that it had reported', async () => {
  const folder = folderWithSave();
  // A temporary file that is left behind shows that the kill came in the middle of a write.
  for (let tries = 0; tries < 20 && !folder.names().some(isTemporary); tries++) {
    const reported = await killWhileSaving(folder);
    expect([reported, reported + 1]).toContain(JSON.parse(folder.text()).count);
  }
  expect(folder.names().filter(isTemporary)).toHaveLength(1);
});

test.skipIf(process.platform === 'win32')(
  'a disk that fills in mid-write gives an error, and the last save stays',
  async () => {
    const folder = folderWithSave();
    const before = folder.text();
    const limited = ['-c', 'ulimit -f 1000 && exec "$@"', 'sh', process.execPath, ...SAVER, folder.path];
    const { stdout } = spawnSync('sh', limited, { encoding: 'utf8', timeout: 60_000 });
    expect(JSON.parse(stdout)).toEqual({
      code: 'STORAGE_FULL',
      message: expect.stringContaining('no room on the disk'),
    });
    expect([folder.names(), folder.text()]).toEqual([['game.json'], before]);
  },
);
