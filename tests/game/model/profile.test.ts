import { expect, test } from 'vitest';
import { afterRun, newProfile, PROFILE_FORMAT } from '../../../game/model/profile.js';
import first from '../fixtures/profile-1.json';

test('a profile of version 1 opens with nothing lost', () => {
  expect(first.version).toBe(PROFILE_FORMAT.version);
  expect(PROFILE_FORMAT.parse(first.data)).toMatchObject(first.data);
});

test('whatever a profile leaves out takes its default', () => {
  const { settings, ...rest } = newProfile();
  expect(PROFILE_FORMAT.parse({ settings: { musicVolume: 0 } })).toEqual({
    ...rest,
    settings: { ...settings, musicVolume: 0 },
  });
});

test('so does whatever the bindings or a guest leave out', () => {
  const stored = { bindings: { heal: ['KeyQ', null] }, lounge: { guests: [{ id: 'pip' }] } };
  const { bindings, lounge } = PROFILE_FORMAT.parse(stored);
  expect(bindings).toEqual({ ...newProfile().bindings, heal: ['KeyQ', null] });
  expect(lounge).toEqual({ selectedId: null, guests: [{ id: 'pip', bond: 0, lastBondAt: null, chaptersRead: [] }] });
});

test('a damaged profile is refused, with the place named', () => {
  expect(() => PROFILE_FORMAT.parse({ settings: { masterVolume: 'loud' } })).toThrow('settings.masterVolume');
});

test('the history counts every run, and keeps the fastest victory', () => {
  const runs = [
    ['victory', 500],
    ['defeat', 10],
    ['victory', 400],
    ['victory', 900],
  ];
  const history = runs.reduce((each, [outcome, ticks]) => afterRun(each, outcome, ticks), newProfile().history);
  expect(history).toEqual({ runs: 4, victories: 3, fastestVictoryTicks: 400 });
});
