// How a bot meets the blows that it does not walk away from: which of dodge and block, and on which tick.
import type { Player, Point, RunCoordinator } from '../../../core/index.js';
import { directionTo, type Footwork, STAND } from './footwork.js';
import { canAfford } from './offence.js';
import type { Threat } from './senses.js';
import type { Skill } from './skill.js';
import tuning from './tuning.json' with { type: 'json' };

const { rewardedChance, dodgeLead, blockLead } = tuning.defence;

type Action = 'dodge' | 'block';

/** A dodge or a guard that is timed to a blow. */
export interface Reflex {
  readonly action: Action;
  /** Ticks until the press. */
  readonly wait: number;
  /** Ticks from the press until the bot looks again. */
  readonly hold: number;
  readonly move: Point;
  readonly origin: Point;
}

/** One look at the ways to meet the known threats. */
export class Defence {
  readonly #run: RunCoordinator;
  readonly #player: Player;
  readonly #footwork: Footwork;
  readonly #skill: Skill;

  constructor(run: RunCoordinator, player: Player, footwork: Footwork, skill: Skill) {
    this.#run = run;
    this.#player = player;
    this.#footwork = footwork;
    this.#skill = skill;
  }

  /** How it means to meet a swing on purpose. Without an answer, it tries to walk clear. */
  standAgainst({ attacker, isBlockable, impression: { whim } }: Threat): Action | undefined {
    const player = this.#player;
    if (!attacker?.attack?.config.boxes.length) return undefined;
    const likesToParry = player.isLocked('dodge') || this.#isRewarded('block', 'parry');
    if (isBlockable && this.#canBlock && whim < (likesToParry ? rewardedChance : this.#skill.parryChance))
      return 'block';
    const canSpare = canAfford(player, 'dodge', player.costOf('dodge'));
    return 1 - whim < rewardedChance && canSpare && this.#isRewarded('dodge') ? 'dodge' : undefined;
  }

  /** Answers the first blow that a walk will not escape, if that must be done before the next look. */
  reflexFor(threats: readonly Threat[], move: Point): Reflex | undefined {
    const player = this.#player;
    const times = threats.map((threat) => this.#footwork.ticksUntil(threat, move));
    const soonest = Math.min(...times);
    if (soonest === Infinity) return undefined;
    const threat = threats[times.indexOf(soonest)]!;
    const action = this.#answerTo(threat);
    if (!action) return undefined;

    const { dodge, block } = player.config;
    const { origin, impression } = threat;
    const lead = action === 'dodge' ? dodge.invulnerableTicks * dodgeLead : block.parryTicks * blockLead;
    const wait =
      player.state === 'block' && action === 'block'
        ? 0
        : Math.max(0, Math.round(soonest + impression.timingError - lead));
    if (wait >= this.#skill.thinkTicks) return undefined;
    if (action === 'block') return { action, wait, origin, hold: block.parryTicks, move: STAND };
    const way = this.#footwork.steer(move === STAND ? directionTo(player, origin) : move, threats);
    return { action, wait, origin, hold: dodge.ticks, move: way };
  }

  #answerTo(threat: Threat): Action | undefined {
    const player = this.#player;
    const stand = this.standAgainst(threat);
    if (stand) return stand;
    if (canAfford(player, 'dodge')) return 'dodge';
    // With no stamina a guard stops nothing, but a parry is still free.
    return threat.isBlockable && !player.isLocked('block') ? 'block' : undefined;
  }

  get #canBlock(): boolean {
    const player = this.#player;
    const cost = player.config.block.staminaCost * player.taxOn('block', 'staminaMultiplier');
    return canAfford(player, 'block', cost) && !player.isTimerRunning('block');
  }

  /** Whether a held card answers one of these events, which makes a player seek them out. */
  #isRewarded(...events: string[]): boolean {
    const { state, registry } = this.#run;
    return state.sacrificeHistory.some((id) =>
      registry.sacrifices.get(id)?.triggers.some(({ on }) => events.includes(on)),
    );
  }
}
