import * as ex from 'excalibur';
import { z } from 'zod';
import type { Defender } from '../../core/actors/blows.js';
import { lookUp } from '../../core/foundation/lookup.js';
import { parseOrThrow } from '../../core/foundation/problems.js';
import type { Body } from '../../core/physics/body.js';
import type { Box } from '../../core/physics/shape.js';
import { boxField, checkOneWayOfBoxes, teamOrNeutralField } from '../shapes/box-fields.js';
import { Follower } from '../shapes/follower.js';
import { warn } from '../warnings.js';
import { Enlistment } from './enlistment.js';
import { type Ground, type TeamOrNeutral, teamsOf } from './ground.js';
import { type HealthComponent, healthOf } from './health-component.js';

/** What `new HurtboxComponent` takes: a `shape`, or named `boxes`, or neither for the actor's own collider. */
export interface HurtboxComponentOptions extends Partial<Box> {
  /** The other team's attacks hit it. */
  readonly team: TeamOrNeutral;
  /** Each can be opened and closed by its name. */
  readonly boxes?: Readonly<Record<string, Box>>;
}

const optionsSchema = boxField
  .partial()
  .extend({ team: teamOrNeutralField, boxes: z.record(z.string(), boxField).optional() })
  .check(checkOneWayOfBoxes);

/** The name of a box that was given none. */
const SOLE_BOX = 'body';

/** Where an actor can be hit. The damage goes to its `HealthComponent`, or to its nearest ancestor's. */
export class HurtboxComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent];
  readonly #options: z.output<typeof optionsSchema>;
  /** Empty for the collider. */
  readonly #boxes: ReadonlyMap<string, Box>;
  readonly #isOpen: Map<string, boolean>;
  #team: TeamOrNeutral;
  #ground: Ground | undefined;
  readonly #enlistment: Enlistment = new Enlistment(this, 'HurtboxComponent');
  #health: HealthComponent | undefined;
  #follower: Follower | undefined;

  /** @throws A `ScabbardError` that lists every wrong option. */
  constructor(options: HurtboxComponentOptions) {
    super();
    this.#options = parseOrThrow(optionsSchema, options, 'INVALID_ARGUMENT', "A HurtboxComponent's setup");
    const { team, boxes, shape, offset, rotation } = this.#options;
    this.#team = team;
    this.#boxes = new Map(shape ? [[SOLE_BOX, { shape, offset, rotation }]] : Object.entries(boxes ?? {}));
    this.#isOpen = new Map((boxes ? Object.keys(boxes) : [SOLE_BOX]).map((name) => [name, true]));
  }

  /** The other team's attacks hit it. It can be set. */
  get team(): TeamOrNeutral {
    return this.#team;
  }

  set team(team: TeamOrNeutral) {
    this.#team = parseOrThrow(teamOrNeutralField, team, 'INVALID_ARGUMENT', 'The team');
    this.#refit();
  }

  /** Makes one box hittable again, or all of them. They begin open. */
  open(name?: string): void {
    this.#setOpen(name, true);
  }

  /** Attacks pass through a closed box. Without a name, it closes all. */
  close(name?: string): void {
    this.#setOpen(name, false);
  }

  /** Without a name, whether any box is open. */
  isOpen(name?: string): boolean {
    return name === undefined ? [...this.#isOpen.values()].includes(true) : lookUp(this.#isOpen, 'hurtbox', name);
  }

  /** A copy with the same boxes, open or closed as they are. */
  override clone(): HurtboxComponent {
    const copy = new HurtboxComponent({ ...this.#options, team: this.#team });
    for (const [name, isOpen] of this.#isOpen) copy.#isOpen.set(name, isOpen);
    return copy;
  }

  override onAdd(owner: ex.Entity): void {
    this.#enlistment.begin(owner);
  }

  override onRemove(): void {
    this.#enlistment.end();
  }

  /** @internal */
  get ground(): Ground | undefined {
    return this.#ground;
  }

  /** @internal */
  join(ground: Ground): void {
    this.#ground = ground;
    this.#refit();
    // Again later, because a game often adds an actor first and gives it its place afterwards.
    ground.placeSoon(this);
  }

  /** @internal */
  leave(): void {
    this.#ground?.forget(this);
    this.#follower?.remove();
    this.#ground = this.#follower = this.#health = undefined;
  }

  /** @internal */
  place(): void {
    if (this.#health?.owner) this.#follower?.place();
    else this.#refit();
  }

  /** @internal */
  placeNew(): void {
    this.place();
    if (!this.#options.shape && !this.#options.boxes && !this.owner?.get(ex.ColliderComponent)?.get()) {
      warn(this.owner!, 'cannot be hit. Give its HurtboxComponent a shape, or the actor a collider.');
    }
  }

  /** @internal */
  follow(share: number): void {
    if (this.#health?.owner) return this.#follower?.follow(share);
    this.#refit();
    if (this.#health) return;
    warn(this.owner!, 'cannot be hit: it has a hurtbox but no health.', 'Add a new HealthComponent({ maxHp }) to it.');
  }

  #setOpen(name: string | undefined, isOpen: boolean): void {
    const changing = (name === undefined ? [...this.#isOpen.keys()] : [name]).filter(
      (each) => this.isOpen(each) !== isOpen,
    );
    for (const each of changing) this.#isOpen.set(each, isOpen);
    if (changing.length > 0) this.#refit();
  }

  #refit(): void {
    const { owner: entity } = this;
    this.#follower?.remove();
    this.#follower = undefined;
    if (!this.#ground || !entity) return;
    const actor = (this.#health = healthOf(entity));
    if (actor) actor.side = this.#team === 'player' ? 'player' : 'enemy';
    if (!actor || !this.isOpen()) return;
    const open = [...this.#boxes].flatMap(([name, box]) => (this.#isOpen.get(name) ? [box] : []));
    const fit = (body: Body<Defender>, boxes: readonly Box[]) => {
      for (const hurtbox of body.hurtboxes) hurtbox.remove();
      for (const box of boxes) for (const team of teamsOf(this.#team)) body.addHurtbox({ ...box, team });
    };
    const { world } = this.#ground;
    this.#follower = new Follower({ world, entity, actor, boxes: open.length > 0 ? open : undefined, fit });
    this.#follower.place();
  }
}
