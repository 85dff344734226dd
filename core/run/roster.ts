// The enemies of a fight, in the order they appeared: the order in which they act, and are restored.
import type { ArenaContext } from '../actors/arena-context.js';
import { BossActor } from '../actors/boss-actor.js';
import { EnemyBase, type EnemyTarget } from '../actors/enemy-base.js';
import { type EnemyKind, EnemyKinds, teamOf } from '../actors/enemy-kinds.js';
import type { LineUp } from '../actors/march.js';
import { nearestFit, radiusThatFits } from '../actors/placement.js';
import type { Room } from '../actors/room.js';
import type { SavedEnemy } from '../actors/saved-fighters.js';
import type { CreatureConfig, EnemyConfig } from '../actors/schemas/enemy.js';
import type { FightStage, SpawnGroup } from '../actors/schemas/stage.js';
import type { Summon } from '../combat/attack.js';
import type { UnitKind } from '../combat/unit-kind.js';
import type { Unit } from '../combat/unit.js';
import { lookUp } from '../foundation/lookup.js';
import { cos, hypot, sin, TAU } from '../foundation/maths.js';
import type { RandomStream } from '../foundation/rng-service.js';
import type { Rules } from '../foundation/rules-version.js';
import type { Point, TeamOrNeutral } from '../foundation/vocabulary.js';
import { WeightedTable } from '../foundation/weighted-table.js';
import { withRoom } from '../physics/columns.js';
import type { RunStateView } from '../rules/run-state.js';

/** The most enemies alive at once. Waves and summons wait for room, and a command is refused. */
export const MAX_ENEMIES = 25_000;

const PLACES_TRIED = 16;

interface RosterSetup {
  readonly context: ArenaContext;
  readonly stage: FightStage;
  readonly room: Room;
  readonly rules: Rules;
  readonly state: RunStateView;
  /** Decides who appears. Nothing that the player does in the fight may draw from it. */
  readonly picks: RandomStream;
  /** Decides where, which depends on where the player stands. */
  readonly places: RandomStream;
  readonly player: EnemyTarget;
  readonly nextSerial: number;
}

export class Roster {
  nextSerial: number;
  /** It stays here when it has died. */
  boss: BossActor | undefined;
  readonly #setup: RosterSetup;
  #enemies: EnemyBase[] = [];
  /** The row of each in the combat's table, or −1 once it has died. */
  #rows: number[] = [];
  /** By row, its place in those two. */
  #places = new Int32Array(0);
  #dead = 0;
  readonly #liveByKind = new Map<UnitKind, number>();
  readonly #kinds: EnemyKinds;
  readonly #pools = new Map<string, WeightedTable<EnemyConfig>>();

  constructor(setup: RosterSetup) {
    this.#setup = setup;
    this.nextSerial = setup.nextSerial;
    this.#kinds = new EnemyKinds(setup.context, setup.stage, (radius) => this.solidRadius(radius));
  }

