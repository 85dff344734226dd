// A shot in flight, or a zone on the ground: a body that makes one timed attack, and is gone when that is over.
import { cos, sin } from '../foundation/maths.js';
import type { Point, TeamOrNeutral } from '../foundation/vocabulary.js';
import type { Body } from '../physics/body.js';
import { MAX_COORDINATE } from '../physics/limits.js';
import type { AttackGroup } from './attack-group.js';
import type { Attacker, RawAttackEvent } from './attacker.js';
import type { Attack } from './attack.js';
import type { Combatant, Credit, Dealer, Perks } from './combatant.js';
import type { Combat } from './combat.js';
import { bounceShot, steerShot } from './flight.js';
import { HitWindow } from './hit-window.js';
import { sideOf } from './teams.js';
import { TimedAttack } from './timed-attack.js';

/** @internal All that a shot takes with it, since it may outlive its shooter. */
export interface Shot extends Point {
  readonly name: string;
  readonly attack: Attack;
  readonly angle: number;
  readonly team: TeamOrNeutral;
  readonly attackStat: number;
  readonly multiplier: number;
  readonly perks: Perks | undefined;
  readonly credit: Credit;
  /** Is told of its hits. */
  readonly shooter: (Dealer & Partial<Pick<Attacker, 'report' | 'hearsHits'>>) | undefined;
}

/** A shot in flight. It is a live view, and no plain data: read out the fields that you keep. */
export interface ShotView extends Point {
  /** The attack that launched it. */
  readonly name: string;
  readonly team: TeamOrNeutral;
  /** Where it was a tick ago. */
  readonly previousX: number;
  readonly previousY: number;
  /** Its direction of flight, in radians. */
  readonly angle: number;
  /** Ticks since the launch, or since it last chained or was reflected. */
  readonly age: number;
  /** Takes it out of the fight, once any tick in progress is over. A second call does nothing. */
  remove(): void;
}

/** @internal */
export class Projectile implements Attacker, ShotView {
  readonly group: AttackGroup;
  /** It is replaced when the shot is reflected. */
  shot: Shot;
  readonly window: HitWindow;
  previousX = 0;
  previousY = 0;
  angle = 0;
  flightSpeed = 0;
  readonly #timed: TimedAttack;
  readonly #body: Body;

  /** @param windowId That of a saved one. */
  constructor(group: AttackGroup, shot: Shot, windowId = 0) {
    const { x, y } = shot;
    this.group = group;
    this.shot = shot;
    this.angle = shot.angle;
    this.flightSpeed = Math.min(shot.attack.flight!.speed, MAX_COORDINATE);
    this.previousX = x;
    this.previousY = y;
    this.#body = group.combat.world.addBody({ team: sideOf(shot.team), x, y });
    this.window = new HitWindow(shot.name, shot.attack, this, undefined);
    this.window.id = windowId;
    this.window.multiplier = shot.multiplier;
    this.#timed = new TimedAttack(this.window, 0);
    this.#timed.settle();
    this.carry(this.window, false);
  }

  get name(): string {
    return this.shot.name;
  }

  /** What it was compiled from. */
  get config(): unknown {
    return this.shot.attack.given;
  }

  get age(): number {
    const { current, clock } = this.#timed;
    const { windupTicks, activeTicks } = this.shot.attack;
    const before =
      current.phase === 'windup' ? 0 : current.phase === 'active' ? windupTicks : windupTicks + activeTicks;
    return before + current.start + clock;
  }

  get serial(): number {
    return this.window.id;
  }

  get x(): number {
    return this.#body.x;
  }

  get y(): number {
    return this.#body.y;
  }

  get team(): TeamOrNeutral {
    return this.shot.team;
  }

  get combat(): Combat {
    return this.group.combat;
  }

  /** A removed unit is in no snapshot, so it must have no bearing on its shots. */
  get source(): Combatant | undefined {
    const source = this.shot.shooter?.source;
    return source?.combatUnit?.isRemoved ? undefined : source;
  }

  get owner(): unknown {
    return this.shot.shooter?.owner;
  }

  get facing(): number {
    return this.angle;
  }

  get heading(): number | undefined {
    return this.flightSpeed > 0 ? this.angle : undefined;
  }

  get perks(): Perks | undefined {
    return this.shot.perks;
  }

  creditFor(): Credit {
    return this.shot.credit;
  }

  attackStatFor(): number {
    return this.shot.attackStat;
  }

  carry(window: HitWindow, isSwept: boolean): void {
    const { flight, upright } = window.root;
    if (flight!.standsFor || upright)
      return window.rideOn(this.#body, window.attack.boxes!, isSwept && flight!.speed === 0);
    // A circle looks the same at any angle, and an unturned hitbox is quicker to test.
    const hitbox = window.hitbox ?? window.fit(this.#body, window.attack.boxes!);
    if (hitbox.parts[0]!.lever > 0) this.#body.setRotation(this.angle);
  }

  get hearsHits(): boolean | undefined {
    const { shooter } = this.shot;
    return shooter?.report ? shooter.hearsHits : false;
  }

  report(event: RawAttackEvent): void {
    if (event.event !== 'released') this.shot.shooter?.report?.(event);
  }

  lose(): void {
    this.window.spend(undefined);
  }

  fly(angle: number, speed: number, from?: Point): void {
    this.angle = angle;
    this.flightSpeed = speed;
    if (from) this.#body.setPosition(from.x, from.y);
  }

  /** It does the same base damage for its new owner, unless that is the player of a run. */
  changeHands(owner: Combatant): void {
    const { shot, combat } = this;
    const { actorId: sourceId, combatUnit: unit } = owner;
    this.shot = {
      ...shot,
      team: unit?.team ?? owner.team,
      attackStat: shot.perks?.attackContext(owner, 1).baseDamage ?? shot.attackStat,
      perks: combat.services.pipeline.perksOf(sourceId),
      credit: { ...shot.credit, sourceId },
      shooter: unit?.attacks ?? { source: owner },
    };
    combat.teams.revision++;
  }

  /** Sets its course and its window for this tick. */
  play(): void {
    this.previousX = this.x;
    this.previousY = this.y;
    this.#timed.play(1);
    if (this.#timed.phase !== 'active') return;
    steerShot(this.window);
    this.#body.setVelocity(cos(this.angle) * this.flightSpeed, sin(this.angle) * this.flightSpeed);
  }

  /** After the tick's hits. Returns why it is over, if it is. */
  settle(): 'hit' | 'wall' | 'expired' | undefined {
    this.window.reportWall();
    bounceShot(this.window);
    const { ending } = this.window;
    this.#timed.settle();
    return ending ?? (this.#timed.isOver ? 'expired' : undefined);
  }

  /** Puts it at a saved age. */
  resume(age: number): void {
    const { timeline, windupTicks } = this.shot.attack;
    let frame = 0;
    let clock = age;
    for (; frame < timeline.length - 1 && clock >= timeline[frame]!.ticks; frame++) clock -= timeline[frame]!.ticks;
    this.window.age = Math.max(0, age - windupTicks);
    this.#timed.resume({ frame, clock, isSettled: true, isPlayed: clock > 0, isReleased: age > windupTicks });
  }

  remove(): void {
    this.combat.defer(() => this.group.remove(this));
  }

  /** Its group has let go of it. */
  leave(): void {
    this.#body.remove();
  }
}
