// @vitest-environment happy-dom
import * as ex from 'excalibur';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { box, move, REACH, WAYS } from '../support/fighters.js';

const near = (x: number, y = 0) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
const jab = (more = {}) => move([{ ticks: 2 }, { ticks: 1, boxes: REACH }, { ticks: 3 }], more);

describe.each(Object.entries(WAYS))('frame data for %s', (_, start) => {
  test('frames share one window until one has newWindow, and a frame can have its own damage', async () => {
    const ring = await start();
    const slash = move([
      { ticks: 6 },
      { ticks: 2, boxes: [box(20, -5)] },
      { ticks: 2, boxes: [box(20, 5)] },
      { ticks: 2, boxes: REACH, newWindow: true, baseDamage: 4 },
      { ticks: 12 },
    ]);
    const [hero] = ring.pair({ attacks: { slash } });
    hero.attacks.start('slash');
    ring.step(30);
    expect(ring.log).toEqual(['7 slash hit 10', '11 slash hit 4', '24 slash ended']);
  });

  test('the phase follows from the boxes, and a gap between them hits nothing', async () => {
    const ring = await start();
    const far = [box(200)];
    const frames = [{ ticks: 1 }, { ticks: 1, boxes: far }, { ticks: 1 }, { ticks: 1, boxes: far }, { ticks: 1 }];
    const [hero] = ring.pair({ attacks: { sweep: move(frames) } }, { x: 12 });
    hero.attacks.start('sweep');
    const phases = frames.map(() => {
      const { frame, phase } = hero.attacks.current;
      ring.step();
      return `${frame} ${phase}`;
    });
    expect(phases).toEqual(['0 windup', '1 active', '2 active', '3 active', '4 recovery']);
    expect(ring.log).toEqual(['5 sweep ended']);
  });

  test('a new window has its maxHits again', async () => {
    const ring = await start();
    const frames = [1, 2].map(() => ({ ticks: 2, boxes: REACH, newWindow: true }));
    const [hero] = ring.pair({ attacks: { poke: move(frames, { maxHits: 1 }) } });
    ring.add({ team: 'enemy', x: 34 });
    hero.attacks.start('poke');
    ring.step(4);
    expect(ring.log).toEqual(['1 poke hit 10', '3 poke hit 10', '4 poke ended']);
  });

  test.each([
    ['facing', true, undefined],
    ['aimed', false, { aim: Math.PI }],
  ])('%s left, a high box stays high, and a launch goes left and up', async (_name, facesLeft, aim) => {
    const ring = await start();
    const uppercut = move([{ ticks: 1, boxes: [box(30, -30)] }], { launch: { x: 60, y: -120 } });
    const [hero, high] = ring.pair({ attacks: { uppercut }, facesLeft }, { x: -30, y: -30 });
    const low = ring.add({ team: 'enemy', x: -30, y: 30 });
    hero.attacks.start('uppercut', aim);
    ring.step(2);
    expect([high.at(), low.health.currentHp]).toEqual([near(-31, -32), 1000]);
  });

  test('a frame moves its owner forward, and sends its signal once', async () => {
    const ring = await start();
    const dash = move([{ ticks: 2 }, { ticks: 5, move: { x: 120, y: -60 }, signal: 'step' }, { ticks: 2 }]);
    const [, foe] = ring.pair({}, { attacks: { dash }, x: 100 });
    foe.attacks.start('dash');
    ring.step(12);
    expect([foe.at(), ring.log]).toEqual([near(90, -5), ['2 dash signal step', '9 dash ended']]);
  });

  test("a frame's move is multiplied by its owner's speed stat", async () => {
    const ring = await start();
    const dash = move([{ ticks: 5, move: { x: 120, y: 0 } }]);
    const hero = ring.add({ team: 'player', stats: { speed: 2 }, attacks: { dash } });
    hero.attacks.start('dash');
    ring.step(6);
    expect(hero.at()).toEqual(near(20));
    hero.health.setStat('speed', 0.5);
    hero.attacks.start('dash');
    ring.step(6);
    expect(hero.at()).toEqual(near(25));
  });

  test.each([
    ['invulnerable', { invulnerable: true }],
    ['with no hurtboxes', { hurtboxes: [] }],
    ['with its hurtbox drawn back', { hurtboxes: [box(-20)] }],
  ])('a frame %s is not hit, and its owner is again once it is cancelled', async (_name, frame) => {
    const ring = await start();
    const [hero, foe] = ring.pair({ attacks: { jab: jab() } }, { attacks: { dodge: move([{ ticks: 60, ...frame }]) } });
    foe.attacks.start('dodge');
    hero.attacks.start('jab');
    ring.step(6);
    expect(foe.health.currentHp).toBe(1000);
    foe.attacks.cancel();
    hero.attacks.start('jab');
    ring.step(6);
    expect(foe.health.currentHp).toBe(990);
  });

  test("a frame's hurtbox is mirrored, and can be a weak point", async () => {
    const ring = await start();
    const reach = move([{ ticks: 60, hurtboxes: [{ ...box(70), damageMultiplier: 2 }] }]);
    const [hero, foe] = ring.pair({ attacks: { jab: jab() } }, { attacks: { reach }, x: 100 });
    foe.attacks.start('reach');
    hero.attacks.start('jab');
    ring.step(3);
    expect(ring.log).toEqual(['3 jab hit 20']);
  });

  test('a projectile comes out on the frame that launches it, with the charge', async () => {
    const ring = await start();
    const bow = move(
      [{ ticks: 1, hold: { fullTicks: 4, multiplier: 3 } }, { ticks: 2, launches: true }, { ticks: 1 }],
      {
        shape: { kind: 'circle', radius: 2 },
        projectile: { speed: 600, lifeTicks: 20 },
      },
    );
    const [hero, foe] = ring.pair({ attacks: { bow } }, { x: 100 });
    hero.attacks.start('bow');
    ring.step(30);
    expect(foe.health.currentHp).toBe(1000);
    hero.attacks.release();
    ring.step(30);
    expect(foe.health.currentHp).toBe(970);
  });

  describe('cancels', () => {
    const combo = (cancelsOn?: 'hit' | 'block' | 'contact', more = {}) => ({
      first: move([{ ticks: 2 }, { ticks: 1, boxes: REACH }, { ticks: 20, cancels: ['second'], cancelsOn }], more),
      second: jab(),
    });

    test('only the frame that lists an attack lets it start', async () => {
      const ring = await start();
      const [{ attacks }] = ring.pair({ attacks: combo() });
      attacks.start('first');
      ring.step(2);
      expect(attacks.start('second')).toBe(false);
      ring.step();
      expect([attacks.start('first'), attacks.start('second')]).toEqual([false, true]);
      ring.step(3);
      expect(ring.log).toEqual(['3 first hit 10', expect.stringMatching('first ended cancelled'), '6 second hit 10']);
    });

    test.each([
      ['hit', ['hit']],
      ['block', ['block']],
      ['contact', ['hit', 'block']],
      [undefined, ['hit', 'block', 'miss']],
    ] as const)('cancelsOn: %s allows one after %j', async (cancelsOn, expected) => {
      const ring = await start();
      const allowed = ['hit', 'block', 'miss'].filter((outcome, row) => {
        const y = 100 * row;
        const [hero, foe] = ring.pair({ attacks: combo(cancelsOn), y }, { x: outcome === 'miss' ? 90 : 30, y });
        if (outcome === 'block') foe.health.guard();
        hero.attacks.start('first');
        ring.step(4);
        return hero.attacks.start('second');
      });
      expect(allowed).toEqual(expected);
    });

    test.each(['all', 'pair'])('hit-stop for %s delays a cancel by its own length, and no more', async (hitStopFor) => {
      const ring = await start();
      const [hero] = ring.pair({ attacks: combo('hit', { hitStopTicks: 10, hitStopFor }) });
      hero.attacks.start('first');
      hero.attacks.queue('second');
      ring.step(20);
      expect(ring.log.slice(0, 3)).toEqual(['3 first hit 10', '14 first ended cancelled', '16 second hit 10']);
    });

    test.each(['all', 'pair'])('and so it does after a hit on the very last tick, for %s', async (hitStopFor) => {
      const ring = await start();
      const poke = move([{ ticks: 1, boxes: REACH }], { hitStopTicks: 4, hitStopFor });
      const [hero] = ring.pair({ attacks: { poke } });
      hero.attacks.start('poke');
      ring.step(5);
      expect(hero.attacks.start('poke')).toBe(true);
      ring.step();
      expect(ring.log.map((line) => line.replace(/^\d+ (?=poke ended)/, ''))).toEqual([
        '1 poke hit 10',
        'poke ended',
        '6 poke hit 10',
      ]);
    });
  });

  describe('the input buffer', () => {
    const wait = (ticks: number) => move([{ ticks }]);

    test.each([
      [7, true],
      [8, false],
    ])('keeps a press for 8 ticks: behind a move of %i, it starts: %s', async (ticks, starts) => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { wait: wait(ticks), jab: jab() } });
      hero.attacks.start('wait');
      hero.attacks.queue('jab');
      ring.step(20);
      expect(foe.health.currentHp).toBe(starts ? 990 : 1000);
    });

    test('keeps only the newest press, with its aim', async () => {
      const ring = await start();
      const [hero] = ring.pair({ attacks: { wait: wait(3), jab: jab(), kick: jab() } }, { x: -30 });
      hero.attacks.start('wait');
      hero.attacks.queue('jab');
      hero.attacks.queue('kick', { aim: Math.PI });
      ring.step(30);
      expect(ring.log).toEqual(['3 wait ended', '6 kick hit 10', '9 kick ended']);
    });

    test("runs on its owner's time", async () => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { wait: wait(7), jab: jab() } });
      hero.health.timeScale = 0.25;
      hero.attacks.start('wait');
      hero.attacks.queue('jab');
      ring.step(60);
      expect(foe.health.currentHp).toBe(990);
    });
  });

  describe('a charge', () => {
    const smash = move([
      { ticks: 2 },
      { ticks: 2, hold: { fullTicks: 10, multiplier: 3 } },
      { ticks: 1, boxes: REACH },
    ]);

    test.each([
      [0, 0, '5 smash hit 10'],
      [7, 0.5, '8 smash hit 20'],
      [12, 1, '13 smash hit 30'],
      [100, 1, '101 smash hit 30'],
    ])('let go after %i ticks is %d, and gives "%s"', async (ticks, charge, hit) => {
      const ring = await start();
      const [hero] = ring.pair({ attacks: { smash } });
      hero.attacks.start('smash');
      ring.step(ticks);
      expect(hero.attacks.current.charge).toBe(charge);
      hero.attacks.release();
      ring.step(6);
      expect(ring.log[0]).toBe(hit);
    });

    test('that is let go while it is still in the buffer does not wait', async () => {
      const ring = await start();
      const [hero] = ring.pair({ attacks: { smash } });
      hero.attacks.queue('smash');
      hero.attacks.release();
      ring.step(6);
      expect(ring.log[0]).toBe('5 smash hit 10');
    });
  });

  test.each([
    [{ frames: [] }, 'at least one frame'],
    [{ frames: [{ ticks: 0 }] }, 'frames[0].ticks'],
    [{ frames: [{ ticks: 1, box: REACH }] }, 'box'],
    [{ frames: [{ ticks: 1 }], windupTicks: 3 }, 'frames or windupTicks, not both'],
    [{ frames: [{ ticks: 1, launches: true }] }, 'a projectile or summons'],
  ])('%j is refused, naming the cause', async (attack, cause) => {
    const ring = await start();
    expect(() => ring.pair({ attacks: { attack } })).toThrow(cause);
  });
});

