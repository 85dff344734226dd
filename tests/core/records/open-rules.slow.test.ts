import { Recorder, verifyReplay } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { newOpenRun, playOpenMove } from './open-rules-pack.js';
import { codesOf, newFolder } from './support.js';

const MAGE = { loadoutId: 'mage' };
/** Fields that a snapshot has only while a rule needs them. */
const OPTIONAL = [
  ...['extras', 'stance', 'cooldowns', 'readyAt', 'definition', 'extraHp', 'team', 'isMixed'],
  ...['more', 'timeline', 'isStanding', 'speed', 'course'],
];

test.each([1, 6])('a run that is restored through JSON at every tick stays the same, with seed %i', async (seed) => {
  const [whole, ...relay] = [await newOpenRun(), await newOpenRun(), await newOpenRun()];
  const unseen = new Set(OPTIONAL);
  const [events, eventsAgain] = [[], []];
  whole.startRun(seed, false, MAGE);
  whole.events.onAny((event) => events.push(event));
  for (const run of relay) run.events.onAny((event) => eventsAgain.push(event));
  let text = JSON.stringify(whole.snapshot());
  for (let turn = 0; whole.phase !== 'result' && turn < 6000; turn++) {
    const resumed = relay[turn % 2];
    resumed.restore(JSON.parse(text));
    events.length = eventsAgain.length = 0;
    for (const run of [resumed, whole]) playOpenMove(run);
    text = JSON.stringify(resumed.snapshot());
    expect(text, `tick ${whole.tick}`).toBe(JSON.stringify(whole.snapshot()));
    expect(eventsAgain).toEqual(events);
    for (const field of unseen) if (text.includes(`"${field}":`)) unseen.delete(field);
  }
  expect([whole.state.runStatus, whole.stage.id, ...unseen]).toEqual(['victory', 'throne']);
});
