import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ScabbardError } from '../../core/foundation/errors.js';

export const LOOPBACK = '127.0.0.1';

/** @param wanted 0 for any free port. */
export async function listenOn(
  server: Server,
  wanted: number,
  host = LOOPBACK,
): Promise<{ url: string; port: number }> {
  try {
    await once(server.listen(wanted, host), 'listening');
    const { address, family, port } = server.address() as AddressInfo;
    return { url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`, port };
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const what = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${message})`;
    throw new ScabbardError('PORT_UNAVAILABLE', `Port ${wanted} ${what}. Choose another with --port.`, { cause });
  }
}
