import * as ex from 'excalibur';
import * as v from 'valibot';
import { type HurtboxBox, objectionToBoxes } from '../../core/combat/boxes.js';
import {
  fitHurtboxes,
  Hurtboxes,
  type HurtboxesOptions,
  hurtboxFields,
  type NamedBoxes,
  namedBoxesOf,
  SOLE_BOX,
} from '../../core/combat/hurtboxes.js';
import { teamName } from '../../core/combat/teams.js';
import { check, fields, list, rule, text } from '../../core/foundation/options.js';
import type { TeamOrNeutral } from '../../core/foundation/vocabulary.js';
import type { Body } from '../../core/physics/body.js';
import type { Box } from '../../core/physics/shape.js';
import { Follower } from '../shapes/follower.js';
import { warn } from '../warnings.js';
import { HealthComponent, healthOf } from './health-component.js';
import { Membership, type SceneContext } from './membership.js';
import { deserialize, serialize, type SerializedComponent } from './serialization.js';

/** Options for `new HurtboxComponent`: a `shape`, or named `boxes`, or neither for the actor's own collider. */
export interface HurtboxComponentOptions extends HurtboxesOptions {
  /** Its team. Attacks from hostile teams can hit it. */
  readonly team: TeamOrNeutral;
}

const hurtboxOptions = v.pipe(
  fields({ ...hurtboxFields, team: teamName }),
  rule((given) => objectionToBoxes(given)),
);

const storedHurtbox = fields({ closed: list(text) });

