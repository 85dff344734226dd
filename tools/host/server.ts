import { createServer } from 'node:http';
import { basename, dirname } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import type { Pack } from '../../core/content/pack.js';
import { messageOf } from '../../core/foundation/errors.js';
import { oneLine } from '../../core/foundation/one-line.js';
import type { ArenaOptions } from '../../core/run/arena.js';
import { createRun } from '../../core/run/create-run.js';
import { FileStorage } from '../node/file-storage.js';
import { createApp } from './app.js';
import { Authority, type Opening } from './authority.js';
import { EventStreams } from './event-streams.js';
import { listenOn } from './listen.js';
import type { HostState } from './views.js';

export interface HostOptions {
  readonly packs: readonly Pack[];
  readonly code?: ArenaOptions;
  /** Where each pack's assets are, by its id. */
  readonly folders?: ReadonlyMap<string, string>;
  readonly port: number;
  readonly save: string;
  /** For the first run, if the save holds none. */
  readonly seed?: number | undefined;
  readonly loadoutId?: string | undefined;
  readonly rankId?: string | undefined;
  readonly allowedOrigins?: readonly string[];
  readonly clock?: () => number;
}

export interface Host extends Opening {
  readonly url: string;
  readonly port: number;
  /** As it was at the start. */
  readonly state: HostState;
  readonly streams: EventStreams;
  close(): Promise<void>;
}

export async function startHost(options: HostOptions): Promise<Host> {
  const { packs, code, folders = new Map(), save, seed, loadoutId, allowedOrigins = [], clock = Date.now } = options;
  const run = await createRun({ packs, ...code });
  const streams = new EventStreams();
  const authority = new Authority({
    run,
    storage: new FileStorage(dirname(save)),
    name: basename(save),
    seed,
    loadoutId,
    rankId: options.rankId,
    clock,
    onAppend: (state, events) => streams.publish(state, events),
    onSaveWarning(warning, state) {
      console.error(oneLine(warning));
      streams.publish(state, []);
    },
  });
  const app = createApp({ authority, streams, content: run.registry.clientView, folders, allowedOrigins });
  const server = createServer();
  const close = async () => {
    server.close();
    server.closeAllConnections();
    await authority.close().catch((error: unknown) => console.error(oneLine(messageOf(error))));
    run.dispose();
  };

  try {
    // The port comes first, so that starting a second host by mistake leaves the first one's save alone.
    const { url, port } = await listenOn(server, options.port);
    const opening = await authority.open();
    const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
    server.on('request', (request, response) => void answer(request, response));
    return { url, port, ...opening, state: authority.state, streams, close };
  } catch (error) {
    await close();
    throw error;
  }
}
