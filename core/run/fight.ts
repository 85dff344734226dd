// One stage in the Arena, from the moment the player walks in. After it ends, it stays as the room they stand in.
import * as z from 'zod';
import type { ArenaContext } from '../actors/arena-context.js';
import type { ArenaInput } from '../actors/arena-input.js';
import type { Player } from '../actors/player.js';
import { type Fighters, restoreProjectile, savedProjectileSchema, saveProjectile } from '../actors/saved-attacks.js';
import { savedEnemySchema } from '../actors/saved-fighters.js';
import type { FightStage } from '../actors/schemas/stage.js';
import type { Subscription } from '../foundation/emitter.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import type { Profiler } from '../foundation/profiler.js';
import { Factions } from './factions.js';
import type { Roster } from './roster.js';
import { SwingMemory } from './swing-memory.js';
import { savedSpawnerSchema, WaveSpawner } from './wave-spawner.js';

export const savedFightSchema = z.strictObject({
  stageId: z.string(),
  routeId: z.string().optional(),
  spawner: savedSpawnerSchema,
  enemies: z.array(savedEnemySchema),
  projectiles: z.array(savedProjectileSchema),
  isMixed: z.literal(true).optional(),
});

type SavedFight = z.infer<typeof savedFightSchema>;

export class Fight {
  readonly stage: FightStage;
  /** Of the route that changed the stage, so that a restore can change it in the same way. */
  routeId: string | undefined;
  readonly roster: Roster;
  spawner: WaveSpawner;
  readonly #player: Player;
  readonly #context: ArenaContext;
  readonly #factions: Factions;
  readonly #swings = new SwingMemory();
  readonly #interceptors: readonly Subscription[];

  constructor(stage: FightStage, player: Player, roster: Roster, context: ArenaContext) {
    this.stage = stage;
    this.roster = roster;
    this.spawner = new WaveSpawner(stage.spawns);
    this.#player = player;
    this.#context = context;
    context.march.quarry = player;
    this.#factions = new Factions(stage, player, roster, context);
    this.#interceptors = (stage.interceptors ?? []).map((name) =>
      context.combat.intercept(lookUp(context.interceptors, 'interceptor', name)),
    );
  }

  get isCleared(): boolean {
    const { boss } = this.roster;
    if (this.stage.kind === 'boss') return !boss || !this.#factions.mustBeBeaten(boss);
    return this.spawner.isDone && this.#factions.foeCount === 0;
  }

  /** Steps 1 to 5 of the tick: decide and spawn, then the combat's move, detect and resolve. */
  step(input: ArenaInput, profiler: Profiler | undefined): void {
    const { combat, group, pathfinder, march, work } = this.#context;
    combat.hold(() => {
      this.#player.decide(input);
      this.#factions.pickTargets();
      if (this.#factions.isMixed) pathfinder.ration(true);
      march.decide(this.roster.lineUp);
      if (this.#factions.isMixed) pathfinder.ration(false);
      profiler?.enter('spawn');
      this.spawner.advance(this.roster, this.#factions);
      combat.advance(profiler, group);
      this.#swings.limit(this.roster, work);
    });
  }

  /** After a defeat the victors stay where they stood, for the game to show. */
  end(): void {
    this.#context.group.clear();
    if (this.#player.health.isAlive) this.roster.dismissAll();
    for (const enemy of this.roster.live) enemy.changeState('IDLE');
    this.#player.standDown();
  }

  /** Takes the stage's own rules out of the combat, as the next fight or run opens. */
  close(): void {
    this.#factions.end();
    for (const subscription of this.#interceptors) subscription.close();
  }

  snapshot(): SavedFight {
    return {
      stageId: this.stage.id,
      ...(this.routeId !== undefined && { routeId: this.routeId }),
      spawner: this.spawner.snapshot(),
      enemies: this.roster.live.map((enemy) => enemy.snapshot()),
      projectiles: this.#context.group.shots.map(saveProjectile),
      ...(this.#factions.isMixed && { isMixed: true }),
    };
  }

  /** Returns everyone in the fight, by id. */
  restore(saved: SavedFight): Fighters {
    this.spawner = new WaveSpawner(this.stage.spawns, saved.spawner);
    this.#factions.isMixed = saved.isMixed ?? false;
    const enemies = saved.enemies.map((each) => this.roster.revive(each));
    const actors = new Map([this.#player, ...enemies].map((actor) => [actor.actorId, actor]));
    if (actors.size !== enemies.length + 1)
      throw new ScabbardError('INVALID_SNAPSHOT', 'Two saved enemies have the same serial.');
    for (const [i, { fighter, targetId, hp }] of saved.enemies.entries()) {
      enemies[i]!.acquireTarget(targetId === null ? undefined : lookUp(actors, 'actor', targetId));
      enemies[i]!.restoreFighter(fighter, actors);
      // After its statuses, which may raise the maximum.
      enemies[i]!.combatUnit.health.setCurrentHp(hp);
    }
    for (const projectile of saved.projectiles) restoreProjectile(this.#context.group, projectile, actors);
    return actors;
  }
}
