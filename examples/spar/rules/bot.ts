// The computer player. It only reads the match and holds buttons, so it is no part of a match's state.
import { type RandomStream, RNGService } from 'excalibur-scabbard/core';
import tuning from '../tuning.json';
import { isHelpless, isInAir } from './fighter.js';
import { type Match, TEAMS } from './match.js';
import { Button, IDLE_INPUT, type Input, otherSeat, type Seat } from './state.js';

const { bot } = tuning;

export type Level = keyof typeof bot.levels;

/** Inputs for the coming ticks. */
type Plan = readonly Input[];

const hold = (input: Input, ticks: number): Plan => Array<Input>(ticks).fill(input);
const tap = (input: Input, thenWait: number): Plan => [input, ...hold(IDLE_INPUT, thenWait)];
const LAUNCH = tap(Button.guard | Button.slash, 13);

export class Bot {
  readonly #match: Match;
  readonly #seat: Seat;
  readonly #skill: (typeof bot.levels)[Level];
  readonly #random: RandomStream;
  #plan: Plan = [];
  /** How long a threat has been in sight. */
  #threatTicks = 0;

  constructor(match: Match, seat: Seat, seed: number, level: Level = 'hard') {
    this.#skill = bot.levels[level];
    this.#match = match;
    this.#seat = seat;
    this.#random = new RNGService(seed).stream(`bot ${seat}`);
  }

  /** Call it once a tick. */
  decide(): Input {
    const { state, units } = this.#match;
    const [me, foe] = [units[this.#seat], units[otherSeat(this.#seat)]];
    if (state.phase !== 'fight') {
      this.#plan = [];
      return IDLE_INPUT;
    }
    if (isHelpless(me, state.fighters[this.#seat]) || me.health.isStaggered) {
      this.#plan = this.#recover();
      return me.health.isGuarding ? Button.guard : IDLE_INPUT;
    }
    this.#threatTicks = this.#isThreatened ? this.#threatTicks + 1 : 0;
    if (this.#threatTicks === this.#skill.reactionTicks && this.#chance(this.#skill.guardChance))
      this.#plan = hold(Button.guard, 26);
    // It has parried.
    if (foe.health.isStaggered && me.health.isGuarding && this.#plan[0] === Button.guard) this.#plan = this.#combo();
    if (this.#plan.length === 0) this.#plan = this.#choose();
    const [next, ...rest] = this.#plan;
    // A plan is timed for a fight that moves.
    if (!me.health.isFrozen || next !== IDLE_INPUT) this.#plan = rest;
    return next!;
  }

  get #isThreatened(): boolean {
    const { units, combat } = this.#match;
    const [me, foe] = [units[this.#seat], units[otherSeat(this.#seat)]];
    const isNear = ({ x }: { x: number }) => Math.abs(x - me.x) < 1.6 * bot.reach;
    const isShotNear = combat.shots.some((shot) => shot.team !== TEAMS[this.#seat] && isNear(shot));
    return isShotNear || (foe.attacks.current !== undefined && isNear(foe));
  }

  #chance(share: number): boolean {
    return this.#random.randf() < share;
  }

  #pick(...plans: Plan[]): Plan {
    return plans[this.#random.randiRange(0, plans.length - 1)]!;
  }

  get #ways(): [toward: Input, away: Input] {
    const { units } = this.#match;
    const isFoeRight = units[otherSeat(this.#seat)].x > units[this.#seat].x;
    return isFoeRight ? [Button.right, Button.left] : [Button.left, Button.right];
  }

  #juggle(): Plan {
    return [...LAUNCH, ...hold(Button.jump | this.#ways[0], 5), IDLE_INPUT, ...tap(Button.slash, 24)];
  }

  #combo(): Plan {
    return [...tap(Button.slash, 8), ...tap(Button.slash, 9), ...this.#pick(tap(Button.slash, 30), this.#juggle())];
  }

  /** What to do as soon as it can act again. A slash is too quick to react to, so it has to guess. */
  #recover(): Plan {
    const { units } = this.#match;
    const theirs = units[otherSeat(this.#seat)].attacks.current?.name ?? '';
    const canPunish = units[this.#seat].health.isGuarding && bot.punishes.includes(theirs);
    if (!this.#chance(this.#skill.guardChance)) return [];
    return canPunish ? this.#combo() : hold(Button.guard, this.#random.randiRange(16, 30));
  }

  #choose(): Plan {
    const { units, state } = this.#match;
    const foeSeat = otherSeat(this.#seat);
    const [me, foe] = [units[this.#seat], units[foeSeat]];
    const [toward, away] = this.#ways;
    const [gap, some] = [Math.abs(foe.x - me.x), this.#random.randiRange(6, 20)];
    const jumpIn = [...hold(Button.jump | toward, 5), ...hold(IDLE_INPUT, 22), ...tap(Button.slash, 16)];
    const charge = [...hold(Button.heavy, 3 * some), ...hold(IDLE_INPUT, 30)];
    const guard = hold(Button.guard, 2 * some);

    if (this.#chance(this.#skill.waitChance)) return hold(IDLE_INPUT, some);
    if (isHelpless(foe, state.fighters[foeSeat])) return this.#pick(hold(away, some), hold(IDLE_INPUT, some));
    if (gap > bot.far) return this.#pick(hold(toward, 2 * some), hold(toward, some), tap(Button.wave, 34));
    if (gap > bot.reach) {
      const walk = hold(toward, Math.ceil(some / 2));
      return this.#pick(walk, walk, walk, walk, hold(away, some), guard, jumpIn, charge);
    }
    if (isInAir(foe, state.fighters[foeSeat])) return LAUNCH;
    const attack = this.#chance(this.#skill.comboChance) ? this.#combo() : tap(Button.slash, 20);
    return this.#pick(attack, attack, attack, this.#juggle(), guard, hold(away, some), charge);
  }
}
