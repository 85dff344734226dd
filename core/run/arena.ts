import { z } from 'zod';
import { type ArenaInput, normaliseInput } from '../actors/arena-input.js';
import { BUILT_IN_BEHAVIOURS } from '../actors/behaviours.js';
import { Blows, type Defender } from '../actors/blows.js';
import type { BossActor } from '../actors/boss-actor.js';
import type { Content } from '../actors/content.js';
import type { Behaviour, EnemyBase } from '../actors/enemy-base.js';
import { Pathfinder } from '../actors/pathfinder.js';
import { Player, type PlayerState, savedPlayerSchema } from '../actors/player.js';
import { BUILT_IN_PLAYER_STATES } from '../actors/player-states.js';
import type { ProjectileView } from '../actors/projectile.js';
import { Projectiles } from '../actors/projectiles.js';
import { Room } from '../actors/room.js';
import { savedCount } from '../actors/saved-fields.js';
import type { ArenaConfig, FightStage } from '../actors/schemas/stage.js';
import type { Surroundings } from '../actors/surroundings.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { parseOrThrow } from '../foundation/problems.js';
import { RNGService } from '../foundation/rng-service.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import type { CombatWorld } from '../physics/combat-world.js';
import { checkArenaContent, checkGameCode } from './arena-checks.js';
import { battlefieldOf, nearest } from './battlefield.js';
import type { Encounter, EncounterContext } from './encounter.js';
import { Fight, savedFightSchema } from './fight.js';
import { MAX_ENEMIES, Roster } from './roster.js';

/** A game's own code for the `Arena`. A name that is already built in replaces the built-in one. */
export interface ArenaOptions {
  readonly behaviours?: Readonly<Record<string, Behaviour>> | undefined;
  readonly playerStates?: Readonly<Record<string, PlayerState>> | undefined;
}

export const savedArenaSchema = z.strictObject({
  nextSerial: savedCount,
  nextHitboxId: savedCount,
  player: savedPlayerSchema,
  fight: savedFightSchema.nullable(),
});

export type SavedArena = z.infer<typeof savedArenaSchema>;

/** Checking a crowd is most of a restore, so zod compiles this on first use. */
const compiledArenaSchema = z.lazy(() => z.compile(savedArenaSchema));

/** What lasts from one fight of a run to the next. */
interface Cast {
  readonly context: EncounterContext;
  readonly surroundings: Surroundings;
  readonly player: Player;
}

const IDLE: ArenaInput = Object.freeze({});

/** The built-in `Encounter`. It simulates the player, enemies and bosses from packs, and replays exactly. */
export class Arena implements Encounter<ArenaInput | undefined, unknown> {
  /** The way round the present room's walls, for bots as well as enemies. */
  readonly pathfinder = new Pathfinder();
  /** The physics, for queries and for drawing boxes. Changing it breaks replays. */
  readonly world: CombatWorld<Defender>;
  readonly persistence = {
    snapshot: (): unknown => this.#snapshot(),
    restore: (saved: unknown) => this.#restore(saved),
  };

  readonly #behaviours: ReadonlyMap<string, Behaviour>;
  readonly #states: ReadonlyMap<string, PlayerState>;
  readonly #actions: readonly string[];
  readonly #ownsWorld: boolean;
  #cast: Cast | undefined;
  #fight: Fight | undefined;
  #built: { readonly room: Room; readonly walls: { remove(): void } } | undefined;

