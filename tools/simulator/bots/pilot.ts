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
import { directionTo, Footwork, STAND } from './footwork.js';
import { canAfford, chooseTarget, Offence } from './offence.js';
import { distanceBetween, Senses, type Threat } from './senses.js';
import { type Skill, scatter } from './skill.js';
import tuning from './tuning.json' with { type: 'json' };

const { rewardedChance, healDistance, healPatienceTicks } = tuning.tactics;

type Defence = 'dodge' | 'block';

/** What the hands do until the next look. */
interface Plan {
  readonly move: Point;
  readonly aim?: number | undefined;
  readonly press?: string | undefined;
}

/** A dodge or a guard that is timed to a blow. */
interface Reflex {
  readonly action: Defence;
  readonly at: number;
  readonly until: number;
  readonly move: Point;
  readonly aim: number;
}

/** Whether a held card answers one of these events, which makes a player seek them out. */
function isRewarded(run: RunCoordinator, ...events: string[]): boolean {
  const cards = run.state.sacrificeHistory.map((id) => run.registry.sacrifices.get(id));
  return cards.some((card) => card?.triggers.some(({ on }) => events.includes(on)));
}

export class Pilot {
  readonly #skill: Skill;
  readonly #random: RandomStream;
  readonly #senses: Senses;
  /** Ticks of the fight that were not frozen. */
  #clock = 0;
  #nextLook = 0;
  #hurtSince: number | undefined;
  #target: EnemyBase | undefined;
  #steady: ArenaInput = {};
  #reflex: Reflex | undefined;

  constructor(skill: Skill, random: RandomStream) {
    this.#skill = skill;
    this.#random = random;
    this.#senses = new Senses(skill, random);
  }

