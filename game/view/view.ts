// Tallow's picture, as an Excalibur scene. It reads the run and listens to it, and never writes.
import * as ex from 'excalibur';
import { CrowdActor, type ScabbardPlugin, servicesOf, TICK_RATE } from 'excalibur-scabbard';
import { Director } from './draw/director.js';
import type { ViewSettings } from './draw/frame.js';
import { Lights } from './draw/lights.js';
import { fitToWindow } from './draw/screen-fit.js';
import { PALETTE } from './paint/palette.js';

export type { ViewSettings };

export interface ViewOptions {
  readonly scabbard: ScabbardPlugin;
  /** Read afresh on every frame. */
  readonly settings: () => ViewSettings;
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

  constructor(private readonly options: ViewOptions) {
    super();
  }

  override onInitialize(engine: ex.Engine): void {
    const director = new Director(servicesOf(engine).run, this.options.settings);
    this.#parts = { director, lights: new Lights(this) };
    this.add(layer('ground', (ctx) => director.drawGround(ctx)));
    this.add(layer('floor', (ctx) => director.drawFloor(ctx)));
    this.add(
      new CrowdActor({
        z: Z.crowd,
        props: () => director.props(),
        enemies: (enemy, x, y, ctx) => director.drawEnemy(ctx, enemy, { x, y }),
        player: (_, x, y, ctx) => director.drawKnight(ctx, { x, y }),
      }),
    );
    this.add(layer('air', (ctx) => director.drawAir(ctx)));
  }

  /** After the run's ticks, so that the camera and the lights follow what this frame shows. */
  override onPostUpdate({ screen }: ex.Engine, elapsedMs: number): void {
    const { director, lights } = this.#parts!;
    fitToWindow(screen);
    director.advance((elapsedMs * TICK_RATE) / 1000, this.options.scabbard.alpha, screen.resolution);
    const { frame } = director;
    if (!frame) return lights.douse();
    const { left, right, top, bottom } = frame.bounds;
    this.camera.pos = ex.vec((left + right) / 2, (top + bottom) / 2);
    lights.update(frame, director.lamps);
  }
}

export function createView(options: ViewOptions): View {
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
      lighting: { enabled: true, zIndex: Z.darkness, ambientIntensity: 0, tintAlphaFactor: 0.2 },
      physics: false,
    },
  };
}
