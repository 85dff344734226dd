import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyShape, between, gapBetween, hullOf, orZero, runs } from './support/brute-force.js';
import { actorNamed, newWorld } from './support/worlds.js';

const SAMPLES = 16;
/** Closer calls than these, in pixels, may go either way. */
const STRAIGHT_DOUBT = 0.02;
const SWING_DOUBT = 0.15;

const coordinate = between(-60, 60);
const anyBox = fc.record({
  shape: anyShape(1, 30),
  offset: fc.record({ x: orZero(between(-30, 30)), y: orZero(between(-30, 30)) }),
  rotation: orZero(between(-4, 4)),
});
const anyFighter = fc.record({
  team: fc.constantFrom('player', 'enemy'),
  x: coordinate,
  y: coordinate,
  hurtboxes: fc.array(anyBox, { minLength: 1, maxLength: 2 }),
  boxes: fc.array(anyBox, { minLength: 1, maxLength: 2 }),
});
const anyOrder = fc.record({
  move: fc.constantFrom('stay', 'moveTo', 'setPosition', 'setVelocity', 'nudge'),
  x: coordinate,
  y: coordinate,
  turn: fc.constantFrom('stay', 'stay', 'rotateTo', 'setRotation'),
  angle: between(-3, 3),
  mirrored: fc.boolean(),
  window: fc.constantFrom('open', 'reopen', 'reopen', 'close'),
});
const FIGHTERS = 4;
const exactly = (length) => ({ minLength: length, maxLength: length });

const placeOf = ({ x, y, rotation, mirrored }) => ({ x, y, rotation, mirrored });

function obey(fighter, { move, x, y, turn, angle, mirrored, window }, origin) {
  const { body, hitbox } = fighter;
  if (move === 'setVelocity') body.setVelocity(x * 60, y * 60);
  else if (move === 'nudge') body.moveTo(body.x + x / 100, body.y + y / 100);
  else if (move !== 'stay') body[move](origin + x, origin + y);
  if (turn !== 'stay') body[turn](angle);
  body.setMirrored(mirrored);
  if (window !== 'open') {
    hitbox.setActive(false);
    fighter.struck.clear();
  }
  hitbox.setActive(window !== 'close');
  fighter.from = placeOf(body);
}

function gapAt(time, attacker, target) {
  const at = ({ from, body }) => {
    const mix = (key) => from[key] + (body[key] - from[key]) * time;
    return { x: mix('x'), y: mix('y'), rotation: mix('rotation'), mirrored: body.mirrored };
  };
  const hurt = target.hurtboxes.map((box) => hullOf(box, at(target)));
  return Math.min(...attacker.boxes.flatMap((box) => hurt.map((hull) => gapBetween(hullOf(box, at(attacker)), hull))));
}

test('hits agree with a brute-force overlap check over random shapes, motions and toggles', async () => {
  const world = await newWorld();
  const seen = { hits: 0, swept: 0, misses: 0 };

  function check(attacker, target, hits) {
    const mine = hits.filter(({ hitbox, actor }) => hitbox === attacker.hitbox && actor === target.body.actor);
    const mayHit = attacker.hitbox.isActive && attacker.team !== target.team && !attacker.struck.has(target);
    expect(mine.length).toBeLessThanOrEqual(mayHit ? 1 : 0);
    if (!mayHit) return;

    const [hit] = mine;
    const isSwung = [attacker, target].some(({ from, body }) => from.rotation !== body.rotation);
    let least = Infinity;
    for (let sample = 0; sample <= SAMPLES && sample / SAMPLES < (hit?.time ?? Infinity); sample++) {
      least = Math.min(least, gapAt(sample / SAMPLES, attacker, target));
    }
    const doubt = isSwung ? (hit ? 2 : 1) * SWING_DOUBT : STRAIGHT_DOUBT;
    expect(least, 'an overlap before any hit').toBeGreaterThan(-doubt);
    seen[hit ? 'hits' : 'misses']++;
    if (!hit) return;
    expect(gapAt(hit.time, attacker, target), 'the gap at the time of a hit').toBeLessThan(STRAIGHT_DOUBT);
    attacker.struck.add(target);
    if (hit.time > 0) seen.swept++;
  }

  const anyTicks = fc.array(fc.array(anyOrder, exactly(FIGHTERS)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(anyFighter, exactly(FIGHTERS)), anyTicks, fc.constantFrom(0, 9e7), (specs, ticks, origin) => {
      const fighters = specs.map((spec, i) => {
        const body = world.addBody({
          team: spec.team,
          x: origin + spec.x,
          y: origin + spec.y,
          actor: actorNamed(`f${i}`),
        });
        for (const box of spec.hurtboxes) body.addHurtbox(box);
        return { ...spec, body, hitbox: body.addHitbox({ boxes: spec.boxes }), struck: new Set() };
      });
      try {
        for (const orders of ticks) {
          fighters.forEach((fighter, i) => obey(fighter, orders[i], origin));
          const hits = world.step();
          for (const attacker of fighters) for (const target of fighters) check(attacker, target, hits);
        }
      } finally {
        for (const { body } of fighters) body.remove();
      }
    }),
    runs(60),
  );
  expect(Math.min(seen.hits, seen.swept, seen.misses)).toBeGreaterThan(50);
});

test('area queries agree with brute force among hurtboxes of very different sizes, near and far', async () => {
  const world = await newWorld();
  const anyPlaced = fc.record({
    shape: fc.oneof({ weight: 6, arbitrary: anyShape(1, 8) }, anyShape(10, 300)),
    x: fc.oneof({ weight: 9, arbitrary: between(-200, 200) }, between(-1e5, 1e5)),
    y: between(-200, 200),
    rotation: orZero(between(-4, 4)),
  });
  let found = 0;
  fc.assert(
    fc.property(
      fc.array(anyPlaced, { minLength: 20, maxLength: 60 }),
      fc.array(anyPlaced, exactly(4)),
      (targets, areas) => {
        const bodies = targets.map(({ shape, ...place }, i) => {
          const body = world.addBody({ team: 'enemy', ...place, actor: actorNamed(`t${i}`) });
          body.addHurtbox({ shape });
          return body;
        });
        const answers = areas.map((area) => world.overlap({ ...area, team: 'enemy' }));
        for (const body of bodies) body.remove();
        areas.forEach((area, a) => {
          found += answers[a].length;
          const misjudged = targets.filter((target, t) => {
            const gap = gapBetween(hullOf({ shape: area.shape }, area), hullOf({ shape: target.shape }, target));
            return Math.abs(gap) > STRAIGHT_DOUBT && answers[a].includes(bodies[t].actor) !== gap < 0;
          });
          expect(misjudged).toEqual([]);
        });
      },
    ),
    runs(40),
  );
  expect(found).toBeGreaterThan(100);
});
