import { CombatResolver, Health } from 'excalibur-scabbard/core';
import { defaultBalance } from 'excalibur-scabbard/packs';
import { describe, expect, test, vi } from 'vitest';
import { actorNamed, addAttack, addTarget, box, circle, newWorld, polygon, struckIn } from './support/worlds.js';

describe('a window', () => {
  test('deals damage on the first tick of a world', async () => {
    const world = await newWorld();
    const health = new Health({ id: 'ghoul', maxHp: 30, resolver: new CombatResolver(defaultBalance) });
    addTarget(world, 'ghoul', 40, 0, circle(10), { actor: health, shape: circle(8) });
    const sword = addAttack(world, 0, 0, { shape: box(64, 32), offset: { x: 32, y: 0 } });
    sword.on('hit_actor', (actor) => actor.receiveDamage({ baseDamage: 12 }));
    world.step();
    expect(health.currentHp).toBe(18);
  });

  test('hits what is spawned inside it on that tick', async () => {
    const world = await newWorld();
    addAttack(world, 0, 0);
    world.step();
    addTarget(world, 'late', 0, 0);
    expect(struckIn(world)).toEqual(['late']);
  });

  test('hits each of a whole crowd once, and lists them in order', async () => {
    const world = await newWorld();
    const ids = Array.from({ length: 200 }, (_, i) => addTarget(world, `t${100 + i}`, i, 0).actor.actorId);
    const blast = addAttack(world, 0, 0, { shape: circle(500) });
    expect(struckIn(world, 3)).toEqual(ids);
    expect(blast.struck.map(({ actorId }) => actorId)).toEqual(ids);
  });

  test('is closed until opened', async () => {
    const world = await newWorld();
    addTarget(world, 'a', 0, 0);
    world.addBody({ team: 'player', x: 0, y: 0 }).addHitbox({ shape: circle(9) });
    expect(struckIn(world, 2)).toEqual([]);
  });

  test('hits a target that never moved once more when reopened, even within a tick', async () => {
    const world = await newWorld();
    addTarget(world, 'a', 0, 0);
    const sword = addAttack(world, 0, 0);
    expect(struckIn(world, 5)).toEqual(['a']);
    sword.setActive(true);
    expect(struckIn(world)).toEqual([]);
    sword.setActive(false);
    sword.setActive(true);
    expect(struckIn(world, 5)).toEqual(['a']);
  });

  test('hits an actor once, however many boxes and bodies meet and however often it returns', async () => {
    const world = await newWorld();
    const target = addTarget(world, 'a', 0, 0);
    target.addHurtbox({ shape: box(5, 5) });
    addTarget(world, 'a', 2, 0, circle(3), { actor: target.actor });
    addAttack(world, 0, 0, { boxes: [{ shape: circle(9) }, { shape: box(9, 9) }] });
    const struck = [0, 100, 0].flatMap((x) => {
      target.setPosition(x, 0);
      return struckIn(world);
    });
    expect(struck).toEqual(['a']);
  });

  test('spares its own actor and its own team, while both teams can hit a crate', async () => {
    const world = await newWorld();
    const crate = addTarget(world, 'crate', 0, 0);
    crate.addHurtbox({ shape: circle(5), team: 'player' });
    const knight = addTarget(world, 'knight', 0, 0, circle(5), { team: 'player' });
    knight.addHitbox({ shape: circle(9) }).setActive(true);
    expect(struckIn(world)).toEqual(['crate']);
    knight.addHitbox({ shape: circle(9), team: 'enemy' }).setActive(true);
    expect(struckIn(world)).toEqual(['crate']);
  });

  test('goes on when its boxes change, and can be resumed', async () => {
    const world = await newWorld();
    const near = addTarget(world, 'near', 0, 0);
    const far = addTarget(world, 'far', 100, 0);
    const aura = addAttack(world, 0, 0);
    world.step();
    aura.setBoxes([{ shape: circle(95) }]);
    expect(struckIn(world)).toEqual(['far']);
    expect(aura.struck).toEqual([near.actor, far.actor]);
    aura.resume([far.actor]);
    expect(struckIn(world)).toEqual(['near']);
  });

  test('follows a hurtbox that changes, and forgets one that is removed', async () => {
    const world = await newWorld();
    const hurtbox = world
      .addBody({ team: 'enemy', x: 99, y: 0, actor: actorNamed('a') })
      .addHurtbox({ shape: circle(1) });
    const sword = addAttack(world, 0, 0);
    hurtbox.setBox({ shape: circle(2), offset: { x: -99, y: 0 } });
    expect(struckIn(world)).toEqual(['a']);
    hurtbox.remove();
    sword.resume([]);
    expect(struckIn(world)).toEqual([]);
  });

  test('mirrors its offset and its outline', async () => {
    const world = await newWorld();
    addTarget(world, 'tip', -58, 0, circle(1));
    addTarget(world, 'beside the tip', -58, 15, circle(1));
    const spear = addAttack(world, 0, 0, { shape: polygon([-20, -20], [20, 0], [-20, 20]), offset: { x: 40, y: 0 } });
    expect(struckIn(world)).toEqual([]);
    spear.body.setMirrored(true);
    expect(struckIn(world)).toEqual(['tip']);
  });
});

