// Who is against whom in a fight. While there are only the player and the enemy team, it has nothing to do.
import type { ArenaContext } from '../actors/arena-context.js';
import type { EnemyBase } from '../actors/enemy-base.js';
import type { Player } from '../actors/player.js';
import type { FightStage } from '../actors/schemas/stage.js';
import type { Team, TeamOrNeutral } from '../foundation/vocabulary.js';
import type { Roster } from './roster.js';

const RETARGET_TICKS = 30;

type Pair = readonly [Team, Team];

export class Factions {
  /** From the first tick with anyone on another team, enemies pick their own targets. */
  isMixed = false;
  readonly #context: ArenaContext;
  readonly #player: Player;
  readonly #roster: Roster;
  /** The pairs of teams whose hostility the stage has changed. */
  #changed: readonly Pair[];
  /** That of the teams, when everyone was last found to be where they usually are. */
  #plainAt = -1;

  constructor({ allies = [], friendlyFire = [] }: FightStage, player: Player, roster: Roster, context: ArenaContext) {
    this.#context = context;
    this.#player = player;
    this.#roster = roster;
    const allied = allies.flatMap((teams) => teams.flatMap((a) => teams.filter((b) => a < b).map((b) => [a, b])));
    const pairs = [...allied, ...friendlyFire.map((team) => [team, team])] as unknown as Pair[];
    this.#changed = pairs.filter(([a, b]) => context.combat.isHostile(a, b) !== (a === b));
    for (const [a, b] of this.#changed) context.combat.setHostile(a, b, a === b);
  }

  /** How many enemies the player has still to beat. */
  get foeCount(): number {
    return this.#isPlain ? this.#roster.count : this.#roster.live.filter((enemy) => this.mustBeBeaten(enemy)).length;
  }

  /** One whom a timed status has charmed will turn back, so it counts. Allies and neutrals do not. */
  mustBeBeaten({ statuses, combatUnit, health }: EnemyBase): boolean {
    const lasting = statuses.held.findLast(({ status }) => status.permanent && status.team !== undefined);
    const team = (lasting?.status.team as Team | undefined) ?? combatUnit.ownTeam;
    return health.isAlive && team !== 'neutral' && team !== 'player' && this.#context.combat.isHostile('player', team);
  }

  /** Each enemy takes its nearest foe: at once if its target is gone or no longer a foe, and otherwise now and then. */
  pickTargets(): void {
    this.isMixed ||= !this.#isPlain;
    if (!this.isMixed) return;
    const { live } = this.#roster;
    const { tick } = this.#context.events.now;
    const foes = new Map<TeamOrNeutral, readonly (Player | EnemyBase)[]>();
    for (const enemy of live) {
      const { team } = enemy.combatUnit;
      const target = enemy.target as Player | EnemyBase | undefined;
      const isSound = target !== undefined && this.#isFoe(team, target);
      if (isSound && (tick + enemy.serial) % (enemy.config.retargetTicks ?? RETARGET_TICKS) !== 0) continue;
      if (!foes.has(team))
        foes.set(
          team,
          [this.#player, ...live].filter((other) => this.#isFoe(team, other)),
        );
      const candidates = foes.get(team)!;
      if (this.#context.work.searches.spend(candidates.length)) enemy.acquireTarget(nearestTo(enemy, candidates));
      else if (!isSound) enemy.acquireTarget(candidates[0]);
    }
  }

  /** The stage's alliances end with it. */
  end(): void {
    for (const [a, b] of this.#changed) this.#context.combat.setHostile(a, b, a !== b);
    this.#changed = [];
  }

  get #isPlain(): boolean {
    const { revision } = this.#context.combat.teams;
    if (this.#plainAt === revision) return true;
    const isPlain =
      this.#changed.length === 0 &&
      this.#player.combatUnit.team === 'player' &&
      this.#roster.live.every(({ combatUnit }) => combatUnit.team === 'enemy' && combatUnit.ownTeam === 'enemy');
    if (isPlain) this.#plainAt = revision;
    return isPlain;
  }

  /** Friendly fire lets a team hurt itself, but does not turn it against itself. Nobody hunts a neutral. */
  #isFoe(team: TeamOrNeutral, other: Player | EnemyBase): boolean {
    const { team: theirs } = other.combatUnit;
    return (
      other.currentHp > 0 && theirs !== team && theirs !== 'neutral' && this.#context.combat.isHostile(team, theirs)
    );
  }
}

/** Of two as near, the first to have appeared. */
function nearestTo<T extends Player | EnemyBase>({ x, y }: EnemyBase, candidates: readonly T[]): T | undefined {
  let [best, least] = [undefined as T | undefined, Infinity];
  for (const candidate of candidates) {
    const dx = candidate.x - x;
    const dy = candidate.y - y;
    if (dx * dx + dy * dy >= least) continue;
    best = candidate;
    least = dx * dx + dy * dy;
  }
  return best;
}
