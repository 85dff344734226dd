import { expect, onTestFinished, test } from 'vitest';
import { Bot } from '../../examples/spar/rules/bot.js';
import { Match } from '../../examples/spar/rules/match.js';
import { SEATS } from '../../examples/spar/rules/state.js';

async function createMatch() {
  const match = await Match.create();
  onTestFinished(() => match.dispose());
  return match;
}

/** A whole match between two bots. */
async function record(seed: number) {
  const match = await createMatch();
  const bots = SEATS.map((seat) => new Bot(match, seat, seed));
  const ticks = [];
  while (match.state.phase !== 'matchOver') {
    expect(ticks.length).toBeLessThan(20_000);
    const inputs = bots.map((bot) => bot.decide());
    ticks.push({ inputs, events: match.step(inputs), hash: match.hash() });
  }
  return ticks;
}

test('bots finish matches by knockout, and between them use every move and defence', async () => {
  const events = (await Promise.all([1, 2, 4, 5].map(record))).flat().flatMap((tick) => tick.events);
  const seen = new Set(events.map((event) => (event.type === 'hit' ? event.attack : event.type)));
  const attacks = ['slash1', 'slash2', 'slash3', 'launcher', 'airSlash', 'heavy', 'wave'];
  expect([...seen]).toEqual(expect.arrayContaining([...attacks, 'block', 'parry', 'knockout']));
  expect(seen).not.toContain('timeUp');
});

test('a match that guesses wrong and loads JSON on every tick has the hashes and events of one that never does', async () => {
  const ticks = await record(3);
  const match = await createMatch();
  for (const [i, { inputs, events, hash }] of ticks.entries()) {
    const saved = JSON.stringify(match.save());
    for (let ahead = 0; ahead < i % 4; ahead++) match.step([(i * 37) % 128, (i * 91) % 128]);
    match.load(JSON.parse(saved));
    expect({ events: match.step(inputs), hash: match.hash() }, `tick ${i}`).toEqual({ events, hash });
  }
});
