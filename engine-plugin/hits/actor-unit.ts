// The unit behind a HealthComponent. It has no body of its own: it is wherever its Actor is, and a push moves the
// Actor. That leaves the Actor's velocity alone, because most games set it afresh on every frame.
import * as ex from 'excalibur';
import type { Combatant } from '../../core/combat/combatant.js';
import type { Combat } from '../../core/combat/combat.js';
import { FramePush } from '../../core/combat/knockback.js';
import type { UnitKind } from '../../core/combat/unit-kind.js';
import { Unit } from '../../core/combat/unit.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { MAX_COORDINATE, MAX_SIZE, MIN_SIZE } from '../../core/physics/limits.js';
import type { Box, Shape } from '../../core/physics/shape.js';
import { Placement, setWorldPosition } from '../shapes/placement.js';
import { notInScene, rigidBodyOf } from './membership.js';

/** For an actor with neither a collider nor a hurtbox. */
const DEFAULT_OUTLINE: Box = { shape: { kind: 'circle', radius: 1 } };

/** What walls stop: its collider's bounds, which are what Excalibur's own walls would meet, or else another box. */
function outlineOf(entity: ex.Entity, at: ex.Vector, other: Box): { shape: Shape; centre: ex.Vector } {
  const component = entity.get(ex.ColliderComponent);
  component?.update();
  const collider = component?.get();
  const { width = 0, height = 0, center = at } = collider?.bounds ?? {};
  if (!(Math.min(width, height) >= MIN_SIZE && Math.max(width, height) <= MAX_SIZE)) {
    return { shape: other.shape, centre: at.add(ex.vec(other.offset?.x ?? 0, other.offset?.y ?? 0)) };
  }
  const isRound = collider instanceof ex.CircleCollider;
  return { shape: isRound ? { kind: 'circle', radius: width / 2 } : { kind: 'box', width, height }, centre: center };
}

/** @internal Moves an entity, sliding it along the combat's walls. A `Fixed` actor stays. Returns how far it went. */
export function slideEntity(entity: ex.Entity, by: Point, { world }: Combat, hurtbox = DEFAULT_OUTLINE): Point {
  if (entity.get(ex.BodyComponent)?.collisionType === ex.CollisionType.Fixed) return ex.Vector.Zero;
  const transform = entity.get(ex.TransformComponent).get();
  const { globalPos } = transform;
  if (!(Math.abs(globalPos.x) + Math.abs(globalPos.y) < MAX_COORDINATE)) return ex.Vector.Zero;
  const { shape, centre } = outlineOf(entity, globalPos, hurtbox);
  const to = world.slide(shape, centre, by);
  setWorldPosition(transform, globalPos.x + to.x - centre.x, globalPos.y + to.y - centre.y);
  return { x: to.x - centre.x, y: to.y - centre.y };
}

/** @internal */
export class ActorUnit extends Unit {
  /** Its hurtbox sets this, and its team. */
  outline: Box | undefined;
  /** The hurtbox components that stand for it. */
  readonly hurtboxes = new Set<{ refit(): void }>();
  knockback: FramePush | undefined;
  readonly #component: ex.Component;
  #held: { readonly pos: ex.Vector; readonly vel: ex.Vector | undefined; readonly share: number } | undefined;

  constructor(kind: UnitKind, component: ex.Component & Combatant) {
    super({ kind, actor: component });
    this.#component = component;
  }

  override get facing(): number {
    const { owner } = this.#component;
    return owner ? Placement.of(owner).facing : 0;
  }

  override get x(): number {
    return this.#component.owner?.get(ex.TransformComponent).globalPos.x ?? 0;
  }

  override get y(): number {
    return this.#component.owner?.get(ex.TransformComponent).globalPos.y ?? 0;
  }

  override requireCombat(who = 'A unit'): Combat {
    if (this.combat) return this.combat;
    throw notInScene(this.#component.owner, who);
  }

  override refit(): void {
    for (const hurtbox of this.hurtboxes) hurtbox.refit();
  }

  override push(vx: number, vy: number, at?: Point): void {
    if (rigidBodyOf(this.#component.owner)?.push(vx, vy, at)) return;
    this.knockback = new FramePush(vx, vy);
  }

  /**
   * Before Excalibur moves its actor: plays the knockback of a frame, which may be a fraction of a tick. Returns true if
   * it is frozen, and so needs `afterMotion`.
   */
  beforeMotion(ticks: number): boolean {
    const { knockback, combat } = this;
    const frozen = Math.min(ticks, this.health.stance?.frozenTicks ?? 0);
    if (!combat || (!knockback && frozen === 0) || ticks === 0) return false;
    const owner = this.#component.owner!;
    if (knockback && frozen < ticks) {
      slideEntity(owner, knockback.spend(ticks - frozen, combat.balance.knockback), combat, this.outline);
      if (knockback.isOver) this.knockback = undefined;
    }
    if (frozen === 0) return false;
    const [pos, vel] = [owner.get(ex.TransformComponent).pos.clone(), owner.get(ex.MotionComponent)?.vel.clone()];
    this.#held = { pos, vel, share: frozen / ticks };
    return true;
  }

  /** Takes back the share of the frame's motion that fell in a `hitStopFor: 'pair'`. The actor keeps its velocity. */
  afterMotion(): void {
    const [held, owner] = [this.#held, this.#component.owner];
    this.#held = undefined;
    if (!held || !owner) return;
    const [transform, motion] = [owner.get(ex.TransformComponent), owner.get(ex.MotionComponent)];
    transform.pos = transform.pos.lerp(held.pos, held.share);
    if (motion && held.vel) motion.vel = motion.vel.lerp(held.vel, held.share);
  }
}
