import { existsSync, readFileSync } from 'node:fs';
import { createRegistry, parsePack } from 'excalibur-scabbard/core';
import { readPack } from 'excalibur-scabbard/node';
import { describe, expect, it } from 'vitest';
import { answerTo } from '../../../tools/cli/program.js';
import { readAsset } from '../../../tools/host/assets.js';
import { card, frozenBase } from '../../support/packs.js';
import { scratch } from '../../support/pit.js';

const [WHOLE, APART] = ['NFC', 'NFD'].map((form) => 'épées/épées.json'.normalize(form));
const CARDS = { sacrifices: [card('epee')] };
const mod = (fields) => ({ manifest: { id: 'mod', version: '1.0.0', dependencies: ['base'] }, ...fields });
const registryOf = (pack) => createRegistry([frozenBase, pack]);
const IGNORES_CASE = existsSync('PACKAGE.JSON');

describe.each([
  ['./cards.json', 'cards.json'],
  ['./more/./cards.json', 'more/cards.json'],
  [WHOLE, APART],
  [APART, WHOLE],
])('%j finds the file %j', (written, stored) => {
  const main = mod({ include: [written] });
  const { packs } = registryOf(mod(CARDS));

  it('on disk, with the hash of the same content in one file', () => {
    expect(registryOf(readPack(scratch({ 'pack.json': main, [stored]: CARDS })())).packs).toEqual(packs);
  });

  it('among texts', () => {
    const texts = { 'pack.json': JSON.stringify(main), [stored]: JSON.stringify(CARDS) };
    expect(registryOf(parsePack(texts)).packs).toEqual(packs);
  });

  it('among imported files, under either name', () => {
    for (const key of [written, stored])
      expect(registryOf({ ...main, source: { file: 'pack.json', included: { [key]: CARDS } } }).packs).toEqual(packs);
  });

  it('as an asset, which the host serves', async () => {
    const at = scratch({ 'pack.json': mod({ assets: { icon: written } }), [stored]: 'a picture' });
    const { assets } = registryOf(readPack(at())).clientView;
    expect(assets).toEqual([{ id: 'icon', pack: 'mod', path: written.replaceAll('./', '') }]);
    expect(String(await readAsset(assets, new Map([['mod', at()]]), assets[0]))).toBe('a picture');
  });

  it('which no output may then replace', async () => {
    const at = scratch({ 'pack.json': main, [stored]: CARDS });
    await expect(answerTo(['play', '--pack', at(), '--record', at(stored)])).rejects.toThrow('for something else');
    expect(JSON.parse(readFileSync(at(stored), 'utf8'))).toEqual(CARDS);
  });
});

it.each([
  [['cards.json', './cards.json'], 'Expected cards.json only once'],
  [['./../cards.json'], "inside the pack's folder"],
  [['.//cards.json'], "inside the pack's folder"],
  [['./'], "inside the pack's folder"],
])('the include list %j is refused', (include, message) => {
  expect(() => registryOf(readPack(scratch({ 'pack.json': mod({ include }), 'cards.json': CARDS })()))).toThrow(
    message,
  );
});

describe.skipIf(IGNORES_CASE)('a missing file is told with its near match', () => {
  it.each([
    [{ 'pack.json': mod({ include: ['cards.json'] }), 'cards.JSON': CARDS }, 'cards.JSON'],
    [{ 'pack.json': mod({ include: ['cards.JSON'] }), 'cards.json': CARDS }, 'cards.json'],
    [{ 'pack.json': mod({ include: ['more/cards.json'] }), 'More/crads.json': CARDS }, 'More/crads.json'],
    [{ 'pack.json': mod({ assets: { icon: 'icon.png' } }), 'icon.PNG': '' }, 'icon.PNG'],
    [{ 'Pack.JSON': mod({}) }, 'Pack.JSON'],
  ])('in pack %#', (files, near) => {
    expect(() => registryOf(readPack(scratch(files)()))).toThrow(`did you mean "${near}"?`);
  });

  it('unless the names share little but the extension', () => {
    const at = scratch({ 'pack.json': mod({ include: ['absent.json'] }) });
    expect(() => readPack(at())).toThrow(/but there is none$/);
  });

  it('on the command line', async () => {
    const at = scratch({ 'run.JSON': '' });
    await expect(answerTo(['replay', at('run.json')])).rejects.toThrow('no such file. Did you mean "run.JSON"?');
  });
});
