// Finds the hits of one step. For each open hitbox the grid proposes bodies, a sweep asks Rapier when their
// boxes first touch, and the hits are sorted so that their order owes nothing to how they were found.
import type { Damageable } from '../foundation/damage.js';
import { hypot } from '../foundation/maths.js';
import { type Side, TICK_RATE } from '../foundation/vocabulary.js';
import type { BaseWorld } from './base-world.js';
import type { BodyStore } from './body-store.js';
import type { Body } from './body.js';
import { type Clash, findClashes } from './clashes.js';
import { Contact } from './contact.js';
import type { Hit, Hitbox } from './hitbox.js';
import type { HurtboxIndexes } from './hurtbox-index.js';
import type { Hurtbox } from './hurtbox.js';
import { hitboxLayer, isTargeted, opponentOf, teamsOn } from './layer.js';
import type { Part } from './part.js';
import { CULL_MARGIN, NEVER, type Sweep } from './sweep.js';
import { Track } from './track.js';

/** A speed that is worked out from two positions is off in its last digits. */
const SPEED_NOISE = 1e-6;

export function compareActors(a: Damageable, b: Damageable): number {
  return a.actorId < b.actorId ? -1 : a.actorId > b.actorId ? 1 : 0;
}

const rankOf = ({ hitbox, dx, dy }: Hit) => (hitbox.prefersNearest ? dx * dx + dy * dy : 0);

/** Of hitboxes that share an id. */
function compareHits(a: Hit, b: Hit): number {
  return (
    a.time - b.time ||
    rankOf(a) - rankOf(b) ||
    compareActors(a.actor, b.actor) ||
    a.hitbox.serial - b.hitbox.serial ||
    a.hurtbox.body.slot - b.hurtbox.body.slot
  );
}

/** Sorts the touches from `first` on, and keeps the first of each hitbox on each actor. Returns the new length. */
function keepFirstTouches(hits: Hit[], first: number): number {
  const touches = hits.splice(first);
  if (touches.length > 1) touches.sort(compareHits);
  for (const touch of touches) if (touch.hitbox.strike(touch.actor, hits.length - first)) hits.push(touch);
  return hits.length;
}

export class Detector<Actor extends Damageable> {
  /** Those of the last step. */
  clashes: readonly Clash[] = [];
  readonly #store: BodyStore<Actor>;
  readonly #hurtboxes: HurtboxIndexes;
  readonly #sweep: Sweep;
  readonly #world: Pick<BaseWorld, 'walls'>;
  readonly #attack = new Track();
  readonly #target = new Track();
  readonly #contact = new Contact();
  #stopped: Body<Actor>[] = [];

  constructor(store: BodyStore<Actor>, hurtboxes: HurtboxIndexes, sweep: Sweep, world: Pick<BaseWorld, 'walls'>) {
    this.#store = store;
    this.#hurtboxes = hurtboxes;
    this.#sweep = sweep;
    this.#world = world;
  }

