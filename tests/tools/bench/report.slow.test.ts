import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const bench = (...flags) => promisify(execFile)(process.execPath, ['--import', 'tsx', 'tools/bench/main.ts', ...flags]);

test('--json prints one object with the tables that were asked for', async () => {
  const { stdout } = await bench(
    '--json',
    '--sections=horde',
    '--sizes=20',
    '--variants=maze',
    '--contenders=scabbard,floor',
    '--ticks=3',
  );
  expect(JSON.parse(stdout).tables).toMatchObject([
    { id: 'horde-maze', rows: [{ enemies: 20, contender: 'scabbard', ratio: 1 }, { contender: 'floor' }] },
  ]);
});
