// What a bot knows of the dangers on screen: late, not all of them, and with its own guess at their timing.
import {
  type EnemyBase,
  type Point,
  PortableMath,
  type RandomStream,
  type RunCoordinator,
} from '../../../core/index.js';
import { ageOf, aimedHazards, type Hazard, projectileHazard, swingHazards } from './hazards.js';
import { type Skill, scatter } from './skill.js';
import tuning from './tuning.json' with { type: 'json' };

/** How one wind-up or shot strikes the bot. It is drawn once, at first sight. */
interface Impression {
  /** Its age when the bot knows of it; infinite for one that is overlooked. */
  readonly noticedAt: number;
  /** Ticks by which the bot misjudges the moment that it lands. */
  readonly timingError: number;
  /** From 0 to 1. It settles how the bot answers, so that it does not dither. */
  readonly whim: number;
}

/** One attack or projectile that the bot has noticed. */
export interface Threat {
  readonly hazards: readonly Hazard[];
  /** What to face in order to block it. */
  readonly origin: Point;
  readonly attacker: EnemyBase | undefined;
  readonly isBlockable: boolean;
  readonly impression: Impression;
}

function distanceBetween(a: Point, b: Point): number {
  return PortableMath.hypot(a.x - b.x, a.y - b.y);
}

export class Senses {
  readonly #skill: Skill;
  readonly #random: RandomStream;
  readonly #impressions = new WeakMap<object, Impression>();

  constructor(skill: Skill, random: RandomStream) {
    this.#skill = skill;
    this.#random = random;
  }

  threats(run: RunCoordinator, player: Point): Threat[] {
    return [...this.#attacks(run, player), ...this.#projectiles(run, player)];
  }

  #attacks(run: RunCoordinator, player: Point): Threat[] {
    const attackers = run.liveEnemies
      .filter((enemy) => enemy.attack && this.#isUnderWay(enemy) && enemy.distanceTo(player) < tuning.sight.range)
      .filter((enemy) => !enemy.isAlly)
      .sort((a, b) => a.distanceTo(player) - a.radius - (b.distanceTo(player) - b.radius))
      .slice(0, this.#skill.attention);
    return attackers.flatMap((attacker) => {
      const attack = attacker.attack!;
      const impression = this.#impressionOf(attack);
      if (ageOf(attack) < impression.noticedAt) return [];
      const hazards = [...swingHazards(attacker), ...aimedHazards(attacker, run.registry.projectiles)];
      return { hazards, origin: attacker, attacker, isBlockable: !attack.config.unblockable, impression };
    });
  }

  /** A shooter is watched a little past its release, until the shots themselves have been seen. */
  #isUnderWay({ attack }: EnemyBase): boolean {
    const { config, phase } = attack!;
    if (phase !== 'recovery') return true;
    return config.projectiles.length > 0 && ageOf(attack!) < config.windupTicks + this.#skill.reactionTicks;
  }

  #projectiles(run: RunCoordinator, player: Point): Threat[] {
    const threats: Threat[] = [];
    for (const projectile of run.encounter.projectiles) {
      if (projectile.team === 'player' || distanceBetween(projectile, player) > tuning.sight.range) continue;
      if (projectile.config.teams?.includes('player') === false) continue;
      const impression = this.#impressionOf(projectile);
      if (projectile.age < impression.noticedAt) continue;
      const isBlockable = !projectile.config.unblockable;
      threats.push({
        hazards: [projectileHazard(projectile)],
        origin: projectile,
        attacker: undefined,
        isBlockable,
        impression,
      });
    }
    return threats;
  }

  #impressionOf(sight: object): Impression {
    let impression = this.#impressions.get(sight);
    if (!impression) {
      const random = this.#random;
      const { reactionTicks, lapseChance, timingError } = this.#skill;
      const delay = reactionTicks * (1 + tuning.sight.reactionSpread * (2 * random.randf() - 1));
      impression = {
        noticedAt: random.randf() < lapseChance ? Infinity : delay,
        timingError: timingError * scatter(random),
        whim: random.randf(),
      };
      this.#impressions.set(sight, impression);
    }
    return impression;
  }
}
