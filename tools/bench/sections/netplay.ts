// Rollback on a simulated network, and the real relay on loopback.
import { RNGService, TICK_RATE } from 'excalibur-scabbard/core';
import { busyRooms, spawnRelay } from '../net/busy-rooms.js';
import { type Contender, rollbackNetcode, scabbard } from '../net/contenders.js';
import { type Conditions, Network } from '../net/network.js';
import type { Row, Section } from '../section.js';

const SECONDS = 60;
const ROOMS = [1, 200];
const CASES: [name: string, Conditions, drift: number][] = [
  ['A steady network', { delay: 50 }, 0],
  ['One clock 1% fast', { delay: 50 }, 0.01],
  ['20% loss, and jitter', { delay: 40, jitter: 20, loss: 0.2 }, 0],
];

async function play(contender: Contender, conditions: Conditions, drift: number): Promise<Row> {
  const network = new Network(1, conditions);
  const sides = await contender(network);
  const rollbacks = sides.map((side, seat) => {
    const random = new RNGService(1).stream(`player ${seat}`);
    const depths: number[] = [];
    let input = 0;
    const tick = () => {
      if (random.randf() < 0.1) input = random.randiRange(0, 127);
      const depth = side.tick(input);
      if (depth > 0) depths.push(depth);
    };
    network.add({ tick, receive: (bytes, from) => side.receive(bytes, from), speed: 1 + seat * drift });
    return depths;
  });
  network.run(1000 * SECONDS);
  const confirmed = (100 * Math.min(...sides.map((side) => side.confirmedTick()))) / (SECONDS * TICK_RATE);
  const [first, second] = rollbacks.map(
    (depths) => depths.reduce((sum, depth) => sum + depth, 0) / (depths.length || 1),
  );
  return { confirmed, first, second, kB: network.bytesSent / sides.length / SECONDS / 1000 };
}

async function loadRelay(rooms: number, ticks: number): Promise<Row> {
  const relay = await spawnRelay();
  try {
    const { sent, received, seconds, delays } = await busyRooms(relay.url, rooms, ticks);
    return { rooms, rate: sent / seconds, lost: sent - received, p50: delays.p50, p99: delays.p99 };
  } finally {
    await relay.stop();
  }
}

export const netplaySection: Section = async ({ ticks, rollbackNetcode: folder, progress }) => {
  const contenders = { Scabbard: scabbard, ...(folder && { 'rollback-netcode': await rollbackNetcode(folder) }) };
  const matches: Row[] = [];
  for (const [name, conditions, drift] of CASES) {
    progress(`Netplay: ${name}`);
    for (const [library, contender] of Object.entries(contenders)) {
      matches.push({ name, library, ...(await play(contender, conditions, drift)) });
    }
  }
  const relays: Row[] = [];
  for (const rooms of ROOMS) {
    progress(`The relay, with ${rooms} rooms`);
    relays.push(await loadRelay(rooms, ticks));
  }
  return [
    {
      id: 'netplay',
      title: 'Netplay',
      columns: [
        { key: 'name', heading: 'At a round trip of 100 ms' },
        { key: 'library', heading: 'Library' },
        { key: 'confirmed', heading: 'Ticks confirmed', suffix: '%' },
        { key: 'first', heading: 'Mean depth, player 1', digits: 1 },
        { key: 'second', heading: 'Player 2', digits: 1 },
        { key: 'kB', heading: 'kB/s sent', digits: 1 },
      ],
      rows: matches,
    },
    {
      id: 'relay',
      title: 'The relay',
      columns: [
        { key: 'rooms', heading: 'Rooms' },
        { key: 'rate', heading: 'Messages a second' },
        { key: 'lost', heading: 'Lost' },
        { key: 'p50', heading: 'Delay, p50 ms', digits: 2 },
        { key: 'p99', heading: 'p99 ms', digits: 2 },
      ],
      rows: relays,
    },
  ];
};
