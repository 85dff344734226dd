import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chaptersOpen,
  EMPTY_LOUNGE,
  free,
  guestOf,
  markRead,
  release,
  select,
  visit,
  waitForBond,
} from '../../../game/model/lounge.js';

const TEN_MINUTES = 600_000;
const withPip = free(EMPTY_LOUNGE, 'pip');
const pip = (lounge) => guestOf(lounge, 'pip');
const visited = (times) => times.reduce((lounge, now) => visit(lounge, 'pip', now), withPip);
const withBond = (bond) => visited(Array.from({ length: bond }, (_, i) => i * TEN_MINUTES));

test('a visit gives a bond point at most once in ten minutes', () => {
  expect(pip(visited([0])).bond).toBe(1);
  expect(pip(visited([0, TEN_MINUTES - 1])).bond).toBe(1);
  expect(pip(visited([0, TEN_MINUTES - 1, TEN_MINUTES])).bond).toBe(2);
  expect(waitForBond(pip(visited([0])), 60_000)).toBe(540_000);
});

test('however often you visit, the bond never outruns the clock', () => {
  const gaps = fc.array(fc.nat(2 * TEN_MINUTES), { maxLength: 40 });
  fc.assert(
    fc.property(gaps, (waits) => {
      let now = 0;
      const { bond } = pip(visited(waits.map((wait) => (now += wait))));
      expect(bond).toBeLessThanOrEqual(1 + Math.floor(now / TEN_MINUTES));
    }),
    { seed: 1 },
  );
});

test('a clock that is put back gives no point, and costs only one interval', () => {
  const year = 365 * 144 * TEN_MINUTES;
  expect(pip(visited([year, 0])).bond).toBe(1);
  expect(pip(visited([year, 0, TEN_MINUTES])).bond).toBe(2);
});

test('chapters open at a bond of 5, 20 and 50', () => {
  const open = [4, 5, 19, 20, 49, 50, 80].map((bond) => chaptersOpen(pip(withBond(bond))));
  expect(open).toEqual([0, 1, 1, 2, 2, 3, 3]);
});

test('only an open chapter can be marked as read, and only once', () => {
  const lounge = [0, 0, 1].reduce((each, chapter) => markRead(each, 'pip', chapter), withBond(5));
  expect(pip(lounge).chaptersRead).toEqual([0]);
});

test('freeing someone again keeps their record and the selection', () => {
  const lounge = select(free(withBond(3), 'maud'), 'maud');
  expect(free(lounge, 'pip')).toBe(lounge);
});

test('releasing removes the record, and the selection falls back to another', () => {
  const lounge = release(free(withBond(6), 'maud'), 'pip');
  expect(lounge.selectedId).toBe('maud');
  expect(pip(lounge)).toBeUndefined();
  expect(pip(free(lounge, 'pip')).bond).toBe(0);
  expect(release(lounge, 'maud')).toEqual(EMPTY_LOUNGE);
});

test('someone who is not in the lounge can be neither selected nor visited', () => {
  expect(select(withPip, 'ash')).toBe(withPip);
  expect(visit(withPip, 'ash', 0)).toBe(withPip);
});
