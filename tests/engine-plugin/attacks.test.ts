// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { AttackComponent, combatOf, HealthComponent, HurtboxComponent, WallComponent } from 'excalibur-scabbard';
import { describe, expect, test } from 'vitest';
import { addAttacker, addTarget, hpOf, idsOf, SLASH, startGame } from './support.js';

const TIMED = { ...SLASH, windupTicks: 3, activeTicks: 2, recoveryTicks: 4 };
const ARROW = { shape: { kind: 'circle', radius: 2 }, baseDamage: 5, projectile: { speed: 6000, lifeTicks: 10 } };

test('a timed attack keeps to its ticks, and no other starts until it has ended', async () => {
  const { scene, frames } = await startGame();
  addTarget(scene, { x: 40 });
  const { attacks } = addAttacker(scene, { slash: TIMED });
  const phases = [];
  const told = {};
  combatOf(scene).on('pretick', () => phases.push(attacks.current?.phase[0] ?? '-'));
  for (const event of ['released', 'hit', 'ended']) attacks.on(event, () => (told[event] = phases.length));
  expect(attacks.start('slash')).toBe(true);
  frames(8);
  expect(attacks.start('slash')).toBe(false);
  frames(2);
  expect(phases.join('')).toBe('wwwaarrrr-');
  expect(told).toEqual({ released: 4, hit: 4, ended: 9 });
  expect(attacks.start('slash')).toBe(true);
});

test('cancelling, or dying, stops a wind-up, and the dead do no contact damage', async () => {
  const { scene, frames } = await startGame();
  addTarget(scene, { x: 40 });
  const { actor, attacks, hits } = addAttacker(scene, { slash: TIMED, touch: SLASH });
  const health = new HealthComponent({ maxHp: 1 });
  actor.addComponent(health);
  const endings = [];
  attacks.on('ended', ({ wasCancelled }) => endings.push(wasCancelled));
  for (const stop of [() => attacks.cancel(), () => health.receiveDamage({ baseDamage: 1 })]) {
    attacks.start('slash');
    frames(2);
    stop();
    frames(8);
  }
  attacks.open('touch');
  frames();
  expect([hits.length, endings, attacks.start('slash')]).toEqual([0, [true, true], false]);
});

test.each([
  [false, 1],
  [true, -1],
])('an arc is swept from above to below, with flipHorizontal %s', async (flipHorizontal, way) => {
  const { scene, frames } = await startGame();
  const [below, , above] = [ex.vec(10, 55), ex.vec(-55, 0), ex.vec(10, -55)].map(({ x, y }) =>
    addTarget(scene, { x: x * way, y }),
  );
  const { actor, attacks, hits } = addAttacker(scene, { slash: { ...SLASH, arc: 3, activeTicks: 2 } });
  actor.graphics.flipHorizontal = flipHorizontal;
  attacks.start('slash');
  frames(3);
  expect(idsOf(hits)).toEqual(idsOf([above, below]));
});

test('an aim points an attack in the world, however its actor is turned, and maxHits takes the nearest', async () => {
  const { scene, frames } = await startGame();
  const [, near] = [150, 100].map((y) => addTarget(scene, { y }));
  addTarget(scene, { x: -40 });
  const { actor, attacks, hits } = addAttacker(scene, { slash: { ...SLASH, maxHits: 1 } }, { vel: ex.vec(0, 9000) });
  actor.graphics.flipHorizontal = true;
  attacks.start('slash', { aim: ex.Vector.Down });
  frames();
  expect(idsOf(hits)).toEqual([near.id]);
});