/** Frame n's box reaches a target that all frames reach, and one that only frame n does. */
const frameData = fc.array(
  fc.record({ ticks: fc.integer({ min: 1, max: 4 }), hasBoxes: fc.boolean(), newWindow: fc.boolean() }),
  { minLength: 1, maxLength: 6 },
);
const speeds = fc.oneof(fc.double({ min: 0.4, max: 3, noNaN: true }), fc.constantFrom(1, 2, 7, 100));
const framesOf = (data) =>
  data.map(({ ticks, hasBoxes, newWindow }, n) => {
    return { ticks, newWindow, baseDamage: n + 1, boxes: hasBoxes ? [box(-40), box(40, 40 * n)] : [] };
  });

describe.each(Object.entries(WAYS))('random frame data at any attack speed, for %s', (_, start) => {
  test('each window hits a target once, and every frame with boxes hits, in order', async () => {
    const ring = await start();
    const property = fc.property(frameData, speeds, (data, attackSpeed) => {
      const hero = ring.add({ team: 'player', stats: { attackSpeed }, attacks: { move: move(framesOf(data)) } });
      const targets = data.map((_frame, n) => ring.add({ team: 'enemy', x: 40, y: 40 * n }));
      const common = ring.add({ team: 'enemy', x: -40 });
      const [own, shared] = [[], []];
      for (const { health } of targets) health.on('damaged', ({ result }) => own.push(result.finalDamage - 1));
      common.health.on('damaged', ({ result }) => shared.push(result.finalDamage - 1));
      hero.attacks.start('move');
      let ticks = 0;
      for (; hero.attacks.current; ticks++) ring.step();
      for (const each of [hero, common, ...targets]) each.remove();
      ring.step();

      const withBoxes = [...data.keys()].filter((n) => data[n].hasBoxes);
      const windowOf = (n: number) => data.slice(0, n + 1).filter(({ newWindow }) => newWindow).length;
      expect(own).toEqual(withBoxes);
      expect(shared).toEqual(withBoxes.filter((n, i) => i === 0 || windowOf(n) !== windowOf(withBoxes[i - 1])));
      const exact = data.reduce((sum, frame) => sum + frame.ticks, 0) / attackSpeed;
      expect(ticks).toBeGreaterThanOrEqual(Math.floor(exact));
      expect(ticks).toBeLessThanOrEqual(Math.ceil(exact) + Math.max(1, withBoxes.length));
    });
    fc.assert(property, { seed: 16, numRuns: 60 });
  });
});

