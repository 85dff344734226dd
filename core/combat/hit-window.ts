// One opening of an attack's boxes. It hits each target once, or again after `repeatTicks`. What it has hit is kept
// here and not in its hitbox, so that it outlasts a change of body or team.
import type { Damageable } from '../foundation/damage.js';
import { cos, wrapAngle } from '../foundation/maths.js';
import type { Body } from '../physics/body.js';
import type { Hitbox } from '../physics/hitbox.js';
import type { Box } from '../physics/shape.js';
import { Struck } from '../physics/struck.js';
import type { Attacker } from './attacker.js';
import type { Attack } from './attack.js';
import { isRemovedUnit } from './combatant.js';
import type { Course } from './flight.js';
import { sideOf } from './teams.js';
import type { TimedAttack } from './timed-attack.js';

/** A window that stays open forgets removed units once it has met this many targets, and again as their number doubles. */
const FIRST_PRUNING = 256;

/** @internal */
export class HitWindow {
  readonly name: string;
  /** The whole attack. */
  readonly root: Attack;
  /** The same, with the boxes and numbers of the current frame. */
  attack: Attack;
  readonly attacker: Attacker;
  /** What plays it, unless it was opened by hand. */
  timed: TimedAttack | undefined;
  /** On its damage: a charge, or what `fire` was given. */
  multiplier = 1;
  /** A shot's, once it has bounced, chained or been reflected. */
  course: Course | undefined;
  /** Whatever else it touched in this tick, it does not reach. */
  isStopped = false;
  /** Hits land in the order of these. It is 0 until the window first has a hitbox. */
  id = 0;
  isOpen = false;
  /** Ticks that it has been open. */
  age = 0;
  /** How often it has landed, or met a guard. */
  contacts = 0;
  wasBlocked = false;
  /** Radians in the world. Without it, the boxes follow the attacker's facing. */
  aim: number | undefined;
  /** How far through its arc it is to be after the coming step, in radians from the aim. */
  turn = 0;
  /** Where the last step left it, which is where the next sweep begins. */
  lastAim: number | undefined;
  lastTurn = 0;
  readonly struck = new Struck<Damageable>();
  /** The age at which each target may be hit again. */
  returns: Map<Damageable, number> | undefined;
  hitbox: Hitbox | undefined;
  #boxes: readonly Box[] = [];
  #isUsedUp = false;
  /** That of the teams, when its hitbox last had its targets set. */
  #teamRevision = 0;
  #nextReturn = Infinity;
  #nextPruning = FIRST_PRUNING;

  constructor(name: string, attack: Attack, attacker: Attacker, aim: number | undefined) {
    this.name = name;
    this.root = this.attack = attack;
    this.attacker = attacker;
    this.aim = aim;
  }

  get isSpent(): boolean {
    return this.contacts >= this.root.maxHits || this.#isUsedUp;
  }

  /** Radians in the world. */
  get angle(): number {
    return this.aim ?? this.attacker.facing;
  }

  /** Why a shot with this window is over, if it is. */
  get ending(): 'hit' | 'wall' | undefined {
    return this.isSpent ? 'hit' : this.hitbox?.isBlocked ? 'wall' : undefined;
  }

  open(): this {
    this.isOpen = true;
    const { hitbox } = this;
    if (hitbox?.isRemoved !== false || this.isSpent) return this;
    // Steps do not turn a spent hitbox, so it would sweep again over all that it has passed since.
    if (!hitbox.isActive) hitbox.rotation = hitbox.nextRotation;
    hitbox.openWith(this.struck);
    return this;
  }

  close(): void {
    this.isOpen = false;
    this.lift();
  }

  /** Takes it out of the world, until it is next carried. */
  lift(): void {
    this.hitbox?.remove();
    this.hitbox = this.lastAim = undefined;
    this.attacker.drop?.(this);
  }

  /** Before each step. */
  advance(): void {
    if (this.isOpen) this.#forgetThoseDue();
    this.follow();
  }

