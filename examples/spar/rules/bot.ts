// The computer player. It only reads the match and holds buttons, so it is no part of a match's state.
import { type RandomStream, RNGService } from 'excalibur-scabbard/core';
import tuning from '../tuning.json';
import { isHelpless, isInAir } from './fighter.js';
import { type Match, TEAMS } from './match.js';
import { Button, IDLE_INPUT, type Input, otherSeat, type Seat } from './state.js';

const { bot } = tuning;

/** Inputs for the coming ticks. */
type Plan = Input[];

const hold = (input: Input, ticks: number): Plan => Array<Input>(ticks).fill(input);
const tap = (input: Input, thenWait: number): Plan => [input, ...hold(IDLE_INPUT, thenWait)];

export class Bot {
  readonly #match: Match;
  readonly #seat: Seat;
  readonly #random: RandomStream;
  #plan: Plan = [];
  /** How long a threat has been in sight. */
  #threatTicks = 0;

  constructor(match: Match, seat: Seat, seed: number) {
    this.#match = match;
    this.#seat = seat;
    this.#random = new RNGService(seed).stream(`bot ${seat}`);
  }

  /** Call it once a tick. */
  decide(): Input {
    const { state, units } = this.#match;
    const me = units[this.#seat];
    if (state.phase !== 'fight' || isHelpless(me, state.fighters[this.#seat])) {
      this.#plan = [];
      return IDLE_INPUT;
    }
    this.#threatTicks = this.#isThreatened ? this.#threatTicks + 1 : 0;
    if (this.#threatTicks === bot.reactionTicks && this.#chance(bot.guardChance)) this.#plan = hold(Button.guard, 26);
    if (this.#plan.length === 0) this.#plan = this.#choose();
    // A plan is timed for a fight that moves.
    return me.health.isFrozen && this.#plan[0] === IDLE_INPUT ? IDLE_INPUT : this.#plan.shift()!;
  }

  get #isThreatened(): boolean {
    const { units, combat } = this.#match;
    const [me, foe] = [units[this.#seat], units[otherSeat(this.#seat)]];
    const isNear = ({ x }: { x: number }) => Math.abs(x - me.x) < 1.6 * bot.reach;
    const isShotNear = combat.projectiles.some((shot) => shot.team !== TEAMS[this.#seat] && isNear(shot));
    return isShotNear || (foe.attacks.current !== undefined && isNear(foe));
  }

  #chance(share: number): boolean {
    return this.#random.randf() < share;
  }

  #pick(...plans: Plan[]): Plan {
    return plans[this.#random.randiRange(0, plans.length - 1)]!;
  }

  #choose(): Plan {
    const { units, state } = this.#match;
    const foeSeat = otherSeat(this.#seat);
    const [me, foe] = [units[this.#seat], units[foeSeat]];
    const [toward, away] = foe.x > me.x ? [Button.right, Button.left] : [Button.left, Button.right];
    const [gap, some] = [Math.abs(foe.x - me.x), this.#random.randiRange(6, 20)];
    const jumpIn = [...hold(Button.jump | toward, 5), ...hold(IDLE_INPUT, 22), ...tap(Button.slash, 16)];
    const charge = [...hold(Button.heavy, 3 * some), ...hold(IDLE_INPUT, 30)];
    const launcher = tap(Button.guard | Button.slash, 13);
    const juggle = [...launcher, ...hold(Button.jump | toward, 5), IDLE_INPUT, ...tap(Button.slash, 24)];
    const combo = [...tap(Button.slash, 8), ...tap(Button.slash, 9), ...this.#pick(tap(Button.slash, 30), juggle)];

    if (isHelpless(foe, state.fighters[foeSeat])) return this.#pick(hold(away, some), hold(IDLE_INPUT, some));
    if (gap > bot.far) return this.#pick(hold(toward, 2 * some), hold(toward, some), tap(Button.wave, 34));
    if (gap > bot.reach) {
      const walk = hold(toward, Math.ceil(some / 2));
      return this.#pick(walk, walk, walk, walk, hold(away, some), hold(IDLE_INPUT, some), jumpIn, charge);
    }
    if (isInAir(foe, state.fighters[foeSeat])) return launcher;
    const attack = this.#chance(bot.comboChance) ? combo : tap(Button.slash, 20);
    return this.#pick(attack, attack, juggle, hold(Button.guard, 2 * some), hold(away, some), hold(IDLE_INPUT, some));
  }
}
