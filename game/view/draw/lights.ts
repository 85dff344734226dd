import { Actor, Color, DarknessComponent, PointLightComponent, type Scene } from 'excalibur';
import type { Point } from 'excalibur-scabbard';
import { clamp, clouds } from '../paint/noise.js';

import { type Frame, isInView } from './frame.js';

/** Each light costs Excalibur a pass over the whole screen, so only the lamps nearest its middle are lit. */
const MOST_LAMPS = 4;
const LAMP_RADIUS = 78;

export const FIRELIGHT_STRENGTH = 0.17;
export const DARKNESS = 0.56;

/** How far the knight's flame lights: further, the less of him there is. */
export const flameRadius = (integrity: number): number => 190 + (1 - integrity) * 260;

/** The factor on a light's reach. */
export const flicker = ({ now, settings }: Frame, seed: number): number =>
  settings.reducedMotion ? 1 : 0.97 + clouds(now / 9, 0, seed) * 0.06;

function addLight(scene: Scene): { actor: Actor; light: PointLightComponent } {
  const light = new PointLightComponent({ enabled: false });
  const actor = new Actor({ name: 'light' });
  actor.addComponent(light);
  scene.add(actor);
  return { actor, light };
}

/** Excalibur's darkness and lights. They fall on the room only: what fights is drawn over them. */
export class Lights {
  readonly #darkness = new DarknessComponent({ intensity: DARKNESS });
  readonly #flame;
  readonly #lamps;

  constructor(scene: Scene) {
    const veil = new Actor({ name: 'darkness' });
    veil.addComponent(this.#darkness);
    scene.add(veil);
    this.#flame = addLight(scene);
    this.#lamps = Array.from({ length: MOST_LAMPS }, () => addLight(scene));
  }

  douse(): void {
    for (const { light } of [this.#flame, ...this.#lamps]) light.enabled = false;
  }

  update(frame: Frame, lamps: readonly Point[]): void {
    const { flame, bounds, layout } = frame;
    this.#darkness.color = Color.fromHex(layout.theme.gloom);
    const firelight = Color.fromHex(layout.theme.firelight);
    const shine = (
      { actor, light }: ReturnType<typeof addLight>,
      at: Point,
      radius: number,
      intensity: number,
      seed: number,
    ) => {
      actor.pos.setTo(at.x, at.y);
      light.enabled = intensity > 0 && radius > 1;
      light.radius = radius * flicker(frame, seed);
      light.intensity = intensity;
      light.color = firelight;
    };
    shine(this.#flame, flame, flame.radius, 1, 0);

    const [x, y] = [(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2];
    const near = lamps
      .filter((lamp) => isInView(bounds, lamp.x, lamp.y, LAMP_RADIUS))
      .map((lamp) => ({ lamp, distance: Math.hypot(lamp.x - x, lamp.y - y) }))
      .sort((a, b) => a.distance - b.distance);
    // A lamp dims as it is about to lose its light to another, so that none blinks out.
    const cutoff = near[MOST_LAMPS]?.distance ?? Infinity;
    this.#lamps.forEach((light, i) => {
      const { lamp, distance } = near[i] ?? { lamp: flame, distance: cutoff };
      shine(light, lamp, LAMP_RADIUS, near[i] ? 0.6 * clamp((cutoff - distance) / 50) : 0, lamp.x);
    });
  }
}