  /** @internal */
  constructor(options: ArenaOptions & { content: Content; world: CombatWorld<Defender>; ownsWorld: boolean }) {
    this.world = options.world;
    this.#ownsWorld = options.ownsWorld;
    this.#behaviours = new Map(Object.entries({ ...BUILT_IN_BEHAVIOURS, ...options.behaviours }));
    this.#states = new Map(Object.entries({ ...BUILT_IN_PLAYER_STATES, ...options.playerStates }));
    checkGameCode(this.#behaviours, this.#states);
    this.#actions = [...this.#states].flatMap(([id, state]) => (state.action ? [id] : [])).sort();
    checkArenaContent(options.content, [...this.#behaviours.keys()], this.#actions);
  }

  get player(): Player | undefined {
    return this.#cast?.player;
  }

  /** In the order they appeared, a boss among them. */
  get liveEnemies(): readonly EnemyBase[] {
    return this.#fight?.roster.live ?? [];
  }

  get boss(): BossActor | undefined {
    return this.#fight?.roster.boss;
  }

  /** Both teams', in flight. */
  get projectiles(): readonly ProjectileView[] {
    return this.#cast?.surroundings.projectiles.live ?? [];
  }

  /** How many enemies of this stage have yet to appear. */
  get pendingEnemies(): number {
    return this.#fight?.spawner.pending ?? 0;
  }

  /** The room that the player is in, also at the altar after a fight. Its first tile's corner is at 0, 0. */
  get layout(): ArenaConfig | undefined {
    return this.#fight && this.#built?.room.config;
  }

  /** The names that an input can press. */
  get actions(): readonly string[] {
    return this.#actions;
  }

  get outcome(): 'ongoing' | 'cleared' | 'lost' {
    if (this.player?.health.isAlive === false) return 'lost';
    return this.#fight?.isCleared ? 'cleared' : 'ongoing';
  }

  /** @internal The code that a replay depends on. */
  get codeNames(): { readonly behaviours: string[]; readonly playerStates: string[] } {
    return { behaviours: [...this.#behaviours.keys()].sort(), playerStates: [...this.#states.keys()].sort() };
  }

  reset(context: EncounterContext): void {
    this.#clear();
    const surroundings = this.#surroundingsFor(context);
    const player = new Player(surroundings, { state: context.state, states: this.#states, loadout: context.loadout });
    context.pipeline.field = battlefieldOf(player, surroundings);
    this.#cast = { context, surroundings, player };
  }

  begin(stage: FightStage): void {
    const { player, surroundings } = this.#requireCast();
    const { roster } = this.#openFight(stage, this.#fight?.roster.nextSerial ?? 1);
    player.enterRoom(roster.placeNear(this.#built!.room.playerStart, player.config.radius), stage.refillHeals);
    player.shrinkTo(roster.solidRadius(player.radius));
    if (stage.kind === 'boss') roster.spawnBoss(lookUp(surroundings.content.bosses, 'boss', stage.boss!));
  }

  readInput(input: ArenaInput | undefined): ArenaInput | undefined {
    return normaliseInput(input, this.#actions);
  }

  step(input: ArenaInput | undefined): void {
    this.#fight?.step(input ?? IDLE, this.#cast?.context.profiler);
  }

  buffer(input: ArenaInput | undefined): void {
    this.player?.buffer(input);
  }

  end(): void {
    this.#fight?.end();
  }

  spawnEnemy(position: Point | undefined, enemyId: string | undefined): string | undefined {
    const { enemies } = this.#requireCast().surroundings.content;
    const [config] = enemyId === undefined ? enemies.values() : [lookUp(enemies, 'enemy', enemyId)];
    const roster = this.#fight?.roster;
    if (!config || !roster) return 'The packs define no enemy.';
    if (roster.count >= MAX_ENEMIES) return `${MAX_ENEMIES} enemies are alive, which is the limit.`;
    if (position && !this.#built?.room.isOpen(position)) return `(${position.x}, ${position.y}) is not on open floor.`;
    roster.spawn(config, position ?? roster.findPlace(config.radius));
    return undefined;
  }

  dispose(): void {
    this.#clear();
    this.#built?.walls.remove();
    this.#built = undefined;
    if (this.#ownsWorld) this.world.dispose();
  }

  #requireCast(): Cast {
    if (this.#cast) return this.#cast;
    throw new ScabbardError('NOT_READY', 'The Arena is driven by its RunCoordinator. Call startRun on that.');
  }

  #clear(): void {
    this.#fight?.roster.dismissAll();
    this.#cast?.surroundings.projectiles.clear();
    this.#cast?.player.retire();
    this.#fight = this.#cast = undefined;
  }

  #surroundingsFor(context: EncounterContext): Surroundings {
    const { registry: content, resolver, pipeline, events, rng, faults, work } = context;
    const { world, pathfinder } = this;
    const freeze = (ticks: number) => context.freeze(ticks);
    const enemyCount = () => this.#fight?.roster.count ?? 0;
    const nearestFoe = (team: Team, from: Point) => {
      if (team === 'enemy') return this.player;
      return work.searches.spend(enemyCount()) ? nearest(this.liveEnemies, from) : undefined;
    };
    world.work = work;
    const blows = new Blows({ pipeline, events, freeze });
    const projectiles = new Projectiles({
      world,
      blows,
      events,
      work,
      preyOf: (projectile) => nearestFoe(projectile.team, projectile),
      isInPlay: (point) => this.#built?.room.contains(point) ?? false,
    });
    return {
      content,
      world,
      resolver,
      pipeline,
      events,
      faults,
      work,
      get enemyCount() {
        return enemyCount();
      },
      blows,
      projectiles,
      pathfinder,
      nearestFoe,
      freeze,
      stream: rng.stream(RNGService.STREAM_COMBAT),
      summon: (summon, around, angle) => this.#fight?.roster.summon(summon, around, angle),
      onEnemyDied: (config) => this.#fight?.roster.noteDeath(config),
    };
  }

  #openFight(stage: FightStage, nextSerial: number): Fight {
    const { context, surroundings, player } = this.#requireCast();
    const room = this.#build(lookUp(surroundings.content.arenas, 'arena', stage.arena!));
    const { state, rng, rules } = context;
    const spawnStream = (name: string) =>
      rng.stream(rules.has('separateSpawnStreams') ? `${RNGService.STREAM_SPAWN}/${name}` : RNGService.STREAM_SPAWN);
    const roster = new Roster({
      surroundings,
      behaviours: this.#behaviours,
      stage,
      room,
      rules,
      state,
      picks: spawnStream(`picks/${stage.id}`),
      places: spawnStream('places'),
      player,
      nextSerial,
    });
    this.#fight = new Fight(stage, player, roster, surroundings);
    return this.#fight;
  }

  /** The walls stay up while the room is the same, which keeps a restore quick. */
  #build(config: ArenaConfig): Room {
    if (this.#built?.room.config === config) return this.#built.room;
    const room = new Room(config);
    const { columns, rows } = room;
    const size = config.tileSize;
    const isSolid = (column: number, row: number) => room.isSolid(row * columns + column);
    const walls = this.world.addWallGrid({
      x: -size,
      y: -size,
      columns,
      rows,
      tileWidth: size,
      tileHeight: size,
      isSolid,
    });
    this.#built?.walls.remove();
    this.#built = { room, walls };
    this.pathfinder.enter(room, this.#requireCast().context.rules);
    return room;
  }

  #snapshot(): SavedArena {
    const { player, surroundings } = this.#requireCast();
    return {
      nextSerial: this.#fight?.roster.nextSerial ?? 1,
      nextHitboxId: surroundings.blows.nextId,
      player: player.snapshot(),
      fight: this.#fight?.snapshot() ?? null,
    };
  }

  /** Follows a `reset`. */
  #restore(value: unknown): void {
    const saved = parseOrThrow(compiledArenaSchema, value, 'INVALID_SNAPSHOT', "The snapshot's fight");
    const { player, surroundings } = this.#requireCast();
    surroundings.blows.nextId = saved.nextHitboxId;
    player.restore(saved.player);
    if (!saved.fight) return player.restoreFighter(saved.player.fighter, new Map());

    const { stageId } = saved.fight;
    const stage = surroundings.content.stages.find(({ id }) => id === stageId);
    if (!stage || stage.kind === 'sacrifice')
      throw new ScabbardError('INVALID_SNAPSHOT', `The packs have no fight "${stageId}".`);
    const fight = this.#openFight(stage, saved.nextSerial);
    player.shrinkTo(fight.roster.solidRadius(player.radius));
    player.restoreFighter(saved.player.fighter, fight.restore(saved.fight));
  }
}
