// `scabbard edit`: serves the editor's page, one move file and its sprite sheet, on loopback.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getMimeType } from 'hono/utils/mime';
import { describeValue, ScabbardError } from '../../../core/foundation/errors.js';
import { listenOn } from '../../host/listen.js';
import { answerFailure, type HostEnv, refuseStrangers } from '../../host/refusals.js';
import { parseMoveFile } from '../model/document.js';
import { SheetImages } from './sheet-images.js';
import { readStored, writeStored } from './stored-file.js';

export interface EditorOptions {
  readonly file: string;
  readonly port: number;
  /** Where a chosen image is looked for. Default: the working folder. */
  readonly project?: string;
  /** The folder of the built page. Default: the package's. */
  readonly page?: string;
}

/** What `GET /api/file` answers. */
export interface StoredMoves {
  readonly name: string;
  readonly text?: string;
  readonly revision: string;
  /** The `$schema` for a new file. */
  readonly schema: string;
}

const MAX_BODY_BYTES = 64_000_000;
const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  // Another site's <img> or <script> sends no Origin to refuse.
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The dummy fights in a real Combat, whose kernel is WebAssembly.
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
};

/** The same from the sources as from `dist/`. */
const packageFolder = () => dirname(createRequire(import.meta.url).resolve('excalibur-scabbard/package.json'));

function readPage(folder: string): Map<string, Buffer> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new ScabbardError('NOT_READY', `The editor's page is not in ${folder}. In a checkout, run "npm run build".`);
  }
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** A package manager may keep the real folder under a name with a version in it, so the project's link comes first. */
function schemaFor(file: string, project: string): string {
  const linked = resolve(project, 'node_modules/excalibur-scabbard');
  const schema = join(existsSync(linked) ? linked : packageFolder(), 'dist/moves.schema.json');
  return relative(dirname(resolve(file)), schema)
    .split(sep)
    .join('/')
    .replace(/^(?!\.)/, './');
}

function createApp({ file, project = '.', page = join(packageFolder(), 'dist/editor') }: EditorOptions): Hono<HostEnv> {
  const pageFiles = readPage(page);
  const images = new SheetImages(file, project);
  const name = basename(file);
  const typeOf = (path: string) => ({ 'Content-Type': getMimeType(path.toLowerCase()) ?? 'application/octet-stream' });

  const app = new Hono<HostEnv>();
  app.use(refuseStrangers([], 'The editor answers only its own page.'), async (c, next) => {
    for (const [header, value] of Object.entries(HEADERS)) c.header(header, value);
    await next();
  });
  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError(c) {
        c.header('Connection', 'close');
        throw new ScabbardError('LIMIT_EXCEEDED', `A file may have at most ${MAX_BODY_BYTES} bytes.`);
      },
    }),
  );

  app.get('/api/file', (c) => {
    const stored = readStored(file);
    try {
      if (stored.text) images.allow(parseMoveFile(stored.text, name).sheet.image);
    } catch {
      // The page reads the same text, and says what is wrong with it.
    }
    return c.json({ name, ...stored, schema: schemaFor(file, project) } satisfies StoredMoves);
  });
  app.put('/api/file', async (c) => {
    const text = await c.req.text();
    parseMoveFile(text, name);
    return c.json({ revision: writeStored(file, text, c.req.query('revision') ?? '') });
  });
  app.get('/api/image', (c) => {
    const path = c.req.query('path') ?? '';
    return c.body(new Uint8Array(images.read(path)), 200, typeOf(path));
  });
  app.put('/api/image', async (c) =>
    c.json(images.adopt(c.req.query('name') ?? '', new Uint8Array(await c.req.arrayBuffer()))),
  );
  app.get('/:name?', (c) => {
    const wanted = c.req.param('name') ?? 'index.html';
    const bytes = pageFiles.get(wanted);
    return bytes ? c.body(new Uint8Array(bytes), 200, typeOf(wanted)) : c.notFound();
  });

  app.notFound((c) => answerFailure(new ScabbardError('NOT_FOUND', `There is no ${describeValue(c.req.path)}.`), c));
  app.onError(answerFailure);
  return app;
}

/** A file that is there must be a move file, so that a slip on the command line cannot replace another. */
export async function startEditor(options: EditorOptions) {
  const { text } = readStored(options.file);
  const moves = text === undefined ? undefined : Object.keys(parseMoveFile(text, options.file).attacks);
  const answer = getRequestListener(createApp(options).fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void answer(request, response));
  const { url, port } = await listenOn(server, options.port);
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url, port, moves, close };
}