  /** The step's hits, in order. Also cuts short the moves of the bodies that a wall stopped. */
  detect(): Hit<Actor>[] {
    const open = this.#store.openHitboxes.all;
    for (const hitbox of open) if (hitbox.bumpsIntoWalls) this.#meetWalls(hitbox);
    this.clashes = findClashes(open, this.#store, this.#sweep);
    const hits: Hit<Actor>[] = [];
    for (let i = 0, first = 0; i < open.length; i++) {
      const hitbox = open[i]!;
      const { parts, team, id } = hitbox;
      for (const part of parts) {
        this.#meetBodies(hitbox, part, opponentOf(team), hits);
        if (hitbox.targets & teamsOn(team)) this.#meetBodies(hitbox, part, team, hits);
      }
      hitbox.rotation = hitbox.nextRotation;
      if (hits.length > first && open[i + 1]?.id !== id) first = keepFirstTouches(hits, first);
    }
    this.#leaveAtWalls();
    return hits;
  }

  #meetWalls(hitbox: Hitbox<Actor>): void {
    const { body } = hitbox;
    const attack = this.#attack;
    const caster = this.#world.walls?.caster;
    if (!caster) return;
    for (const part of hitbox.parts) {
      attack.follow(this.#store, body.slot, part, hitbox);
      const time = caster.cast(attack.pose, hitbox.layer, attack.dx, attack.dy);
      if (time === NEVER) continue;
      if (!hitbox.isBlocked || time < hitbox.wallTime) {
        hitbox.wallTime = time;
        hitbox.wallNormalX = caster.normalX;
        hitbox.wallNormalY = caster.normalY;
      }
      hitbox.blockedInStep = this.#store.steps;
      if (body.solid || time >= body.stopTime) continue;
      if (body.stopTime === 1) this.#stopped.push(body);
      body.stopTime = time;
    }
  }

  #leaveAtWalls(): void {
    if (this.#stopped.length === 0) return;
    const { x, y, nextX, nextY } = this.#store;
    for (const body of this.#stopped) {
      const { slot, stopTime } = body;
      nextX[slot] = x[slot]! + (nextX[slot]! - x[slot]!) * stopTime;
      nextY[slot] = y[slot]! + (nextY[slot]! - y[slot]!) * stopTime;
      body.stopTime = 1;
      // Its other hitboxes never got as far as their own walls.
      for (const hitbox of body.hitboxes) if (hitbox.wallTime > stopTime) hitbox.blockedInStep = -1;
    }
    this.#stopped = [];
  }

  #meetBodies(hitbox: Hitbox<Actor>, part: Part, team: Side, touches: Hit<Actor>[]): void {
    const store = this.#store;
    const { hitTests, hits } = store.work;
    if (hitTests.isExceeded || hits.isExceeded || store.hittable[team] === 0) return;
    const attack = this.#attack;
    this.#hurtboxes[team].indexMoves();
    attack.follow(store, hitbox.body.slot, part, hitbox);
    const isSwung = attack.swing > 0;
    const x = (isSwung ? attack.x : attack.pose.x) + attack.dx / 2;
    const y = (isSwung ? attack.y : attack.pose.y) + attack.dy / 2;
    const { dx, dy } = attack;
    const halfWidth = (isSwung ? part.reach : attack.pose.extentX) + Math.abs(dx) / 2 + CULL_MARGIN;
    const halfHeight = (isSwung ? part.reach : attack.pose.extentY) + Math.abs(dy) / 2 + CULL_MARGIN;
    const pathRadius = (isSwung ? part.reach : part.geometry.radius) + CULL_MARGIN;
    const { passes } = store.kernel;
    const count = passes.findAlong(team === 'player', x, y, halfWidth, halfHeight, dx, dy, pathRadius);
    if (!hitTests.spend(passes.tested()) || count === 0) return;

    const found = store.kernel.integers('found');
    const own = hitbox.body.actor;
    for (let i = 0; i < count; i++) {
      const slot = found[i]!;
      const actor = store.actors[slot]!;
      if (actor === own || hitbox.hasStruck(actor)) continue;
      for (let hurtbox = store.hurtboxes[slot]; hurtbox; hurtbox = hurtbox.next) {
        if (hurtbox.team !== team || !isTargeted(hitbox.targets, hurtbox.teamBits)) continue;
        const stepsBefore = this.#sweep.steps;
        const hit = this.#meetHurtbox(hitbox, hurtbox, slot);
        if (!hitTests.spend(this.#sweep.steps - stepsBefore) || (hit && !hits.spend())) return;
        if (hit) touches.push(hit);
      }
    }
  }

  /** What runs into something solid covers only a part of its way in that step, so its speed before counts too. */
  #isTooSlow(hitbox: Hitbox<Actor>, travel: number): boolean {
    const speed = Math.max(travel * TICK_RATE, hypot(hitbox.body.vx, hitbox.body.vy), hitbox.speedBefore);
    if (speed >= hitbox.minSpeed - SPEED_NOISE) return false;
    hitbox.slowInStep = this.#store.steps;
    return true;
  }

  #meetHurtbox(hitbox: Hitbox<Actor>, hurtbox: Hurtbox<Actor>, slot: number): Hit<Actor> | undefined {
    const attack = this.#attack;
    const target = this.#target;
    attack.seek(0);
    target.follow(this.#store, slot, hurtbox.part);
    if (this.#stopped.length > 0) {
      // A target that a wall stops is there for the rest of the tick, so it takes the whole tick over its shorter move.
      target.dx *= hurtbox.body.stopTime;
      target.dy *= hurtbox.body.stopTime;
    }
    const layer = hitboxLayer(opponentOf(hurtbox.team));
    const time = this.#sweep.firstTouch(attack, layer, target, hurtbox.layer, hitbox.body.stopTime);
    if (time === NEVER) return undefined;

    target.seek(time).findMeetingPoint(attack.seek(time));
    const { nearestX: x, nearestY: y } = target.pose;
    const fromX = attack.x + attack.dx * time;
    const fromY = attack.y + attack.dy * time;
    if (hitbox.stopsAtWalls && this.#world.walls?.caster.isHidden(fromX, fromY, x, y)) return undefined;
    if (hitbox.minSpeed > 0 && this.#isTooSlow(hitbox, attack.travelAt(x - fromX, y - fromY))) return undefined;
    const dx = target.x + target.dx * time - fromX;
    const dy = target.y + target.dy * time - fromY;
    const { normalX, normalY } = this.#contact.measure(target.pose, attack.pose);
    return { hitbox, hurtbox, actor: hurtbox.actor, time, x, y, dx, dy, fromX, fromY, normalX, normalY };
  }
}
