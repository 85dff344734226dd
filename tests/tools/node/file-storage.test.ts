import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FileStorage } from 'excalibur-scabbard/node';
import { expect, test } from 'vitest';
import { newFolder } from '../../core/records/support.js';

test('it makes its folder, and writes only over what is expected', async () => {
  const storage = new FileStorage(pathToFileURL(join(newFolder().path, 'my saves', 'é')));
  expect(await storage.read('a')).toBeUndefined();
  expect(await storage.write('a', 'one', undefined)).toBe(true);
  expect(await storage.write('a', 'two', undefined)).toBe(false);
  expect(await storage.write('a', 'three', 'one')).toBe(true);
  expect(await storage.read('a')).toBe('three');
});

test('a name cannot leave the folder, and a folder in the way is named', async () => {
  const { path } = newFolder();
  const storage = new FileStorage(path);
  for (const name of ['../a', 'a/b', 'a\\b', '..', '']) {
    await expect(storage.read(name)).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
  }
  mkdirSync(join(path, 'a'));
  const message = expect.stringContaining('a could not be read: it is not a file');
  await expect(storage.read('a')).rejects.toMatchObject({ code: 'STORAGE_FAILED', message });
});
