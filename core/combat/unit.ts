// Anything that fights. One that a game spawned has a body of its own. A component's follows an Actor, and an Arena's
// is driven by a behaviour; each of those has an `actor` that stands for it in queries and events.
import { requireFinite } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import { atan2, cos, sin } from '../foundation/maths.js';
import type { Point, TeamOrNeutral } from '../foundation/vocabulary.js';
import type { Body } from '../physics/body.js';
import type { AttackGroup } from './attack-group.js';
import type { Combatant } from './combatant.js';
import type { Combat } from './combat.js';
import { fitHurtboxes, Hurtboxes, SOLE_BOX } from './hurtboxes.js';
import { sideOf } from './teams.js';
import { UnitAttacks } from './unit-attacks.js';
import { UnitHealth } from './unit-health.js';
import type { UnitKind } from './unit-kind.js';
import { Column, Columns, limitSpeed } from './unit-columns.js';

/** @internal */
export interface UnitSetup {
  readonly kind: UnitKind;
  /** Without it, the unit keeps its numbers to itself until it joins one. */
  readonly combat?: Combat;
  /** What stands for it; its health unless given. */
  readonly actor?: Combatant;
}

/** A handle on one unit. Once it has been removed, it can only be read. */
export class Unit {
  /** Its HP, statuses and damage events. */
  readonly health: UnitHealth;
  /** @internal */
  readonly actor: Combatant;
  /** @internal */
  traits: UnitKind;
  /** @internal */
  combat: Combat | undefined;
  /** @internal */
  body: Body | undefined;
  /** @internal */
  serial = 0;
  /** @internal */
  ownAttacks: UnitAttacks | undefined;
  /** @internal */
  ownHurtboxes: Hurtboxes | undefined;
  /** @internal That of the Arena which drives it. */
  group: AttackGroup | undefined;
  /** @internal Its team, when no status puts it on another. */
  ownTeam: TeamOrNeutral;
  /** The team that a status had it on, when they last changed. */
  #lentTeam: TeamOrNeutral | undefined;
  #columns: Columns;
  #row = 0;

  /** @internal */
  constructor({ kind, combat, actor }: UnitSetup) {
    this.traits = kind;
    this.combat = combat;
    this.ownTeam = kind.team;
    this.#columns = combat?.table.columns ?? new Columns(1);
    this.#row = combat?.table.add(this) ?? 0;
    this.health = new UnitHealth(this);
    this.actor = actor ?? this.health;
    this.set(Column.facingX, 1);
    this.set(Column.pace, Math.max(0, kind.stats.get('speed')!));
    this.set(Column.hp, kind.maxHp);
    this.set(Column.maxHp, kind.maxHp);
    this.set(Column.armour, kind.armour);
    if (kind.resources.size > 0) this.health.restoreExtras();
  }

  /** What `combat.unit` finds it by. Spawned units count from 1; one that belongs to an Actor or the Arena has 0. */
  get id(): number {
    return this.serial;
  }

  /** The name of its kind. */
  get kind(): string {
    return this.traits.name;
  }

  /**
   * Setting it moves its hurtboxes and its attacks to that team. A status with a `team` overrides it while it lasts.
   */
  get team(): TeamOrNeutral {
    return this.#lentTeam ?? this.ownTeam;
  }

  set team(team: TeamOrNeutral) {
    this.#requireSpawned().teams.bitsOf(team);
    this.ownTeam = team;
    if (this.ownAttacks) this.ownAttacks.team = team;
    this.refit();
  }

  // These two are the first columns, and are read far more than any other.
  get x(): number {
    return this.#columns.data[this.#row]!;
  }

