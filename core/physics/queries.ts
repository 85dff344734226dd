// Questions about the world as it stands between steps. The grid proposes, and Rapier decides.
import type { Damageable } from '../foundation/damage.js';
import { hypot } from '../foundation/maths.js';
import type { Side } from '../foundation/vocabulary.js';
import type { BaseWorld } from './base-world.js';
import type { BodyStore } from './body-store.js';
import type { Body } from './body.js';
import { Contact } from './contact.js';
import { compareActors } from './detector.js';
import { Geometry, RAY } from './geometry.js';
import type { Hitbox } from './hitbox.js';
import type { HurtboxIndexes } from './hurtbox-index.js';
import type { Hurtbox } from './hurtbox.js';
import { hitboxLayer, isTargeted, Layer, opponentOf, SIDES, teamsOn } from './layer.js';
import { requireAngle, requireCoordinate, requireObject, requirePoint, requireTeam } from './limits.js';
import type { Part } from './part.js';
import { Pose } from './pose.js';
import type { Area, Miss, Ray, RayHit, Search } from './query-types.js';
import { CULL_MARGIN, NEVER, type Sweep } from './sweep.js';

export function placeOn(body: Body, part: Part, pose: Pose, hitbox?: Hitbox): Pose {
  if (hitbox?.isAimed) return part.place(pose, body.x, body.y, hitbox.rotation, hitbox.isMirrored);
  return part.place(pose, body.x, body.y, body.rotation, body.mirrored);
}

/** The search for the nearest body widens from this many pixels. */
const FIRST_SEARCH_RADIUS = 32;
const SEARCH_GROWTH = 1.5;

const sidesOf = (targets: number) => SIDES.filter((side) => targets & teamsOn(side));

const compareHurtboxes = (a: Hurtbox, b: Hurtbox) => compareActors(a.actor, b.actor) || a.body.slot - b.body.slot;

export class Queries<Actor extends Damageable> {
  readonly #store: BodyStore<Actor>;
  readonly #hurtboxes: HurtboxIndexes;
  readonly #sweep: Sweep;
  readonly #world: Pick<BaseWorld, 'walls'>;
  readonly #asker = new Pose();
  readonly #target = new Pose();
  readonly #contact = new Contact();

  constructor(store: BodyStore<Actor>, hurtboxes: HurtboxIndexes, sweep: Sweep, world: Pick<BaseWorld, 'walls'>) {
    this.#store = store;
    this.#hurtboxes = hurtboxes;
    this.#sweep = sweep;
    this.#world = world;
  }

