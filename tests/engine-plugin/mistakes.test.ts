// @vitest-environment happy-dom
import * as ex from 'excalibur';
import {
  AttackComponent,
  combatOf,
  HealthComponent,
  HurtboxComponent,
  ScabbardPlugin,
  servicesOf,
  WallComponent,
} from 'excalibur-scabbard';
import { expect, test } from 'vitest';
import { addAttacker, addTarget, collectWarnings, createEngine, hpOf, SLASH, startGame, TICK_MS } from './support.js';

test('with no plugin, the components warn, and using them says how to install it', async () => {
  const warnings = collectWarnings();
  const engine = createEngine();
  const health = addTarget(engine).get(HealthComponent);
  const { attacks } = addAttacker(engine, { slash: SLASH });
  await engine.start();
  engine.clock.step(TICK_MS);
  const advice = 'new ex.Engine({ plugins: [new ScabbardPlugin()] })';
  expect(warnings[0]).toContain(advice);
  expect(() => attacks.start('slash')).toThrow(advice);
  expect(() => health.receiveDamage({ baseDamage: 1 })).toThrow(advice);
  expect(() => servicesOf(engine)).toThrow(advice);
  expect(() => combatOf(engine.currentScene)).toThrow(advice);
});

test('with no plugin, an actor warns too if it is spawned in play, or waits in a pool first', async () => {
  const warnings = collectWarnings();
  const engine = createEngine();
  await engine.start();
  const pooled = new ex.Actor({ name: 'pooled' }).addComponent(new HealthComponent({ maxHp: 1 }));
  engine.add(new ex.Actor({ name: 'spawned' }).addComponent(new HealthComponent({ maxHp: 1 })));
  await Promise.resolve();
  engine.add(pooled);
  engine.clock.step(TICK_MS);
  expect(warnings).toEqual(['spawned', 'pooled'].map((name) => expect.stringContaining(`"${name}" needs a Scabbard`)));
});

test('what is asked too early says what to wait for, and works in onInitialize', async () => {
  const scabbard = new ScabbardPlugin();
  const engine = createEngine({ plugins: [scabbard] });
  const health = addTarget(engine, { health: { fromRun: true } }).get(HealthComponent);
  const calls = [
    () => servicesOf(engine),
    () => combatOf(engine.currentScene),
    () => scabbard.attach(engine.currentScene),
    () => health.currentHp,
    () => health.receiveDamage({ baseDamage: 1 }),
  ];
  for (const call of calls) expect(call).toThrow('await engine.start()');
  engine.currentScene.onInitialize = () => calls.map((call) => call());
  await engine.start();
  expect(health.currentHp).toBeLessThan(100);
});

test.each([
  [
    'a hurtbox with no health',
    (scene) =>
      scene.add(new ex.Actor({ name: 'bat', radius: 5 }).addComponent(new HurtboxComponent({ team: 'enemy' }))),
    /"bat" cannot be hit.*Add a new HealthComponent/,
  ],
  ['a hurtbox with no shape', (scene) => addTarget(scene, { width: 0 }), /"ghoul" cannot be hit.*a shape/],
  [
    'an attack with no shape',
    (scene) => addAttacker(scene, { kick: { baseDamage: 1 } }, { open: ['kick'] }),
    /hits nothing with "kick"/,
  ],
  [
    'an attack with no damage',
    (scene) => [addTarget(scene), addAttacker(scene, { kick: { shape: SLASH.shape } }, { open: ['kick'] })],
    /no damage with "kick". Give it a baseDamage/,
  ],
  [
    'a wall with no collider',
    (scene) => scene.add(new ex.Actor().addComponent(new WallComponent())),
    /does not act as a wall/,
  ],
  [
    'one component on two actors',
    (scene) => new ex.Actor({ name: 'bat' }).addComponent(addTarget(scene).get(HealthComponent)),
    /"bat" shares its HealthComponent with "ghoul".*clone/,
  ],
])('%s is warned of', async (_, arrange, message) => {
  const { scene, frames } = await startGame();
  const warnings = collectWarnings();
  arrange(scene);
  frames();
  expect(warnings).toEqual([expect.stringMatching(message)]);
});

