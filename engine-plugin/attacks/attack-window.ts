// One opening of an attack's hitbox: the body that carries it, whom it has struck, and when each may be struck again.
import * as ex from 'excalibur';
import type { Defender } from '../../core/actors/blows.js';
import type { Body } from '../../core/physics/body.js';
import type { Hit, Hitbox } from '../../core/physics/hitbox.js';
import type { Miss } from '../../core/physics/query-types.js';
import type { Box } from '../../core/physics/shape.js';
import { type Ground, isCombatant, teamsOf } from '../components/ground.js';
import { HealthComponent } from '../components/health-component.js';
import { Follower } from '../shapes/follower.js';
import { withSkin } from '../shapes/skin.js';
import { warn } from '../warnings.js';
import { type Attack, boxesOf } from './attack-definition.js';
import { landBlow, type Wielder } from './land-blow.js';

interface Strike {
  /** The window's age at which the target may be struck again. */
  readonly until: number;
  readonly stay: number;
}

/** An actor that leaves its scene and comes back, as one from a pool does, is a new target. */
const stayOf = (target: Defender) => (target instanceof HealthComponent ? target.stay : 0);

export class AttackWindow {
  readonly name: string;
  readonly attack: Attack;
  readonly aim: number | undefined;
  readonly #wielder: Wielder;
  readonly #struck = new Map<Defender, Strike>();
  #isOpen = false;
  #age = 0;
  #hits = 0;
  #wasBlocked = false;
  #turn = 0;
  #follower: Follower | undefined;
  #hitboxes: Hitbox<Defender>[] = [];

  constructor(name: string, attack: Attack, options: { wielder: Wielder; aim?: number | undefined }) {
    this.name = name;
    this.attack = attack;
    this.#wielder = options.wielder;
    this.aim = options.aim;
  }

  /** Until `open`, it only follows its actor, so that its first sweep begins where the wind-up ended. */
  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** It has made all its hits. */
  get isSpent(): boolean {
    return this.#hits >= (this.attack.maxHits ?? Infinity);
  }

  get isPlaced(): boolean {
    return this.#follower !== undefined;
  }

  open(): this {
    if (this.#isOpen) return this;
    this.#isOpen = true;
    this.#resume();
    return this;
  }

  hasStruck(target: Defender): boolean {
    return this.#struck.has(target);
  }

  /** A window in the same pose that has struck nobody. */
  trial(): AttackWindow {
    const copy = new AttackWindow(this.name, this.attack, { wielder: this.#wielder, aim: this.aim });
    copy.#turn = this.#turn;
    return copy;
  }

  /** How far through its arc it is to be, from 0 to 1. */
  swingTo(progress: number): void {
    this.#turn = this.attack.arc * (progress - 0.5);
  }

  place(ground: Ground): void {
    this.#followerOn(ground).place();
  }

  follow(ground: Ground, share: number): void {
    this.#age++;
    this.#forgive();
    this.#followerOn(ground).follow(share);
  }

  /** After the tick's hits. */
  reportWalls(): void {
    const body = this.#follower?.body;
    if (this.#wasBlocked || !body || !this.#hitboxes[0]?.isBlocked) return;
    this.#wasBlocked = true;
    this.#wielder.tell('blocked', { attack: this.name, point: ex.vec(body.x, body.y) });
  }

  /** What the world says of each of its hitboxes and a target. */
  explain({ world }: Ground, target: Defender): Miss[] {
    return this.#follower?.body ? this.#hitboxes.map((hitbox) => world.explainMiss(hitbox, target)) : [];
  }

  /** Takes it out of the world. It remembers whom it has struck. */
  remove(): void {
    this.#follower?.remove();
    this.#follower = undefined;
    this.#hitboxes = [];
  }

  #followerOn(ground: Ground): Follower {
    this.#follower ??= this.#createFollower(ground);
    this.#follower.turn = this.#turn;
    return this.#follower;
  }

  #createFollower(ground: Ground): Follower {
    const boxes = boxesOf(this.attack);
    return new Follower({
      world: ground.world,
      entity: this.#wielder.owner,
      actor: this.#wielder.health,
      boxes,
      aim: this.aim,
      fit: (body, fitted, isNew) => this.#fit(ground, body, boxes ? fitted : fitted.flatMap(withSkin), isNew),
    });
  }

  #fit(ground: Ground, body: Body<Defender>, boxes: readonly Box[], isNew: boolean): void {
    if (boxes.length === 0) {
      warn(this.#wielder.owner, `hits nothing with "${this.name}". Give the attack a shape, or the actor a collider.`);
    }
    if (!isNew) {
      for (const hitbox of this.#hitboxes) hitbox.setBoxes(boxes);
      return;
    }
    const { stopsAtWalls } = this.attack;
    this.#hitboxes = teamsOf(this.#wielder.team).map((team) =>
      body.addHitbox({ boxes, team, stopsAtWalls }).on('hit', (hit) => ground.landLater(() => this.#land(ground, hit))),
    );
    this.#resume();
  }

  #resume(): void {
    if (!this.#isOpen) return;
    for (const hitbox of this.#hitboxes) if (!hitbox.isRemoved) hitbox.resume([...this.#struck.keys()]);
  }

  #forgive(): void {
    const { size } = this.#struck;
    if (size === 0) return;
    for (const [target, { until, stay }] of this.#struck) {
      if (until <= this.#age || stay !== stayOf(target)) this.#struck.delete(target);
    }
    if (this.#struck.size < size) this.#resume();
  }

  #land(ground: Ground, hit: Hit<Defender>): void {
    const { actor: target } = hit;
    // A neutral attack has a hitbox for each team, and both meet a neutral target.
    if (this.isSpent || this.#struck.has(target)) return;
    // The body knows only the health that the actor had when the window opened.
    if (target === this.#wielder.health) return;
    const { repeatTicks = Infinity } = this.attack;
    const result = landBlow(ground, this.#wielder, this, hit);
    // Contact that met a grace tries again as soon as that is over.
    const retries = repeatTicks < Infinity && result.rejected === 'invulnerable' && isCombatant(target);
    const wait = retries ? Math.min(repeatTicks, target.health.invulnerableTicks) : repeatTicks;
    this.#struck.set(target, { until: this.#age + wait, stay: stayOf(target) });
    if (result.rejected) return;
    // A blade that goes through a crowd stops once, not at each body.
    if (this.#hits++ === 0 || repeatTicks < Infinity) ground.freeze(this.attack.hitStopTicks);
  }
}
