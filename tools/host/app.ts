import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { getMimeType } from 'hono/utils/mime';
import type * as z from 'zod';
import { requireValid } from '../../core/content/check-value.js';
import type { ClientView } from '../../core/content/client-view.js';
import { describeValue, messageOf, ScabbardError } from '../../core/foundation/errors.js';
import { readAsset, urlOfAsset } from './assets.js';
import type { Authority } from './authority.js';
import { type EventStreams, MAX_LISTENERS } from './event-streams.js';
import { PAGE_POLICY, pageOf } from './page/page.js';
import { answerFailure, type HostEnv, refuseStrangers } from './refusals.js';
import { actionRequestSchema, MAX_BODY_BYTES, resetRequestSchema } from './requests.js';

export interface AppOptions {
  readonly authority: Authority;
  readonly streams: EventStreams;
  readonly content: ClientView;
  readonly folders: ReadonlyMap<string, string>;
  readonly allowedOrigins: readonly string[];
}

/** A pack's SVG or HTML is shown, but runs no script as the host's origin. */
const ASSET_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'";

async function bodyOf<Schema extends z.ZodType>(c: Context, schema: Schema): Promise<z.output<Schema>> {
  const read = async (): Promise<unknown> => JSON.parse(legacyHookDecode(await c.req.arrayBuffer()));
  const body = await read().catch((cause) => {
    throw new ScabbardError('INVALID_ARGUMENT', `The body must be JSON: ${messageOf(cause)}.`, { cause });
  });
  return requireValid(schema, body, 'The request has');
}

function refuseLargeBody(c: Context): never {
  // The rest of the body is never read, so the connection cannot carry another request.
  c.header('Connection', 'close');
  throw new ScabbardError('LIMIT_EXCEEDED', `A request's body may have at most ${MAX_BODY_BYTES} bytes.`);
}

export function createApp({ authority, streams, content, folders, allowedOrigins }: AppOptions): Hono<HostEnv> {
  const app = new Hono<HostEnv>();
  app.use(refuseStrangers(allowedOrigins, 'To let it in, start the host with --allow-origin.'));

  // Ahead of the middleware that adds to a response, because this one is written by hand.
  app.get('/api/events', (c) => {
    if (streams.count >= MAX_LISTENERS)
      throw new ScabbardError('NOT_READY', `The host already has ${MAX_LISTENERS} listeners, which is the limit.`);
    const origin = c.req.header('Origin');
    const headers = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' };
    if (c.req.method === 'HEAD') return c.body(null, 200, headers);
    c.env.outgoing.writeHead(200, { ...headers, ...(origin && { 'Access-Control-Allow-Origin': origin }) });
    streams.add(c.env.outgoing, authority.state);
    return RESPONSE_ALREADY_SENT;
  });

  app.use(cors({ origin: [...allowedOrigins], allowMethods: ['GET', 'POST'] }), async (c, next) => {
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
    await next();
  });
  app.use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseLargeBody }));

  app.get('/', (c) => c.html(pageOf(content, authority.state), 200, { 'Content-Security-Policy': PAGE_POLICY }));
  app.get('/api/content', (c) => c.json<object>(content));
  app.get('/api/state', (c) => c.json<object>({ ok: true, op: 'state', ...authority.state }));
  app.get('/api/replay', async (c) => c.json<object>(await authority.replay()));

  app.post('/api/action', async (c) => {
    const ruling = await authority.propose(await bodyOf(c, actionRequestSchema));
    return c.json<object>({ ok: true, op: 'action', ...ruling });
  });
  app.post('/api/reset', async (c) => {
    const { epoch, parent, ...start } = await bodyOf(c, resetRequestSchema);
    const ruling = await authority.propose({ epoch, parent, action: { type: 'reset', ...start } });
    return c.json<object>({ ok: true, op: 'reset', ...ruling });
  });

  app.get('/api/assets', (c) => {
    const assets = content.assets.map((asset) => ({ ...asset, url: urlOfAsset(asset) }));
    return c.json({ ok: true, op: 'assets', assets });
  });
  app.get('/api/assets/:pack/:path{.+}', async (c) => {
    const wanted = c.req.param();
    return c.body(new Uint8Array(await readAsset(content.assets, folders, wanted)), 200, {
      'Content-Type': getMimeType(wanted.path.toLowerCase()) ?? 'application/octet-stream',
      'Content-Security-Policy': ASSET_POLICY,
    });
  });

  app.notFound((c) => {
    const routes = 'GET content, state, events, assets and replay, and POST action and reset';
    const message = `There is no ${c.req.method} ${describeValue(c.req.path)}. Under /api are ${routes}.`;
    return answerFailure(new ScabbardError('NOT_FOUND', message), c);
  });
  app.onError(answerFailure);
  return app;
}