test('an actor at NaN is named, the others fight on, and it is hit once it is back', async () => {
  const { scene, frames } = await startGame();
  const warnings = collectWarnings();
  const hurtbox = { shape: { kind: 'circle', radius: 5 } };
  const [lost, other] = [300, 40].map((x) => addTarget(scene, { x, hurtbox, width: 0 }));
  frames();
  lost.pos.x = Number.NaN;
  addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  expect(warnings[0]).toMatch(/"ghoul" has no boxes.*NaN/);
  lost.pos.x = 40;
  frames();
  expect([hpOf(lost), hpOf(other)]).toEqual([988, 988]);
});

const attack = (slash) => new AttackComponent({ team: 'player', attacks: { slash } });

test.each([
  [() => attack(SLASH).start('slsh'), 'There is no attack "slsh". Known: slash.'],
  [() => attack(SLASH).start('slash'), 'Add the component to an actor first'],
  [() => attack({ ...SLASH, damage: 3 }), /attacks\.slash.*"damage"/],
  [() => attack({ ...SLASH, activeTicks: 0.1 }), /attacks\.slash\.activeTicks.*0\.1/],
  [() => attack({ shape: { kind: 'box', width: -1, height: 2 } }), /attacks\.slash\.shape.*width.*-1/],
  [() => attack({ offset: ex.vec(1, 1) }), 'Expected a shape to go with the offset'],
  [() => attack({ ...SLASH, inflicts: [{ status: { id: 'burn' } }] }), /inflicts\[0\]\.status\.durationTicks/],
  [() => attack({ shape: new ex.CircleCollider({ radius: 3 }) }), /not a collider.*Leave it out/],
  [() => attack(SLASH).start('slash', ex.vec(0, 1)), '{ aim }'],
  [() => attack(SLASH).open('slash', { aim: ex.vec(Number.NaN, 1) }), 'Expected an angle or a direction'],
  [() => new HealthComponent({ maxHp: 1 }).on('death', () => {}), /one of damaged, died.*"death"/],
  [() => new ScabbardPlugin({ pack: [] }), /"pack"/],
  [() => combatOf(createEngine()), 'such as engine.currentScene'],
  [() => servicesOf(new ex.Scene()), 'must be an ex.Engine'],
  [() => new HurtboxComponent({ team: 7 }), /team.*"player".*"enemy".*7/],
  [() => new HealthComponent({}), 'Expected maxHp'],
  [() => new HealthComponent({ maxHp: Number.NaN }), /maxHp.*NaN/],
  [() => new ScabbardPlugin().input.wasPressed('jump'), 'There is no bound action "jump"'],
  [() => new ScabbardPlugin().input.bind({ jump: [ex.Keys.Space] }), 'The binding of "jump" is not valid'],
])('a wrong option is refused by name: %#', (call, message) => {
  expect(call).toThrow(message);
});

test('a status that the packs lack, and an encounter that lacks a member, are refused at once', async () => {
  const { scene, scabbard } = await startGame();
  expect(() => addAttacker(scene, { slash: { ...SLASH, inflicts: [{ status: 'burn' }] } })).toThrow('no status "burn"');
  expect(() => scabbard.attach(scene, { begin() {}, step() {}, end() {} })).toThrow('has no outcome');
  expect(() => createEngine({ plugins: [scabbard] })).toThrow('installed only once');
});

test('a listener that throws is reported, and the other hits of the tick are still told', async () => {
  const errors = [];
  const { scene, frames } = await startGame({ plugin: { onListenerError: (_, event) => errors.push(event) } });
  for (const x of [20, 40]) {
    addTarget(scene, { x })
      .get(HealthComponent)
      .on('damaged', () => {
        throw new Error('oops');
      });
  }
  const { hits } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  expect([errors, hits.length]).toEqual([['damaged', 'damaged'], 2]);
});
