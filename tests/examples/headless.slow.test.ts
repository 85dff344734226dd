import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { newFolder } from '../core/records/support.js';

test('the headless example ends the same way unbroken, continued from its save, and replayed', () => {
  const folder = newFolder();
  const command = ['--import', 'tsx', 'examples/headless/main.ts', 'any words', folder.path];
  const output = execFileSync(process.execPath, command, { encoding: 'utf8' });
  const endings = output.match(/\w+ at tick \d+, hash [0-9a-f]{16}/g);
  expect(endings).toEqual([endings[0], endings[0], endings[0]]);
  expect(output).toContain('is verified');
  expect(folder.names()).toEqual(['run.replay.json', 'run.save.json']);
});
