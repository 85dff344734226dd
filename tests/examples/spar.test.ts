import { describe, expect, onTestFinished, test } from 'vitest';
import { Match } from '../../examples/spar/rules/match.js';
import { Button, type SparEvent } from '../../examples/spar/rules/state.js';
import tuning from '../../examples/spar/tuning.json';

const { slash, guard, heavy, wave, jump, left, right } = Button;

/** A round that has just begun, with the fighters this far apart. */
async function startFight(gap = 36) {
  const match = await Match.create();
  onTestFinished(() => match.dispose());
  const events: SparEvent[] = [];
  const play = (ticks: number, first = 0, second = 0) => {
    for (let i = 0; i < ticks; i++) events.push(...match.step([first, second]));
  };
  const until = (isDone: () => unknown, first = 0, second = 0) => {
    for (let ticks = 0; !isDone(); ticks++) {
      expect(ticks).toBeLessThan(4000);
      play(1, first, second);
    }
  };
  until(() => match.state.phase === 'fight');
  match.units.forEach((unit, seat) => unit.setPosition((seat - 0.5) * gap, 0));
  events.length = 0;
  const hits = () => events.flatMap((event) => (event.type === 'hit' ? [event] : []));
  const types = () => events.map(({ type }) => type).filter((type) => type !== 'signal');
  /** The first player taps, and waits until that has hit. */
  const land = (input: number) => {
    const before = hits().length;
    play(1, input);
    until(() => hits().length > before);
  };
  const lost = (seat: 0 | 1) => tuning.maxHp - match.units[seat].health.currentHp;
  return { match, play, until, land, hits, types, lost };
}

describe('the moves', () => {
  test('three slashes are one combo, with less damage for each hit, and the last knocks down', async () => {
    const { land, play, hits, types } = await startFight();
    for (let i = 0; i < 3; i++) land(slash);
    play(60);
    expect(hits()).toMatchObject([
      { attack: 'slash1', comboHits: 1, damage: 5 },
      { attack: 'slash2', comboHits: 2, damage: expect.closeTo(5.4) },
      { attack: 'slash3', comboHits: 3, damage: 8 },
    ]);
    expect(types().at(-1)).toBe('fall');
  });

  test.each([8, 14, 22])('the combo holds with %i ticks between taps', async (between) => {
    const { play, hits } = await startFight(50);
    for (let i = 0; i < 3; i++) {
      play(1, slash);
      play(between - 1);
    }
    play(40);
    expect(hits().map(({ comboHits }) => comboHits)).toEqual([1, 2, 3]);
  });

  test('the launcher lifts its target, and a jump cancel follows it up', async () => {
    const { match, land, play, until, hits } = await startFight();
    land(guard | slash);
    until(() => match.units[0].y < 0, jump | right);
    play(6);
    land(slash);
    expect(match.units[1].y).toBeLessThan(-40);
    expect(hits().at(-1)).toMatchObject({ attack: 'airSlash', comboHits: 2 });
  });

  test.each([
    [1, 13],
    [90, 13 * 2.3],
  ])('the heavy attack, held for %i ticks, does %d', async (ticks, damage) => {
    const { play, lost } = await startFight(50);
    play(ticks, heavy);
    play(30);
    expect(lost(1)).toBeCloseTo(damage);
  });

  test('a charge has super armour', async () => {
    const { play, lost } = await startFight();
    play(10, heavy);
    play(10, heavy, slash);
    play(40);
    expect([lost(0), lost(1) > 13]).toEqual([5, true]);
  });

  test('a wave crosses the stage, and two waves cancel out', async () => {
    const { play, types, lost } = await startFight(240);
    play(100, wave);
    expect(lost(1)).toBe(7);
    play(1);
    play(100, wave, wave);
    expect(types()).toEqual(['hit', 'clash']);
  });
});

describe('defence', () => {
  test('a guard takes chip damage, and is not launched', async () => {
    const { match, play, types, lost } = await startFight();
    play(20, 0, guard);
    play(25, guard | slash, guard);
    expect([types(), lost(1), match.units[1].y]).toEqual([['block'], expect.closeTo(8 * 0.15), 0]);
  });

  test.each([
    [30, 'block'],
    [90, 'hit'],
  ])('a heavy attack that is held for %i ticks meets a guard as a %s', async (ticks, type) => {
    const { play, types } = await startFight(50);
    play(ticks, heavy, guard);
    play(10, 0, guard);
    expect(types()).toEqual([type]);
  });

  test('equal slashes clash, and throw the two apart unhurt', async () => {
    const { match, play, types, lost } = await startFight();
    play(40, slash, slash);
    expect([types(), lost(0), lost(1)]).toEqual([['clash'], 0, 0]);
    expect(match.units[1].x - match.units[0].x).toBeGreaterThan(60);
  });

  test('a parry leaves time to hit back', async () => {
    const { play, types, hits, lost } = await startFight();
    play(2, slash);
    play(12, 0, guard);
    play(20, guard, slash);
    expect([types(), hits()[0]!.seat, lost(1)]).toEqual([['parry', 'hit'], 0, 0]);
  });

  test('tapping the guard gives no parry', async () => {
    const { play, types } = await startFight();
    play(2, 0, guard);
    play(2, slash);
    play(12, 0, guard);
    expect(types()).toEqual(['block']);
  });

  test('a parried wave hits its maker', async () => {
    const { match, play, until, lost } = await startFight(160);
    until(() => (match.combat.shots[0]?.x ?? 0) > 52, wave);
    play(80, 0, guard);
    expect([lost(0), lost(1)]).toEqual([7, 0]);
  });
});

describe('the stage', () => {
  test('a fighter pushes the other to the wall, and never through it', async () => {
    const { match, play } = await startFight();
    play(400, right);
    const { halfWidth } = tuning.stage;
    expect(match.units.map(({ x }) => x)).toEqual([halfWidth - tuning.pushbox.width, halfWidth]);
  });

  test('one who jumps over the other turns round', async () => {
    const { match, play } = await startFight(24);
    play(6, 0, jump | left);
    play(60);
    const [first, second] = match.units;
    expect([second.x < first.x, first.facing, second.facing]).toEqual([true, Math.PI, 0]);
  });
});

describe('rounds', () => {
  test('two knockouts win the match, and a slash starts the next', async () => {
    const { match, land, until, types } = await startFight();
    for (const phase of ['fight', 'matchOver']) {
      match.units[1].setPosition(match.units[0].x + 36, 0);
      match.units[1].health.setCurrentHp(1);
      land(slash);
      until(() => match.state.phase === phase);
    }
    expect(types().join(' ')).toBe('hit knockout fall round fight hit knockout fall victory');
    expect(match.state).toMatchObject({ wins: [2, 0], winner: 0 });
    until(() => match.state.phase === 'ready', 0, slash);
    expect([match.state.wins, match.units[1].health.currentHp]).toEqual([[0, 0], tuning.maxHp]);
  });

  test('when time is up, the healthier fighter wins, and equals draw', async () => {
    const { match, land, until } = await startFight();
    until(() => match.state.phase === 'roundOver');
    expect(match.state).toMatchObject({ wins: [0, 0], winner: null });
    until(() => match.state.phase === 'fight');
    match.units[1].setPosition(match.units[0].x + 36, 0);
    land(slash);
    until(() => match.state.phase === 'roundOver');
    expect(match.state).toMatchObject({ wins: [1, 0], round: 2 });
  });
});
