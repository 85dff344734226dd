// Whom a bot goes for, from where, and with which attack. It knows enemies only by what their configs show in play.
import {
  type AttackConfig,
  type EnemyBase,
  type Player,
  type Point,
  PortableMath,
  type Registry,
  type RunCoordinator,
  TICK_RATE,
} from '../../../core/index.js';
import { directionTo, STAND } from './footwork.js';
import { boxReach } from './hazards.js';
import tuning from './tuning.json' with { type: 'json' };

const { reachShare, closeShare, longestReach, shooterPull, loyalty, crowd, walkOffTicks } = tuning.offence;

/** An attack that the bot could make now. */
export interface Strike {
  readonly action: 'attack' | 'heavy_attack';
  readonly config: AttackConfig;
  /** From the player's centre to the edge of a foe. */
  readonly reach: number;
  readonly windupTicks: number;
  /** From the press until the player is free again. */
  readonly ticks: number;
}

export function canAfford(player: Player, action: string, spare = 0): boolean {
  return !player.isLocked(action) && player.stats.currentStamina >= player.costOf(action) + spare;
}

function strikeOf(player: Player, action: Strike['action'], { projectiles }: Registry): Strike {
  const config = player.attackConfig(action === 'attack' ? player.config.combo[0]! : player.config.heavyAttack);
  const ranges = config.projectiles.map(({ projectile, distance }) => {
    const { speed, lifeTicks, radius } = projectiles.get(projectile)!;
    return Math.min(longestReach, distance + radius + (speed * lifeTicks) / TICK_RATE);
  });
  const lunge = (config.lunge * config.activeTicks) / TICK_RATE / 2;
  const speed = player.stats.effectiveAttackSpeed;
  return {
    action,
    config,
    reach: Math.max(boxReach(config) + lunge, ...ranges) * reachShare,
    windupTicks: config.windupTicks / speed,
    ticks: (config.windupTicks + config.activeTicks + config.recoveryTicks) / speed,
  };
}

/** Allies, barrels and traps need not be beaten. */
export const isFoe = (enemy: EnemyBase) => !enemy.isAlly && !enemy.isNeutral;

const gapTo = (player: Point, enemy: EnemyBase) => enemy.distanceTo(player) - enemy.radius;

/** Whether an enemy's raised shield faces the player. */
function isShielded(enemy: EnemyBase, player: Point): boolean {
  if (!enemy.isGuarding) return false;
  const { cos, sin } = PortableMath;
  const { x, y } = directionTo(enemy, player);
  return x * cos(enemy.facing) + y * sin(enemy.facing) >= cos(Math.min(Math.PI, enemy.config.guard!.arc / 2));
}

/** The nearest enemy; to a bot that is thinking ahead, those that shoot or summon seem nearer. */
export function chooseTarget(run: RunCoordinator, player: Player, last: EnemyBase | undefined, isShrewd: boolean) {
  let [best, least] = [undefined as EnemyBase | undefined, Infinity];
  for (const enemy of run.liveEnemies) {
    if (!isFoe(enemy)) continue;
    const pull = (enemy === last ? loyalty : 0) + (isShrewd && enemy.config.behaviour === 'ranged' ? shooterPull : 0);
    const cost = gapTo(player, enemy) - pull;
    if (cost < least) [best, least] = [enemy, cost];
  }
  return best;
}

/** One look at the chances of hurting a target. */
export class Offence {
  readonly #run: RunCoordinator;
  readonly #player: Player;
  readonly #target: EnemyBase;
  readonly #light: Strike;
  readonly #isStalled: boolean;

  /** @param isStalled Nothing has hurt the target for a while: a corner may be in the way, so the bot goes right up. */
  constructor(run: RunCoordinator, player: Player, target: EnemyBase, isStalled: boolean) {
    this.#isStalled = isStalled;
    this.#run = run;
    this.#player = player;
    this.#target = target;
    this.#light = strikeOf(player, 'attack', run.registry);
  }

  /** Toward the target, round the walls and then round its shield. */
  get approach(): Point {
    const [player, target] = [this.#player, this.#target];
    if (!target.canSee(player)) return directionTo(player, this.#run.encounter.pathfinder.waypoint(player, target));
    const ahead = directionTo(player, target);
    if (gapTo(player, target) > (this.#isStalled ? 2 * player.radius : this.#light.reach * closeShare)) return ahead;
    if (!isShielded(target, player)) return STAND;
    const side = Math.sign(ahead.x * PortableMath.sin(target.facing) - ahead.y * PortableMath.cos(target.facing)) || 1;
    return { x: side * ahead.y, y: -side * ahead.x };
  }

  /** Time to keep in hand after a strike: with no dodge to fall back on, it must walk out of the next blow. */
  get escapeTicks(): number {
    return canAfford(this.#player, 'dodge') ? 0 : walkOffTicks;
  }

  /** The attacks that would land, the best first. */
  strikes(isShrewd: boolean): Strike[] {
    const player = this.#player;
    if (this.#target.health.isInvulnerable) return [];
    const strikes = canAfford(player, 'attack') ? [this.#light] : [];
    const isHeavyReady = canAfford(player, 'heavy_attack') && player.canAfford(player.config.heavyAttack);
    if ((isShrewd || strikes.length === 0) && isHeavyReady) {
      const heavy = strikeOf(player, 'heavy_attack', this.#run.registry);
      if (strikes.length === 0 || this.#isWorthIt(heavy)) strikes.unshift(heavy);
    }
    return strikes.filter(({ reach }) => gapTo(player, this.#target) <= reach);
  }

  /** Whether a strike would break an enemy's wind-up before it ends. */
  interrupts({ config, reach, windupTicks }: Strike, enemy: EnemyBase | undefined): boolean {
    const player = this.#player;
    if (enemy?.attack?.phase !== 'windup' || enemy.isNeutral || config.stagger <= enemy.config.poise) return false;
    if (gapTo(player, enemy) > reach || (!config.unblockable && isShielded(enemy, player))) return false;
    const [aim, bearing] = [directionTo(player, this.#target), directionTo(player, enemy)];
    const isInArc =
      aim.x * bearing.x + aim.y * bearing.y >= PortableMath.cos(Math.min(Math.PI, Math.abs(config.arc) / 2));
    const ticksLeft = (1 - enemy.attack.progress) * enemy.attack.config.windupTicks;
    return (enemy === this.#target || isInArc) && windupTicks < ticksLeft;
  }

  /** A heavy attack is for a shield, a crowd or an opening, and only the first is worth the last dodge. */
  #isWorthIt(heavy: Strike): boolean {
    const [player, target] = [this.#player, this.#target];
    if (isShielded(target, player)) return heavy.config.unblockable;
    if (!canAfford(player, 'heavy_attack', 2 * player.costOf('dodge'))) return false;
    if (target.state === 'RECOVER') return true;
    return this.#run.liveEnemies.filter((enemy) => gapTo(player, enemy) <= heavy.reach && isFoe(enemy)).length >= crowd;
  }
}
