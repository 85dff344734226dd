// Tallow's picture, as an Excalibur scene. It reads the run and listens to it, and never writes.
import * as ex from 'excalibur';
import { CrowdActor, type ScabbardPlugin, servicesOf, TICK_RATE } from 'excalibur-scabbard';
import { Director } from './draw/director.js';
import type { ViewSettings } from './draw/frame.js';
import { hasGraphicsCard, Pace } from './draw/hardware.js';
import { FIRELIGHT_STRENGTH, Lights } from './draw/lights.js';
import { fitToWindow } from './draw/screen-fit.js';
import { Veil } from './draw/veil.js';
import type { ModArt } from './mod-art.js';
import { PALETTE } from './paint/palette.js';

export type { ViewSettings };

export interface ViewOptions {
  readonly scabbard: ScabbardPlugin;
  /** Read afresh on every frame. */
  readonly settings: () => ViewSettings;
  readonly modArt?: ModArt;
  /** Draws with WebGL and Excalibur's lighting, or else on a 2D canvas with a painted light. Unless given, it is whether there is a graphics card. */
  readonly accelerated?: boolean;
}

export interface View {
  /** To add to the engine, go to, and attach the run to. */
  readonly scene: ex.Scene;
  /** To spread into the engine's options. */
  readonly engineOptions: ex.EngineOptions;
}

const Z = { ground: 0, darkness: 1, floor: 2, crowd: 3, air: 4 };

function layer(name: keyof typeof Z, draw: (ctx: ex.ExcaliburGraphicsContext) => void): ex.Actor {
  const actor = new ex.Actor({ name, z: Z[name] });
  actor.graphics.forceOnScreen = true;
  actor.graphics.onPostDraw = draw;
  return actor;
}

class CryptScene extends ex.Scene {
  #parts: { readonly director: Director; readonly lights: Lights } | undefined;

  readonly #pace = new Pace();

  constructor(private readonly options: ViewOptions) {
    super();
  }

  override onInitialize(engine: ex.Engine): void {
    const director = new Director(
      this,
      servicesOf(engine).run,
      this.options.settings,
      this.options.modArt ?? new Map(),
    );
    this.#parts = { director, lights: new Lights(this) };
    this.add(layer('ground', (ctx) => director.drawGround(ctx)));
    const veil = new Veil();
    this.add(layer('darkness', (ctx) => director.frame && !engine.lighting.enabled && veil.draw(ctx, director.frame)));
    this.add(layer('floor', (ctx) => director.drawFloor(ctx)));
    this.add(
      new CrowdActor({
        z: Z.crowd,
        props: () => director.props(),
        enemies: (enemy, x, y, ctx) => director.drawEnemy(ctx, enemy, { x, y }),
        projectiles: (shot, x, y, ctx) => director.drawShot(ctx, shot, { x, y }),
        player: (_, x, y, ctx) => director.drawKnight(ctx, { x, y }),
      }),
    );
    this.add(layer('air', (ctx) => director.drawAir(ctx)));
  }

  /** After the run's ticks, so that the camera and the lights follow what this frame shows. */
  override onPostUpdate(engine: ex.Engine, elapsedMs: number): void {
    const { screen } = engine;
    const { director, lights } = this.#parts!;
    fitToWindow(screen);
    director.advance((elapsedMs * TICK_RATE) / 1000, this.options.scabbard.alpha, screen.resolution);
    const { frame } = director;
    if (!frame) return lights.douse();
    const { left, right, top, bottom } = frame.bounds;
    this.camera.pos = ex.vec((left + right) / 2, (top + bottom) / 2);
    if (!engine.lighting.enabled) return;
    lights.update(frame, director.lamps);
    if (this.#pace.isSlow(elapsedMs)) engine.lighting.enabled = false;
  }
}

/** Call it before the engine is made. */
export function createView(options: ViewOptions): View {
  const { accelerated = hasGraphicsCard() } = options;
  if (!accelerated) ex.Flags.useCanvasGraphicsContext();
  return {
    scene: new CryptScene(options),
    engineOptions: {
      // The scene sizes the canvas itself: one pixel to each of the world's, which the browser scales up.
      width: 640,
      height: 360,
      displayMode: ex.DisplayMode.Fixed,
      pixelRatio: 1,
      antialiasing: false,
      enableCanvasTransparency: false,
      backgroundColor: ex.Color.fromHex(PALETTE.slate[0]),
      lighting: { enabled: accelerated, zIndex: Z.darkness, ambientIntensity: 0, tintAlphaFactor: FIRELIGHT_STRENGTH },
      physics: false,
    },
  };
}
