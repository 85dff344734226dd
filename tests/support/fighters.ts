// Two fighters, as units or as components, behind the members that both sorts share. Each is 20 px square.
// The hero is at 0, 0 and faces right, and the foe faces it.
import * as ex from 'excalibur';
import { AttackComponent, combatOf, HealthComponent } from 'excalibur-scabbard';
import { type AttackOptions, Combat, type FrameOptions, type UnitOptions } from 'excalibur-scabbard/core';
import { onTestFinished } from 'vitest';
import { addTarget, startGame } from '../engine-plugin/support.js';

export const box = (x: number, y = 0, width = 20, height = 10) =>
  ({ shape: { kind: 'box', width, height }, offset: { x, y } }) as const;

/** A box that reaches a fighter 30 px ahead. */
export const REACH = [box(20)];

/** An attack of 10 damage, from its frames. */
export const move = (frames: readonly FrameOptions[], more: AttackOptions = {}) => ({
  baseDamage: 10,
  frames,
  ...more,
});

export interface FighterOptions extends Partial<UnitOptions> {
  readonly x?: number;
  readonly y?: number;
  readonly facesLeft?: boolean;
}

const ATTACK_EVENTS = ['hit', 'guarded', 'clashed', 'signal', 'ended'];

function describeEvent(event: string, { attack, signal, result, parried, wasCancelled, wasGuarded }) {
  const damage = result && Math.round(result.finalDamage * 100) / 100;
  const notes = [signal, damage, parried && 'parried', wasCancelled && 'cancelled', wasGuarded && 'chip'];
  return [attack, event, ...notes.filter((note) => note !== undefined && note !== false)].join(' ');
}

/** `log` has each attack event as "tick attack event details". Ticks count from 1, with those of hit-stop. */
function createRing(add, stepOnce: () => void) {
  const ring = {
    tick: 0,
    log: [] as string[],
    add(options: FighterOptions) {
      const fighter = add(options);
      for (const event of ATTACK_EVENTS) {
        fighter.attacks.on(event, (payload) => ring.log.push(`${ring.tick} ${describeEvent(event, payload)}`));
      }
      return fighter;
    },
    step(ticks = 1) {
      for (let i = 0; i < ticks; i++) {
        ring.tick++;
        stepOnce();
      }
    },
    pair(hero: FighterOptions, foe: FighterOptions = {}) {
      return [ring.add({ team: 'player', ...hero }), ring.add({ team: 'enemy', x: 30, facesLeft: true, ...foe })];
    },
  };
  return ring;
}

async function units() {
  const combat = await Combat.create();
  onTestFinished(() => combat.dispose());
  let kinds = 0;
  const add = ({ x = 0, y = 0, facesLeft, ...options }: FighterOptions) => {
    const kind = `fighter${++kinds}`;
    combat.define(kind, { team: 'enemy', maxHp: 1000, hurtbox: box(0, 0, 20, 20), upright: true, ...options });
    const unit = combat.spawn(kind, { x, y, facing: facesLeft ? Math.PI : 0 });
    const { health, attacks } = unit;
    const walk = (vx: number) => unit.setVelocity(vx, 0);
    return { health, attacks, walk, at: () => ({ x: unit.x, y: unit.y }), remove: () => unit.remove() };
  };
  return Object.assign(
    createRing(add, () => combat.step()),
    { combat },
  );
}

async function components() {
  const { scene, frames } = await startGame();
  const add = ({ x = 0, y = 0, facesLeft, team, attacks: definitions = {}, hurtbox, ...health }: FighterOptions) => {
    const actor = addTarget(scene, { pos: ex.vec(x, y), team, health, hurtbox });
    const attacks = new AttackComponent({ team, attacks: definitions });
    actor.addComponent(attacks).graphics.flipHorizontal = facesLeft ?? false;
    const walk = (vx: number) => void (actor.vel.x = vx);
    const at = () => ({ x: actor.pos.x, y: actor.pos.y });
    return { actor, health: actor.get(HealthComponent), attacks, walk, at, remove: () => actor.kill() };
  };
  return Object.assign(createRing(add, frames), { combat: combatOf(scene), frames });
}

export const WAYS = { units, components };
