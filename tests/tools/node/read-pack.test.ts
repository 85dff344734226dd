import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRegistry } from 'excalibur-scabbard/core';
import { readPack } from 'excalibur-scabbard/node';
import { describe, expect, it, onTestFinished } from 'vitest';
import { base, enemy, errorOf, pack } from '../../core/content/support.js';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'scabbard pack '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content.constructor === Object ? JSON.stringify(content) : content);
  }
  return folder;
}

const load = (location) => createRegistry([base, readPack(location)]);

describe('readPack', () => {
  it('reads a folder, its main file or a URL alike, and only the files that are listed', () => {
    const folder = folderWith({
      'pack.json': pack('mod', { include: ['foes/rats.json'], assets: { rat: 'art/ネズミ.png' } }),
      'foes/rats.json': `\uFEFF// Rats\r\n${JSON.stringify({ enemies: [enemy('rat', { displayName: 'Крыса' })] })}`,
      'art/ネズミ.png': 'picture',
      'notes.json': 'not JSON',
    });
    for (const location of [folder, join(folder, 'pack.json'), pathToFileURL(folder)]) {
      expect(load(location).enemies.get('rat').displayName).toBe('Крыса');
    }
  });

  it('has a missing asset reported along with the other mistakes', () => {
    const folder = folderWith({
      'one.json': pack('mod', { enemies: [enemy('a', { maxHp: 0 })], assets: { a: 'a.png' } }),
    });
    expect(errorOf(() => load(join(folder, 'one.json'))).problems).toMatchObject([
      { file: 'one.json', path: 'enemies[0].maxHp' },
      { file: 'one.json', path: 'assets.a', message: expect.stringContaining('Expected a file at "a.png"') },
    ]);
  });

  it.each([
    ['a path', { include: ['../outside.json'] }],
    ['an included link', { include: ['link.json'] }],
    ['a linked asset', { assets: { a: 'link.json' } }],
  ])('does not follow %s out of the folder', (_, content) => {
    const folder = folderWith({ 'mod/pack.json': pack('mod', content), 'outside.json': {} });
    symlinkSync(join(folder, 'outside.json'), join(folder, 'mod/link.json'));
    expect(() => load(join(folder, 'mod'))).toThrow("inside the pack's folder");
  });

  it.each([
    [{}, 'pack.json, but there is none'],
    [{ 'pack.json': pack('mod', { include: ['gone.json'] }) }, 'gone.json, but there is none'],
    [{ 'pack.json/file': '' }, 'to be a file'],
    [{ 'pack.json': Buffer.from('{ "$schema": "café" }', 'latin1') }, 'Expected UTF-8'],
    [{ 'pack.json': Buffer.alloc(16_000_001) }, 'at most 16000000 bytes'],
  ])('names the cause when it cannot read folder %#', (files, message) => {
    expect(errorOf(() => readPack(folderWith(files))).message).toContain(message);
  });

  it('names a path at which there is nothing', () => {
    expect(errorOf(() => readPack(join(folderWith({}), 'nowhere'))).message).toContain('nowhere, but there is none');
  });
});