/** Where an actor can be hit. The damage goes to its `HealthComponent`, or to its nearest ancestor's. */
export class HurtboxComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent];
  /** @internal */
  context: SceneContext | undefined;
  #options!: HurtboxesOptions;
  #boxes!: NamedBoxes;
  #hurtboxes!: Hurtboxes;
  /** It was given no options, which only the Serializer may do. */
  #isBlank: boolean;
  readonly #membership: Membership = new Membership(this, 'HurtboxComponent');
  #team!: TeamOrNeutral;
  #health: HealthComponent | undefined;
  #follower: Follower | undefined;

  /** @throws A `ScabbardError` that lists every wrong option. */
  constructor(options: HurtboxComponentOptions) {
    super();
    this.#isBlank = options === undefined;
    this.#setUp(this.#isBlank ? { team: 'enemy' } : options);
  }

  /** Its team. Attacks from hostile teams can hit it. It can be set. */
  get team(): TeamOrNeutral {
    return this.#team;
  }

  set team(team: TeamOrNeutral) {
    this.context?.combat.teams.bitsOf(team);
    this.#team = check(teamName, team, 'The team');
    this.refit();
  }

  /** Makes one box hittable again, or all of them. They begin open. */
  open(name?: string): void {
    this.#hurtboxes.open(name);
  }

  /** Attacks pass through a closed box. Without a name, it closes all. */
  close(name?: string): void {
    this.#hurtboxes.close(name);
  }

  /** Without a name, whether any box is open. */
  isOpen(name?: string): boolean {
    return this.#hurtboxes.isOpen(name);
  }

  /** A copy with the same boxes, open or closed as they are. */
  override clone(): HurtboxComponent {
    const copy = new HurtboxComponent({ ...this.#options, team: this.#team });
    for (const name of this.#hurtboxes.closed) copy.close(name);
    return copy;
  }

  /** For Excalibur's `Serializer`: its options, and which boxes are closed. */
  override serialize(): SerializedComponent {
    return serialize(this, { ...this.#options, team: this.#team }, { closed: [...this.#hurtboxes.closed] });
  }

  override deserialize(data: SerializedComponent): void {
    const { options, state } = deserialize(data, storedHurtbox);
    this.#setUp(options);
    this.#isBlank = false;
    this.#membership.rejoin();
    for (const name of state.closed) this.close(name);
  }

  override onAdd(owner: ex.Entity): void {
    if (this.#isBlank) this.#setUp(undefined);
    this.#membership.begin(owner);
  }

  override onRemove(): void {
    this.#membership.end();
  }

  /** @internal */
  join(context: SceneContext): void {
    context.combat.teams.bitsOf(this.#team);
    this.context = context;
    this.refit();
    // Again later, because a game often adds an actor first and gives it its place afterwards.
    context.placeSoon(this);
  }

  /** @internal */
  leave(): void {
    this.context?.forget(this);
    this.#follower?.remove();
    this.#health?.combatUnit.hurtboxes.delete(this);
    this.context = this.#follower = this.#health = undefined;
  }

  /** @internal */
  place(): void {
    if (this.#health?.owner) this.#follower?.place();
    else this.refit();
  }

  /** @internal */
  placeNew(): void {
    this.place();
    if (!this.#ownBoxes && !this.owner?.get(ex.ColliderComponent)?.get()) {
      warn(this.owner!, 'cannot be hit. Give its HurtboxComponent a shape, or the actor a collider.');
    }
  }

  /** @internal */
  follow(share: number): void {
    if (this.#health?.owner) return this.#follower?.follow(share);
    this.refit();
    if (this.#health) return;
    warn(this.owner!, 'cannot be hit: it has a hurtbox but no health.', 'Add a new HealthComponent({ maxHp }) to it.');
  }

  /** None for the collider. */
  get #ownBoxes(): readonly HurtboxBox[] | undefined {
    return this.#options.shape || this.#options.boxes ? ([...this.#boxes.values()] as Box[]) : undefined;
  }

  /** Those of the frame of its actor's attack, which replace its own. */
  get #posed(): readonly HurtboxBox[] | undefined {
    return this.#health?.owner === this.owner ? this.#health?.combatUnit.health.frame?.hurtboxes : undefined;
  }

  #setUp(options: unknown): void {
    const checked = check(hurtboxOptions, options, "A HurtboxComponent's setup");
    this.#options = checked;
    this.#team = checked.team;
    this.#boxes = namedBoxesOf(checked);
    this.#hurtboxes = new Hurtboxes(this.#boxes, () => this.refit());
  }

  /** @internal */
  refit(): void {
    const { owner: entity, context } = this;
    const actor = context && healthOf(entity);
    if (actor) actor.combatUnit.ownTeam = this.#team;
    // The same body goes on, so that the boxes which stay open are still swept from where they were.
    if (this.#follower && actor === this.#health && this.isOpen())
      return this.#follower.reshape(this.#posed ?? this.#ownBoxes);
    this.#follower?.remove();
    this.#follower = undefined;
    this.#health?.combatUnit.hurtboxes.delete(this);
    this.#health = actor;
    actor?.combatUnit.hurtboxes.add(this);
    if (!context || !entity || !actor || !this.isOpen()) return;
    const fit = (body: Body, boxes: readonly Box[]) => this.#fit(body, boxes);
    this.#follower = new Follower({
      world: context.combat.world,
      entity,
      actor,
      boxes: this.#posed ?? this.#ownBoxes,
      fit,
    });
    this.#follower.place();
  }

  /** @param boxes As the actor's scale has made them: one for each name, or else the pieces of its collider. */
  #fit(body: Body, boxes: readonly Box[]): void {
    const [posed, names] = [this.#posed, [...this.#boxes.keys()]];
    const given = posed ?? this.#ownBoxes;
    const named = boxes.map((box, i) => {
      const damageMultiplier = given?.[i]?.damageMultiplier;
      return [
        posed ? SOLE_BOX : (names[i] ?? names[0]!),
        damageMultiplier === undefined ? box : { ...box, damageMultiplier },
      ] as const;
    });
    const teamBits = this.context!.combat.teams.bitsOf(this.#health!.statuses.team ?? this.#team);
    fitHurtboxes(
      body,
      teamBits,
      named.filter(([name]) => !this.#hurtboxes.closed.has(name)),
    );
    if (!posed && this.#health?.owner === this.owner) this.#health!.combatUnit.outline = boxes[0];
  }
}