  input(run: RunCoordinator): ArenaInput {
    const { player } = run;
    const { layout } = run.encounter;
    if (!player || !layout) return {};
    if (run.hitStop > 0) return this.#steady;

    const now = this.#clock++;
    let press: string | undefined;
    const isCommitted = this.#reflex && now > this.#reflex.at && now <= this.#reflex.until;
    if (now >= this.#nextLook && !isCommitted) {
      this.#nextLook = now + this.#skill.thinkTicks;
      const plan = this.#plan(run, player, new Footwork(player, layout), now);
      this.#steady = { move: plan.move, aim: plan.aim };
      press = plan.press;
    }
    if (this.#reflex?.at === now) {
      const { action, move, aim } = this.#reflex;
      this.#steady = { move, aim, held: [action] };
      press = action;
    }
    return press ? { ...this.#steady, pressed: [press] } : this.#steady;
  }

  #plan(run: RunCoordinator, player: Player, footwork: Footwork, now: number): Plan {
    const isShrewd = this.#random.randf() < this.#skill.tacticsChance;
    const target = (this.#target = chooseTarget(run, player, this.#target, isShrewd));
    const threats = this.#senses.threats(run, player);
    const stands = new Map(threats.map((threat) => [threat, this.#standAgainst(threat, run, player)]));
    const toAvoid = threats.filter((threat) => !stands.get(threat));
    const aim = target && this.#aimAt(player, target);

    const decide = (plan: Plan, live = threats): Plan => {
      this.#reflex = this.#reflexFor(live, stands, plan.move, player, footwork, now);
      return { ...plan, aim, press: this.#reflex ? undefined : plan.press };
    };

    if (this.#wantsToHeal(player, now)) return decide(this.#retreat(run, player, footwork, toAvoid, now));
    if (!target) return decide({ move: footwork.steer(STAND, toAvoid) });

    const offence = new Offence(run, player, target);
    for (const strike of offence.strikes(isShrewd)) {
      const live = threats.filter(({ attacker }) => !offence.interrupts(strike, attacker));
      const busyTicks = strike.committedTicks + strike.config.recoveryTicks + this.#skill.thinkTicks;
      if (live.some((threat) => footwork.ticksUntil(threat, STAND) < busyTicks)) continue;
      return decide({ move: offence.approach, press: strike.action }, live);
    }
    return decide({ move: footwork.steer(offence.approach, toAvoid) });
  }

  #aimAt(player: Point, { x, y }: Point): number {
    return PortableMath.atan2(y - player.y, x - player.x) + this.#skill.aimError * scatter(this.#random);
  }

  /** The defence with which it means to meet a threat on purpose. Without one, it tries to walk clear. */
  #standAgainst(threat: Threat, run: RunCoordinator, player: Player): Defence | undefined {
    if (!threat.attacker) return undefined;
    const { whim } = threat.impression;
    const likesToParry = player.isLocked('dodge') || isRewarded(run, 'block', 'parry');
    const parryChance = likesToParry ? rewardedChance : this.#skill.parryChance;
    if (whim < parryChance && threat.isBlockable && !player.isLocked('block')) return 'block';
    const canSpare = canAfford(player, 'dodge', player.costOf('dodge'));
    return 1 - whim < rewardedChance && canSpare && isRewarded(run, 'dodge') ? 'dodge' : undefined;
  }

  /** Times a defence to the first blow that its walk will not escape, if that comes before the next look. */
  #reflexFor(
    threats: readonly Threat[],
    stands: ReadonlyMap<Threat, Defence | undefined>,
    move: Point,
    player: Player,
    footwork: Footwork,
    now: number,
  ): Reflex | undefined {
    let [first, soonest] = [undefined as Threat | undefined, Infinity];
    for (const threat of threats) {
      const ticks = footwork.ticksUntil(threat, move);
      if (ticks < soonest) [first, soonest] = [threat, ticks];
    }
    if (!first) return undefined;

    const canBlock = first.isBlockable && !player.isLocked('block');
    const action = stands.get(first) ?? (canAfford(player, 'dodge') ? 'dodge' : canBlock && 'block');
    if (!action) return undefined;
    const { dodge, block } = player.config;
    const window = action === 'dodge' ? dodge.invulnerableTicks : block.parryTicks;
    const wait = Math.max(0, Math.round(soonest + first.impression.timingError - window / 2));
    if (wait >= this.#skill.thinkTicks) return undefined;
    const way =
      action === 'dodge' ? footwork.steer(move === STAND ? directionTo(player, first.origin) : move, threats) : STAND;
    return {
      action,
      at: now + wait,
      until: now + wait + (action === 'dodge' ? dodge.ticks : window + this.#skill.thinkTicks),
      move: way,
      aim: this.#aimAt(player, first.origin),
    };
  }

  #wantsToHeal(player: Player, now: number): boolean {
    const isHurt = player.stats.hpRatio <= this.#skill.healAt && player.heals > 0 && canAfford(player, 'heal');
    this.#hurtSince = isHurt ? (this.#hurtSince ?? now) : undefined;
    // When it cannot get a heal in, it fights for a spell and then tries again.
    return (
      isHurt && (player.state === 'heal' || (now - this.#hurtSince!) % (3 * healPatienceTicks) < 2 * healPatienceTicks)
    );
  }

  /** Backs away from the enemies, and heals once they are far off or it has waited long enough. */
  #retreat(run: RunCoordinator, player: Player, footwork: Footwork, threats: readonly Threat[], now: number): Plan {
    const near = run.liveEnemies.filter((enemy) => distanceBetween(enemy, player) - enemy.radius < healDistance);
    const away = near.reduce(
      (sum, enemy) => ({ x: sum.x + directionTo(enemy, player).x, y: sum.y + directionTo(enemy, player).y }),
      STAND,
    );
    const move = footwork.steer(directionTo(STAND, away), threats, near.length > 0);
    const isTime = near.length === 0 || now - this.#hurtSince! > healPatienceTicks;
    return { move, press: isTime && player.state !== 'heal' ? 'heal' : undefined };
  }
}
