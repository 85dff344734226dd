import { describe, expect, it } from 'vitest';
import { createRegistry, parsePack } from '../../../core/index.js';
import { base, enemy, errorOf, pack } from './support.js';

const displayName = '蝋の騎士 شمعة 🕯️ // not a comment';
const mod = pack('mod', { enemies: [enemy('knight', { displayName })] });
const clean = JSON.stringify(mod, null, 2);

describe('a pack as people save it', () => {
  it.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['comments', `// mine\n${clean.replace('"maxHp"', '/* tough */ "maxHp"')}\n// end`],
    ['trailing commas', clean.replace(/\n( *[}\]])/g, ',\n$1')],
  ])('reads like a clean one with %s', (_, text) => {
    expect(text).not.toBe(clean);
    const registry = createRegistry([base, parsePack(text)]);
    expect(registry.packs).toEqual(createRegistry([base, mod]).packs);
    expect(registry.enemies.get('knight').displayName).toBe(displayName);
  });

  it.each([
    ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'Line 3, column 3: Expected a comma (found "b")'],
    ['\uFEFF{ “a”: 1 }', 'Line 1, column 3: Expected JSON, with names and text in straight double quotes (found “a”)'],
    ['{ "a": [1, 2', 'Line 1, column 13: Expected a closing ]'],
    ['{ "a": 1,\n  "a": 2 }', 'Line 2, column 3: Expected "a" only once here'],
    ['{} {}', 'Line 1, column 4: Expected the end of the file (found {)'],
    ['', 'Line 1, column 1: Expected a value'],
    ['[]', 'Expected an object (found a list of 0)'],
  ])('has %j refused with its line and column', (text, message) => {
    expect(errorOf(() => parsePack(text, 'mine.json')).problems).toEqual([{ file: 'mine.json', path: '', message }]);
  });

  it('has the syntax errors and missing files of a whole folder reported together', () => {
    const main = JSON.stringify(pack('mod', { include: ['a.json', 'b.json', 'enemis.json'] }));
    const { problems } = errorOf(() =>
      parsePack({ 'pack.json': main, 'a.json': '{', 'b.json': '', 'enemies.json': '' }),
    );
    expect(problems.map(({ pack: id, file }) => `${id} ${file}`)).toEqual([
      'mod a.json',
      'mod b.json',
      'mod enemis.json',
    ]);
    expect(problems[2].message).toContain('did you mean "enemies.json"?');
  });

  it('keeps the names of its files through JSON, as on the way to a worker', () => {
    const parsed = parsePack({ 'pack.json': JSON.stringify(pack('mod', { include: ['a.json'] })), 'a.json': clean });
    const { problems } = errorOf(() => createRegistry([base, JSON.parse(JSON.stringify(parsed))]));
    expect(problems).toMatchObject([{ file: 'a.json', path: 'manifest' }]);
  });
});
