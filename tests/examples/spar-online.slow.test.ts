import { expect, onTestFinished, test } from 'vitest';
import { decode, encode } from '../../core/net/wire.js';
import { OnlineMatch } from '../../examples/spar/online/online-match.js';
import { Bot } from '../../examples/spar/rules/bot.js';
import { Match } from '../../examples/spar/rules/match.js';
import { Button } from '../../examples/spar/rules/state.js';
import { Network } from '../../tools/bench/net/network.js';

async function createMatch() {
  const match = await Match.create();
  onTestFinished(() => match.dispose());
  return match;
}

/** `heard` is what `main.ts` gives to the sounds and effects. */
async function seatIn(network, seat, { play, change = (bytes) => bytes } = {}) {
  const match = await createMatch();
  const online = new OnlineMatch(match, seat, '', (bytes) => network.broadcast(seat, change(bytes)));
  const bot = new Bot(match, seat, 5);
  const heard = [];
  network.add({
    tick: () => heard.push(...online.tick(play ? play() : bot.decide())),
    receive: (bytes, from) => online.net.receive(bytes, from),
  });
  return { online, heard };
}

test('at a round trip of 100 ms, the sound of each hit in a whole match plays once', async () => {
  const network = new Network(1, { delay: 45, jitter: 10, loss: 0.05 });
  const peers = [await seatIn(network, 0), await seatIn(network, 1)];
  const replayed = new Set();
  peers[0].online.net.on('rollback', ({ tick, depth }) => {
    for (let i = 0; i < depth; i++) replayed.add(tick + i);
  });
  network.run(400_000, () => peers.every(({ heard }) => heard.at(-1)?.type === 'victory'));

  const plain = await createMatch();
  const ticks = peers[0].online.net.confirmedInputs().map((inputs) => plain.step(inputs));
  for (const { heard } of peers) expect(heard).toEqual(ticks.flat());
  const hitsPlayedTwice = ticks.filter(
    (events, tick) => replayed.has(tick) && events.some(({ type }) => type === 'hit'),
  );
  expect([plain.state.phase, hitsPlayedTwice.length > 0]).toEqual(['matchOver', true]);
});

test('no tap is lost when a player waits a tick for the other', async () => {
  const network = new Network(1, { delay: 50 });
  let calls = 0;
  const { online } = await seatIn(network, 0, {
    play: () => (++calls > 20 && calls % 3 === 0 && calls <= 900 ? Button.slash : 0),
  });
  await seatIn(network, 1);
  network.run(16_000);
  const taps = online.net.confirmedInputs().filter(([input]) => input === Button.slash);
  expect([taps.length, calls - online.net.tick > 6]).toEqual([294, true]);
});

test('an input that is no number does no harm', async () => {
  const network = new Network(1, { delay: 20 });
  const change = (bytes) => {
    const status = decode(bytes);
    for (const run of status.spans.flatMap(({ runs }) => runs)) run[0] = '{"valueOf":1,"toString":1}';
    return encode(status);
  };
  const { online } = await seatIn(network, 0);
  await seatIn(network, 1, { play: () => 0, change });
  network.run(3000);
  expect([online.net.confirmedTick > 150, online.ending]).toEqual([true, undefined]);
});
