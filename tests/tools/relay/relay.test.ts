import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startRelay } from '../../../tools/relay/server.js';
import { connect, openRelay, until } from './members.js';

test('a message goes to the others in its room, after the seat that sent it, and to no other room', async () => {
  const { join, url } = await openRelay();
  const [a, b, c] = [await join('one'), await join('one'), await join('one')];
  const [x, y] = [await join('One'), await join('One')];
  b.socket.send(Uint8Array.of(0, 7));
  await until(() => a.messages.length && c.messages.length);
  x.socket.send(Uint8Array.of());
  a.socket.send(Uint8Array.of(8));
  await until(() => y.messages.length && b.messages.length);
  expect([a, b, x, y].map(({ messages }) => messages)).toEqual([[[1, 0, 7]], [[0, 8]], [], [[0]]]);
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/relay\/v1\/$/);
});

test('all are told who is in which seat, and a free seat goes to the next to come, with a new id', async () => {
  const { join } = await openRelay();
  const [a, b] = [await join('room'), await join('room')];
  a.socket.close();
  await until(() => b.notices.length === 2);
  const c = await join('room');
  await until(() => b.notices.length === 3);
  expect(b.notices.map(({ members }) => members)).toEqual([
    [1, 2],
    [null, 2],
    [3, 2],
  ]);
  expect([b.notices[2].seat, c.notices]).toEqual([1, [{ seat: 0, members: [3, 2] }]]);
});

test('a full room and a full relay say so, and an empty room is given up', async () => {
  const { join } = await openRelay({ rooms: 2, members: 2 });
  const [, , other] = [await join('a'), await join('a'), await join('b')];
  expect((await join('a')).closed).toEqual([4409, 'The room is full.']);
  expect((await join('c')).closed).toEqual([4503, 'The relay has no free room.']);
  other.socket.close();
  await until(async () => !(await join('c')).closed);
});

test.each(['v1/', 'v1/a/b', 'v1/a?seat=0', 'v1/%61', `v1/${'a'.repeat(65)}`, 'v2/a'])('%s is no room', async (path) => {
  const { url } = await openRelay();
  expect((await connect(url.replace('v1/', path))).closed).toEqual([4400, expect.stringContaining('/relay/v1/ROOM')]);
});

test.each([
  ['text, which could pass for a notice,', '{"seat":0,"members":[1]}', 1003],
  ['a message that is too large', new Uint8Array(101), 1009],
])('%s ends its sender, and reaches nobody', async (_, message, code) => {
  const { join } = await openRelay({ messageBytes: 100 });
  const [a, b] = [await join('room'), await join('room')];
  b.socket.send(message);
  await until(() => b.closed && a.notices.length === 3);
  expect([b.closed[0], a.messages, a.notices[2].members]).toEqual([code, [], [1]]);
});

test('messages past the rate are lost, and their sender stays', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const { join } = await openRelay({ rate: 10 });
  const [a, b] = [await join('room'), await join('room')];
  const delivered = async (count, bytes) => {
    for (let i = 0; i < count; i++) a.socket.send(new Uint8Array(bytes));
    for (const { socket } of [a, b]) {
      socket.ping();
      await once(socket, 'pong');
    }
    return b.messages.splice(0).length;
  };
  expect(await delivered(50, 1)).toBe(10);
  vi.advanceTimersByTime(500);
  expect(await delivered(50, 1)).toBe(5);
  vi.advanceTimersByTime(60_000);
  expect(await delivered(50, 5120)).toBe(2);
});

test('a member that answers no ping loses its seat', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { join } = await openRelay();
  const [alive, dead] = [await join('room'), await join('room', { autoPong: false })];
  vi.advanceTimersByTime(15_000);
  await once(alive.socket, 'ping');
  alive.socket.ping();
  await once(alive.socket, 'pong');
  vi.advanceTimersByTime(15_000);
  await once(dead.socket, 'close');
  expect([alive.closed, dead.closed[0]]).toEqual([undefined, 1006]);
});

test('a plain request says what this is, and a port in use is named', async () => {
  const { port } = await openRelay();
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('Scabbard relay');
  await expect(startRelay({ port })).rejects.toMatchObject({ code: 'PORT_UNAVAILABLE' });
});
