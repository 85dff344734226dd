// A body that goes where an entity goes. Excalibur moves an entity once a frame, so each tick of the frame takes its
// share of the way: at any frame rate, a window meets the part of the path that is its own.
import type * as ex from 'excalibur';
import type { Damageable } from '../../core/foundation/damage.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { wrapAngle } from '../../core/foundation/maths.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import type { Body } from '../../core/physics/body.js';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import type { Box } from '../../core/physics/shape.js';
import { warn } from '../warnings.js';
import { ColliderBoxes, RIGID_TAG } from './collider-boxes.js';
import { Placement, type Stretch, warnIfOutsideWorld } from './placement.js';
import { stretchBox } from './stretch.js';

export interface FollowerOptions {
  readonly world: CombatWorld;
  readonly entity: ex.Entity;
  readonly actor: Damageable | undefined;
  /** They follow the entity's picture. Without them, it follows the entity's collider, which is never flipped. */
  readonly boxes: readonly Box[] | undefined;
  /** Puts boxes on the body, when it is new and whenever their size has changed. */
  fit(body: Body, boxes: readonly Box[]): void;
}

function isOnRigidBody(entity: ex.Entity | null): boolean {
  return entity !== null && (entity.hasTag(RIGID_TAG) || isOnRigidBody(entity.parent));
}

export class Follower {
  /** None while the entity is not there. */
  body: Body | undefined;
  /** A swing: radians added to the entity's rotation by the end of the coming tick. */
  turn = 0;
  /** Points the body this way in the world by the end of the coming tick, however the entity is turned or flipped. */
  aim: number | undefined;
  /** Aimed left, it is mirrored and not turned over. */
  isUpright = false;
  readonly #options: FollowerOptions;
  readonly #placement: Placement;
  #boxes: readonly Box[] | undefined;
  #collider: ColliderBoxes | undefined;
  /** What the boxes on the body were made from. */
  #fitted: Stretch | readonly Box[] | undefined;
  // Kept here because a wall may hold the body back.
  #x = 0;
  #y = 0;
  #rotation = 0;
  #turned = 0;
  #advance: Point | undefined;

  constructor(options: FollowerOptions) {
    const { entity, boxes } = options;
    this.#options = options;
    this.#placement = new Placement(entity, 'collider');
    this.reshape(boxes);
  }

  /** Goes straight to the entity, with no sweep. */
  place(): void {
    this.#move(undefined);
  }

  /** Sweeps, in the coming tick, this share of the way to the entity. */
  follow(share: number): void {
    // A rigid body moves on every tick, and has no way left over.
    this.#move(share < 1 && isOnRigidBody(this.#options.entity) ? 1 : share);
  }

  /** The coming tick has itself moved the entity this far, so it sweeps all of that and not only its share. */
  advanceBy(moved: Point): void {
    this.#advance = moved;
  }

  /** Gives it other boxes, or with none the collider's. */
  reshape(boxes: readonly Box[] | undefined): void {
    const wasOnCollider = this.#collider !== undefined;
    this.#boxes = boxes;
    this.#collider = boxes ? undefined : (this.#collider ?? new ColliderBoxes(this.#options.entity));
    this.#fitted = undefined;
    // The picture may be flipped where the collider is not, and that is no move.
    if (this.body && wasOnCollider === (boxes !== undefined)) this.place();
    else this.refit();
  }

  /** Puts its boxes on the body again, which goes on with its sweep. */
  refit(): void {
    this.#fitted = undefined;
    try {
      if (this.body) this.#fit(this.body);
    } catch (error) {
      this.#removeAsInvalid(error);
    }
  }

  remove(): void {
    this.body?.remove();
    this.body = undefined;
  }

  get #isMirrored(): boolean {
    return this.aim === undefined ? this.#placement.isMirrored : this.isUpright && Math.cos(this.aim) < 0;
  }

  get #heading(): number {
    return this.aim === undefined ? this.#placement.rotation : this.aim - (this.#isMirrored ? Math.PI : 0);
  }

  #move(share: number | undefined): void {
    this.#placement.following = this.#collider ? 'collider' : this.aim === undefined ? 'picture' : 'unflipped';
    if (!this.#placement.read()) return this.remove();
    try {
      if (this.body && share !== undefined) this.#sweep(this.body, share);
      else this.#jump();
      this.#advance = undefined;
    } catch (error) {
      this.#removeAsInvalid(error);
    }
  }

  #removeAsInvalid(error: unknown): void {
    if (!(error instanceof ScabbardError)) throw error;
    this.remove();
    warn(this.#options.entity, 'has no boxes while its position or size is not valid.', error.message);
  }

  #jump(): void {
    const { world, actor, entity } = this.#options;
    warnIfOutsideWorld(entity);
    const { x, y } = this.#placement;
    if (!this.body) this.#fitted = undefined;
    const body = (this.body ??= world.addBody({ team: 'enemy', x, y, actor }));
    body.setPosition((this.#x = x), (this.#y = y));
    body.setMirrored(this.#isMirrored);
    this.#rotation = this.#heading;
    this.#turned = this.turn;
    body.setRotation(this.#angleOf(body));
    this.#fit(body);
  }

  #sweep(body: Body, share: number): void {
    const { x, y, jump } = this.#placement;
    const rotation = this.#heading;
    const isMirrored = this.#isMirrored;
    const turnShare = this.aim === undefined ? share : 1;
    if (jump) [this.#x, this.#y] = [this.#x + jump.x, this.#y + jump.y];
    if (body.x !== this.#x || body.y !== this.#y) body.setPosition(this.#x, this.#y);
    if (x !== this.#x || y !== this.#y) {
      this.#x = x - (x - this.#x - (this.#advance?.x ?? 0)) * (1 - share);
      this.#y = y - (y - this.#y - (this.#advance?.y ?? 0)) * (1 - share);
      body.moveTo(this.#x, this.#y);
    }
    if (isMirrored !== body.mirrored) {
      // A flip passes through nothing on its way.
      body.setMirrored(isMirrored);
      this.#rotation = rotation;
      body.setRotation(this.#angleOf(body));
    }
    const left = rotation !== this.#rotation ? wrapAngle(rotation - this.#rotation) : 0;
    if (left !== 0 || this.turn !== this.#turned) {
      const swing = (this.turn - this.#turned) * (body.mirrored ? -1 : 1);
      body.rotateTo(body.rotation + left * turnShare + swing);
      this.#rotation = rotation - left * (1 - turnShare);
      this.#turned = this.turn;
    }
    this.#fit(body);
  }

  #angleOf(body: Body): number {
    return this.#rotation + (body.mirrored ? -this.#turned : this.#turned);
  }

  #fit(body: Body): void {
    const { stretch } = this.#placement;
    const ofCollider = this.#collider?.read(stretch);
    if ((ofCollider ?? stretch) === this.#fitted) return;
    this.#options.fit(body, ofCollider ?? this.#boxes!.map((box) => stretchBox(box, stretch)));
    this.#fitted = ofCollider ?? stretch;
  }
}
