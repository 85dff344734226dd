// All that is on the canvas. It reads the match, and changes nothing in it.
import * as ex from 'excalibur';
import type { Match } from '../rules/match.js';
import { SEATS, type SparEvent } from '../rules/state.js';
import { STAGE_MIDDLE, stageLayers } from './art.js';
import { drawBoxes } from './boxes.js';
import { Effects } from './effects.js';
import { FighterActor } from './fighter-actor.js';

/** How much of the camera's motion each layer of the stage takes, from the sky to the deck. */
const PARALLAX = [0.1, 0.3, 0.55, 1];
/** The share of the fighters' midpoint that the camera follows. */
const PAN = 0.17;
const MOST_SHAKE = 5;
const SHADOW = ex.Color.fromRGB(26, 18, 40, 0.4);
const LEAF = ex.Color.fromHex('#c8485a');
const LEAVES = 14;

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

function shakeOf(event: SparEvent): number {
  if (event.type === 'hit') return event.damage / 4;
  if (event.type === 'knockout') return MOST_SHAKE;
  return ['parry', 'clash', 'fall'].includes(event.type) ? 2 : 0;
}

export class Stage {
  showsBoxes = false;
  readonly #match: Match;
  readonly #camera: ex.Camera;
  readonly #fighters: FighterActor[];
  readonly #effects: Effects;
  #ticks = 0;
  #pan = 0;
  #shake = 0;

  constructor(scene: ex.Scene, match: Match) {
    this.#match = match;
    this.#camera = scene.camera;
    this.#effects = new Effects(match);
    this.#fighters = SEATS.map((seat) => new FighterActor(match, seat, scene.engine.graphicsContext));
    for (const fighter of this.#fighters) scene.add(fighter);
    const addLayer = (z: number, draw: (context: ex.ExcaliburGraphicsContext) => void) => {
      const layer = new ex.Actor({ z });
      layer.graphics.forceOnScreen = true;
      layer.graphics.onPostDraw = draw;
      scene.add(layer);
    };
    addLayer(0, (context) => this.#drawScenery(context));
    addLayer(2, (context) => this.#effects.draw(context));
    addLayer(4, (context) => this.showsBoxes && drawBoxes(context, match));
    this.update([]);
  }

  /** Call it once a tick, with that tick's events. */
  update(events: readonly SparEvent[]): void {
    this.#ticks++;
    for (const event of events) if (event.type === 'hit') this.#fighters[event.seat]!.flash();
    for (const fighter of this.#fighters) fighter.follow();
    this.#effects.update(events);

    const [red, blue] = this.#match.units;
    this.#pan = ex.lerp(this.#pan, (PAN * (red.x + blue.x)) / 2, 0.1);
    this.#shake = Math.min(MOST_SHAKE, Math.max(0.85 * this.#shake, ...events.map(shakeOf)));
    const shake = ex.Vector.fromAngle(2.4 * this.#ticks).scale(lessMotion.matches ? 0 : this.#shake);
    this.#camera.pos = ex.vec(Math.round(this.#pan + shake.x), Math.round(STAGE_MIDDLE + shake.y));
  }

  #drawScenery(context: ex.ExcaliburGraphicsContext): void {
    for (const [i, sprite] of stageLayers.entries()) {
      const x = Math.round(this.#camera.x * (1 - PARALLAX[i]!));
      sprite.draw(context, x - sprite.width / 2, STAGE_MIDDLE - sprite.height / 2);
    }
    for (let i = 0; i < LEAVES; i++) {
      const time = this.#ticks * (0.2 + (i % 5) * 0.04) + 97 * i;
      const sway = Math.sin(time / 7);
      const at = ex.vec(Math.round(((1.3 * time + 6 * sway) % 384) - 192), Math.round((time % 150) - 150));
      context.drawRectangle(at, sway > 0 ? 2 : 1, sway > -0.7 ? 1 : 2, LEAF);
    }
    for (const { x, y } of this.#match.units) {
      const half = Math.round(Math.max(6, 14 + y / 8));
      context.drawRectangle(ex.vec(Math.round(x) - half, -1), 2 * half, 3, SHADOW);
      context.drawRectangle(ex.vec(Math.round(x) - half + 3, -2), 2 * half - 6, 5, SHADOW);
    }
  }
}
