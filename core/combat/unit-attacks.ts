import { invalidArgument } from '../foundation/checks.js';
import { Emitter, subscribe, type Subscription } from '../foundation/emitter.js';
import type { Point } from '../foundation/vocabulary.js';
import type { AttackGroup } from './attack-group.js';
import { type AttackOptions, attackOptions, type PackAttack } from './attack-options.js';
import { ATTACK_EVENTS, type Attacker, type AttackEventsOf, type RawAttackEvent } from './attacker.js';
import type { Attack } from './attack.js';
import { Attacks } from './attacks.js';
import { CONTACT_MARGIN } from './boxes.js';
import type { Combatant, Credit, Perks } from './combatant.js';
import type { Combat } from './combat.js';
import { explainMiss, type MissExplanation } from './explain-miss.js';
import type { HitWindow } from './hit-window.js';
import type { ShotView } from './projectile.js';
import { UnitHealth } from './unit-health.js';
import { outlineOf } from './unit-kind.js';
import type { Unit } from './unit.js';

/** The events of a unit's attacks. A `target` is `undefined` for a body that is not a unit. */
export type UnitAttackEvents = AttackEventsOf<Unit | undefined, Point, ShotView>;

/** A unit's attacks, by name. `start` plays a timed attack. `open` and `close` control a hitbox manually. */
export class UnitAttacks extends Attacks {
  /** @internal */
  readonly unit: Unit;
  /** @internal */
  readonly combat: Combat;
  /** @internal */
  readonly group: AttackGroup;
  #events: Emitter<UnitAttackEvents> | undefined;

  /** @internal */
  constructor(unit: Unit, combat: Combat) {
    super(unit.ownTeam, unit.traits.attacks);
    this.unit = unit;
    this.combat = combat;
    this.group = unit.group ?? combat.group;
    this.serial = unit.id;
  }

  /** The emitter behind `on`, for `once` and `off`. */
  get events(): Emitter<UnitAttackEvents> {
    return (this.#events ??= new Emitter(this.combat.services.events.onListenerError));
  }

  /** Adds a listener. Close the subscription to remove it. Its projectiles' events come through it too. */
  on<E extends keyof UnitAttackEvents>(event: E, listener: (payload: UnitAttackEvents[E]) => void): Subscription {
    return subscribe(this.events, ATTACK_EVENTS, event, listener);
  }

  /**
   * Adds or replaces an attack for this unit only, for a new weapon or an upgrade. A timed attack in progress is not
   * affected. An attack opened with `open` starts a new hit window.
   */
  define(name: string, definition: AttackOptions | PackAttack): void {
    this.setDefinition(name, definition, attackOptions);
  }

  /** For debugging: explains why an attack is not hitting a target right now. It changes nothing. */
  explainMiss(name: string, target: Unit): MissExplanation {
    this.find(name);
    if (!(target?.health instanceof UnitHealth)) throw invalidArgument("explainMiss's target", 'a unit', target);
    const names = { attacker: this.source.actorId, target: target.actor.actorId };
    if (target.combat !== this.combat)
      return { reason: 'not_in_scene', message: `${names.target} is not in this combat.` };
    const hurtboxAdvice = 'Give its kind a radius or a hurtbox.';
    return explainMiss({ attacks: this, name, target: target.actor, names, hurtboxAdvice });
  }

  /** @internal */
  get source(): Combatant {
    return this.unit.actor;
  }

  /** @internal */
  get vitals(): UnitHealth {
    return this.unit.health;
  }

  /** @internal Only the Arena's player has its HP kept by a run. */
  get perks(): Perks | undefined {
    return this.unit.health.store && this.combat.services.pipeline.perks;
  }

  /** @internal */
  get x(): number {
    return this.unit.x;
  }

  /** @internal */
  get y(): number {
    return this.unit.y;
  }

  /** @internal */
  get facing(): number {
    return this.unit.facing;
  }

  /** @internal */
  get heading(): undefined {
    return undefined;
  }

  /** @internal */
  creditFor(cause: string): Credit {
    return { sourceId: this.source.actorId, cause, depth: 0 };
  }

  /** @internal */
  carry(window: HitWindow, isSwept: boolean): void {
    const { body, traits } = this.unit;
    if (!body || !window.isOpen) return;
    const { boxes, contactMargin } = window.attack;
    window.rideOn(
      body,
      boxes ?? (contactMargin === CONTACT_MARGIN ? traits.outline : outlineOf(traits, contactMargin)),
      isSwept,
    );
  }

  /** @internal */
  lunge(vx: number, vy: number, passesThroughBodies: boolean): void {
    this.unit.move(vx, vy, passesThroughBodies);
  }

  /** @internal */
  get hearsHits(): boolean {
    return Boolean(this.#events?.listenerCount('hit'));
  }

  /** @internal */
  report(report: RawAttackEvent): void {
    const events = this.#events;
    if (!events?.listenerCount(report.event)) return;
    const { event, ...payload } = report;
    if (report.event === 'hit' || report.event === 'guarded') {
      const { target, point } = report;
      Object.assign(payload, { target: (target as Combatant).combatUnit, point: { x: point.x, y: point.y } });
    }
    if (report.event === 'clashed') Object.assign(payload, { point: { x: report.point.x, y: report.point.y } });
    this.combat.defer(() => events.emit(event, payload as UnitAttackEvents[typeof event]));
  }

  /** @internal Its unit is leaving. No listener hears of it. */
  stop(): void {
    for (const window of this.allWindows) window.close();
    this.windows = [];
    this.timed = this.queued = this.cooldowns = this.unit.health.frame = undefined;
    this.combat.unlist(this);
  }

  /** @internal */
  override changed(): void {
    // An Arena plays its own units' attacks, each in its turn.
    if (this.group === this.combat.group) super.changed();
  }

  /** @internal */
  protected get attacker(): Attacker {
    return this;
  }

  /** @internal */
  protected get joined(): Combat | undefined {
    return this.unit.combat;
  }

  /** @internal */
  protected override requireUsable(): void {
    this.unit.requireCombat().horde?.dormant.wake(this.unit);
  }

  /** @internal Every member that takes a name comes this way, and so sees real windows. */
  override find(name: string): Attack {
    this.unit.combat?.horde?.dormant.wake(this.unit);
    return super.find(name);
  }
}
