import { expect, onTestFinished, test } from 'vitest';
import moves from '../../examples/spar/moves.json';
import { Bot } from '../../examples/spar/rules/bot.js';
import { Match } from '../../examples/spar/rules/match.js';
import { SEATS } from '../../examples/spar/rules/state.js';
import { poseOf } from '../../examples/spar/view/pose.js';

async function createMatch() {
  const match = await Match.create();
  onTestFinished(() => match.dispose());
  return match;
}

/** A whole match between two bots, and a moment of its end. */
async function record(seed: number) {
  const match = await createMatch();
  const bots = SEATS.map((seat) => new Bot(match, seat, seed));
  const ticks = [];
  while (match.state.phase !== 'matchOver' || match.state.phaseTicks < 30) {
    expect(ticks.length).toBeLessThan(20_000);
    const inputs = bots.map((bot) => bot.decide());
    ticks.push({
      inputs,
      events: match.step(inputs),
      hash: match.hash(),
      poses: SEATS.map((seat) => poseOf(match, seat)),
    });
  }
  return ticks;
}

test('bots finish matches by knockout, and between them use every move, defence and picture', async () => {
  const ticks = (await Promise.all([1, 2, 4, 5].map(record))).flat();
  const events = ticks.flatMap((tick) => tick.events);
  const seen = new Set(events.map((event) => (event.type === 'hit' ? event.attack : event.type)));
  const attacks = ['slash1', 'slash2', 'slash3', 'launcher', 'airSlash', 'heavy', 'wave'];
  expect([...seen]).toEqual(expect.arrayContaining([...attacks, 'block', 'parry', 'knockout']));
  expect(seen).not.toContain('timeUp');
  const shown = ticks.flatMap(({ poses }) => poses.map(([pose, frame]) => moves.sprites[pose][frame]));
  expect(new Set(shown)).toEqual(new Set(Object.values(moves.sprites).flat()));
});

test('bots with one seed play the same match again, whatever was played before', async () => {
  const first = await record(1);
  await record(2);
  expect((await record(1)).map(({ hash }) => hash)).toEqual(first.map(({ hash }) => hash));
});

test('the hard bot beats the easy one more often than not', async () => {
  let wins = 0;
  for (let seed = 0; seed < 10; seed++) {
    const match = await createMatch();
    const bots = [new Bot(match, 0, seed, 'hard'), new Bot(match, 1, seed, 'easy')];
    while (match.state.phase !== 'matchOver') match.step(bots.map((bot) => bot.decide()));
    wins += Number(match.state.winner === 0);
  }
  expect(wins).toBeGreaterThan(5);
});

test('a match that guesses wrong and loads on every tick has the hashes and events of one that never does', async () => {
  const ticks = await record(3);
  const match = await createMatch();
  for (const [i, { inputs, events, hash }] of ticks.entries()) {
    const saved = match.save();
    for (let ahead = 0; ahead < i % 4; ahead++) match.step([(i * 37) % 128, (i * 91) % 128]);
    match.load(saved);
    expect({ events: match.step(inputs), hash: match.hash() }, `tick ${i}`).toEqual({ events, hash });
  }
});
