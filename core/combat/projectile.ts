// A shot in flight, or a zone on the ground: a body that makes one timed attack, and is gone when that is over.
import { atan2, clamp, cos, sin, wrapAngle } from '../foundation/maths.js';
import { type Point, type TeamOrNeutral, TICK_RATE } from '../foundation/vocabulary.js';
import type { Body } from '../physics/body.js';
import { MAX_COORDINATE } from '../physics/limits.js';
import type { AttackGroup } from './attack-group.js';
import type { Attack } from './attack.js';
import type { Attacker, RawAttackEvent } from './attacker.js';
import type { Combat } from './combat.js';
import type { Combatant, Credit, Dealer, Perks } from './combatant.js';
import { HitWindow } from './hit-window.js';
import { TimedAttack } from './timed-attack.js';

/** @internal All that a shot takes with it, since it may outlive its shooter. */
export interface Shot extends Point {
  readonly name: string;
  readonly attack: Attack;
  readonly angle: number;
  readonly team: TeamOrNeutral;
  readonly attackStat: number;
  readonly perks: Perks | undefined;
  readonly credit: Credit;
  /** Is told of its hits. */
  readonly shooter: (Dealer & Partial<Pick<Attacker, 'report'>>) | undefined;
}

/** A shot in flight. */
export interface ShotView extends Point {
  /** The attack that launched it. */
  readonly name: string;
  readonly team: TeamOrNeutral;
  /** Where it was a tick ago. */
  readonly previousX: number;
  readonly previousY: number;
  /** The way that it flies, in radians. */
  readonly angle: number;
  /** Ticks since the launch. */
  readonly age: number;
}

/** @internal */
export class Projectile implements Attacker, ShotView {
  readonly group: AttackGroup;
  readonly shot: Shot;
  readonly window: HitWindow;
  previousX = 0;
  previousY = 0;
  angle = 0;
  age = 0;
  readonly #timed: TimedAttack;
  readonly #body: Body;

  /** @param windowId That of a saved one. */
  constructor(group: AttackGroup, shot: Shot, windowId = 0) {
    const { x, y } = shot;
    this.group = group;
    this.shot = shot;
    this.angle = shot.angle;
    this.previousX = x;
    this.previousY = y;
    this.#body = group.combat.world.addBody({ team: shot.team === 'player' ? 'player' : 'enemy', x, y });
    this.window = new HitWindow(shot.name, shot.attack, this, undefined);
    this.window.id = windowId;
    this.#timed = new TimedAttack(this.window, 0);
    this.#timed.settle();
    this.carry(this.window);
  }

  get name(): string {
    return this.shot.name;
  }

  /** What it was compiled from. */
  get config(): unknown {
    return this.shot.attack.given;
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
    return this.shot.attack.flight!.speed > 0 ? this.angle : undefined;
  }

  get attackStat(): number {
    return this.shot.attackStat;
  }

  get perks(): Perks | undefined {
    return this.shot.perks;
  }

  creditFor(): Credit {
    return this.shot.credit;
  }

  carry(window: HitWindow): void {
    // A circle looks the same at any angle, and an unturned hitbox is quicker to test.
    const hitbox = window.hitbox ?? window.fit(this.#body, window.attack.boxes!);
    if (hitbox.parts[0]!.lever > 0) this.#body.setRotation(this.angle);
  }

  report(event: RawAttackEvent): void {
    if (event.event === 'hit' || event.event === 'blocked') this.shot.shooter?.report?.(event);
  }

  /** Sets its course and its window for this tick. */
  play(): void {
    const { speed, turnRate } = this.shot.attack.flight!;
    this.previousX = this.x;
    this.previousY = this.y;
    this.age++;
    this.#timed.play(1);
    if (this.#timed.phase !== 'active') return;
    const prey = turnRate > 0 ? this.combat.nearestFoe(this) : undefined;
    if (prey && prey.actor!.currentHp > 0) {
      const turn = wrapAngle(atan2(prey.y - this.y, prey.x - this.x) - this.angle);
      this.angle = wrapAngle(this.angle + clamp(turn, -turnRate / TICK_RATE, turnRate / TICK_RATE));
    }
    const pace = Math.min(speed, MAX_COORDINATE);
    this.#body.setVelocity(cos(this.angle) * pace, sin(this.angle) * pace);
  }

  /** After the tick's hits. Returns why it is over, if it is. */
  settle(): 'hit' | 'wall' | 'expired' | undefined {
    const { ending } = this.window;
    this.window.reportWall();
    this.#timed.settle();
    return ending ?? (this.#timed.isOver ? 'expired' : undefined);
  }

  /** Puts it at a saved age. */
  resume(age: number): void {
    const armedFor = age - this.shot.attack.windupTicks;
    this.age = age;
    this.window.age = Math.max(0, armedFor);
    const flags = { isSettled: true, isReleased: armedFor > 0 };
    this.#timed.resume(armedFor < 0 ? 'windup' : 'active', armedFor < 0 ? age : armedFor, flags);
  }

  remove(): void {
    this.#body.remove();
  }
}
