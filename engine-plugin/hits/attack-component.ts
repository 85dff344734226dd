import * as ex from 'excalibur';
import * as v from 'valibot';
import { type AimOptions, angleOf, type FireOptions } from '../../core/combat/aim-options.js';
import { ATTACK_EVENTS } from '../../core/combat/attacker.js';
import { explainMiss, type MissExplanation } from '../../core/combat/explain-miss.js';
import { teamName } from '../../core/combat/teams.js';
import type { ImportedAttack } from '../../core/combat/imported-attack.js';
import type { AttackInProgress } from '../../core/combat/timed-attack.js';
import { Unit } from '../../core/combat/unit.js';
import { invalidArgument } from '../../core/foundation/checks.js';
import { requireEvent } from '../../core/foundation/emitter.js';
import { byName, check, fields, list, matching, number, text } from '../../core/foundation/options.js';
import type { TeamOrNeutral } from '../../core/foundation/vocabulary.js';
import { nameOf } from '../warnings.js';
import { ActorAttacks } from './actor-attacks.js';
import { interruptedGraphicOf, showOwnGraphic } from './attack-animation.js';
import {
  type AcceptedAttack,
  animation,
  attackDefinition,
  type AttackDefinition,
  type AttackEvents,
} from './attack-definition.js';
import { healthOf } from './health-component.js';
import { Membership, notInScene, requirePlugin, type SceneContext } from './membership.js';
import { deserialize, serialize, type SerializedComponent } from './serialization.js';

/** Options for `new AttackComponent`. */
export interface AttackComponentOptions {
  /** The attacker's team. Its attacks hit every team that is hostile to it. */
  readonly team: TeamOrNeutral;
  /** The attacks, by the names that you pass to `start` and `open`. */
  readonly attacks: Readonly<Record<string, AttackDefinition>>;
  /** Animations by attack name, for attacks with no `animation` of their own, such as those from a move file. */
  readonly animations?: Readonly<Record<string, ex.Animation>>;
  /** Names of the attacks that start open, for contact damage such as spikes or a bullet. */
  readonly open?: readonly string[];
  /** For your own bullet actor: the shooter. The bullet uses its stats, credits it, and never hits it. */
  readonly source?: ex.Entity;
}

type WithPackAttacks = Omit<AttackComponentOptions, 'attacks'> & {
  readonly attacks: Readonly<Record<string, AcceptedAttack | ImportedAttack>>;
};

const isEntity = (given: unknown) => given instanceof ex.Entity;

const componentOptions = fields({
  team: teamName,
  attacks: byName(attackDefinition),
  animations: v.optional(byName(animation), {}),
  open: v.optional(list(text), []),
  source: v.optional(matching(isEntity, 'an ex.Actor or ex.Entity')),
});

const storedAttacks = fields({
  aims: byName(number()),
  graphic: v.optional(text),
  cooldowns: v.optional(byName(number(0))),
});

/** Each animation goes into its attack, so that a clone or a stored copy has it too. */
function readOptions(options: unknown) {
  const subject = "An AttackComponent's setup";
  const { animations, ...checked } = check(componentOptions, options, subject);
  for (const [name, { given, isPending }] of Object.entries(checked.attacks)) {
    if (isPending || !Object.hasOwn(animations, name) || (given as AttackDefinition).animation) continue;
    checked.attacks[name] = check(
      attackDefinition,
      { ...(given as AttackDefinition), animation: animations[name] },
      subject,
    );
  }
  return checked;
}