  /** A death replaces the list and does not change it, so it is safe to kill while going through it. */
  get live(): readonly EnemyBase[] {
    if (this.#dead > 0) this.#dropTheDead();
    return this.#enemies;
  }

  get lineUp(): LineUp {
    return { enemies: this.live, rows: this.#rows };
  }

  get count(): number {
    return this.#enemies.length - this.#dead;
  }

  noteDeath({ row, traits }: Unit): void {
    this.#dead++;
    this.#rows[this.#places[row]!] = -1;
    this.#countLive(traits, -1);
  }

  spawnFor({ enemy, pool = '' }: SpawnGroup): boolean {
    if (this.count >= MAX_ENEMIES) return false;
    const { context, picks, state, stage } = this.#setup;
    const { enemies, balance } = context.content;
    const config = enemy === undefined ? this.#pool(pool).pick(picks)! : lookUp(enemies, 'enemy', enemy);
    const eliteChance = state.imbalance / balance.elite.imbalanceDivisor + (stage.eliteChance ?? 0);
    const isElite = config.canBeElite && eliteChance > 0 && picks.randf() < eliteChance;
    const kind = this.#kinds.get(config, teamOf(config), isElite);
    this.#spawnKind(kind, this.findPlace(kind.radius));
    return true;
  }

  spawn(config: CreatureConfig, at: Point, team = teamOf(config)): void {
    this.#spawnKind(this.#kinds.get(config, team), at);
  }

  spawnBoss(config: CreatureConfig): void {
    const { room, rules } = this.#setup;
    const { bossStart } = room;
    const usesStart = bossStart && (rules.has('bodiesStartOnFloor') || room.isOpen(bossStart));
    const at = this.placeNear(usesStart ? bossStart : this.findPlace(config.radius), config.radius);
    this.boss = this.#add(BossActor, this.#kinds.get(config), at, this.nextSerial++);
    this.#introduce(this.boss);
  }

  spawnProps(): void {
    const { context, room } = this.#setup;
    for (const { enemy, ...at } of room.props.slice(0, MAX_ENEMIES - this.count))
      this.spawn(lookUp(context.content.enemies, 'enemy', enemy), at);
  }

  /** They fight for their summoner's team, unless they or it are neutral. */
  summon({ enemy, count, distance, limit }: Summon, around: Point & { team: TeamOrNeutral }, angle: number): void {
    const { context, room } = this.#setup;
    const config = lookUp(context.content.enemies, 'enemy', enemy);
    const team = config.team === 'neutral' || around.team === 'neutral' ? teamOf(config) : around.team;
    const alive = this.#kinds
      .madeFor(config, team)
      .reduce((sum, { traits }) => sum + (this.#liveByKind.get(traits) ?? 0), 0);
    const allowed = Math.min(count, limit - alive, MAX_ENEMIES - this.count);
    for (let i = 0; i < allowed && context.work.effects.spend(); i++) {
      const bearing = angle + (TAU * (i + 0.5)) / count;
      const onRing = { x: around.x + cos(bearing) * distance, y: around.y + sin(bearing) * distance };
      const place = [onRing, around].find((each) => room.fits(each, config.radius));
      this.spawn(config, place ?? this.findPlace(config.radius), team);
    }
  }

  /** Floor that the player can reach, and that is wide enough: the first place tried that is clear of them, or else the farthest. */
  findPlace(radius: number): Point {
    const { room, places, player } = this.#setup;
    const { tileSize, spawnClearance } = room.config;
    const distanceOf = ({ x, y }: Point) => hypot(x - player.x, y - player.y);
    const tiles = room.tilesFitting(radius);
    const anyTile = () => room.centreOf(tiles.at(places.randiRange(0, tiles.length - 1)));
    let best = anyTile();
    for (let tries = 1; tries < PLACES_TRIED && distanceOf(best) < spawnClearance; tries++) {
      const other = anyTile();
      if (distanceOf(other) > distanceOf(best)) best = other;
    }
    const slack = Math.max(0, tileSize - 2 * radius);
    return { x: best.x + (places.randf() - 0.5) * slack, y: best.y + (places.randf() - 0.5) * slack };
  }

  /** Where a body of this radius starts, when it is meant to start at a point. */
  placeNear(point: Point, radius: number): Point {
    const { room, rules, context } = this.#setup;
    if (!rules.has('bodiesStartOnFloor')) return point;
    return nearestFit(room, point, this.solidRadius(radius), context.work.searches);
  }

  /** A body that is too large for every part of the room is made smaller, since walls would push it out. */
  solidRadius(radius: number): number {
    const { room, rules } = this.#setup;
    return rules.has('bodiesStartOnFloor') ? radiusThatFits(room, radius) : radius;
  }

  /** Puts a saved enemy back in the world, without its attack and target, which may name those that follow. */
  revive(saved: SavedEnemy): EnemyBase {
    const { enemies, bosses } = this.#setup.context.content;
    const { enemyId, fighter, serial } = saved;
    const config = saved.phase === null ? lookUp(enemies, 'enemy', enemyId) : lookUp(bosses, 'boss', enemyId);
    const kind = this.#kinds.get(
      config,
      saved.team as TeamOrNeutral | undefined,
      saved.isElite && saved.phase === null,
    );
    const enemy =
      saved.phase === null
        ? this.#add(EnemyBase, kind, fighter, serial)
        : (this.boss = this.#add(BossActor, kind, fighter, serial));
    enemy.restore(saved);
    return enemy;
  }

  /** They leave without dying. */
  dismissAll(): void {
    for (const enemy of this.#enemies) enemy.retire();
    this.#enemies = [];
    this.#rows = [];
    this.#dead = 0;
    this.#liveByKind.clear();
    this.boss = undefined;
  }

  #dropTheDead(): void {
    const [enemies, rows] = [this.#enemies.slice(), this.#rows.slice()];
    let kept = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      if (row < 0) continue;
      enemies[kept] = enemies[i]!;
      rows[kept] = row;
      this.#places[row] = kept++;
    }
    enemies.length = rows.length = kept;
    [this.#enemies, this.#rows, this.#dead] = [enemies, rows, 0];
  }

  #pool(name: string): WeightedTable<EnemyConfig> {
    if (!this.#pools.has(name)) {
      const { enemies } = this.#setup.context.content;
      const weightOf = ({ pools }: EnemyConfig) => (Object.hasOwn(pools, name) ? pools[name]! : 0);
      this.#pools.set(name, new WeightedTable([...enemies.values()], weightOf));
    }
    return this.#pools.get(name)!;
  }

  #countLive(kind: UnitKind, change: number): void {
    this.#liveByKind.set(kind, (this.#liveByKind.get(kind) ?? 0) + change);
  }

  #spawnKind(kind: EnemyKind, at: Point): void {
    this.#introduce(this.#add(EnemyBase, kind, this.placeNear(at, kind.radius), this.nextSerial++));
  }

  #add<T extends EnemyBase>(
    Class: new (...args: ConstructorParameters<typeof EnemyBase>) => T,
    kind: EnemyKind,
    at: Point,
    serial: number,
  ): T {
    const { context, player } = this.#setup;
    const enemy = new Class(context, kind, serial, at);
    enemy.initialize(kind.config, player);
    const { row } = enemy.combatUnit;
    this.#places = withRoom(this.#places, row + 1);
    this.#places[row] = this.#rows.push(row) - 1;
    this.#enemies.push(enemy);
    this.#countLive(kind.traits, 1);
    // So that the fight looks again at who is on which team.
    if (kind.traits.team !== 'enemy') context.combat.teams.revision++;
    return enemy;
  }

  /** For one that is new, and not restored. */
  #introduce(enemy: EnemyBase): void {
    const { actorId, enemyId, x, y, isElite, config } = enemy;
    if (config.barrier) enemy.combatUnit.health.barrier = config.barrier;
    this.#setup.context.events.publish('enemy_spawned', { actorId, enemyId, x, y, isElite });
    if (config.statuses) enemy.combatUnit.health.applyOwnStatuses();
  }
}