describe('an animation', () => {
  const square = () => new ex.Rectangle({ width: 4, height: 4 });
  const animate = () => new ex.Animation({ frames: [30, 20, 40].map((duration) => ({ graphic: square(), duration })) });

  test.each([0, 9000])('follows the ticks at x = %i, on screen or off, and then gives way', async (x) => {
    const { scene, frames } = await startGame();
    const { actor, attacks } = addAttacker(scene, { slash: { ...TIMED, animation: animate() } }, { x });
    const idle = actor.graphics.add('idle', square());
    actor.graphics.use('idle');
    const shown = [];
    combatOf(scene).on('pretick', () => shown.push(actor.graphics.current.currentFrameIndex ?? '-'));
    attacks.start('slash');
    frames(5, 1000 / 30);
    expect(shown.join('')).toBe('000112222-');
    expect(actor.graphics.current).toBe(idle);
  });

  test('can be shared by two actors at different points of it', async () => {
    const { scene, frames } = await startGame();
    const slash = { ...TIMED, animation: animate() };
    const pair = [1, 2].map(() => addAttacker(scene, { slash }));
    for (const { attacks } of pair) {
      attacks.start('slash');
      frames(3);
    }
    expect(pair.map(({ actor }) => actor.graphics.current.currentFrameIndex)).toEqual([2, 1]);
  });
});

describe('a projectile', () => {
  test.each([20, 60, 144])('at %i frames a second stops at the first thin target, and leaves nothing', async (fps) => {
    const { scene, frames } = await startGame();
    const [, first] = [-270, -250].map((x) => addTarget(scene, { x, width: 10 }));
    const { actor, attacks, hits } = addAttacker(scene, { arrow: ARROW });
    const attackers = [];
    first.get(HealthComponent).on('damaged', ({ attacker }) => attackers.push(attacker));
    actor.graphics.flipHorizontal = true;
    attacks.start('arrow');
    frames(fps / 4, 1000 / fps);
    expect([idsOf(hits), idsOf(attackers)]).toEqual([[first.id], [actor.id]]);
    expect([scene.actors.length, combatOf(scene).world.stats.bodies]).toEqual([3, 2]);
  });

  test('fans out, pierces, passes the invulnerable, outlives its shooter and expires', async () => {
    const { scene, frames } = await startGame();
    const row = [100, 200, 300, 400].map((x) => addTarget(scene, { x }));
    const aside = addTarget(scene, { y: 300 });
    row[0].get(HealthComponent).setInvulnerable(60);
    const projectile = { ...ARROW.projectile, count: 3, spread: Math.PI / 2 };
    const { actor, attacks } = addAttacker(scene, { arrow: { ...ARROW, maxHits: 2, projectile } });
    const shots = [];
    attacks.on('launched', (event) => shots.push(event.projectile));
    attacks.start('arrow');
    frames();
    actor.kill();
    frames(10);
    expect([...row, aside].map(hpOf)).toEqual([1000, 995, 995, 1000, 995]);
    expect(shots.map(({ isKilled }) => isKilled)).toEqual([true, true, true]);
  });

  test('that the game kills itself is killed once', async () => {
    const { scene, frames } = await startGame();
    const { attacks } = addAttacker(scene, { arrow: ARROW });
    let kills = 0;
    attacks.on('launched', ({ projectile }) => {
      projectile.on('kill', () => kills++);
      projectile.kill();
    });
    attacks.start('arrow');
    frames(12);
    expect([kills, scene.actors.length]).toEqual([1, 1]);
  });

  test("of the game's own credits its source, and never hits it", async () => {
    const { scene, frames } = await startGame();
    const [source, victim] = [0, 100].map((x) => addTarget(scene, { x }));
    const attacks = { tip: { baseDamage: 3 } };
    const bullet = new ex.Actor({ radius: 2, vel: ex.vec(6000, 0) });
    scene.add(bullet.addComponent(new AttackComponent({ team: 'neutral', attacks, open: ['tip'], source })));
    const sources = [];
    victim.get(HealthComponent).on('damaged', ({ sourceId }) => sources.push(sourceId));
    frames(2);
    expect([hpOf(source), sources]).toEqual([1000, [source.get(HealthComponent).actorId]]);
  });
});