  /** The same, for a tick in which its own time stands still. */
  follow(): void {
    this.isStopped = false;
    if (this.root.boxes?.length === 0) return;
    if (this.#teamRevision !== this.attacker.combat.teams.revision) this.#retarget();
    this.attacker.carry(this, true);
  }

  /** Gives it the boxes and numbers of a frame. It is the same window. */
  reshape(attack: Attack): void {
    if (attack === this.attack) return;
    this.attack = attack;
    if (this.attacker.reshape) this.attacker.reshape(this);
    else if (this.hitbox?.isRemoved === false) this.fit(this.hitbox.body, attack.boxes!);
  }

  /** Makes it a window that has hit nobody. */
  renew(): void {
    this.forget(() => true);
    this.contacts = 0;
  }

  /** Puts its boxes on a body, or changes those that are there. */
  fit(body: Body, boxes: readonly Box[]): Hitbox {
    const { attack, attacker } = this;
    this.#boxes = boxes;
    if (this.hitbox?.body === body) {
      this.hitbox.setBoxes(boxes);
      return this.hitbox;
    }
    this.hitbox?.remove();
    this.id ||= attacker.group.nextWindowId++;
    const team = attacker.team === 'neutral' ? 'player' : sideOf(attacker.team);
    const hitbox = (this.hitbox = body.addHitbox({ boxes, team, stopsAtWalls: attack.stopsAtWalls, id: this.id }));
    hitbox.owner = this;
    hitbox.minSpeed = attack.minSpeed;
    hitbox.bumpsIntoWalls = attack.bumpsIntoWalls;
    this.#setTargets(hitbox);
    hitbox.prefersNearest = attack.maxHits < Infinity && attacker.combat.services.rules.has('nearestFirst');
    if (this.isOpen) this.open();
    return hitbox;
  }

  /** Carries it on a body that may carry other windows, and that it therefore cannot turn. */
  rideOn(body: Body, boxes: readonly Box[], isSwept: boolean): void {
    const isUpright = this.root.upright;
    const hitbox = this.hitbox?.body === body ? this.hitbox : this.fit(body, boxes);
    const { turn, angle: aim, lastAim = aim } = this;
    const isMirrored = isUpright && cos(aim) < 0;
    // A flip passes through nothing on its way.
    const from = isSwept && (!isUpright || cos(lastAim) < 0 === isMirrored) ? lastAim : aim;
    const half = isMirrored ? Math.PI : 0;
    const way = isMirrored ? -1 : 1;
    if (hitbox.rotation === hitbox.nextRotation) hitbox.rotation = from - half + way * (isSwept ? this.lastTurn : turn);
    hitbox.nextRotation = (aim === from ? aim : from + wrapAngle(aim - from)) - half + way * turn;
    hitbox.isAimed = true;
    hitbox.isMirrored = isMirrored;
    this.lastAim = aim;
    this.lastTurn = turn;
  }

  /** Whether a touch of this tick still counts. It never hits its own attacker. */
  takes(target: Damageable): boolean {
    return !this.isSpent && !this.isStopped && target !== this.attacker.source;
  }

  /** It has landed on a target or met its guard; or else it was parried or absorbed. */
  countContact(target: Damageable, how?: 'hit' | 'guarded'): void {
    this.contacts++;
    if (this.timed && how) this.timed[how === 'hit' ? 'hasHit' : 'wasGuarded'] = true;
    if (this.isSpent) this.spend(target);
  }

  /** It hits nothing more. */
  spend(last: Damageable | undefined): void {
    this.#isUsedUp ||= !this.isSpent;
    this.stopAfter(last);
    if (this.hitbox?.isRemoved === false) this.hitbox.setActive(false);
  }

  /** Those that it touched later in the tick were never hit. */
  stopAfter(last: Damageable | undefined): void {
    this.isStopped = true;
    const reached = last ? this.struck.list.indexOf(last) + 1 : Infinity;
    while (this.struck.list.length > reached) this.struck.delete(this.struck.list.at(-1)!);
  }

  /** Lets it hit a target again once it is this old. */
  allowAgain(target: Damageable, age: number): void {
    (this.returns ??= new Map()).set(target, age);
    this.#nextReturn = Math.min(this.#nextReturn, age);
  }

  /** Lets it hit these targets again at once. */
  forget(isForgotten: (target: Damageable) => boolean): void {
    this.struck.keep((target) => {
      if (!isForgotten(target)) return true;
      this.returns?.delete(target);
      return false;
    });
  }

  /** A shot goes on from the wall that it met. */
  passWall(): void {
    this.wasBlocked = false;
    if (this.hitbox) this.hitbox.blockedInStep = -1;
  }

  /** After each step. */
  reportWall(): void {
    if (this.wasBlocked || !this.hitbox?.isBlocked) return;
    this.wasBlocked = true;
    const { body, wallNormalX, wallNormalY } = this.hitbox;
    const point = { x: body.x, y: body.y };
    const normal = { x: wallNormalX + 0, y: wallNormalY + 0 };
    this.attacker.report({ event: 'blocked', attack: this.name, point, normal });
  }

  #setTargets(hitbox: Hitbox): void {
    const { combat, team } = this.attacker;
    const { teams, priority } = this.root;
    this.#teamRevision = combat.teams.revision;
    hitbox.targets = teams ? combat.teams.maskOf(teams) : combat.teams.foesOf(team);
    if (priority !== undefined) hitbox.clashesAs = combat.teams.bitsOf(team);
  }

  /** Someone has changed team, or made an alliance. A new hitbox stays on the same body, so the sweep goes on. */
  #retarget(): void {
    const { hitbox } = this;
    const { team } = this.attacker;
    if (!hitbox || hitbox.isRemoved) return;
    if (team === 'neutral' || hitbox.team === sideOf(team)) return this.#setTargets(hitbox);
    hitbox.remove();
    this.hitbox = undefined;
    const { isAimed, isMirrored, rotation, nextRotation } = hitbox;
    Object.assign(this.fit(hitbox.body, this.#boxes), { isAimed, isMirrored, rotation, nextRotation });
  }

  #forgetThoseDue(): void {
    const { repeatsTogether, repeatTicks } = this.attack;
    // A shot that has just chained is at age 0 again, and must remember whom it has hit.
    if (repeatsTogether && this.struck.list.length > 0 && this.age > 0 && this.age % repeatTicks === 0)
      this.forget(() => true);
    if (++this.age >= this.#nextReturn) {
      const returns = this.returns!;
      this.forget((target) => (returns.get(target) ?? Infinity) <= this.age);
      this.#nextReturn = Infinity;
      for (const age of returns.values()) this.#nextReturn = Math.min(this.#nextReturn, age);
    }
    if (this.struck.list.length < this.#nextPruning) return;
    this.forget(isRemovedUnit);
    this.#nextPruning = FIRST_PRUNING + 2 * this.struck.list.length;
  }
}
