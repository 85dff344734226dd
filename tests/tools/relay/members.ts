import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startRelay } from '../../../tools/relay/server.js';

export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 5 });

/** A member of a room, with all that the relay has sent it. It has a seat, or has been refused. */
export async function connect(url: string, options = {}) {
  const socket = new WebSocket(url, options);
  const member = { socket, notices: [], messages: [], closed: undefined };
  socket.on('message', (data, isBinary) =>
    isBinary ? member.messages.push([...data]) : member.notices.push(JSON.parse(data)),
  );
  socket.on('close', (code, reason) => (member.closed = [code, String(reason)]));
  await Promise.race([once(socket, 'message'), once(socket, 'close')]);
  return member;
}

/** On a free port of loopback, until the test ends. */
export async function openRelay(limits = {}) {
  const relay = await startRelay({ port: 0, ...limits });
  onTestFinished(relay.close);
  return { ...relay, join: (room, options = {}) => connect(relay.url + room, options) };
}