describe('hit-stop', () => {
  test.each([{}, { fixedUpdateFps: 60 }])(
    'holds actors and ticks for the longest request, with %o',
    async (options) => {
      const { engine, scene, frames } = await startGame(options);
      addTarget(scene, { x: 40 });
      const walker = new ex.Actor({ vel: ex.vec(60, 0) });
      scene.add(walker);
      for (const hitStopTicks of [3, 5]) addAttacker(scene, { slash: { ...SLASH, hitStopTicks } }, { open: ['slash'] });
      const timescales = new Set();
      let ticks = 0;
      combatOf(scene).on('pretick', () => ticks++);
      scene.on('preupdate', () => timescales.add(engine.timescale));
      frames(6, 16.67);
      expect([ticks, Math.round(walker.pos.x)]).toEqual([1, 1]);
      frames(4, 16.67);
      expect([ticks, Math.round(walker.pos.x), [...timescales]]).toEqual([5, 5, [1]]);
    },
  );

  test("leaves Excalibur's actions, gravity and the game's timescale sound", async () => {
    const { engine, scene, frames } = await startGame({ physics: { gravity: ex.vec(0, 800) } });
    scene.add(new ex.Actor({ y: 20, width: 400, height: 20, collisionType: ex.CollisionType.Fixed }));
    const stander = addTarget(scene, { collisionType: ex.CollisionType.Active });
    const mover = addTarget(scene, { y: -100 });
    mover.actions.moveTo({ pos: ex.vec(100, -100), duration: 100 }).rotateTo({ angle: 1, duration: 100 });
    engine.timescale = 0.5;
    for (let i = 0; i < 4; i++) {
      frames(10);
      combatOf(scene).freeze(2);
    }
    frames(20);
    expect([mover.pos.x, mover.rotation, Math.round(stander.pos.y) + 0, engine.timescale]).toEqual([100, 1, 0, 0.5]);
  });
});

test('explainMiss names each reason, and changes nothing', async () => {
  const { scene, frames } = await startGame();
  const { actor, attacks, hits } = addAttacker(scene, { slash: { ...SLASH, stopsAtWalls: true } });
  actor.addComponent(new HealthComponent({ maxHp: 1 }));
  const why = (target) => attacks.explainMiss('slash', target);
  const [near, far, friend, dodger, corpse, hidden, shut] = [
    { x: 40 },
    { x: 100 },
    { x: 40, team: 'player' },
    { x: 40 },
    { x: 40 },
    { x: -60 },
    { x: 40 },
  ].map((options) => addTarget(scene, options));
  scene.add(new ex.Actor({ x: -30, width: 4, height: 200 }).addComponent(new WallComponent()));
  dodger.get(HealthComponent).setInvulnerable(30);
  corpse.get(HealthComponent).setCurrentHp(0);
  shut.get(HurtboxComponent).close();

  expect(why(far)).toMatchObject({ reason: 'closed', distance: 26 });
  attacks.open('slash');
  expect(why(near).reason).toBe('touching');
  frames();
  const stranger = new ex.Actor().addComponent(new HealthComponent({ maxHp: 1 }));
  const targets = [near, far, friend, dodger, corpse, hidden, shut, actor, new ex.Actor(), stranger];
  expect(targets.map((target) => why(target).reason).join(' ')).toBe(
    'already_struck apart same_team invulnerable dead behind_wall no_hurtbox own_actor no_health not_in_scene',
  );
  expect(why(far).message).toBe('"slash" is 26 px from "ghoul".');
  frames();
  expect([idsOf(hits), combatOf(scene).world.stats.hitboxes]).toEqual([[near.id], 1]);
});

test.each([20, 30, 60, 120])('at %i frames a second a shot flies for its lifeTicks, no more or less', async (fps) => {
  const { scene, frames } = await startGame();
  const [within] = [390, 430].map((x) => addTarget(scene, { x }));
  const arrow = { ...ARROW, offset: undefined, maxHits: 9, projectile: { speed: 6000, lifeTicks: 4 } };
  const { attacks, hits } = addAttacker(scene, { arrow });
  attacks.start('arrow');
  frames(fps / 5, 1000 / fps);
  expect(idsOf(hits)).toEqual([within.id]);
});

test('an aim of no length, as from a stick at rest, leaves the attack to its facing', async () => {
  const { scene, frames } = await startGame();
  const [left] = [-40, 40].map((x) => addTarget(scene, { x }));
  const { actor, attacks, hits } = addAttacker(scene, { slash: SLASH });
  actor.graphics.flipHorizontal = true;
  attacks.start('slash', { aim: ex.Vector.Zero });
  frames();
  expect(idsOf(hits)).toEqual([left.id]);
});