  overlap(area: Area): Actor[] {
    const { x, y, shape, rotation = 0, team, stopsAtWalls } = requireObject(area, 'An area');
    const { targets = teamsOn(requireTeam(team, "An area's team")) } = area;
    const asker = this.#asker.set(
      new Geometry(shape),
      requireCoordinate(x, "An area's x"),
      requireCoordinate(y, "An area's y"),
      requireAngle(rotation, "An area's rotation"),
    );
    const inside: Hurtbox<Actor>[] = [];
    for (const side of sidesOf(targets)) {
      const layer = hitboxLayer(opponentOf(side));
      for (const hurtbox of this.#hurtboxesNear(side, x, y, asker.extentX, asker.extentY)) {
        if (!isTargeted(targets, hurtbox.teamBits)) continue;
        const target = placeOn(hurtbox.body, hurtbox.part, this.#target);
        if (this.#sweep.cast(asker, layer, target, hurtbox.layer, 0, 0, 0) !== 0) continue;
        if (!stopsAtWalls || !this.#isHidden(x, y, target)) inside.push(hurtbox);
      }
    }
    return [...new Set(inside.sort(compareHurtboxes).map(({ actor }) => actor))];
  }

  raycast(ray: Ray<Actor>): RayHit<Actor> | undefined {
    const { walls = true, team, ignore } = requireObject(ray, 'A ray');
    const from = requirePoint(ray.from, "A ray's from");
    const to = requirePoint(ray.to, "A ray's to");
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const asker = this.#asker.set(RAY, from.x, from.y, 0);
    const caster = walls ? this.#world.walls?.caster : undefined;
    let first = caster?.cast(asker, Layer.player_hitbox, dx, dy) ?? NEVER;
    let struck: Hurtbox<Actor> | undefined;

    if (team !== undefined) {
      const layer = hitboxLayer(opponentOf(requireTeam(team, "A ray's team")));
      const near = this.#hurtboxesNear(team, from.x + dx / 2, from.y + dy / 2, Math.abs(dx) / 2, Math.abs(dy) / 2);
      for (const hurtbox of near) {
        if (hurtbox.actor === ignore) continue;
        const target = placeOn(hurtbox.body, hurtbox.part, this.#target);
        const time = this.#sweep.cast(asker, layer, target, hurtbox.layer, dx, dy, 1);
        if (time < first || (struck && time === first && compareHurtboxes(hurtbox, struck) < 0)) {
          first = time;
          struck = hurtbox;
        }
      }
    }
    if (first === NEVER) return undefined;

    const surface = struck ? placeOn(struck.body, struck.part, this.#target) : caster!.wall;
    const tipX = from.x + dx * first;
    const tipY = from.y + dy * first;
    const gap = surface.distanceTo(tipX, tipY);
    const { nearestX: x, nearestY: y } = surface;
    const normal = gap > 0 ? { x: (tipX - x) / gap, y: (tipY - y) / gap } : { x: 0, y: 0 };
    return { x, y, distance: hypot(x - from.x, y - from.y), normal, hurtbox: struck, actor: struck?.actor };
  }

  /** By the origins of bodies; of two as near, the older. The dead count only if nobody lives. */
  nearest({
    from: { x: fromX, y: fromY },
    targets,
    accepts,
    range = Infinity,
  }: Search<Actor>): Body<Actor> | undefined {
    const { x, y, actors, bodies, hurtboxes, work, hittable } = this.#store;
    const sides = sidesOf(targets).filter((side) => hittable[side] > 0);
    const most = sides.reduce((sum, side) => sum + hittable[side], 0);
    // The most that the search can cost. What it does cost depends on the index, which a restore does not keep.
    if (most === 0 || !work.searches.spend(most)) return undefined;
    let best = Infinity;
    let least = range * range;
    let oldestDead = Infinity;
    for (let radius = FIRST_SEARCH_RADIUS; ; ) {
      let seen = 0;
      for (const side of sides) {
        for (const slot of this.#hurtboxes[side].near(fromX, fromY, radius, radius, radius)) {
          seen++;
          const squared = (x[slot]! - fromX) * (x[slot]! - fromX) + (y[slot]! - fromY) * (y[slot]! - fromY);
          if (squared > least || (squared === least && slot >= best)) continue;
          let hurtbox = hurtboxes[slot];
          while (hurtbox && !isTargeted(targets, hurtbox.teamBits)) hurtbox = hurtbox.next;
          if (!hurtbox || !accepts(actors[slot]!)) continue;
          if (actors[slot]!.currentHp > 0) [best, least] = [slot, squared];
          else oldestDead = Math.min(oldestDead, slot);
        }
      }
      if (least <= radius * radius) return bodies[best < Infinity ? best : oldestDead];
      radius = seen >= most ? Infinity : radius * SEARCH_GROWTH;
    }
  }

  explainMiss(hitbox: Hitbox<Actor>, actor: Actor): Miss {
    const all = this.#store.bodies.flatMap((body) => (body.actor === actor ? body.hurtboxes : []));
    const opposing = all.filter(({ teamBits }) => isTargeted(hitbox.targets, teamBits));
    if (hitbox.body.actor === actor) return { reason: 'own_actor' };
    if (all.length === 0) return { reason: 'no_hurtbox' };
    if (opposing.length === 0) return { reason: 'same_team' };
    if (!hitbox.isActive) return { reason: 'closed' };
    if (hitbox.hasStruck(actor)) return { reason: 'already_struck' };

    const { body } = hitbox;
    let distance = Infinity;
    let isInView = !hitbox.stopsAtWalls;
    for (const hurtbox of opposing) {
      for (const part of hitbox.parts) {
        const asker = placeOn(body, part, this.#asker, hitbox);
        const target = placeOn(hurtbox.body, hurtbox.part, this.#target);
        distance = Math.min(distance, this.#contact.measure(asker, target).distance);
        target.findMeetingPoint(asker);
        isInView ||= !this.#world.walls?.caster.isHidden(body.x, body.y, target.nearestX, target.nearestY);
      }
    }
    if (!isInView) return { reason: 'behind_wall' };
    return distance > 0 ? { reason: 'apart', distance } : { reason: 'touching' };
  }

  #hurtboxesNear(team: Side, x: number, y: number, halfWidth: number, halfHeight: number): Hurtbox<Actor>[] {
    const { hurtboxes } = this.#store;
    const slots = this.#hurtboxes[team].near(x, y, halfWidth + CULL_MARGIN, halfHeight + CULL_MARGIN, Infinity);
    const near: Hurtbox<Actor>[] = [];
    for (const slot of new Set(slots)) {
      for (let each = hurtboxes[slot]; each; each = each.next) if (each.team === team) near.push(each);
    }
    return near;
  }

  /** Whether a wall lies between a point and the nearest point of a shape. */
  #isHidden(x: number, y: number, target: Pose): boolean {
    const caster = this.#world.walls?.caster;
    return (
      caster !== undefined && target.distanceTo(x, y) > 0 && caster.isHidden(x, y, target.nearestX, target.nearestY)
    );
  }
}
