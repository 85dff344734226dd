import * as ex from 'excalibur';
import * as v from 'valibot';
import { limitSpeed } from '../../core/combat/unit-columns.js';
import { check, type Checked, fields, number, oneOf } from '../../core/foundation/options.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { Layer } from '../../core/physics/layer.js';
import { requireCoordinate } from '../../core/physics/limits.js';
import type { RigidBody } from '../../core/physics/rigid-types.js';
import { FIRMEST_GRIP } from '../../core/physics/rigid-world.js';
import { Membership, notInScene, type SceneContext } from '../hits/membership.js';
import { deserialize, registerComponents, serialize, type SerializedComponent } from '../hits/serialization.js';
import { RIGID_TAG } from '../shapes/collider-boxes.js';
import { ActorBody } from './actor-body.js';
import { RigidScene } from './rigid-scene.js';

/** Options for `new RigidBodyComponent`. All are optional. */
export interface RigidBodyComponentOptions {
  /**
   * Rapier moves a `dynamic` body. A `kinematic` one follows an actor that Excalibur moves, and pushes the dynamic ones.
   * A `fixed` one stays where it is put. Default: `dynamic`.
   */
  readonly type?: 'dynamic' | 'kinematic' | 'fixed';
  /** Mass for each square pixel. It also divides knockback. Default: 1. */
  readonly density?: number;
  /** 0 is ice. When two bodies touch, the lower value is used. Default: 0.5. */
  readonly friction?: number;
  /** How much it bounces, from 0 to 1. When two bodies touch, the higher value is used. Default: 0. */
  readonly restitution?: number;
  /**
   * Bodies on `player_body` pass through each other, and so do those on `world`. Default: `enemy_body`, which collides
   * with everything.
   */
  readonly layer?: 'world' | 'player_body' | 'enemy_body';
}

const rigidOptions = fields({
  type: v.optional(oneOf(['dynamic', 'kinematic', 'fixed']), 'dynamic'),
  density: v.optional(number(0.001, 1_000_000), 1),
  friction: v.optional(number(0, FIRMEST_GRIP), 0.5),
  restitution: v.optional(number(0, 1), 0),
  layer: v.optional(oneOf(['world', 'player_body', 'enemy_body']), 'enemy_body'),
});

const storedBody = fields({
  before: v.optional(fields({ collisionType: v.enum(ex.CollisionType), isInterpolated: v.boolean() })),
});

const readOptions = (options: unknown) => check(rigidOptions, options, "A RigidBodyComponent's setup");

/** Excalibur does not move an entity that has this tag. */
const UNMOVED_TAG = 'ex.is_sleeping';

/**
 * Makes an actor a Rapier body, in the shape of its collider. Unless it is kinematic, it owns the actor's `pos`,
 * `rotation` and `vel`, and Excalibur's own collision is off until it is removed.
 */
export class RigidBodyComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent, ex.MotionComponent, ex.BodyComponent];
  /** @internal */
  readonly scabbardRole = 'rigid';
  /** @internal */
  context: SceneContext | undefined;
  readonly #membership: Membership = new Membership(this, 'RigidBodyComponent');
  #options: Checked<typeof rigidOptions>;
  #joined: { readonly scene: RigidScene; readonly body: ActorBody } | undefined;
  /** The settings of the actor's own body, to be put back. */
  #before: Checked<typeof storedBody>['before'];

  /** @throws A `ScabbardError` that lists every wrong option. */
  constructor(options: RigidBodyComponentOptions = {}) {
    super();
    this.#options = readOptions(options);
  }

  /**
   * Rapier's own body, with the actor as its `userData`. It is removed, with its joints, in the first tick after the
   * actor leaves the scene. From then on its `isValid()` is false, and its other methods throw `REMOVED`.
   */
  get body(): RigidBody {
    if (this.#joined) return this.#joined.body.body;
    throw notInScene(this.owner, "A RigidBodyComponent's body");
  }

  /** A copy with the same options. It gets a body of its own, with no joints. */
  override clone(): RigidBodyComponent {
    const copy = new RigidBodyComponent(this.#options);
    copy.#before = this.#before;
    return copy;
  }

  /** For Excalibur's `Serializer`: its options. The actor's own components store its position and velocity. */
  override serialize(): SerializedComponent {
    return serialize(this, this.#options, { before: this.#before });
  }

  override deserialize(data: SerializedComponent): void {
    const { options, state } = deserialize(data, storedBody);
    const [checked, owner] = [readOptions(options), this.owner];
    if (owner) this.onRemove(owner);
    this.#options = checked;
    this.#before = state.before;
    if (owner) this.onAdd(owner);
  }

  override onAdd(owner: ex.Entity): void {
    if (this.#options.type !== 'kinematic') {
      const own = owner.get(ex.BodyComponent);
      this.#before ??= { collisionType: own.collisionType, isInterpolated: own.enableFixedUpdateInterpolate };
      own.wake();
      own.collisionType = ex.CollisionType.PreventCollision;
      own.enableFixedUpdateInterpolate = false;
      owner.addTag(UNMOVED_TAG).addTag(RIGID_TAG);
    }
    this.#membership.begin(owner);
  }

  override onRemove(owner: ex.Entity): void {
    const [own, before] = [owner.get(ex.BodyComponent) as ex.BodyComponent | undefined, this.#before];
    this.#membership.end();
    this.#before = undefined;
    if (before) owner.removeTag(UNMOVED_TAG).removeTag(RIGID_TAG);
    if (!before || !own) return;
    own.collisionType = before.collisionType;
    own.enableFixedUpdateInterpolate = before.isInterpolated;
  }

  /** @internal */
  join(context: SceneContext): void {
    const scene = (context.rigid ??= new RigidScene(context)) as RigidScene;
    const body = new ActorBody(scene.world, this.owner!, { ...this.#options, layer: Layer[this.#options.layer] });
    scene.bodies.add(body);
    this.context = context;
    this.#joined = { scene, body };
  }

  /** @internal */
  leave(): void {
    this.context?.forget(this);
    this.#joined?.body.remove();
    this.#joined?.scene.bodies.delete(this.#joined.body);
    this.context = this.#joined = undefined;
  }

  /** @internal */
  place(): void {
    if (this.#joined) this.#joined.body.isJumping = true;
  }

  /** @internal Knockback. It returns false if the actor is Excalibur's to move. */
  push(vx: number, vy: number, at: Point | undefined): boolean {
    const { type } = this.#options;
    const point = at && { x: requireCoordinate(at.x, "A push's x"), y: requireCoordinate(at.y, "A push's y") };
    if (type === 'dynamic') this.#joined?.body.push({ x: limitSpeed(vx), y: limitSpeed(vy) }, point);
    return type !== 'kinematic';
  }
}

// Here and not in the plugin, so that a bundler leaves this file out of a game that does not use it.
registerComponents([RigidBodyComponent]);
