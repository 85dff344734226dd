import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startEditor } from '../../../tools/editor/server/server.js';
import { clientOf } from '../../support/host-client.js';

const TEXT = readFileSync('tests/engine-plugin/moves/fixtures/moves-v1.json', 'utf8');
const EDITED = TEXT.replace('"baseDamage": 10', '"baseDamage": 11');

async function serve(files) {
  const project = mkdtempSync(join(tmpdir(), 'scabbard-edit-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), content);
  };
  for (const [name, content] of Object.entries({ 'page/index.html': 'The page', ...files })) write(name, content);
  const editor = await startEditor({
    file: join(project, 'src/moves.json'),
    port: 0,
    project,
    page: join(project, 'page'),
  });
  onTestFinished(editor.close);
  const { send } = clientOf(editor.port);
  return {
    send,
    write,
    read: (name) => readFileSync(join(project, name), 'utf8'),
    list: () => readdirSync(join(project, 'src')).toSorted(),
    open: async () => (await send('/api/file')).json,
    save: (body, revision, headers = {}) => send(`/api/file?revision=${revision}`, { method: 'PUT', body, headers }),
    adopt: async (name, body) =>
      (await send(`/api/image?name=${encodeURIComponent(name)}`, { method: 'PUT', body })).json,
  };
}

it('saves over the revision that was read, and over no other', async () => {
  const { open, save, read, list } = await serve({ 'src/moves.json': TEXT });
  const { revision } = await open();
  const saved = await save(EDITED, revision);
  expect(saved.json).toEqual({ revision: (await open()).revision });
  expect(await save(TEXT, revision)).toMatchObject({ status: 409, json: { code: 'SAVE_CONFLICT' } });
  expect([read('src/moves.json'), list()]).toEqual([EDITED, ['moves.json']]);
});

it('a file that appears before the first save is a conflict too', async () => {
  const { open, save, read, write } = await serve({ 'src/main.ts': '' });
  const { revision } = await open();
  write('src/moves.json', 'mine');
  expect([(await save(TEXT, revision)).status, read('src/moves.json')]).toEqual([409, 'mine']);
});

it('writes nothing that is not a move file, or that comes from another site', async () => {
  const { open, save, send, read } = await serve({ 'src/moves.json': TEXT });
  const { revision } = await open();
  expect((await save(TEXT.replace('"ticks": 6', '"ticks": 0'), revision)).status).toBe(400);
  expect((await save(EDITED, revision, { origin: 'https://example.com' })).status).toBe(403);
  expect((await send('/api/file', { headers: { host: 'example.com' } })).status).toBe(403);
  expect(read('src/moves.json')).toBe(TEXT);
});

it.each([
  ['a byte-order mark and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
])('reads a file with %s', async (_, content) => {
  const { open } = await serve({ 'src/moves.json': content });
  expect(JSON.parse((await open()).text)).toEqual(JSON.parse(TEXT));
});

it.each([
  ['a later version', TEXT.replace('"version": 1', '"version": 2'), 'Update Scabbard'],
  ['a comment, which a save would lose', `// Mine\n${TEXT}`, 'has comments'],
  ['a misspelt field', TEXT.replace('newWindow', 'newwindow'), 'slash.frames[2].newwindow'],
  ['a missing sprite', TEXT.replace('[1, 5, 4]', '[1, 5]'), 'sprites.bolt'],
])('does not start on a file with %s', async (_, content, cause) => {
  await expect(serve({ 'src/moves.json': content })).rejects.toThrow(cause);
});

it("serves its page and the file's sheet, and no other file", async () => {
  const files = { 'src/moves.json': TEXT, 'src/knight.png': 'knight', 'src/other.png': 'other' };
  const { open, send } = await serve(files);
  await open();
  expect([(await send('/')).text, (await send('/api/image?path=knight.png')).text]).toEqual(['The page', 'knight']);
  for (const path of ['/api/image?path=other.png', '/api/image?path=moves.json', '/..%2Fsrc%2Fmoves.json']) {
    expect((await send(path)).status).toBe(404);
  }
});

it('finds a chosen image in the project, or else copies it without replacing another', async () => {
  const { adopt, read, list } = await serve({ 'public/art/hero.png': 'hero', 'src/foe.png': 'old foe' });
  expect(await adopt('hero.png', 'hero')).toEqual({ path: '../public/art/hero.png', isCopy: false });
  expect(await adopt('foe.png', 'new foe')).toEqual({ path: 'foe-2.png', isCopy: true });
  for (const name of ['../foe.png', 'main.ts'])
    expect(await adopt(name, '')).toMatchObject({ code: 'INVALID_ARGUMENT' });
  expect([list(), read('src/foe.png')]).toEqual([['foe-2.png', 'foe.png'], 'old foe']);
});
