import * as z from 'zod';
import type { ArenaContext } from '../actors/arena-context.js';
import { ArenaGroup } from '../actors/arena-group.js';
import { type ArenaInput, normaliseInput } from '../actors/arena-input.js';
import { BUILT_IN_BEHAVIOURS } from '../actors/behaviours.js';
import type { BossActor } from '../actors/boss-actor.js';
import type { Content } from '../actors/content.js';
import type { Behaviour, EnemyBase } from '../actors/enemy-base.js';
import { March } from '../actors/march.js';
import { packLibrary } from '../actors/pack-library.js';
import { BUILT_IN_PLAYER_STATES } from '../actors/player-states.js';
import { Player, type PlayerState } from '../actors/player.js';
import { savedPlayerSchema } from '../actors/saved-fighters.js';
import { Room } from '../actors/room.js';
import { savedCount } from '../actors/saved-fields.js';
import type { ArenaConfig, FightStage } from '../actors/schemas/stage.js';
import { packShotsOf, type ProjectileView } from '../actors/views.js';
import { battlefieldOf } from '../combat/battlefield.js';
import type { Combat } from '../combat/combat.js';
import type { Combatant } from '../combat/combatant.js';
import type { Interceptor } from '../combat/interceptors.js';
import { baseStatsOf } from '../combat/stats.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { parseOrThrow } from '../foundation/problems.js';
import { RNGService } from '../foundation/rng-service.js';
import type { Point } from '../foundation/vocabulary.js';
import type { CombatWorld } from '../physics/combat-world.js';
import { Pathfinder } from '../physics/paths/pathfinder.js';
import { checkArenaContent, checkGameCode } from './arena-checks.js';
import type { Encounter, EncounterContext } from './encounter.js';
import { Fight, savedFightSchema } from './fight.js';
import { MAX_ENEMIES, Roster } from './roster.js';
import { fightOf } from './routes.js';

/** A game's own code for the `Arena`. A name that is already built in replaces the built-in one. */
export interface ArenaOptions {
  readonly behaviours?: Readonly<Record<string, Behaviour>> | undefined;
  readonly playerStates?: Readonly<Record<string, PlayerState>> | undefined;
  /** By the names that packs list on an enemy, the player, a loadout or a stage. */
  readonly interceptors?: Readonly<Record<string, Interceptor>> | undefined;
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
interface Session {
  readonly run: EncounterContext;
  readonly context: ArenaContext;
  readonly player: Player;
}

const IDLE: ArenaInput = Object.freeze({});

/** The built-in `Encounter`. It simulates the player, enemies and bosses from packs, and replays exactly. */
export class Arena implements Encounter<ArenaInput | undefined, unknown> {
  /** Pathfinding in the current room, for bots as well as enemies. */
  readonly pathfinder = new Pathfinder();
  /** The physics, for queries and for drawing boxes. Changing it breaks replays. */
  readonly world: CombatWorld<Combatant>;
  readonly persistence = {
    snapshot: (): unknown => this.#snapshot(),
    restore: (saved: unknown) => this.#restore(saved),
  };

  readonly #behaviours: ReadonlyMap<string, Behaviour>;
  readonly #states: ReadonlyMap<string, PlayerState>;
  readonly #interceptors: ReadonlyMap<string, Interceptor>;
  readonly #actions: readonly string[];
  readonly #combat: Combat;
  readonly #ownsCombat: boolean;
  #session: Session | undefined;
  #fight: Fight | undefined;
  #built: { readonly room: Room; readonly walls: { remove(): void } } | undefined;

