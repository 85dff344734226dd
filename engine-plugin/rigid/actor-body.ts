// One actor's Rapier body, for as long as the actor is in a scene. Before a step it takes in what the game has changed
// on the actor, and after the step the actor takes the body's place and speed.
import * as ex from 'excalibur';
import { ScabbardError } from '../../core/foundation/errors.js';
import { wrapAngle } from '../../core/foundation/maths.js';
import { type Point, TICK_RATE } from '../../core/foundation/vocabulary.js';
import { requireAngle, requireCoordinate, requireOffset } from '../../core/physics/limits.js';
import type { Collider, RigidBody } from '../../core/physics/rigid-types.js';
import type { Material, RigidWorld } from '../../core/physics/rigid-world.js';
import type { Box } from '../../core/physics/shape.js';
import { ColliderBoxes } from '../shapes/collider-boxes.js';
import { Placement, setWorldPosition, warnIfOutsideWorld } from '../shapes/placement.js';
import { mirrorBox } from '../shapes/stretch.js';
import { warn } from '../warnings.js';

export interface BodySetup extends Material {
  readonly type: 'dynamic' | 'kinematic' | 'fixed';
}

class Pose {
  x = NaN;
  y = NaN;
  rotation = NaN;

  is(x: number, y: number, rotation: number): boolean {
    return x === this.x && y === this.y && rotation === this.rotation;
  }

  set(x: number, y: number, rotation: number): void {
    this.x = x;
    this.y = y;
    this.rotation = rotation;
  }
}

export class ActorBody {
  /** The actor has been teleported, so a kinematic body goes there without pushing anything on the way. */
  isJumping = false;
  readonly #world: RigidWorld;
  readonly #entity: ex.Entity;
  readonly #setup: BodySetup;
  readonly #transform: ex.Transform;
  readonly #motion: ex.MotionComponent;
  readonly #excaliburBody: ex.BodyComponent;
  readonly #placement: Placement;
  readonly #boxes: ColliderBoxes;
  readonly #pushes: { readonly velocity: Point; readonly at: Point | undefined }[] = [];
  #body: RigidBody | undefined;
  #colliders: Collider[] = [];
  #fitted: readonly Box[] | undefined;
  #isMirrored = false;
  #isThere = true;
  #usesGravity = true;
  /** In this step Excalibur moves the actor, and the body follows. */
  #followsActor = false;
  /** The actor's place in the world and its speeds when it was last in sync with the body. Any change is the game's. */
  readonly #synced = new Pose();
  readonly #syncedSpeeds = new Pose();
  /** The actor's own coordinates before and after the last step, and what is drawn between them. */
  readonly #before = new Pose();
  readonly #after = new Pose();
  readonly #drawn = new Pose();
  /** As Rapier last gave it. */
  readonly #rapierPose = new Pose();
  readonly #scratch = { x: 0, y: 0 };

  constructor(world: RigidWorld, entity: ex.Entity, setup: BodySetup) {
    this.#world = world;
    this.#entity = entity;
    this.#setup = setup;
    this.#transform = entity.get(ex.TransformComponent).get();
    this.#motion = entity.get(ex.MotionComponent);
    this.#excaliburBody = entity.get(ex.BodyComponent);
    this.#placement = new Placement(entity, 'collider');
    this.#boxes = new ColliderBoxes(entity);
  }

