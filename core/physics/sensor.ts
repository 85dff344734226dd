// Where Rapier decides. Every hit is the answer to a Rapier scene query, filtered by interaction groups,
// against a parentless sensor that has taken on the target's shape, pose and layer.
//
// Stepping a world of sensors costs over a microsecond for each one that moved, only to refit a tree that
// repeats the grid's culling. So there is one sensor, and it is stepped once, while it is larger than any
// query. Its leaf in Rapier's tree stays that large, and each query goes on to test the groups, shape and
// pose that it has now. Nothing is carried from one query to the next, and memory never grows.
//
// Poses are given in the frame of the asking shape, so single precision is as good far from the origin as
// near it. The calls go to Rapier's `raw` objects: its wrappers allocate and free three more for each query.
import type { Collider, Shape as RapierShape, World } from '@dimforge/rapier2d-compat';
import { wrapAngle } from '../foundation/maths.js';
import type { Geometry } from './geometry.js';
import type { Judge } from './judge.js';
import { groupsOf, Layer } from './layer.js';
import { MAX_SIZE } from './limits.js';
import { Pose } from './pose.js';
import type { Rapier } from './rapier.js';
import type { Shape } from './shape.js';

type RawShape = ReturnType<RapierShape['intoRaw']>;
type RawVector = ReturnType<Rapier['VectorOps']['intoRaw']>;
type RawRotation = ReturnType<Rapier['RotationOps']['intoRaw']>;

const MAX_CACHED_SHAPES = 1024;
const NO_FILTER_FLAGS = 0;
/** No predicate, which Rapier allows though its types do not. */
const everyCollider = undefined as unknown as () => boolean;

export class Sensor implements Judge {
  readonly name = 'rapier';
  /** Questions put to Rapier so far. */
  queries = 0;
  readonly #rapier: Rapier;
  readonly #world: World;
  readonly #collider: Collider;
  readonly #shapes = new Map<number | string, RawShape>();
  readonly #origin: RawVector;
  readonly #upright: RawRotation;
  readonly #offset = { x: 0, y: 0 };
  // What the sensor has now. A horde changes these seldom, and each change is a call into WebAssembly.
  #worn: RawShape | undefined;
  #layer: Layer | undefined;
  #angle = 0;

  constructor(rapier: Rapier) {
    this.#rapier = rapier;
    this.#world = new rapier.World({ x: 0, y: 0 });
    this.#collider = this.#world.createCollider(rapier.ColliderDesc.ball(4 * MAX_SIZE).setSensor(true));
    this.#world.step();
    this.#origin = rapier.VectorOps.intoRaw({ x: 0, y: 0 });
    this.#upright = rapier.RotationOps.intoRaw(0);
    this.#requireRightAnswers();
  }

  get colliderCount(): number {
    return this.#world.colliders.len();
  }

  /** Whether two shapes overlap, on layers that meet. */
  overlaps(asker: Pose, askerLayer: Layer, target: Pose, targetLayer: Layer): boolean {
    const shape = this.#stage(asker, target);
    if (targetLayer !== this.#layer) this.#collider.setCollisionGroups(groupsOf(targetLayer));
    this.#layer = targetLayer;
    const { broadPhase, narrowPhase, bodies, colliders } = this.#world;
    const found = broadPhase.raw.intersectionWithShape(
      narrowPhase.raw,
      bodies.raw,
      colliders.raw,
      this.#origin,
      this.#upright,
      shape,
      NO_FILTER_FLAGS,
      groupsOf(askerLayer),
      undefined,
      undefined,
      everyCollider,
    );
    return found !== undefined;
  }

  free(): void {
    this.#forgetShapes();
    this.#origin.free();
    this.#upright.free();
    this.#world.free();
  }

  /** A game may bring any build of Rapier. One whose queries work another way must fail here, not miss hits. */
  #requireRightAnswers(): void {
    const [here, away] = [new Pose(), new Pose()];
    away.x = 3 * here.geometry.radius;
    const finds = (target: Pose, layer: Layer) => this.overlaps(here, Layer.player_hitbox, target, layer);
    const findsTooMuch = finds(away, Layer.enemy_hurtbox) || finds(here, Layer.player_hurtbox);
    if (finds(here, Layer.enemy_hurtbox) && !findsTooMuch) return;
    this.free();
    throw new Error('This build of Rapier 2D answers queries differently from version 0.21.');
  }

  /** Makes the sensor the target, as the asker sees it, and returns the asker's shape. */
  #stage(asker: Pose, target: Pose): RawShape {
    this.queries++;
    if (this.#shapes.size >= MAX_CACHED_SHAPES) this.#forgetShapes();
    const shape = this.#rawShape(target.geometry);
    if (shape !== this.#worn) this.#world.colliders.raw.coSetShape(this.#collider.handle, shape);
    this.#worn = shape;

    // Rapier's capsules lie along y, so their frames are a quarter turn on.
    const isCapsule = asker.geometry.shape.kind === 'capsule';
    const cos = isCapsule ? -asker.sin : asker.cos;
    const sin = isCapsule ? asker.cos : asker.sin;
    const quarterTurns = Number(target.geometry.shape.kind === 'capsule') - Number(isCapsule);
    const angle = target.geometry.isCircle ? 0 : wrapAngle(target.angle - asker.angle + (quarterTurns * Math.PI) / 2);
    const dx = target.x - asker.x;
    const dy = target.y - asker.y;
    this.#offset.x = dx * cos + dy * sin + 0;
    this.#offset.y = dy * cos - dx * sin + 0;
    this.#collider.setTranslation(this.#offset);
    if (angle !== this.#angle) this.#collider.setRotation(angle + 0);
    this.#angle = angle;
    return this.#rawShape(asker.geometry);
  }

  #rawShape(geometry: Geometry): RawShape {
    let shape = this.#shapes.get(geometry.key);
    if (!shape) this.#shapes.set(geometry.key, (shape = this.#rapierShape(geometry.shape).intoRaw()));
    return shape;
  }

  #rapierShape(shape: Shape): RapierShape {
    const { Ball, Capsule, ConvexPolygon, Cuboid } = this.#rapier;
    switch (shape.kind) {
      case 'circle':
        return new Ball(shape.radius);
      case 'box':
        return new Cuboid(shape.width / 2, shape.height / 2);
      case 'capsule':
        return new Capsule(shape.length / 2, shape.radius);
      case 'polygon':
        return new ConvexPolygon(new Float32Array(shape.points.flatMap(({ x, y }) => [x, y])), false);
    }
  }

  #forgetShapes(): void {
    for (const shape of this.#shapes.values()) shape.free();
    this.#shapes.clear();
  }
}