  /** @internal */
  constructor(options: ArenaOptions & { content: Content; combat: Combat; ownsCombat: boolean }) {
    this.world = options.combat.world as CombatWorld<Combatant>;
    this.#combat = options.combat;
    this.#ownsCombat = options.ownsCombat;
    this.#behaviours = new Map(Object.entries({ ...BUILT_IN_BEHAVIOURS, ...options.behaviours }));
    this.#states = new Map(Object.entries({ ...BUILT_IN_PLAYER_STATES, ...options.playerStates }));
    this.#interceptors = new Map(Object.entries(options.interceptors ?? {}));
    checkGameCode(this.#behaviours, this.#states, this.#interceptors);
    this.#actions = [...this.#states].flatMap(([id, state]) => (state.action ? [id] : [])).sort();
    checkArenaContent(options.content, {
      behaviours: [...this.#behaviours.keys()],
      actions: this.#actions,
      interceptors: [...this.#interceptors.keys()],
      opcodes: [...options.combat.services.library.opcodes.keys()],
    });
    const { player, loadouts, enemies, bosses } = options.content;
    for (const { stats, resources = {} } of [player, ...loadouts.values(), ...enemies.values(), ...bosses.values()]) {
      const names = { stats: baseStatsOf(stats, resources), resources: new Map(Object.entries(resources)) };
      this.#combat.declared.declare({ ...names, statuses: [] }, this.#combat.services.library);
    }
  }

  get player(): Player | undefined {
    return this.#session?.player;
  }

  /**
   * Everyone but the player, in the order they appeared. It includes bosses and allies and props: see `isAlly` and
   * `isNeutral`.
   */
  get liveEnemies(): readonly EnemyBase[] {
    return this.#fight?.roster.live ?? [];
  }

  get boss(): BossActor | undefined {
    return this.#fight?.roster.boss;
  }

  /** Every team's, in flight. */
  get projectiles(): readonly ProjectileView[] {
    return this.#session ? packShotsOf(this.#session.context.group) : [];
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

  reset(run: EncounterContext): void {
    this.#clear();
    const context = this.#contextFor(run);
    const player = new Player(context, { state: run.state, states: this.#states, loadout: run.loadout });
    run.pipeline.field = battlefieldOf({ combat: context.combat, player });
    this.#session = { run, context, player };
    if (!run.isRestoring) player.combatUnit.health.applyOwnStatuses();
  }

  begin(stage: FightStage, run?: EncounterContext): void {
    const { player, context } = this.#requireSession();
    const { roster } = this.#openFight(stage, run?.route?.id, this.#fight?.roster.nextSerial ?? 1);
    const { radius } = player.config;
    player.enterRoom(
      roster.placeNear(this.#built!.room.playerStart, radius),
      roster.solidRadius(radius),
      stage.refillHeals,
    );
    player.raiseBarrier();
    if (stage.kind === 'boss') roster.spawnBoss(lookUp(context.content.bosses, 'boss', stage.boss!));
    roster.spawnProps();
  }

  readInput(input: ArenaInput | undefined): ArenaInput | undefined {
    return normaliseInput(input, this.#actions);
  }

  step(input: ArenaInput | undefined): void {
    this.#fight?.step(input ?? IDLE, this.#session?.run.profiler);
  }

  buffer(input: ArenaInput | undefined): void {
    this.player?.buffer(input);
  }

  end(): void {
    this.#fight?.end();
  }

  spawnEnemy(position: Point | undefined, enemyId: string | undefined): string | undefined {
    const { enemies } = this.#requireSession().context.content;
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
    if (this.#ownsCombat) this.#combat.dispose();
  }

  #requireSession(): Session {
    if (this.#session) return this.#session;
    throw new ScabbardError('NOT_READY', 'The Arena is driven by its RunCoordinator. Call startRun on that.');
  }

  #clear(): void {
    this.#fight?.roster.dismissAll();
    this.#fight?.close();
    this.#session?.context.group.clear();
    this.#session?.player.retire();
    this.#fight = this.#session = undefined;
  }

  #contextFor({ registry: content, pipeline, events, rng, faults, work, rules }: EncounterContext): ArenaContext {
    const combat = this.#combat;
    const group = new ArenaGroup(combat, {
      contains: (point) => this.#built?.room.contains(point) ?? false,
      summon: (summon, summoner, angle, _attack, { x, y } = summoner) =>
        (summoner.team === 'enemy' || rules.has('playerSummons')) &&
        this.#fight?.roster.summon(summon, { x, y, team: summoner.team }, angle),
    });
    return {
      content,
      library: packLibrary(content, rules),
      combat,
      group,
      pipeline,
      events,
      faults,
      work,
      pathfinder: this.pathfinder,
      march: new March(this.#combat, this.pathfinder),
      stream: rng.stream(RNGService.STREAM_COMBAT),
      behaviours: this.#behaviours,
      interceptors: this.#interceptors,
      onEnemyDied: (unit) => this.#fight?.roster.noteDeath(unit),
    };
  }

  #openFight(stage: FightStage, routeId: string | undefined, nextSerial: number): Fight {
    const { run, context, player } = this.#requireSession();
    const room = this.#build(lookUp(context.content.arenas, 'arena', stage.arena!));
    const { state, rng, rules } = run;
    const spawnStream = (name: string) =>
      rng.stream(rules.has('separateSpawnStreams') ? `${RNGService.STREAM_SPAWN}/${name}` : RNGService.STREAM_SPAWN);
    const roster = new Roster({
      context,
      stage,
      room,
      rules,
      state,
      picks: spawnStream(`picks/${stage.id}`),
      places: spawnStream('places'),
      player,
      nextSerial,
    });
    this.#fight?.close();
    this.#fight = new Fight(stage, player, roster, context);
    this.#fight.routeId = routeId;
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
    this.pathfinder.enter(room, this.#requireSession().run.rules);
    return room;
  }

  #snapshot(): SavedArena {
    const { player, context } = this.#requireSession();
    return {
      nextSerial: this.#fight?.roster.nextSerial ?? 1,
      nextHitboxId: context.group.nextWindowId,
      player: player.snapshot(),
      fight: this.#fight?.snapshot() ?? null,
    };
  }

  /** Follows a `reset`. */
  #restore(value: unknown): void {
    const saved = parseOrThrow(compiledArenaSchema, value, 'INVALID_SNAPSHOT', "The snapshot's fight");
    const { run, player, context } = this.#requireSession();
    const { radius } = player.config;
    const { stageId, routeId } = saved.fight ?? {};
    const stage = context.content.stages.find(({ id }) => id === stageId);
    if (stageId !== undefined && (!stage || stage.kind === 'sacrifice'))
      throw new ScabbardError('INVALID_SNAPSHOT', `The packs have no fight "${stageId}".`);
    const route = routeId === undefined ? undefined : lookUp(context.content.routes, 'route', routeId);
    const course = { seed: run.state.runSeed, route, rank: run.rank };
    const fight =
      stage && this.#openFight(fightOf(stage as FightStage, context.content, course), routeId, saved.nextSerial);
    context.group.nextWindowId = saved.nextHitboxId;
    player.restore(saved.player, fight?.roster.solidRadius(radius) ?? radius);
    player.restoreAmong(saved.player, fight?.restore(saved.fight!) ?? new Map());
  }
}