test('the sprite that is shown is that of the boxes that are open, and it stays through hit-stop', async () => {
  const ring = await WAYS.components();
  const stops = fc.constantFrom({}, { hitStopTicks: 2 }, { hitStopTicks: 2, hitStopFor: 'pair' });
  const property = fc.property(frameData, speeds, stops, (data, attackSpeed, stop) => {
    const graphics = data.map(() => new ex.Rectangle({ width: 4, height: 4 }));
    const animation = new ex.Animation({ frames: graphics.map((graphic) => ({ graphic, duration: 500 })) });
    const attacks = { move: move(framesOf(data), { ...stop, animation }) };
    const hero = ring.add({ team: 'player', stats: { attackSpeed }, attacks });
    const targets = data.map((_frame, n) => ring.add({ team: 'enemy', x: 40, y: 40 * n }));
    const shown = () => hero.actor.graphics.current?.currentFrameIndex;
    let struck: number | undefined;
    hero.attacks.on('hit', ({ result }) => (struck = result.finalDamage - 1));
    hero.attacks.start('move');
    const seen = new Set<number>();
    while (hero.attacks.current) {
      expect(shown()).toBe(hero.attacks.current.frame);
      const before = shown();
      struck = undefined;
      ring.step();
      seen.add(before);
      if (struck === undefined) continue;
      expect(stop.hitStopTicks ? [before, shown()] : [before]).toContain(struck);
      for (; ring.combat.isFrozen || hero.health.isFrozen; ring.step()) expect(shown()).toBe(struck);
    }
    for (const each of [hero, ...targets]) each.remove();
    ring.step(3);
    expect([...seen]).toEqual(expect.arrayContaining([...data.keys()].filter((n) => data[n].hasBoxes)));
  });
  fc.assert(property, { seed: 16, numRuns: 60 });
});
