// Units and components share one vocabulary, so one test can play both. A fighter is a circle of radius 8.
import * as ex from 'excalibur';
import {
  AttackComponent,
  Combat,
  combatOf,
  CombatPlugin,
  HealthComponent,
  HurtboxComponent,
} from 'excalibur-scabbard/hits';
import { describe, expect, onTestFinished } from 'vitest';
import { createEngine, TICK_MS } from '../support.js';

export const circle = (radius: number) => ({ kind: 'circle', radius }) as const;
export const SWORD = { shape: { kind: 'box', width: 40, height: 10 }, offset: { x: 30, y: 0 }, baseDamage: 10 };
export const shot = (flight = {}, rest = {}) => ({
  shape: circle(2),
  baseDamage: 10,
  projectile: { speed: 600, lifeTicks: 30, ...flight },
  ...rest,
});

async function startUnits(options) {
  const combat = await Combat.create(options);
  onTestFinished(() => combat.dispose());
  let kinds = 0;
  return {
    combat,
    events: combat.events,
    tick: () => combat.step(),
    shots: () => combat.shots.map(({ x, y }) => ({ x, y })),
    add({ x, y, hurtbox = { shape: circle(8) }, ...kind }) {
      combat.define(`kind${++kinds}`, { hurtbox, ...kind });
      const unit = combat.spawn(`kind${kinds}`, { x, y });
      const { health, attacks } = unit;
      return { party: unit, health, attacks, place: (x, y) => unit.setPosition(x, y), remove: () => unit.remove() };
    },
  };
}

async function startComponents(options) {
  const plugin = new CombatPlugin(options);
  const engine = createEngine({ plugins: [plugin] });
  await engine.start();
  const scene = engine.currentScene;
  return {
    combat: combatOf(scene),
    events: plugin.events,
    tick: () => engine.clock.run(1, TICK_MS),
    shots: () =>
      scene.actors
        .filter((actor) => !actor.isKilled && !actor.has(HealthComponent))
        .map(({ pos: { x, y } }) => ({ x, y })),
    add({ x, y, team, hurtbox = {}, attacks: given = {}, open, ...rest }) {
      const actor = new ex.Actor({ x, y, radius: 8, collisionType: ex.CollisionType.Passive });
      const [health, attacks] = [new HealthComponent(rest), new AttackComponent({ team, attacks: given, open })];
      scene.add(
        actor
          .addComponent(health)
          .addComponent(new HurtboxComponent({ team, ...hurtbox }))
          .addComponent(attacks),
      );
      return { party: actor, health, attacks, place: (x, y) => actor.pos.setTo(x, y), remove: () => actor.kill() };
    },
  };
}

/** Declares the same tests for both. An error that is reported fails the test, unless the test takes it from `errors`. */
export function forBoth(declare): void {
  describe.each([
    ['units', startUnits],
    ['components', startComponents],
  ])('%s', (_, begin) =>
    declare(async (options = {}) => {
      const errors = [];
      const { add, tick, ...fight } = await begin({ onListenerError: (error) => errors.push(error), ...options });
      onTestFinished(() => expect(errors).toEqual([]));
      const addFighter = (given) => {
        const fighter = add({ x: 0, y: 0, maxHp: 100, ...given });
        const taken = [];
        fighter.health.on('damaged', ({ result }) => taken.push(result));
        return { ...fighter, taken };
      };
      return {
        ...fight,
        errors,
        hero: (given = {}) => addFighter({ team: 'player', attacks: { sword: SWORD }, ...given }),
        foe: (given = {}) => addFighter({ team: 'enemy', x: 30, ...given }),
        step(ticks = 1) {
          for (let i = 0; i < ticks; i++) tick();
        },
      };
    }),
  );
}

export const hp = (...fighters) => fighters.map(({ health }) => Math.round(health.currentHp * 1000) / 1000);
