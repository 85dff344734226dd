// The page's side of `scabbard edit`.
import { type ErrorCode, ScabbardError } from '../../../core/foundation/errors.js';
import type { StoredMoves } from '../server/server.js';

async function request(path: string, query: Record<string, string>, body?: BodyInit): Promise<Response> {
  const url = `api/${path}?${new URLSearchParams(query).toString()}`;
  const response = await fetch(url, body === undefined ? {} : { method: 'PUT', body }).catch((cause: unknown) => {
    throw new ScabbardError('NOT_READY', '"scabbard edit" does not answer. Start it again, and keep this page open.', {
      cause,
    });
  });
  if (response.ok) return response;
  const { code, error } = (await response.json()) as { code: ErrorCode; error: string };
  throw new ScabbardError(code, error);
}

export async function readMoves(): Promise<StoredMoves> {
  return (await request('file', {})).json() as Promise<StoredMoves>;
}

/** @throws `SAVE_CONFLICT` unless the disk still holds that revision. */
export async function writeMoves(text: string, revision: string): Promise<{ revision: string }> {
  return (await request('file', { revision }, text)).json() as Promise<{ revision: string }>;
}

export async function readImage(path: string): Promise<Blob> {
  return (await request('image', { path })).blob();
}

export async function adoptImage(image: File): Promise<{ path: string; isCopy: boolean }> {
  return (await request('image', { name: image.name }, image)).json() as Promise<{ path: string; isCopy: boolean }>;
}
