// A bot in a fight. Every few ticks it looks and makes a plan; between looks it only carries the plan out.
import {
  type ArenaInput,
  type EnemyBase,
  type Player,
  type Point,
  PortableMath,
  type RandomStream,
  type RunCoordinator,
} from '../../../core/index.js';
import { Defence, type Reflex } from './defence.js';
import { directionTo, Footwork, STAND } from './footwork.js';
import { canAfford, chooseTarget, isFoe, Offence } from './offence.js';
import { Senses, type Threat } from './senses.js';
import { type Skill, scatter } from './skill.js';
import tuning from './tuning.json' with { type: 'json' };

const { healDistance, backOffTicks, healTryTicks, fightOnTicks, stallTicks } = tuning.patience;

/** What the hands do until the next look. */
interface Plan {
  readonly move: Point;
  readonly press?: string | undefined;
  /** The threats that the plan leaves standing. */
  readonly threats: readonly Threat[];
}

export class Pilot {
  readonly #skill: Skill;
  readonly #random: RandomStream;
  readonly #senses: Senses;
  /** Ticks of play that were not frozen. */
  #now = 0;
  #nextLook = 0;
  #hurtSince: number | undefined;
  #quarry: { readonly enemy: EnemyBase; readonly hp: number; readonly since: number } | undefined;
  #hands: ArenaInput = {};
  #reflex: (Reflex & { readonly at: number }) | undefined;

  constructor(skill: Skill, random: RandomStream) {
    this.#skill = skill;
    this.#random = random;
    this.#senses = new Senses(skill, random);
  }

  input(run: RunCoordinator): ArenaInput {
    const { player } = run;
    const { layout } = run.encounter;
    if (!player || !layout) return {};
    if (run.hitStop > 0) return this.#hands;

    this.#now++;
    let press = this.#now >= this.#nextLook ? this.#look(run, player, new Footwork(player, layout)) : undefined;
    if (this.#reflex?.at === this.#now) {
      const { action, move, origin, hold } = this.#reflex;
      this.#hands = { move, aim: this.#aimAt(player, origin), held: [action] };
      this.#nextLook = this.#now + hold;
      press = player.state === action ? undefined : action;
    }
    return press ? { ...this.#hands, pressed: [press] } : this.#hands;
  }

  /** Sets the hands and the reflex, and returns what to press now. */
  #look(run: RunCoordinator, player: Player, footwork: Footwork): string | undefined {
    const isShrewd = this.#random.randf() < this.#skill.tacticsChance;
    const target = this.#follow(chooseTarget(run, player, this.#quarry?.enemy, isShrewd));
    const threats = this.#senses.threats(run, player);
    const defence = new Defence(run, player, footwork, this.#skill);
    const toAvoid = threats.filter((threat) => !defence.standAgainst(threat));

    let plan: Plan;
    if (this.#wantsToHeal(player)) {
      plan = { ...this.#retreat(run, player, footwork, toAvoid), threats };
    } else if (target) {
      const offence = new Offence(run, player, target, this.#now - this.#quarry!.since > stallTicks);
      plan = this.#strike(offence, footwork, threats, isShrewd) ?? {
        move: footwork.steer(offence.approach, toAvoid),
        threats,
      };
    } else {
      plan = { move: footwork.steer(STAND, toAvoid), threats };
    }

    const reflex = defence.reflexFor(plan.threats, plan.move);
    this.#reflex = reflex && { ...reflex, at: this.#now + reflex.wait };
    this.#hands = { move: plan.move, aim: target && this.#aimAt(player, target) };
    this.#nextLook = this.#now + this.#skill.thinkTicks;
    return reflex ? undefined : plan.press;
  }

  /** Notes since when the target has gone unhurt. */
  #follow(enemy: EnemyBase | undefined): EnemyBase | undefined {
    const isSame = enemy === this.#quarry?.enemy && enemy?.currentHp === this.#quarry?.hp;
    if (!isSame) this.#quarry = enemy && { enemy, hp: enemy.currentHp, since: this.#now };
    return enemy;
  }

  /** The best attack that will be over before any blow lands, other than those that it breaks. */
  #strike(offence: Offence, footwork: Footwork, known: readonly Threat[], isShrewd: boolean): Plan | undefined {
    for (const strike of offence.strikes(isShrewd)) {
      const threats = known.filter(({ attacker }) => !offence.interrupts(strike, attacker));
      const needed = strike.ticks + this.#skill.thinkTicks + offence.escapeTicks;
      const isSafe = threats.every((threat) => footwork.ticksUntil(threat, STAND, needed) === Infinity);
      if (isSafe) return { move: offence.approach, press: strike.action, threats };
    }
    return undefined;
  }

  #aimAt(player: Point, { x, y }: Point): number {
    return PortableMath.atan2(y - player.y, x - player.x) + this.#skill.aimError * scatter(this.#random);
  }

  /** When it cannot get a heal in, it fights on for a spell and then tries again. */
  #wantsToHeal(player: Player): boolean {
    const isHurt = player.stats.hpRatio <= this.#skill.healAt && player.heals > 0 && canAfford(player, 'heal');
    if (!isHurt) this.#hurtSince = undefined;
    else if (this.#now - (this.#hurtSince ??= this.#now) > healTryTicks) this.#hurtSince = this.#now + fightOnTicks;
    return player.state === 'heal' || this.#now >= (this.#hurtSince ?? Infinity);
  }

  /** Backs away from the enemies, and heals once they are far off or it has waited long enough. */
  #retreat(run: RunCoordinator, player: Player, footwork: Footwork, threats: readonly Threat[]): Omit<Plan, 'threats'> {
    const pushes = run.liveEnemies
      .filter((enemy) => enemy.distanceTo(player) - enemy.radius < healDistance && isFoe(enemy))
      .map((enemy) => directionTo(enemy, player));
    const away = pushes.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), STAND);
    const move = footwork.steer(directionTo(STAND, away), threats, pushes.length > 0);
    const isTime = pushes.length === 0 || this.#now - (this.#hurtSince ?? this.#now) > backOffTicks;
    return { move, press: isTime && player.state !== 'heal' ? 'heal' : undefined };
  }
}