describe('a sweep', () => {
  test('hits one still and one moving target once each', async () => {
    const world = await newWorld();
    addTarget(world, 'still', 50, 0);
    addTarget(world, 'moving', 200, 0).setVelocity(-60, 0);
    addAttack(world, 0, 0).body.setVelocity(300, 0);
    expect(struckIn(world, 60)).toEqual(['still', 'moving']);
  });

  test('at 100 px a tick hits a target 10 px wide, and says when and where', async () => {
    const world = await newWorld();
    addTarget(world, 'a', 150, 0, box(10, 40));
    addAttack(world, 0, 0, { shape: circle(1) }).body.setVelocity(6000, 0);
    const [first, [hit], third] = [world.step(), world.step(), world.step()];
    expect([first, third]).toEqual([[], []]);
    expect(hit).toMatchObject({ time: expect.closeTo(0.44, 4), x: expect.closeTo(145), y: 0 });
  });

  test('hits a thin target that it starts out just touching', async () => {
    const world = await newWorld();
    addTarget(world, 'a', 10.5, 0, box(1, 200));
    addAttack(world, -1e-5, 0, { shape: box(20, 20) }).body.moveTo(100, 0);
    expect(struckIn(world)).toEqual(['a']);
  });

  test('across the whole world hits all that it crossed, nearest first', async () => {
    const world = await newWorld();
    for (const [id, x] of Object.entries({ a: 9e7, b: 0, c: -9e7 })) addTarget(world, id, x, x, box(2, 2));
    addAttack(world, -1e8, -1e8, { shape: circle(1) }).body.moveTo(1e8, 1e8);
    expect(struckIn(world)).toEqual(['c', 'b', 'a']);
  });

  test('catches a fast target that crosses a still hitbox, but not one that crosses behind a shot', async () => {
    const world = await newWorld();
    addTarget(world, 'runner', 0, -500).moveTo(0, 500);
    const trap = addAttack(world, 0, 0);
    addAttack(world, 0, 0).body.moveTo(1000, 0);
    expect(world.step().map((hit) => hit.hitbox)).toEqual([trap]);
  });

  test('covers neither a teleport nor a move made while closed', async () => {
    const world = await newWorld();
    addTarget(world, 'a', 50, 0);
    const shot = addAttack(world, 0, 0);
    shot.body.moveTo(50, 0);
    shot.body.setPosition(100, 0);
    expect(struckIn(world)).toEqual([]);
    shot.setActive(false);
    shot.body.moveTo(0, 0);
    world.step();
    shot.setActive(true);
    expect(struckIn(world)).toEqual([]);
  });

  test('follows a swing the long way round, in the order of the arc', async () => {
    const world = await newWorld();
    const angles = { a: 4, b: 2.5, c: 1, spared: 5.5 };
    for (const [id, angle] of Object.entries(angles))
      addTarget(world, id, 90 * Math.cos(angle), 90 * Math.sin(angle), circle(0.5));
    const { body } = addAttack(world, 0, 0, { shape: box(100, 1), offset: { x: 50, y: 0 } });
    body.setRotation(3);
    expect(struckIn(world)).toEqual([]);
    body.setRotation(0);
    body.rotateTo(5);
    expect(body.rotation).toBe(0);
    expect(struckIn(world)).toEqual(['c', 'b', 'a']);
    expect(body.rotation).toBe(5);
  });
});

describe('the hits of a tick', () => {
  test('are sorted by hitbox id, then time, then actor id', async () => {
    const world = await newWorld();
    for (const [id, x] of Object.entries({ a: 80, c: 40, b: 40 })) addTarget(world, id, x, 0);
    for (const id of [7, 3]) addAttack(world, 0, 0, { id }).body.moveTo(100, 0);
    expect(world.step().map(({ hitbox, actor }) => hitbox.id + actor.actorId)).toEqual([
      '3b',
      '3c',
      '3a',
      '7b',
      '7c',
      '7a',
    ]);
  });

  test('let a listener knock back, remove and spawn', async () => {
    const world = await newWorld();
    const [pushed, killed] = [addTarget(world, 'a', 0, 0), addTarget(world, 'b', 0, 0)];
    addAttack(world, 0, 0).on('hit', ({ hurtbox: { body } }) => {
      if (body === pushed) body.setVelocity(600, 0);
      if (body !== killed) return;
      body.remove();
      addTarget(world, 'c', 0, 0);
    });
    expect([struckIn(world), struckIn(world)]).toEqual([['a', 'b'], ['c']]);
    expect(pushed.x).toBe(10);
  });

  test('reach the listeners of a removed attacker, but not about a removed target', async () => {
    const world = await newWorld();
    const doomed = addTarget(world, 'a', 0, 0);
    addTarget(world, 'b', 0, 0);
    const [first, second] = [addAttack(world, 0, 0), addAttack(world, 0, 0)];
    const heard = [];
    first.once('hit_actor', () => [doomed, second.body].forEach((body) => body.remove()));
    second.on('hit_actor', ({ actorId }) => heard.push(actorId));
    expect(struckIn(world)).toEqual(['a', 'b', 'a', 'b']);
    expect(heard).toEqual(['b']);
  });

  test('go on past a listener that throws, and past one that disposes the world', async () => {
    const world = await newWorld();
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    addTarget(world, 'a', 0, 0);
    addAttack(world, 0, 0).on('hit_actor', () => JSON.parse('{'));
    addAttack(world, 0, 0).on('hit_actor', () => world.dispose());
    addAttack(world, 0, 0);
    expect(struckIn(world)).toEqual(['a', 'a', 'a']);
    expect([logged.mock.calls.length, world.isDisposed]).toEqual([1, true]);
    logged.mockRestore();
  });

  test('can spawn and kill 1,000 bullets, and leave the counts as they began', async () => {
    const world = await newWorld();
    addTarget(world, 'a', 0, 0);
    const before = world.stats;
    let fired = 0;
    function fire() {
      const bullet = addAttack(world, 0, 0);
      bullet.on('hit_actor', () => {
        bullet.body.remove();
        if (++fired < 1000) fire();
      });
    }
    fire();
    expect(struckIn(world, 1001)).toHaveLength(1000);
    expect(world.stats).toEqual(before);
  });
});