/** An actor's attacks, by name. `start` plays a timed attack. `open` and `close` control a hitbox manually. */
export class AttackComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent];
  /** The emitter behind `on`, for `once`, `off` and `pipe`. */
  readonly events = new ex.EventEmitter<AttackEvents>();
  /** @internal */
  context: SceneContext | undefined;
  readonly #attacks: ActorAttacks;
  readonly #membership: Membership = new Membership(this, 'AttackComponent');
  /** Only the Serializer may make a component without them. */
  #options: object | undefined;
  /** The graphic that an attack's animation hid when the actor was stored. */
  #storedGraphic: string | undefined;

  /**
   * An attack can also come from a pack: give its id, or its entry in `registry.attacks`.
   * @throws A `ScabbardError` that lists every wrong option.
   */
  constructor(options: AttackComponentOptions | WithPackAttacks) {
    super();
    const { team, attacks, open, source } = readOptions(
      options === undefined ? { team: 'enemy', attacks: {} } : options,
    );
    this.#options = options;
    this.#attacks = new ActorAttacks(this, team, new Map(Object.entries(attacks)), source);
    for (const name of open) this.open(name);
  }

  /** The attacker's team. If you change it, open hitboxes stay open and hit the new team's opponents. */
  get team(): TeamOrNeutral {
    return this.#attacks.team;
  }

  set team(team: TeamOrNeutral) {
    this.#attacks.team = team;
  }

  /** The timed attack that is in progress, if any. */
  get current(): AttackInProgress | undefined {
    return this.#attacks.current;
  }

  /** Adds a listener. Close the subscription to remove it. */
  on<E extends keyof AttackEvents>(event: E, listener: (payload: AttackEvents[E]) => void): ex.Subscription {
    requireEvent(event, ATTACK_EVENTS);
    return this.events.on(event, listener);
  }

  /**
   * Adds or replaces an attack, for a new weapon or an upgrade. A timed attack in progress is not affected. An attack
   * opened with `open` starts a new hit window.
   */
  define(name: string, definition: AcceptedAttack): void {
    this.#attacks.setDefinition(name, definition, attackDefinition);
  }

  /**
   * Starts an attack: wind-up, active ticks, then recovery. Returns false, and changes nothing, if:
   * - another attack is in progress, and its current frame cannot cancel into this one;
   * - the actor is dead, killed, stunned or staggered;
   * - the attack is on cooldown, its costs cannot be paid, or the run has locked it.
   */
  start(name: string, options?: AimOptions): boolean {
    const owner = this.#requireOwner(name, 'AttackComponent.start', options);
    return !owner.isKilled && this.#attacks.start(name, options);
  }

  /**
   * Input buffer: starts the attack as soon as possible within the next 8 ticks, not counting hit stop. A newer call
   * replaces an older one.
   */
  queue(name: string, options?: AimOptions): void {
    this.#requireOwner(name, 'AttackComponent.queue', options);
    this.#attacks.queue(name, options);
  }

  /** Releases a charged attack from its `hold` frame, or skips the wait. Call it when the button is released. */
  release(): void {
    this.#attacks.release();
  }

  /**
   * Attacks at once, with no wind-up, even while busy or dead. Use it for a secondary weapon or an explosion on death.
   * The hitboxes do not follow the actor. Returns false if stunned, on cooldown, or unable to pay the costs.
   */
  fire(name: string, options?: FireOptions): boolean {
    return this.#attacks.fire(name, options);
  }

  /** The ticks until an attack's cooldown is over; 0 when it is ready. */
  cooldown(name: string): number {
    return this.#attacks.cooldown(name);
  }

  /** Cancels the timed attack in progress. */
  cancel(): void {
    this.#attacks.cancel();
  }

  /**
   * Opens an attack's hitbox until `close`. It hits each target once, or again after `repeatTicks`. It pays no cost and
   * ignores locks. If it is already open, it sweeps to the new `aim` in the same hit window.
   */
  open(name: string, options?: AimOptions): void {
    if (!this.context) requirePlugin(this.owner, 'AttackComponent.open');
    this.#attacks.open(name, options);
  }

  /** Closes a hitbox opened with `open`. Opening it again starts a new hit window, even within one tick. */
  close(name: string): void {
    this.#attacks.close(name);
  }

  /** Whether an attack can hit now: opened with `open`, or in its active ticks. */
  isOpen(name: string): boolean {
    return this.#attacks.isOpen(name);
  }

  /** For debugging: explains why an attack is not hitting a target right now. It changes nothing. */
  explainMiss(name: string, target: ex.Entity | Unit): MissExplanation {
    const attacker = nameOf(this.#requireOwner(name, 'explainMiss'));
    if (!isEntity(target) && !(target instanceof Unit))
      throw invalidArgument("explainMiss's target", 'an actor or a unit', target);
    const [who, health] = isEntity(target) ? [nameOf(target), healthOf(target)] : [target.actor.actorId, target.actor];
    if (!this.context) return { reason: 'not_in_scene', message: `${attacker} is not in a running scene.` };
    if (!health)
      return { reason: 'no_health', message: `${who} has no HealthComponent. Add one, and a HurtboxComponent.` };
    if (health.combatUnit?.combat !== this.context.combat) {
      return { reason: 'not_in_scene', message: `${who} is not in the attacker's scene.` };
    }
    const hurtboxAdvice = 'Give it a HurtboxComponent, with a shape or a collider.';
    return explainMiss({
      attacks: this.#attacks,
      name,
      target: health,
      names: { attacker, target: who },
      hurtboxAdvice,
    });
  }

  /**
   * A copy with the same attacks, and the same ones opened with `open`. It has no listeners, and no attack in progress.
   */
  override clone(): AttackComponent {
    const { ownTeam: team, definitions, windows, shooter } = this.#attacks;
    const copy = new AttackComponent({ team, attacks: {}, source: shooter });
    copy.#attacks.definitions = definitions;
    for (const { name, aim } of windows) copy.open(name, { aim });
    return copy;
  }

  /** For Excalibur's `Serializer`: its options, its attacks as they are now, and which are opened with `open`. */
  override serialize(): SerializedComponent {
    const { ownTeam: team, definitions, windows, cooldowns } = this.#attacks;
    const attacks = Object.fromEntries([...definitions].map(([name, { given }]) => [name, given]));
    const options = { ...this.#options, team, attacks, animations: undefined, open: windows.map(({ name }) => name) };
    const aims = Object.fromEntries(windows.map(({ name, aim }) => [name, aim]));
    return serialize(this, options, {
      aims,
      graphic: interruptedGraphicOf(this.owner),
      cooldowns: cooldowns && Object.fromEntries(cooldowns),
    });
  }

  override deserialize(data: SerializedComponent): void {
    const { options, state } = deserialize(data, storedAttacks);
    const { team, attacks, open } = readOptions(options);
    this.cancel();
    for (const { name } of this.#attacks.windows) this.close(name);
    this.#options = options as object;
    this.#storedGraphic = state.graphic;
    this.#attacks.definitions = new Map(Object.entries(attacks));
    this.#attacks.cooldowns = state.cooldowns && new Map(Object.entries(state.cooldowns));
    this.team = team;
    this.#membership.rejoin();
    for (const name of open) this.open(name, { aim: state.aims[name] });
  }

  override onAdd(owner: ex.Entity): void {
    if (!this.#options) readOptions(undefined);
    this.#showOwnGraphic();
    this.#membership.begin(owner);
  }

  override onRemove(): void {
    this.#membership.end();
  }

  /** @internal Whether its actor is a projectile that another component launched. */
  get isShot(): boolean {
    return this.#attacks.launchedAt !== undefined;
  }

  /** @internal */
  addAttacksTo(projectile: ex.Actor, source: ex.Entity): ActorAttacks {
    const component = new AttackComponent({ team: this.team, attacks: {}, source });
    projectile.addComponent(component);
    return component.#attacks;
  }

  /** @internal */
  attacksOf(entity: ex.Entity): ActorAttacks | undefined {
    const component = entity.get(AttackComponent);
    return component && component.#attacks;
  }

  /** @internal */
  join(context: SceneContext): void {
    this.#attacks.link(context.combat);
    this.#showOwnGraphic();
    this.context = context;
    this.#attacks.changed();
  }

  /** @internal */
  leave(): void {
    if (!this.context) return;
    this.#attacks.stop();
    // A listener of `ended` may have taken it out already.
    this.context?.combat.unlist(this.#attacks);
    this.context?.forget(this);
    this.context = undefined;
  }

  /** @internal */
  place(): void {
    if (this.context) this.#attacks.place('all');
  }

  /** @internal */
  placeNew(): void {
    this.#attacks.place('new');
  }

  #showOwnGraphic(): void {
    if (this.current || !this.owner?.has(ex.GraphicsComponent)) return;
    showOwnGraphic(this.owner, this.#storedGraphic);
    this.#storedGraphic = undefined;
  }

  /** A wrong name or aim is reported ahead of a missing actor. */
  #requireOwner(name: string, who: string, options?: AimOptions): ex.Entity {
    if (!this.context) requirePlugin(this.owner, who);
    this.#attacks.find(name);
    if (this.owner) return this.owner;
    angleOf(options);
    throw notInScene(this.owner, who);
  }
}
