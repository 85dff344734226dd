// Load for a relay on loopback: rooms of two, who each send a message of Rollback's size on every tick.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import { Timings } from '../timing.js';
import { TICK_MS } from './network.js';

const MESSAGE_BYTES = 400;
const CLI = fileURLToPath(new URL('../../cli/main.ts', import.meta.url));

/** `scabbard relay` in a process of its own, on a free port. `stop` gives its exit status. */
export async function spawnRelay() {
  const args = ['--import', 'tsx', CLI, 'relay', '--port', '0', '--json'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exit]);
  const stop = async (): Promise<number | null> => {
    child.kill();
    return (await exit)[0];
  };
  return { url: JSON.parse(line).url as string, stop };
}

/** A delay is from one member's `send` to the other's `message`. A stray is a message from the wrong room or seat. */
export async function busyRooms(url: string, rooms: number, ticks: number) {
  const result = { sent: 0, received: 0, strays: 0, delays: new Timings() };
  const sockets: WebSocket[] = [];
  for (let i = 0; i < 2 * rooms; i++) {
    const socket = new WebSocket(`${url}room-${i >> 1}`);
    socket.on('message', (data: Buffer, isBinary) => {
      if (!isBinary) return;
      const other = i ^ 1;
      if (data[0] === other % 2 && data.readUInt32LE(1) === other) result.received++;
      else result.strays++;
      result.delays.add(performance.now() - data.readDoubleLE(5));
    });
    await once(socket, 'message');
    sockets.push(socket);
  }

  // The members' ticks are spread evenly over the time of one, as those of separate machines are.
  const start = performance.now();
  while (result.sent < ticks * sockets.length) {
    const due = ((performance.now() - start) / TICK_MS) * sockets.length;
    const last = Math.min(due, ticks * sockets.length, result.sent + sockets.length);
    for (; result.sent < last; result.sent++) {
      const message = Buffer.alloc(MESSAGE_BYTES);
      message.writeUInt32LE(result.sent % sockets.length);
      message.writeDoubleLE(performance.now(), 4);
      sockets[result.sent % sockets.length]!.send(message);
    }
    await sleep(1);
  }
  const seconds = (performance.now() - start) / 1000;

  // After the first pongs the relay has read every message, and after the second the members have.
  for (let round = 0; round < 2; round++) {
    await Promise.all(sockets.map((socket) => (socket.ping(), once(socket, 'pong'))));
  }
  for (const socket of sockets) socket.terminate();
  return { ...result, seconds };
}
