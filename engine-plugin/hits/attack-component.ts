import * as ex from 'excalibur';
import * as v from 'valibot';
import { type AimOptions, angleOf, type FireOptions, type PackAttack } from '../../core/combat/attack-options.js';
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
import { interruptedGraphicOf } from './attack-animation.js';
import { animation, attackDefinition, type AttackDefinition, type AttackEvents } from './attack-definition.js';
import { healthOf } from './health-component.js';
import { Membership, notInScene, requirePlugin, type SceneContext } from './membership.js';
import { deserialize, serialize, type SerializedComponent, showOwnGraphic } from './serialization.js';

/** What `new AttackComponent` takes. */
export interface AttackComponentOptions {
  /** Its attacks hit this team's foes. */
  readonly team: TeamOrNeutral;
  /** By the names that `start` and `open` take. */
  readonly attacks: Readonly<Record<string, AttackDefinition>>;
  /** By name, for the attacks that have no `animation` of their own, as a move file's have not. Others are ignored. */
  readonly animations?: Readonly<Record<string, ex.Animation>>;
  /** The attacks that are open from the start, as a spike's or a bullet's is. */
  readonly open?: readonly string[];
  /** For a game's own bullet: who fired it. They get the credit, lend their stats, and are never hit by it. */
  readonly source?: ex.Entity;
}

type WithPackAttacks = Omit<AttackComponentOptions, 'attacks'> & {
  readonly attacks: Readonly<Record<string, AttackDefinition | PackAttack | ImportedAttack>>;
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

/** All of an actor's attacks, by name. `start` plays one on its ticks; `open` and `close` work its hitbox by hand. */
export class AttackComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent];
  /** The emitter behind `on`, for `once`, `off` and `pipe`. */
  readonly events = new ex.EventEmitter<AttackEvents>();
  /** @internal */
  context: SceneContext | undefined;
  readonly #attacks: ActorAttacks;
  readonly #membership: Membership = new Membership(this, 'AttackComponent');
  /** Without them it is blank, as only the Serializer may make it. */
  #options: object | undefined;
  /** The graphic that an attack's animation hid when the actor was stored. */
  #storedGraphic: string | undefined;

  /**
   * An attack can also be a pack's: its id, or its entry in `registry.attacks`.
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

  /** Its attacks hit this team's foes. If it is set, open windows go on against the new foes. */
  get team(): TeamOrNeutral {
    return this.#attacks.team;
  }

  set team(team: TeamOrNeutral) {
    this.#attacks.team = team;
  }

  /** The timed attack that is under way, if any. */
  get current(): AttackInProgress | undefined {
    return this.#attacks.current;
  }

  /** Listens until the subscription is closed. */
  on<E extends keyof AttackEvents>(event: E, listener: (payload: AttackEvents[E]) => void): ex.Subscription {
    requireEvent(event, ATTACK_EVENTS);
    return this.events.on(event, listener);
  }

  /**
   * Adds an attack, or replaces one, as a new weapon or an upgrade does. A timed attack that is under way goes on as it
   * was. One that is open by hand begins a new window.
   */
  define(name: string, definition: AttackDefinition | PackAttack): void {
    this.#attacks.setDefinition(name, definition, attackDefinition);
  }

  /**
   * Begins an attack: wind-up, active ticks, recovery. Returns false, and changes nothing, while another is under way
   * and its frame has no cancel into this one; for the dead, killed, stunned or staggered; in its cooldown; without its
   * costs; and for the player of a run who has it locked.
   */
  start(name: string, options?: AimOptions): boolean {
    const owner = this.#requireOwner(name, 'AttackComponent.start', options);
    return !owner.isKilled && this.#attacks.start(name, options);
  }

  /** The input buffer: starts an attack on the first of the next 8 unfrozen ticks that allows it. A newer call replaces it. */
  queue(name: string, options?: AimOptions): void {
    this.#requireOwner(name, 'AttackComponent.queue', options);
    this.#attacks.queue(name, options);
  }

  /** Lets a charged attack go on from its `hold` frame, or not wait there. Call it when the button comes up. */
  release(): void {
    this.#attacks.release();
  }

  /**
   * Makes an attack at once and by itself, even while busy or dead, as a second weapon or an explosion on death does.
   * Its boxes stay where they are put. Returns false while stunned, in its cooldown, or without its costs.
   */
  fire(name: string, options?: FireOptions): boolean {
    return this.#attacks.fire(name, options);
  }

  /** The ticks until an attack's cooldown is over; 0 when it is ready. */
  cooldown(name: string): number {
    return this.#attacks.cooldown(name);
  }

  /** Cuts the timed attack short, as a stagger does. */
  cancel(): void {
    this.#attacks.cancel();
  }

  /**
   * Opens an attack's hitbox until `close`. It hits each target once, or again after `repeatTicks`. It pays no cost and
   * ignores locks. If it is open already, it swings to the new `aim` and stays the same window.
   */
  open(name: string, options?: AimOptions): void {
    if (!this.context) requirePlugin(this.owner, 'AttackComponent.open');
    this.#attacks.open(name, options);
  }

  /** Closes what `open` opened. Opening it again begins a new window, even within one tick. */
  close(name: string): void {
    this.#attacks.close(name);
  }

  /** Whether an attack can hit now: opened by hand, or in its active ticks. */
  isOpen(name: string): boolean {
    return this.#attacks.isOpen(name);
  }

  /** Why an attack is not hitting a target, as things stand. It changes nothing. */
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

  /** A copy with the same attacks, and the same ones open by hand. It has no listeners, and no attack under way. */
  override clone(): AttackComponent {
    const { ownTeam: team, definitions, windows, shooter } = this.#attacks;
    const copy = new AttackComponent({ team, attacks: {}, source: shooter });
    copy.#attacks.definitions = definitions;
    for (const { name } of windows) copy.open(name);
    return copy;
  }

  /** For Excalibur's `Serializer`: its options, its attacks as they are now, and which are open by hand. */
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
  arm(projectile: ex.Actor, source: ex.Entity): ActorAttacks {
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
