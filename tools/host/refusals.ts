// Failures as the protocol words them, and the guard that comes before every route.
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { describeValue, type ErrorCode, ScabbardError } from '../../core/foundation/errors.js';
import { oneLine } from '../../core/foundation/one-line.js';

export type HostEnv = { Bindings: HttpBindings };

const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  INVALID_ARGUMENT: 400,
  UNKNOWN_ID: 400,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  SAVE_CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  NOT_READY: 503,
  STORAGE_FULL: 507,
};

export function answerFailure(error: Error, c: Context): Response {
  const isForeseen = error instanceof ScabbardError;
  const { code, message, problems } = isForeseen
    ? error
    : new ScabbardError('INTERNAL', 'The host failed. See its log.');
  const status = STATUSES[code] ?? 500;
  if (status === 500 || status === 507) console.error(isForeseen ? oneLine(message) : error);
  const op = /^\/api\/([^/]+)/.exec(c.req.path)?.[1] ?? '';
  return c.json({ ok: false, op, error: message, code, ...(problems.length > 0 && { problems }) }, status);
}

/**
 * Any page in the user's browser can send requests to loopback. One from another site gives itself away by its
 * `Origin`, or, if it has pointed its own name at 127.0.0.1, by its `Host`.
 */
export function refuseStrangers(allowedOrigins: readonly string[], advice: string): MiddlewareHandler<HostEnv> {
  return async (c, next) => {
    const { socket, headers } = c.env.incoming;
    const own = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`));
    if (!own.some(({ host }) => host === headers.host?.toLowerCase())) {
      const hosts = own.map(({ host }) => host).join(' or ');
      throw new ScabbardError('FORBIDDEN', `The Host must be ${hosts}, but is ${describeValue(headers.host)}.`);
    }
    const { origin } = headers;
    if (origin !== undefined && !own.some((url) => url.origin === origin) && !allowedOrigins.includes(origin)) {
      throw new ScabbardError('FORBIDDEN', `The Origin ${describeValue(origin)} is foreign. ${advice}`);
    }
    await next();
  };
}
