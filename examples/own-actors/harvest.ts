import * as ex from 'excalibur';
import { type Encounter, type EncounterContext, type FightStage, RNGService } from 'excalibur-scabbard';
import { Crow, Scarecrow } from './actors.js';
import tuning from './tuning.json';

export interface Controls {
  readonly move: ex.Vector;
  readonly reaps: boolean;
}

/** The game's own fight. After each `step` the plugin lands the scene's hits, and then the run reads `outcome`. */
export class Harvest implements Encounter<Controls> {
  readonly player = new Scarecrow();
  readonly #scene: ex.Scene;
  #crows: Crow[] = [];

  constructor(scene: ex.Scene, field: ex.BoundingBox) {
    const { player } = this;
    this.#scene = scene;
    scene.add(player);
    player.on('postupdate', () => {
      player.pos.setTo(
        ex.clamp(player.pos.x, field.left, field.right),
        ex.clamp(player.pos.y, field.top, field.bottom),
      );
    });
  }

  get liveEnemies(): Crow[] {
    return this.#crows.filter((crow) => !crow.isKilled);
  }

  /** The run sees for itself when its player has died. */
  get outcome() {
    return this.liveEnemies.length > 0 ? 'ongoing' : 'cleared';
  }

  begin(stage: FightStage, { rng }: EncounterContext): void {
    const stream = rng.stream(RNGService.STREAM_SPAWN);
    const { min, max } = tuning.spawnDistance;
    const farAway = () => ex.Vector.fromAngle(stream.randf() * ex.TwoPI).scale(ex.lerp(min, max, stream.randf()));
    const kinds = Array.from({ length: Number(stage.params.crows) }, () => 'crow' as const);
    this.#crows = [...kinds, ...(stage.kind === 'boss' ? (['rook'] as const) : [])].map(
      (kind) => new Crow(kind, this.player.pos.add(farAway())),
    );
    for (const crow of this.#crows) this.#scene.add(crow);
  }

  step({ move, reaps }: Controls): void {
    const { player, liveEnemies } = this;
    const [nearest] = liveEnemies.sort((a, b) => a.pos.distance(player.pos) - b.pos.distance(player.pos));
    player.walk(move);
    if (reaps && nearest) player.reap(nearest.pos);
    for (const crow of liveEnemies) crow.hunt(player);
  }

  end(): void {
    this.player.walk(ex.Vector.Zero);
    for (const crow of this.liveEnemies) crow.kill();
  }
}