  /** Made on first use, because a game often adds an actor first and gives it its place afterwards. */
  get body(): RigidBody {
    if (this.#body && this.#world.holds(this.#body)) return this.#body;
    this.remove();
    this.#placement.read();
    const { x, y, rotation } = this.#requireValidPlace();
    const { rapier, world } = this.#world;
    const { type } = this.#setup;
    const description = rapier.RigidBodyDesc[type === 'kinematic' ? 'kinematicPositionBased' : type]();
    const body = (this.#body = world.createRigidBody(description.setTranslation(x, y).setRotation(rotation)));
    body.userData = this.#entity;
    this.#isThere = this.#usesGravity = true;
    this.#synced.set(x, y, rotation);
    this.#syncedSpeeds.set(0, 0, 0);
    warnIfOutsideWorld(this.#entity);
    this.#fit(body);
    this.#takeSpeeds(body);
    return body;
  }

  /** It waits for the next step, because the game may be inside one of Rapier's callbacks. */
  push(velocity: Point, at: Point | undefined): void {
    this.#pushes.push({ velocity, at });
  }

  remove(): void {
    if (this.#body) this.#world.remove(this.#body);
    this.#body = this.#fitted = undefined;
    this.#colliders = [];
  }

  /** @param share How much of the way to an actor that Excalibur moves this tick covers. */
  beforeStep(share: number): void {
    const isThere = this.#placement.read();
    if (!isThere && !this.#body) return;
    try {
      const { body } = this;
      if (isThere !== this.#isThere) body.setEnabled(isThere);
      this.#isThere = isThere;
      if (!isThere) return;
      this.#takePlace(body, share);
      this.#fit(body);
      this.#accelerate();
      this.#takeSpeeds(body);
      if (this.#pushes.length > 0) this.#takePushes(body);
    } catch (error) {
      if (!(error instanceof ScabbardError)) throw error;
      warn(this.#entity, 'has a position, velocity or size that is not valid for its rigid body.', error.message);
      this.#rapierPose.set(NaN, NaN, NaN);
    } finally {
      this.#pushes.length = 0;
    }
  }

  afterStep(): void {
    const body = this.#body;
    const { pos } = this.#transform;
    this.#after.set(NaN, NaN, NaN);
    if (!body || !this.#isThere) return;
    const { x, y } = body.translation(this.#scratch);
    const rotation = body.rotation();
    const hasMoved = !this.#rapierPose.is(x, y, rotation);
    this.#rapierPose.set(x, y, rotation);
    if (hasMoved && !this.#followsActor) {
      this.#before.set(pos.x, pos.y, this.#transform.rotation);
      this.#moveActor(x, y, rotation);
      // The game gave it an impossible place, from which nothing can be drawn.
      if (!Number.isFinite(this.#before.x + this.#before.y + this.#before.rotation)) this.#after.set(NaN, NaN, NaN);
    }
    if (this.#setup.type === 'kinematic' || (!hasMoved && this.#syncedSpeeds.is(0, 0, 0))) return;
    const velocity = body.linvel(this.#scratch);
    this.#motion.vel.setTo(velocity.x, velocity.y);
    this.#motion.angularVelocity = body.angvel();
    this.#syncedSpeeds.set(velocity.x, velocity.y, this.#motion.angularVelocity);
  }

  /** Puts the actor between its last two ticks, unless the game has moved it since. */
  beforeDraw(alpha: number): void {
    const [transform, from, to] = [this.#transform, this.#before, this.#after];
    if (!to.is(transform.pos.x, transform.pos.y, transform.rotation)) return;
    transform.pos.setTo(ex.lerp(from.x, to.x, alpha), ex.lerp(from.y, to.y, alpha));
    transform.rotation = from.rotation + wrapAngle(to.rotation - from.rotation) * alpha;
    this.#drawn.set(transform.pos.x, transform.pos.y, transform.rotation);
  }

  afterDraw(): void {
    const transform = this.#transform;
    if (this.#drawn.is(transform.pos.x, transform.pos.y, transform.rotation)) {
      transform.pos.setTo(this.#after.x, this.#after.y);
      transform.rotation = this.#after.rotation;
    }
    this.#drawn.set(NaN, NaN, NaN);
  }

  /** Excalibur does this for the children of the actors that it moves, to draw them between two fixed updates. */
  beforeMotion(): void {
    if (this.#setup.type === 'kinematic' || this.#entity.children.length === 0) return;
    for (const child of this.#entity.getDescendants().slice(1)) child.get(ex.BodyComponent)?.captureOldTransform();
  }

  #requireValidPlace(): Placement {
    const placement = this.#placement;
    requireCoordinate(placement.x, "A rigid body's x");
    requireCoordinate(placement.y, "A rigid body's y");
    requireAngle(placement.rotation, "A rigid body's rotation");
    return placement;
  }

  #takePlace(body: RigidBody, share: number): void {
    const [synced, placement] = [this.#synced, this.#placement];
    const isKinematic = this.#setup.type === 'kinematic';
    const isJump = !isKinematic || this.isJumping || placement.isMirrored !== this.#isMirrored;
    const hasMoved = !synced.is(placement.x, placement.y, placement.rotation);
    this.isJumping = false;
    this.#followsActor = isKinematic && hasMoved;
    if (!hasMoved) return;
    const { x, y, rotation } = this.#requireValidPlace();
    if (isJump) {
      synced.set(x, y, rotation);
      body.setTranslation(synced, true);
      body.setRotation(rotation, true);
      return;
    }
    const left = 1 - share;
    synced.set(
      x - (x - synced.x) * left,
      y - (y - synced.y) * left,
      rotation - wrapAngle(rotation - synced.rotation) * left,
    );
    body.setNextKinematicTranslation(synced);
    body.setNextKinematicRotation(synced.rotation);
  }

  #accelerate(): void {
    const { acc, vel } = this.#motion;
    if (this.#setup.type !== 'dynamic' || (acc.x === 0 && acc.y === 0)) return;
    vel.setTo(vel.x + acc.x / TICK_RATE, vel.y + acc.y / TICK_RATE);
  }

  #takeSpeeds(body: RigidBody): void {
    if (this.#setup.type !== 'dynamic') return;
    const { vel, angularVelocity } = this.#motion;
    const { useGravity, oldVel } = this.#excaliburBody;
    const synced = this.#syncedSpeeds;
    if (useGravity !== this.#usesGravity) body.setGravityScale(Number(useGravity), true);
    this.#usesGravity = useGravity;
    if (vel.x !== synced.x || vel.y !== synced.y) {
      const name = "A rigid body's velocity";
      body.setLinvel({ x: requireCoordinate(vel.x, name), y: requireCoordinate(vel.y, name) }, true);
    }
    if (angularVelocity !== synced.rotation) {
      body.setAngvel(requireAngle(angularVelocity, "A rigid body's angular velocity"), true);
    }
    synced.set(vel.x, vel.y, angularVelocity);
    oldVel.setTo(vel.x, vel.y);
  }

  /** At a density of 1, a body of any size gains the speed that an ordinary actor would. */
  #takePushes(body: RigidBody): void {
    let area = 0;
    for (let i = body.numColliders() - 1; i >= 0; i--) area += body.collider(i).volume();
    for (const { velocity, at } of this.#pushes) {
      const impulse = { x: velocity.x * area, y: velocity.y * area };
      if (at) body.applyImpulseAtPoint(impulse, at, true);
      else body.applyImpulse(impulse, true);
    }
  }

  #fit(body: RigidBody): void {
    const { stretch, isMirrored } = this.#placement;
    const boxes = this.#boxes.read(stretch);
    if (boxes === this.#fitted && isMirrored === this.#isMirrored) return;
    this.#fitted = boxes;
    this.#isMirrored = isMirrored;
    for (const collider of this.#colliders.splice(0)) this.#world.removeCollider(collider);
    if (boxes.length === 0 && this.#setup.type === 'dynamic') {
      warn(this.#entity, 'has a RigidBodyComponent but no collider, so it has no shape and no mass.');
    }
    for (const box of isMirrored ? boxes.map(mirrorBox) : boxes) {
      requireOffset(Math.hypot(box.offset?.x ?? 0, box.offset?.y ?? 0), "A collider's offset");
      this.#colliders.push(this.#world.addCollider(box, this.#setup, body));
    }
    body.recomputeMassPropertiesFromColliders();
    body.wakeUp();
  }

  #moveActor(x: number, y: number, rotation: number): void {
    const [transform, placement] = [this.#transform, this.#placement];
    const { parent, pos } = transform;
    setWorldPosition(transform, x, y);
    if (parent) {
      const turn = wrapAngle(rotation - placement.rotation) * Math.sign(parent.matrix.determinant());
      transform.rotation = Number.isFinite(turn) ? transform.rotation + turn : 0;
    } else {
      transform.rotation = transform.scale.y < 0 ? rotation - Math.PI : rotation;
    }
    placement.read();
    this.#synced.set(placement.x, placement.y, placement.rotation);
    this.#after.set(pos.x, pos.y, transform.rotation);
  }
}
