// One stage in the Arena, from the moment the player walks in. After it ends, it stays as the room they stand in.
import { z } from 'zod';
import type { ArenaInput } from '../actors/arena-input.js';
import type { Defender } from '../actors/blows.js';
import { savedEnemySchema } from '../actors/enemy-base.js';
import type { Player } from '../actors/player.js';
import { savedProjectileSchema } from '../actors/projectile.js';
import type { FightStage } from '../actors/schemas/stage.js';
import type { Surroundings } from '../actors/surroundings.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import type { Profiler } from '../foundation/profiler.js';
import type { Roster } from './roster.js';
import { savedSpawnerSchema, WaveSpawner } from './wave-spawner.js';

export const savedFightSchema = z.strictObject({
  stageId: z.string(),
  spawner: savedSpawnerSchema,
  enemies: z.array(savedEnemySchema),
  projectiles: z.array(savedProjectileSchema),
});

type SavedFight = z.infer<typeof savedFightSchema>;

export class Fight {
  readonly stage: FightStage;
  readonly roster: Roster;
  spawner: WaveSpawner;
  readonly #player: Player;
  readonly #surroundings: Surroundings;

  constructor(stage: FightStage, player: Player, roster: Roster, surroundings: Surroundings) {
    this.stage = stage;
    this.roster = roster;
    this.spawner = new WaveSpawner(stage.spawns);
    this.#player = player;
    this.#surroundings = surroundings;
  }

  get isCleared(): boolean {
    if (this.stage.kind === 'boss') return !this.roster.boss?.health.isAlive;
    return this.spawner.isDone && this.roster.count === 0;
  }

  /** Steps 1 to 5 of the tick: decide, spawn, the world's move and detect, then resolve. */
  step(input: ArenaInput, profiler: Profiler | undefined): void {
    const { world, projectiles, blows } = this.#surroundings;

    this.#player.decide(input);
    for (const enemy of this.roster.live) enemy.decide();

    profiler?.enter('spawn');
    this.spawner.advance(this.roster);
    projectiles.advance();

    world.profiler = profiler;
    const hits = world.step();

    this.#followBodies();
    blows.land(hits);
    this.#endTicks();
    projectiles.sweepUp();
  }

  /** After a defeat the victors stay where they stood, for the game to show. */
  end(): void {
    this.#surroundings.projectiles.clear();
    if (this.#player.health.isAlive) this.roster.dismissAll();
    for (const enemy of this.roster.live) enemy.changeState('IDLE');
    this.#player.standDown();
  }

  snapshot(): SavedFight {
    return {
      stageId: this.stage.id,
      spawner: this.spawner.snapshot(),
      enemies: this.roster.live.map((enemy) => enemy.snapshot()),
      projectiles: this.#surroundings.projectiles.snapshot(),
    };
  }

  /** Returns everyone in the fight, by id. */
  restore(saved: SavedFight): ReadonlyMap<string, Defender> {
    const { projectiles, content } = this.#surroundings;
    this.spawner = new WaveSpawner(this.stage.spawns, saved.spawner);
    const enemies = saved.enemies.map((each) => this.roster.revive(each));
    const actors = new Map([this.#player, ...enemies].map((actor) => [actor.actorId, actor]));
    if (actors.size !== enemies.length + 1)
      throw new ScabbardError('INVALID_SNAPSHOT', 'Two saved enemies have the same serial.');
    for (const [i, { fighter, targetId }] of saved.enemies.entries()) {
      enemies[i]!.acquireTarget(targetId === null ? undefined : lookUp(actors, 'actor', targetId));
      enemies[i]!.restoreFighter(fighter, actors);
    }
    projectiles.restore(saved.projectiles, content.projectiles, actors);
    return actors;
  }

  #followBodies(): void {
    this.#player.followBody();
    for (const enemy of this.roster.live) enemy.followBody();
    this.#surroundings.projectiles.followBodies();
  }

  #endTicks(): void {
    this.#player.endTick();
    for (const enemy of this.roster.live) enemy.endTick();
  }
}