  get y(): number {
    const columns = this.#columns;
    return columns.data[columns.capacity + this.#row]!;
  }

  /** Where it was a tick ago, for drawing between ticks. */
  get previousX(): number {
    return this.get(Column.previousX);
  }

  get previousY(): number {
    return this.get(Column.previousY);
  }

  /** Pixels per second, as last set. Statuses, knockback, walls and the crowd do not change it. */
  get vx(): number {
    return this.get(Column.velocityX);
  }

  get vy(): number {
    return this.get(Column.velocityY);
  }

  /** The direction that it faces, in radians. It faces right until it is turned. */
  get facing(): number {
    return atan2(this.get(Column.facingY), this.get(Column.facingX));
  }

  /** Its attacks, by name. */
  get attacks(): UnitAttacks {
    return (this.ownAttacks ??= new UnitAttacks(this, this.combat ?? this.requireCombat()));
  }

  /** Its hurtboxes, which can be closed and opened. */
  get hurtbox(): Hurtboxes {
    return (this.ownHurtboxes ??= new Hurtboxes(this.traits.hurtboxes, () => this.refit()));
  }

  get isRemoved(): boolean {
    return this.combat === undefined;
  }

  /** Pixels per second, until it is set again. Statuses may slow it. */
  setVelocity(vx: number, vy: number): void {
    this.#requireSpawned();
    this.move(vx, vy, false);
    this.set(Column.velocityX, vx);
    this.set(Column.velocityY, vy);
  }

  /** Teleports it, touching nothing on the way. */
  setPosition(x: number, y: number): void {
    this.#requireSpawned();
    this.body!.setPosition(x, y);
    this.#place(this.body!);
  }

  /** Turns it at once, to an angle in radians. An open hitbox with no aim sweeps there in the next tick. */
  face(angle: number): void {
    this.#requireSpawned();
    this.turnTo(cos(requireFinite(angle, 'A facing')), sin(angle));
  }

  /**
   * Takes it out of the combat. A dead unit stays until this is called. A second call does nothing.
   * From an interceptor or an opcode, it waits until the hits of the tick have landed.
   */
  remove(): void {
    if (this.isRemoved) return;
    const combat = this.#requireSpawned();
    if (combat.gameCalls === 0) combat.spawned.remove(this);
    else combat.defer(() => this.isRemoved || combat.spawned.remove(this));
  }

  /** @internal Its name on the bus. */
  get actorId(): string {
    return `${this.traits.name}#${this.serial}`;
  }

  /** @internal In its combat's table. */
  get row(): number {
    return this.#row;
  }

  /** @internal */
  get(column: Column): number {
    const columns = this.#columns;
    return columns.data[column * columns.capacity + this.#row]!;
  }

  /** @internal */
  set(column: Column, value: number): void {
    const columns = this.#columns;
    columns.data[column * columns.capacity + this.#row] = value;
  }

  /** @internal Throws if it has been removed. */
  requireCombat(_who?: string): Combat {
    if (this.combat) return this.combat;
    // One that has been undone throws its own error here.
    this.get(Column.x);
    throw new ScabbardError(
      'REMOVED',
      `The unit ${this.actor.actorId} has been removed. Check isRemoved before using it.`,
    );
  }

  /** @internal Throws if its numbers may no longer be changed. */
  requireWritable(): void {
    if (this.serial > 0) this.requireCombat();
  }

  /** @internal Moves it for this tick only. */
  move(vx: number, vy: number, passesThroughBodies: boolean): void {
    requireFinite(vy, "A move's vy");
    this.set(Column.moveX, requireFinite(vx, "A move's vx"));
    this.set(Column.moveY, vy);
    this.set(Column.passes, Number(passesThroughBodies));
  }

  /** @internal In pixels per second. */
  push(vx: number, vy: number, _at?: Point): void {
    this.set(Column.pushX, limitSpeed(vx));
    this.set(Column.pushY, limitSpeed(vy));
  }

  /** @internal For a driven unit, as soon as its move for this tick is decided. */
  steer(): void {
    const { combat, body } = this;
    if (combat && body) combat.table.steer(this.#row, body.store, body.slot, combat.balance.knockback);
  }

  /** @internal Takes a unit vector. */
  turnTo(x: number, y: number): void {
    this.set(Column.facingX, x);
    this.set(Column.facingY, y);
    if (this.traits.turns || this.health.frame) this.#orient();
  }

  /** @internal Gives it a body, in place of any that it has. */
  enterWorld({ x, y }: Point): void {
    const { team, solid: shape, mass } = this.traits;
    const body = this.requireCombat().world.addBody({ team: sideOf(team), x, y, actor: this.actor, shape, mass });
    this.body?.remove();
    this.body = body;
    body.store.link[body.slot] = this.#row + 1;
    this.#place(body);
    this.refit();
  }

  /** @internal Its team or its hurtboxes have changed. */
  refit(): void {
    const { body, combat } = this;
    if (!body || !combat) return;
    combat.horde?.dormant.wake(this);
    const closed = this.ownHurtboxes?.closed;
    const posed = this.health.frame?.hurtboxes?.map((box) => [SOLE_BOX, box] as const);
    const boxes = posed ?? this.traits.hurtboxes;
    fitHurtboxes(
      body,
      combat.teams.bitsOf(this.team),
      closed?.size ? [...boxes].filter(([name]) => !closed.has(name)) : boxes,
    );
    this.#orient();
  }

  /** @internal Its statuses have changed. */
  noteStatuses(): void {
    const { combat } = this;
    const { statuses, actorId } = this.health;
    if (statuses.held.some(({ status }) => status.triggers)) combat?.triggerHolders.set(actorId, this.actor);
    else if (combat?.triggerHolders.size) combat.triggerHolders.delete(actorId);
    if (statuses.team === this.#lentTeam) return;
    this.#lentTeam = statuses.team;
    if (combat) combat.teams.revision++;
    this.refit();
  }

  /** @internal Brings its numbers into a combat. */
  join(combat: Combat): void {
    this.#moveTo(combat.table.columns, combat.table.add(this));
    this.combat = combat;
    this.noteStatuses();
  }

  /** @internal Leaves its combat with a copy of its numbers, and with no body, attack or knockback. */
  leave(): void {
    const combat = this.combat;
    const row = this.#row;
    if (!combat) return;
    this.ownAttacks?.stop();
    this.body?.remove();
    this.#moveTo(...combat.table.rowForLeaver());
    combat.table.remove(row);
    if (combat.triggerHolders.size > 0) combat.triggerHolders.delete(this.actor.actorId);
    this.combat = this.body = undefined;
    this.set(Column.pushX, 0);
    this.set(Column.pushY, 0);
    this.set(Column.dormantId, 0);
    this.set(Column.hurtTick, 0);
  }

  /** @internal A restore has undone its spawning, so nothing can be read of it, unless a later save brings it back. */
  undo(): void {
    const cause = `The unit ${this.actorId} was spawned after the snapshot that has been restored.`;
    const message = `${cause} Save the id of such a unit, and look it up with combat.unit(id).`;
    this.#columns = this.#columns.unreadable(() => new ScabbardError('REMOVED', message));
  }

  #moveTo(columns: Columns, row: number): void {
    this.#columns.copyRow(this.#row, columns, row);
    this.#columns = columns;
    this.#row = row;
  }

  /** Frame data is drawn from the side, so its hurtboxes are always upright. */
  #orient(): void {
    const { body, traits } = this;
    const isPosed = this.health.frame?.hurtboxes !== undefined;
    if (!body || !(traits.turns || isPosed || body.rotation !== 0 || body.mirrored)) return;
    const turns = traits.turns || isPosed;
    body.setMirrored(turns && (traits.upright || isPosed) && this.get(Column.facingX) < 0);
    body.setRotation(turns ? this.facing - (body.mirrored ? Math.PI : 0) : 0);
  }

  #place({ x, y }: Point): void {
    this.set(Column.x, x);
    this.set(Column.y, y);
    this.set(Column.previousX, x);
    this.set(Column.previousY, y);
  }

  #requireSpawned(): Combat {
    if (this.serial > 0) return this.requireCombat();
    throw new ScabbardError(
      'INVALID_ARGUMENT',
      `${this.actor.actorId} belongs to an Actor or the Arena, so it cannot be moved or removed as a unit.`,
    );
  }
}
