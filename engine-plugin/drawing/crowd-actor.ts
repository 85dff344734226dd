import * as ex from 'excalibur';
import type { EnemyBase } from '../../core/actors/enemy-base.js';
import type { Player } from '../../core/actors/player.js';
import type { ProjectileView } from '../../core/actors/views.js';
import { requireNonNegative } from '../../core/foundation/checks.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { pluginOf } from '../plugin/combat-of.js';
import { projectilesOf } from '../scene/scene-combat.js';

/**
 * Called each frame for each thing in view, back to front, with its place in the world between two ticks.
 * It returns a graphic to be drawn there, or draws on `ctx` itself and returns nothing.
 */
export type CrowdPainter<Thing> = (
  thing: Thing,
  x: number,
  y: number,
  ctx: ex.ExcaliburGraphicsContext,
) => ex.Graphic | undefined | void;

/** Scenery that the crowd walks before and behind. */
export interface CrowdProp extends Point {
  /** Draws in world coordinates. */
  draw(ctx: ex.ExcaliburGraphicsContext): void;
}

/** What a `CrowdActor` draws. Whatever is left out is not drawn. */
export interface CrowdActorOptions {
  /** A graphic for each archetype, by its `look` or else its id; or a painter. */
  readonly enemies?: Readonly<Record<string, ex.Graphic>> | CrowdPainter<EnemyBase>;
  /** The same for projectiles. */
  readonly projectiles?: Readonly<Record<string, ex.Graphic>> | CrowdPainter<ProjectileView>;
  /** For the Arena's player. */
  readonly player?: ex.Graphic | CrowdPainter<Player>;
  /** Asked each frame. */
  readonly props?: () => Iterable<CrowdProp>;
  /** The point of a graphic that lies on its thing; the centre unless given. */
  readonly anchor?: ex.Vector;
  /** How far outside the view a thing is still drawn; 96 pixels unless given. */
  readonly margin?: number;
  /** The whole crowd's place among the scene's other actors. */
  readonly z?: number;
}

interface Figure extends Point {
  readonly thing: unknown;
  readonly paint: CrowdPainter<never>;
}

const paintProp: CrowdPainter<CrowdProp> = (prop, _x, _y, ctx) => prop.draw(ctx);

function painterOf<Thing extends { readonly config: { readonly id: string; readonly look?: string | undefined } }>(
  looks: Readonly<Record<string, ex.Graphic>> | CrowdPainter<Thing> | undefined,
  option: string,
): CrowdPainter<Thing> | undefined {
  if (typeof looks !== 'object') return looks;
  const graphics = new Map(Object.entries(looks));
  return ({ config: { id, look = id } }) => {
    const graphic = graphics.get(look) ?? graphics.get(id);
    if (!graphic)
      ex.Logger.getInstance().warnOnce(`Scabbard: the CrowdActor's ${option} has no graphic for "${look}".`);
    return graphic;
  };
}

/** One actor that draws all that the run simulates in its scene: interpolated, culled, and sorted by y. */
export class CrowdActor extends ex.Actor {
  readonly #enemies: CrowdPainter<EnemyBase> | undefined;
  readonly #projectiles: CrowdPainter<ProjectileView> | undefined;
  readonly #player: CrowdPainter<Player> | undefined;
  readonly #props: CrowdActorOptions['props'];
  readonly #margin: number;

  constructor(options: CrowdActorOptions) {
    const { player, anchor, z, margin = 96 } = options;
    super({ name: 'crowd', anchor, z, collisionType: ex.CollisionType.PreventCollision });
    this.#enemies = painterOf(options.enemies, 'enemies');
    this.#projectiles = painterOf(options.projectiles, 'projectiles');
    this.#player = player instanceof ex.Graphic ? () => player : player;
    this.#props = options.props;
    this.#margin = requireNonNegative(margin, "A CrowdActor's margin");
    this.graphics.forceOnScreen = true;
    this.graphics.onPostDraw = (ctx, elapsedMs) => this.#draw(ctx, elapsedMs);
  }

  #draw(ctx: ex.ExcaliburGraphicsContext, elapsedMs: number): void {
    const { scene, anchor } = this;
    if (!scene) return;
    // Negative, to differ from the tokens by which Excalibur ticks an animation once a frame.
    const token = -2 - scene.engine.stats.currFrame.id;
    for (const { thing, x, y, paint } of this.#figuresInView(scene)) {
      const graphic = paint(thing as never, x, y, ctx);
      if (!graphic) continue;
      if (ex.hasGraphicsTick(graphic)) graphic.tick(this.isPaused ? 0 : elapsedMs, token);
      graphic.draw(ctx, x - graphic.width * anchor.x, y - graphic.height * anchor.y);
    }
  }

  #figuresInView(scene: ex.Scene): Figure[] {
    const { alpha = 1, ticker } = pluginOf(scene.engine)?.currentLoop ?? {};
    const projectiles = ticker ? projectilesOf(ticker) : [];
    const arena = ticker?.arena;
    const { left, right, top, bottom } = scene.engine.screen.getWorldBounds();
    const margin = this.#margin;
    const figures: Figure[] = [];
    const add = <Thing extends Point & { readonly previousX?: number; readonly previousY?: number }>(
      things: Iterable<Thing>,
      paint: CrowdPainter<Thing> | undefined,
    ) => {
      if (!paint) return;
      for (const thing of things) {
        const x = ex.lerp(thing.previousX ?? thing.x, thing.x, alpha);
        const y = ex.lerp(thing.previousY ?? thing.y, thing.y, alpha);
        if (x < left - margin || x > right + margin || y < top - margin || y > bottom + margin) continue;
        figures.push({ thing, x, y, paint });
      }
    };
    add(this.#props?.() ?? [], paintProp);
    add(arena?.liveEnemies ?? [], this.#enemies);
    add(arena?.player ? [arena.player] : [], this.#player);
    add(projectiles, this.#projectiles);
    return figures.sort((a, b) => a.y - b.y);
  }
}
