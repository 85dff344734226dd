import { createServer } from 'node:http';
import { listenOn } from '../host/listen.js';
import { DEFAULT_LIMITS, type RelayLimits } from './limits.js';
import { Relay, ROOMS_PATH } from './relay.js';

export interface RelayOptions extends Partial<RelayLimits> {
  /** 0 for any free one. */
  readonly port: number;
  readonly host?: string;
}

/** Besides the members: connections that are being opened or refused. */
const SPARE_CONNECTIONS = 1000;

/** A room's address is `url`, and then its name. */
export async function startRelay({ port: wanted, host, ...given }: RelayOptions) {
  const limits = { ...DEFAULT_LIMITS, ...given };
  const relay = new Relay(limits);
  // A plain request is a health check, or a person who has opened the address.
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/plain' });
    response.end(`This is a Scabbard relay. Open a WebSocket to ${ROOMS_PATH}ROOM.\n`);
  });
  server.maxConnections = limits.rooms * limits.members + SPARE_CONNECTIONS;
  server.on('upgrade', (request, stream, head) => relay.upgrade(request, stream, head));
  const { url, port } = await listenOn(server, wanted, host);
  const close = () => {
    relay.close();
    server.close().closeAllConnections();
  };
  return { url: url.replace('http', 'ws') + ROOMS_PATH, port, limits, close };
}
