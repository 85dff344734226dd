// How a shot's course changes: it homes, falls, bounces, chains and is reflected. These rules serve a shot that the
// combat moves and one that is an Actor alike.
import { atan2, clamp, cos, hypot, sin, wrapAngle } from '../foundation/maths.js';
import { type Point, TICK_RATE } from '../foundation/vocabulary.js';
import type { Hit } from '../physics/hitbox.js';
import { isCombatant } from './combatant.js';
import type { HitWindow } from './hit-window.js';
import { MAX_SPEED } from './unit-columns.js';

/** Past this many, a shot is absorbed, so that two shields do not keep one for ever. */
const MOST_REFLECTIONS = 8;

/** How far a homing shot looks for a foe, in pixels. In an Arena, it looks over the whole room. */
const HOMING_RANGE = 1000;

/** @internal What has happened to a shot so far. */
export interface Course {
  bounces: number;
  chains: number;
  reflections: number;
}

const courseOf = (window: HitWindow) => (window.course ??= { bounces: 0, chains: 0, reflections: 0 });

const placeOf = ({ fromX: x, fromY: y }: Hit) => ({ x, y });

const angleTo = (from: Point, to: Point) => atan2(to.y - from.y, to.x - from.x);

const distanceTo = (from: Point, to: Point) => hypot(to.x - from.x, to.y - from.y);

/** A pack's shot stays with a foe that it has hit, unless it chains. One that is written in code looks for the next. */
function preyOf({ attacker: shot, root, struck }: HitWindow): Point | undefined {
  const movesOn = root.id === undefined || root.flight!.chains > 0;
  const prey = shot.combat.nearestFoe(shot, root, shot, movesOn ? (foe) => !struck.has(foe) : undefined);
  if (!prey || prey.actor!.currentHp <= 0) return undefined;
  return shot.group !== shot.combat.group || distanceTo(shot, prey) <= HOMING_RANGE ? prey : undefined;
}

/** @internal Before each tick of its flight. */
export function steerShot(window: HitWindow): void {
  const { attacker: shot, root } = window;
  const { turnRate, gravity } = root.flight!;
  if (turnRate === 0 && gravity === 0) return;
  let angle = shot.heading ?? shot.facing;
  let speed = shot.flightSpeed!;
  const prey = turnRate > 0 ? preyOf(window) : undefined;
  if (prey) {
    const turn = wrapAngle(angleTo(shot, prey) - angle);
    angle = wrapAngle(angle + clamp(turn, -turnRate / TICK_RATE, turnRate / TICK_RATE));
  }
  if (gravity !== 0) {
    const vx = cos(angle) * speed;
    const vy = sin(angle) * speed + gravity / TICK_RATE;
    [angle, speed] = [atan2(vy, vx), Math.min(hypot(vx, vy), MAX_SPEED)];
  }
  shot.fly!(angle, speed);
}

/** @internal After each tick: a shot that a wall has stopped flies on, if it has a bounce left. */
export function bounceShot(window: HitWindow): void {
  const { attacker: shot, hitbox } = window;
  const { bounces } = window.root.flight!;
  if (!hitbox?.isBlocked || window.isSpent || (window.course?.bounces ?? 0) >= bounces) return;
  const { wallNormalX: x, wallNormalY: y } = hitbox;
  const heading = shot.heading ?? shot.facing;
  const inward = cos(heading) * x + sin(heading) * y;
  courseOf(window).bounces++;
  window.passWall();
  shot.fly!(atan2(sin(heading) - 2 * inward * y, cos(heading) - 2 * inward * x), shot.flightSpeed!, hitbox.body);
}

/** Its life begins again, and whatever else it touched later in this tick, it never reached. */
function redirect(window: HitWindow, hit: Hit, angle: number): void {
  const { attacker: shot, timed } = window;
  window.stopAfter(hit.actor);
  window.passWall();
  if (timed && window.root.flight) timed.clock = window.age = 0;
  shot.fly!(angle, shot.flightSpeed!, placeOf(hit));
}

/** @internal After it has hit: a shot that chains turns to the nearest foe that it has not hit, or else is spent. */
export function chainShot(window: HitWindow, hit: Hit): void {
  const { attacker: shot, root } = window;
  const { chains = 0, chainRange = 0 } = root.flight ?? {};
  if (chains === 0 || window.isSpent) return;
  window.stopAfter(hit.actor);
  const next = shot.combat.nearestFoe(
    shot,
    root,
    hit.hurtbox.body,
    (foe) => foe.currentHp > 0 && !window.struck.has(foe),
  );
  const isInRange = next && distanceTo(hit.hurtbox.body, next) <= chainRange;
  if (!isInRange || courseOf(window).chains++ >= chains) return window.spend(hit.actor);
  redirect(window, hit, angleTo(placeOf(hit), next));
}

/** @internal It turns back and belongs to its target, or else is spent. */
export function reflectShot(window: HitWindow, hit: Hit): void {
  const { attacker: shot } = window;
  const { actor } = hit;
  if (!isCombatant(actor) || actor.currentHp <= 0 || courseOf(window).reflections++ >= MOST_REFLECTIONS)
    return window.spend(actor);
  const back = wrapAngle(shot.heading! + Math.PI);
  window.forget(() => true);
  shot.changeHands!(actor);
  redirect(window, hit, back);
}
