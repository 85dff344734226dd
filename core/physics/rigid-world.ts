// Keeps a Rapier world in step with a combat's walls and solid bodies, and owns the lifetimes of what is in it.
// Rapier panics when a removed body is touched, and breaks when it is changed inside one of its own callbacks. So
// removal waits for the next step, and from then on the removed objects throw.
import { ScabbardError } from '../foundation/errors.js';
import { hypot } from '../foundation/maths.js';
import { type Point, TICK_RATE } from '../foundation/vocabulary.js';
import type { Body } from './body.js';
import { Geometry } from './geometry.js';
import { bodyLayer, groupsOf, Layer } from './layer.js';
import { mergeTiles } from './merge-tiles.js';
import type { PhysicsWorld } from './physics-world.js';
import type { Collider, RapierApi, RigidBody, World } from './rigid-types.js';
import type { Box, Shape } from './shape.js';
import type { WallGrid } from './wall-grid.js';
import type { Wall } from './wall.js';
import { wallsOf } from './world-walls.js';

/** What a collider is made of. */
export interface Material {
  readonly layer: Layer;
  readonly density?: number;
  readonly friction?: number;
  readonly restitution?: number;
}

/** The most friction that a body can have. Walls have it, and of two things that touch, the lesser counts. */
export const FIRMEST_GRIP = 100;

const REMOVED: PropertyDescriptorMap = {
  isValid: { value: () => false },
  handle: {
    get() {
      const message = 'This Rapier object was removed with its actor or its collider. Check isValid() before using it.';
      throw new ScabbardError('REMOVED', message);
    },
  },
};

/** Every method of Rapier's objects reads `handle` before it calls WebAssembly. */
const retire = (object: object | null) => object && Object.defineProperties(object, REMOVED);

export class RigidWorld {
  readonly rapier: RapierApi;
  readonly world: World;
  readonly #combat: PhysicsWorld;
  readonly #leaving: RigidBody[] = [];
  readonly #walls = new Map<Wall | WallGrid, { readonly colliders: Collider[]; readonly revision: number }>();
  readonly #solids = new Map<Body, { readonly body: RigidBody; readonly isMirrored: boolean; x: number; y: number }>();
  #wallRevision = -1;

  constructor(rapier: RapierApi, world: World, combat: PhysicsWorld) {
    this.rapier = rapier;
    this.world = world;
    this.#combat = combat;
  }

  /** False if the game has removed it through Rapier. A stale handle finds the slot's new occupant. */
  holds(body: RigidBody): boolean {
    return this.world.bodies.get(body.handle) === body;
  }

  /** It leaves before the next step, with its colliders and joints. */
  remove(body: RigidBody): void {
    this.#leaving.push(body);
  }

  /** Throws a `ScabbardError` for a shape that Rapier would take in silence and fail on later. */
  addCollider({ shape, offset, rotation = 0 }: Box, material: Material, body?: RigidBody): Collider {
    const description = this.#describe(new Geometry(shape).shape);
    // Rapier's capsules lie along y.
    description.setRotation(shape.kind === 'capsule' ? rotation + Math.PI / 2 : rotation);
    description.setTranslation(offset?.x ?? 0, offset?.y ?? 0).setCollisionGroups(groupsOf(material.layer));
    const { density = 1, friction = FIRMEST_GRIP, restitution = 0 } = material;
    description.setDensity(density).setFriction(friction).setRestitution(restitution);
    // Walls have no settings, so a body's own must not be averaged with theirs.
    const { Max, Min } = this.rapier.CoefficientCombineRule;
    description.setFrictionCombineRule(Min).setRestitutionCombineRule(Max);
    return this.world.createCollider(description, body);
  }

  removeCollider(collider: Collider): void {
    if (this.world.colliders.get(collider.handle) === collider) this.world.removeCollider(collider, true);
    retire(collider);
  }

  setGravity({ x, y }: Point): void {
    const { world } = this;
    if ((x === world.gravity.x && y === world.gravity.y) || !Number.isFinite(x + y)) return;
    world.gravity = { x, y };
    world.forEachRigidBody((body) => body.wakeUp());
  }

  /** Advances one tick. */
  step(): void {
    this.#followWalls();
    this.#followSolids();
    this.flush();
    this.world.step();
  }

