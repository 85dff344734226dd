// What buttons do, and how a fighter falls. Its position is between its feet, and the floor is at y = 0.
import { TICK_RATE, type Unit } from 'excalibur-scabbard/core';
import tuning from '../tuning.json';
import { Button, type FighterState, type Input } from './state.js';

const { speed, gravity, stage, body, pushbox } = tuning;

/** Its hurtbox, on frames that have none of their own. */
export const BODY = { shape: { kind: 'box', ...body }, offset: { x: 0, y: -body.height / 2 } } as const;

/** What the slash button makes of the attack under way. The move file says when it may. */
const NEXT_SLASH: Readonly<Record<string, string>> = { slash1: 'slash2', slash2: 'slash3', jump: 'airSlash' };

export const facingOf = (unit: Unit) => (Math.abs(unit.facing) < 1 ? 1 : -1);
export const isInAir = (unit: Unit, state: FighterState) => unit.y < 0 || state.airY < 0;
export const isHelpless = (unit: Unit, state: FighterState) =>
  state.isTumbling || state.downTicks > 0 || !unit.health.isAlive;

export const wayOf = (held: Input) => Math.sign(held & Button.right) - Math.sign(held & Button.left);

function chooseAttack(unit: Unit, state: FighterState, pressed: Input): string | undefined {
  if (isInAir(unit, state)) return pressed & Button.slash ? 'airSlash' : undefined;
  if (pressed & Button.slash) {
    return state.held & Button.guard ? 'launcher' : (NEXT_SLASH[unit.attacks.current?.name ?? ''] ?? 'slash1');
  }
  if (pressed & Button.heavy) return 'heavy';
  if (pressed & Button.wave) return 'wave';
  return pressed & Button.jump ? 'jump' : undefined;
}

function holdGuard({ health }: Unit, state: FighterState, isWanted: boolean): void {
  if (state.parryRestTicks > 0) state.parryRestTicks--;
  // In block stun the guard stays up by itself.
  if (health.isStaggered) return;
  if (!isWanted) return health.lowerGuard();
  if (!health.isGuarding) health.guard({ ...tuning.guard, ...(state.parryRestTicks > 0 && { parryTicks: 0 }) });
  state.parryRestTicks = tuning.parryRestTicks;
}

/** Before the combat steps. `state.held` is already this tick's. */
export function control(unit: Unit, state: FighterState, pressed: Input, foe: Unit): void {
  const { attacks, health } = unit;
  const isAble = !isHelpless(unit, state);
  const attack = isAble ? chooseAttack(unit, state, pressed) : undefined;
  if (attack) attacks.queue(attack);
  if (!(state.held & Button.heavy)) attacks.release();

  const isFree = isAble && !attacks.current && !isInAir(unit, state);
  holdGuard(unit, state, isFree && (state.held & Button.guard) !== 0);
  if (isFree && !health.isStaggered && foe.x !== unit.x) unit.face(foe.x > unit.x ? 0 : Math.PI);
  const way = isFree && !health.isGuarding ? wayOf(state.held) : 0;
  unit.setVelocity(way * (way === facingOf(unit) ? speed.forward : speed.back), 0);
  if (isAble && !health.isStaggered) state.comboHits = 0;
}

/** The `leap` signal of the move `jump`. */
export function leap(state: FighterState): void {
  state.airX = wayOf(state.held) * speed.air;
  state.airY = -speed.jump;
}

/** A hit has got past its guard. One that finds it in the air keeps it up a little, for a juggle. */
export function takeHit(unit: Unit, state: FighterState): void {
  state.comboHits++;
  if (!unit.health.isStaggered || !unit.health.isAlive) return;
  state.airX = 0;
  state.airY = unit.y < 0 ? -speed.juggleBounce : 0;
}

/** Its HP is gone, so it is thrown on its back. */
export function knockOut(unit: Unit, state: FighterState): void {
  state.isTumbling = true;
  state.airX = -facingOf(unit) * tuning.knockout.x;
  state.airY = tuning.knockout.y;
}

/**
 * After the combat has stepped. A stagger stops what `setVelocity` does, so gravity moves the unit by hand.
 * Returns how it met the floor, if it did.
 */
export function fall(unit: Unit, state: FighterState): 'land' | 'fall' | undefined {
  const { health, attacks } = unit;
  if (health.isFrozen) return undefined;
  if (state.downTicks > 0) state.downTicks--;
  if (!isInAir(unit, state)) return undefined;
  state.isTumbling ||= health.isStaggered;
  state.airY += (state.isTumbling ? gravity.tumble : gravity.jump) / TICK_RATE;
  unit.setPosition(unit.x + state.airX / TICK_RATE, Math.min(0, unit.y + state.airY / TICK_RATE));
  if (unit.y < 0) return undefined;

  state.airX = state.airY = 0;
  health.push(0, 0);
  attacks.cancel();
  if (!state.isTumbling) return 'land';
  state.isTumbling = false;
  state.downTicks = tuning.downTicks;
  health.setInvulnerable(tuning.downTicks);
  return 'fall';
}

/** Keeps the two out of each other, and on the stage. */
export function keepApart(a: Unit, b: Unit): void {
  const within = (x: number, margin = 0) => Math.max(margin - stage.halfWidth, Math.min(stage.halfWidth - margin, x));
  let [ax, bx] = [within(a.x), within(b.x)];
  if (Math.abs(ax - bx) < pushbox.width && Math.abs(a.y - b.y) < pushbox.height) {
    const half = ((Math.sign(b.x - a.x) || facingOf(a)) * pushbox.width) / 2;
    const middle = within((ax + bx) / 2, pushbox.width / 2);
    [ax, bx] = [middle - half, middle + half];
  }
  if (ax !== a.x) a.setPosition(ax, a.y);
  if (bx !== b.x) b.setPosition(bx, b.y);
}
