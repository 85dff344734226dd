// A limit on the size of files stands in for a disk that fills in mid-write.
import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { writeWholeFile } from 'excalibur-scabbard/node';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../support/pit.js';

const SHARD = 'tests/fixtures/simulator/shard-1.json';
const NODE = [process.execPath, '--import', 'tsx'];
// Or the limit would cut the loader's own cache short.
const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
const inShell = (script, ...args) => spawnSync('sh', ['-c', script, 'sh', ...NODE, ...args], { encoding: 'utf8', env });
const onFullDisk = (...args) => inShell('ulimit -f 1 && exec "$@"', ...args);

describe.skipIf(process.platform === 'win32')('an output', () => {
  it.each([[['play', '--tick-limit', '600', '--record']], [['merge', SHARD, '--out']], [['merge', SHARD, '--report']]])(
    'of %j that does not fit leaves the old file, and nothing else',
    (args) => {
      const at = scratch({ 'out/old': 'the old file' });
      const { stdout } = onFullDisk('tools/cli/main.ts', '--json', ...args, at('out/old'));
      const error = `${at('out/old')} cannot be written: there is no room on the disk.`;
      expect(JSON.parse(stdout)).toMatchObject({ code: 'STORAGE_FAILED', error });
      expect([readdirSync(at('out')), readFileSync(at('out/old'), 'utf8')]).toEqual([['old'], 'the old file']);
    },
  );

  it("of Duel's that does not fit leaves the old recording", () => {
    const at = scratch({ old: 'the old file' });
    const script = `import('./examples/duel/shell/recording.ts').then(({ writeRecording }) =>
      writeRecording(process.argv[1], { choices: Array(1000).fill('strike') }))`;
    expect(onFullDisk('-e', script, at('old')).stderr).toContain('no room on the disk');
    expect(readFileSync(at('old'), 'utf8')).toBe('the old file');
  });

  it('can be a pipe', () => {
    const { stdout } = inShell('"$@" | cat', 'tools/cli/main.ts', 'merge', SHARD, '--out', '/dev/stdout');
    expect(JSON.parse(stdout.split('\n')[0]).format).toBe('scabbard-shard');
  });

  it("goes through a link, even to a file that is not there yet, and keeps a file's mode", () => {
    const at = scratch();
    symlinkSync('real', at('link'));
    writeWholeFile(at('link'), 'one');
    chmodSync(at('real'), 0o600);
    writeWholeFile(at('link'), 'two');
    expect([lstatSync(at('link')).isSymbolicLink(), readFileSync(at('real'), 'utf8')]).toEqual([true, 'two']);
    expect(statSync(at('real')).mode & 0o777).toBe(0o600);
  });
});