  /** Removes what is waiting to leave. */
  flush(): void {
    const { world } = this;
    for (const body of this.#leaving.splice(0)) {
      const parts: (object | null)[] = [body];
      if (this.holds(body)) {
        for (let i = body.numColliders() - 1; i >= 0; i--) parts.push(body.collider(i));
        for (const joints of [world.impulseJoints, world.multibodyJoints]) {
          joints.forEachJointHandleAttachedToRigidBody(body.handle, (handle) => parts.push(joints.get(handle)));
        }
        world.removeRigidBody(body);
      }
      for (const part of parts) retire(part);
    }
  }

  #describe(shape: Shape) {
    const { ColliderDesc } = this.rapier;
    switch (shape.kind) {
      case 'circle':
        return ColliderDesc.ball(shape.radius);
      case 'box':
        return ColliderDesc.cuboid(shape.width / 2, shape.height / 2);
      case 'capsule':
        return ColliderDesc.capsule(shape.length / 2, shape.radius);
      case 'polygon':
        return ColliderDesc.convexHull(new Float32Array(shape.points.flatMap(({ x, y }) => [x, y])))!;
    }
  }

  #followWalls(): void {
    const { singles, grids, revision } = wallsOf(this.#combat).set;
    if (revision === this.#wallRevision) return;
    this.#wallRevision = revision;
    for (const [source, { colliders, revision }] of this.#walls) {
      if ('pose' in source ? singles.has(source) : grids.includes(source) && source.revision === revision) continue;
      for (const collider of colliders) this.removeCollider(collider);
      this.#walls.delete(source);
    }
    const add = (source: Wall | WallGrid, boxes: Box[], revision = 0) =>
      this.#walls.set(source, {
        colliders: boxes.map((box) => this.addCollider(box, { layer: Layer.world })),
        revision,
      });
    for (const wall of singles) {
      const { geometry, x, y, angle } = wall.pose;
      if (wall.isRigidBody || this.#walls.has(wall)) continue;
      add(wall, [{ shape: geometry.shape, offset: { x, y }, rotation: angle }]);
    }
    for (const grid of grids) {
      if (this.#walls.has(grid)) continue;
      const place = ({ shape, offset }: Box) => ({ shape, offset: { x: grid.x + offset!.x, y: grid.y + offset!.y } });
      add(grid, mergeTiles(grid, (index) => grid.solid[index] === 1).map(place), grid.revision);
    }
  }

  /** Each solid body has a kinematic twin, which pushes rigid bodies and is never pushed back. */
  #followSolids(): void {
    const isSolid = (solid: Body) => solid.solid !== undefined && !solid.isRemoved && !solid.passesThroughBodies;
    for (const [solid, { body, isMirrored }] of this.#solids) {
      if (isSolid(solid) && solid.mirrored === isMirrored && this.holds(body)) continue;
      this.remove(body);
      this.#solids.delete(solid);
    }
    for (const solid of this.#combat.store.bodies) {
      if (!isSolid(solid)) continue;
      const twin = this.#solids.get(solid) ?? this.#addTwin(solid);
      const { x, y, vx, vy } = solid;
      // Further than its speed and the crowd can take it is a teleport, which must not fling what is there.
      const isJump = hypot(x - twin.x, y - twin.y) > hypot(vx, vy) / TICK_RATE + 2 * solid.solid!.reach;
      if (isJump) twin.body.setTranslation({ x, y }, true);
      else if (x !== twin.x || y !== twin.y) twin.body.setNextKinematicTranslation({ x, y });
      if (!solid.solid!.geometry.isCircle) twin.body.setNextKinematicRotation(solid.rotation);
      twin.x = x;
      twin.y = y;
    }
  }

  #addTwin(solid: Body) {
    const { x, y, rotation, mirrored: isMirrored } = solid;
    const { geometry } = solid.solid!;
    const description = this.rapier.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y).setRotation(rotation);
    const twin = { body: this.world.createRigidBody(description), isMirrored, x, y };
    const { shape } = isMirrored ? geometry.mirrorImage : geometry;
    this.addCollider({ shape }, { layer: bodyLayer(solid.team) }, twin.body);
    this.#solids.set(solid, twin);
    return twin;
  }
}
