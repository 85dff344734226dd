import { CombatWorld, createRegistry } from 'excalibur-scabbard/core';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { describe, expect, test } from 'vitest';
import { grainOf, reachOf, Sweep } from '../../../game/view/art/effects/sweep.js';
import { CUT_FRAMES, FILL_FRAMES, paintThreatFill, paintTrail } from '../../../game/view/art/effects/swings.js';
import { motionOf } from '../../../game/view/draw/attack-view.js';
import { wax } from '../../../game/view/paint/palette.js';

const registry = createRegistry([basePack, tallowPack]);
const attacks = [...registry.attacks.values()].filter(({ boxes }) => boxes.length);
const wedge = {
  id: 'a turned wedge from a pack',
  boxes: [
    {
      shape: {
        kind: 'polygon',
        points: [
          { x: 0, y: 0 },
          { x: 40, y: -20 },
          { x: 40, y: 10 },
        ],
      },
      offset: { x: 8, y: 14 },
      rotation: 0.7,
    },
  ],
  arc: -1,
  lunge: -200,
  activeTicks: 9,
};

/** The places that the attack really hits, of those given. */
async function strike({ boxes, arc, lunge, activeTicks }, places) {
  const world = await CombatWorld.create();
  for (const place of places) {
    world
      .addBody({ team: 'enemy', x: place.x, y: place.y, actor: place })
      .addHurtbox({ shape: { kind: 'circle', radius: 0.1 } });
  }
  const body = world.addBody({ team: 'player', x: 0, y: 0 });
  body.setRotation(-arc / 2);
  for (const box of boxes) body.addHitbox(box).setActive(true);
  body.setVelocity(lunge, 0);
  const struck = new Set();
  for (let tick = 1; tick <= activeTicks; tick++) {
    body.rotateTo(arc * (tick / activeTicks - 0.5));
    for (const { actor } of world.step()) struck.add(actor);
  }
  world.dispose();
  return struck;
}

describe('a telegraph', () => {
  test.each([...attacks, wedge])('of $id covers what the physics hits, to within two pixels', async (attack) => {
    const sweep = new Sweep(motionOf(attack));
    const places = [];
    const gap = Math.ceil(Math.sqrt(sweep.width * sweep.height) / 14);
    for (let y = sweep.top - 6; y < sweep.top + sweep.height + 6; y += gap) {
      for (let x = sweep.left - 6; x < sweep.left + sweep.width + 6; x += gap) {
        const around = [-2, 0, 2].flatMap((dx) => [-2, 0, 2].map((dy) => sweep.covers(x + dx, y + dy)));
        if (new Set(around).size === 1)
          places.push({ actorId: `${x},${y}`, x: x + 0.5, y: y + 0.5, isShown: around[0] });
      }
    }
    const struck = await strike(attack, places);
    expect(struck.size).toBeGreaterThan(0);
    expect(places.filter((place) => place.isShown !== struck.has(place))).toEqual([]);
  });

  test('is striped when it cannot be blocked, so that colour is not the only sign', () => {
    const sweep = new Sweep({ boxes: [{ shape: { kind: 'circle', radius: 30 } }], arc: 0, travel: 0 });
    const changesAlongMiddle = (unblockable) => {
      const fill = paintThreatFill(sweep, unblockable, FILL_FRAMES - 1);
      return Array.from({ length: 40 }, (_, i) => fill.get(i - 20, 0) !== fill.get(i - 19, 0)).filter(Boolean).length;
    };
    expect(changesAlongMiddle(false)).toBe(0);
    expect(changesAlongMiddle(true)).toBeGreaterThan(8);
  });

  test('of a vast attack is coarser, not larger', () => {
    const motion = { boxes: [{ shape: { kind: 'circle', radius: 50_000 } }], arc: 0, travel: 0 };
    const sweep = new Sweep(motion);
    expect(sweep.width).toBeLessThan(820);
    expect((sweep.far * grainOf(motion)) / 50_000).toBeCloseTo(1, 1);
  });
});

test.each(attacks)('the trail of $id reaches as far as its boxes, and no further', (attack) => {
  const trail = paintTrail(new Sweep({ ...attack, travel: 0 }), attack, wax, CUT_FRAMES - 1);
  let farthest = 0;
  trail.each((x, y) => (farthest = Math.max(farthest, Math.hypot(x + 0.5, y + 0.5))));
  expect(farthest).toBeLessThanOrEqual(reachOf(attack.boxes));
  expect(farthest).toBeGreaterThan(reachOf(attack.boxes) * 0.85);
});
