// One opening of an attack's boxes. It hits each target once, or again after `repeatTicks`. What it has hit is kept
// here and not in its hitbox, so that it outlasts a change of body or team.
import type { Damageable } from '../foundation/damage.js';
import { wrapAngle } from '../foundation/maths.js';
import type { Body } from '../physics/body.js';
import type { Hitbox } from '../physics/hitbox.js';
import type { Box } from '../physics/shape.js';
import { Struck } from '../physics/struck.js';
import type { Attack } from './attack.js';
import type { Attacker } from './attacker.js';
import type { Combatant } from './combatant.js';

/** A window that stays open forgets removed units once it has met this many targets, and again as their number doubles. */
const FIRST_PRUNING = 256;

/** @internal */
export class HitWindow {
  readonly name: string;
  readonly attack: Attack;
  readonly attacker: Attacker;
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
  #nextReturn = Infinity;
  #nextPruning = FIRST_PRUNING;

  constructor(name: string, attack: Attack, attacker: Attacker, aim: number | undefined) {
    this.name = name;
    this.attack = attack;
    this.attacker = attacker;
    this.aim = aim;
  }

  get isSpent(): boolean {
    return this.contacts >= this.attack.maxHits;
  }

  /** Why a shot with this window is over, if it is. */
  get ending(): 'hit' | 'wall' | undefined {
    return this.isSpent ? 'hit' : this.hitbox?.isBlocked ? 'wall' : undefined;
  }

  open(): this {
    this.isOpen = true;
    if (this.hitbox?.isRemoved === false && !this.isSpent) this.hitbox.openWith(this.struck);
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
    if (this.attack.boxes?.length !== 0) this.attacker.carry(this, true);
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
    const team = attacker.team === 'enemy' ? 'enemy' : 'player';
    const hitbox = (this.hitbox = body.addHitbox({ boxes, team, stopsAtWalls: attack.stopsAtWalls, id: this.id }));
    hitbox.owner = this;
    hitbox.minSpeed = attack.minSpeed;
    hitbox.bumpsIntoWalls = attack.bumpsIntoWalls;
    hitbox.hitsBothTeams = attacker.team === 'neutral';
    hitbox.prefersNearest = attack.maxHits < Infinity && attacker.combat.services.rules.has('nearestFirst');
    if (this.isOpen) this.open();
    return hitbox;
  }

  /** After its attacker has changed team. It stays on its body, so its sweep goes on. */
  refit(): void {
    const { hitbox } = this;
    if (!hitbox || hitbox.isRemoved) return;
    hitbox.remove();
    this.hitbox = undefined;
    const { isAimed, rotation, nextRotation } = hitbox;
    Object.assign(this.fit(hitbox.body, this.#boxes), { isAimed, rotation, nextRotation });
  }

  /** Carries it on a body that may carry other windows, and that it therefore cannot turn. */
  rideOn(body: Body, outline: readonly Box[], isSwept: boolean): void {
    const hitbox = this.hitbox?.body === body ? this.hitbox : this.fit(body, this.attack.boxes ?? outline);
    const { turn, aim = this.attacker.facing } = this;
    const from = isSwept ? (this.lastAim ?? aim) : aim;
    if (hitbox.rotation === hitbox.nextRotation) hitbox.rotation = from + (isSwept ? this.lastTurn : turn);
    hitbox.nextRotation = (aim === from ? aim : from + wrapAngle(aim - from)) + turn;
    hitbox.isAimed = true;
    this.lastAim = aim;
    this.lastTurn = turn;
  }

  /** It has landed on a target, or met its guard. */
  countContact(target: Damageable): void {
    this.contacts++;
    if (!this.isSpent) return;
    // Those that it touched later in the tick were never hit.
    const hit = new Set(this.struck.list.slice(0, this.struck.list.indexOf(target) + 1));
    this.struck.keep((actor) => hit.has(actor));
    if (this.hitbox?.isRemoved === false) this.hitbox.setActive(false);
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

  /** After each step. */
  reportWall(): void {
    if (this.wasBlocked || !this.hitbox?.isBlocked) return;
    this.wasBlocked = true;
    const { x, y } = this.hitbox.body;
    this.attacker.report({ event: 'blocked', attack: this.name, point: { x, y } });
  }

  #forgetThoseDue(): void {
    const { repeatsTogether, repeatTicks } = this.attack;
    if (repeatsTogether && this.age % repeatTicks === 0 && this.struck.list.length > 0) this.forget(() => true);
    if (++this.age >= this.#nextReturn) {
      const returns = this.returns!;
      this.forget((target) => (returns.get(target) ?? Infinity) <= this.age);
      this.#nextReturn = Infinity;
      for (const age of returns.values()) this.#nextReturn = Math.min(this.#nextReturn, age);
    }
    if (this.struck.list.length < this.#nextPruning) return;
    this.forget((target) => (target as Combatant).combatUnit?.isRemoved === true);
    this.#nextPruning = FIRST_PRUNING + 2 * this.struck.list.length;
  }
}
