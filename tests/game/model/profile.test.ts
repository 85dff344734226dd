import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterRun, newProfile, PROFILE_FORMAT, readProfile } from '../../../game/model/profile.js';
import first from '../fixtures/profile-1.json';
import withGamepad from '../fixtures/profile-1-gamepad.json';
import withRanks from '../fixtures/profile-1-ranks.json';

test('a profile of version 1 opens with nothing lost', () => {
  expect(first.version).toBe(PROFILE_FORMAT.version);
  expect(PROFILE_FORMAT.parse(first.data)).toMatchObject(first.data);
});

test("so does one with a gamepad's bindings and a seed's name", () => {
  expect(PROFILE_FORMAT.parse(withGamepad.data)).toMatchObject(withGamepad.data);
});

test('so does one with ranks', () => {
  expect(PROFILE_FORMAT.parse(withRanks.data)).toMatchObject({
    ...withRanks.data,
    rankId: 'nightfall',
    ranksWon: ['dusk'],
  });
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

test('a field that is not valid is named and takes its default, and the others stay', () => {
  const stored = structuredClone(first.data);
  stored.settings.masterVolume = 1.5;
  Object.assign(stored.bindings, { heal: [7, 'KeyQ'], jump: ['KeyB', null] });
  stored.lounge.guests.unshift({ bond: 3 });
  stored.lounge.guests[1].chaptersRead.unshift(-1);
  const fields = [];
  expect(readProfile(stored, (field) => fields.push(field))).toMatchObject({
    ...first.data,
    settings: { ...first.data.settings, masterVolume: 0.8 },
    bindings: { ...first.data.bindings, heal: ['KeyE', null] },
  });
  expect(fields.toSorted((a, b) => a.localeCompare(b))).toEqual([
    'bindings.heal',
    'bindings.jump',
    'lounge.guests.0',
    'lounge.guests.0.chaptersRead.0',
    'settings.masterVolume',
  ]);
});

test('no value in one part of a profile costs another part', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(first.data)), fc.jsonValue(), (part, value) => {
      const { [part]: _, ...others } = first.data;
      expect(readProfile({ ...others, [part]: value })).toMatchObject(others);
    }),
    { seed: 1 },
  );
  expect(() => readProfile('no profile')).toThrow('expected object');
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
