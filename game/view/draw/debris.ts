// Wreckage that slides and spins as Rapier bodies. Walls stop it and fighters kick it, but it has no health, hurtbox or
// attack and pushes nobody back, so no run can tell that it is there.
import * as ex from 'excalibur';
import { type Point, RigidBodyComponent } from 'excalibur-scabbard';
import { type PieceName, PIECES, pieceSprite } from '../art/effects/debris.js';
import { shadowSprite } from '../art/effects/marks.js';
import { headingOf } from '../art/sprite.js';
import { clamp, mix, noise, TURN } from '../paint/noise.js';
import type { Brush } from './brush.js';
import { type Frame, isInView } from './frame.js';

/** Past this the oldest go. */
const MOST_PIECES = 48;
const LIFE_TICKS = 900;
const FADE_TICKS = 60;
/** The floor's drag, since a room is seen from above and has no gravity. */
const DAMPING = { linear: 3, angular: 2.5 };
/** The hop is only drawn: a body never leaves the floor. */
const HOP_TICKS = 22;

interface Piece {
  readonly name: PieceName;
  readonly actor: ex.Actor;
  readonly hop: number;
  age: number;
}

export class Debris {
  readonly #scene: ex.Scene;
  #pieces: Piece[] = [];
  #draws = 0;

  constructor(scene: ex.Scene) {
    this.#scene = scene;
  }

  /** @param speed Of the fastest, in pixels per second. */
  scatter(names: readonly PieceName[], from: Point, speed: number): void {
    const luck = () => noise(this.#draws++, 1);
    names.forEach((name, i) => {
      const { width, height } = PIECES[name];
      const way = ex.Vector.fromAngle(((i + luck()) / names.length) * TURN);
      const rigid = new RigidBodyComponent({ restitution: 0.5 });
      const actor = new ex.Actor({
        name: 'debris',
        pos: way.scale(4).add(ex.vec(from.x, from.y)),
        vel: way.scale(speed * mix(0.4, 1, luck())),
        rotation: luck() * TURN,
        angularVelocity: (luck() - 0.5) * 50,
        width,
        height,
      });
      this.#scene.add(actor.addComponent(rigid));
      rigid.body.setLinearDamping(DAMPING.linear);
      rigid.body.setAngularDamping(DAMPING.angular);
      this.#pieces.push({ name, actor, hop: speed * mix(0.03, 0.08, luck()), age: 0 });
    });
    this.#keep((_, i) => i >= this.#pieces.length - MOST_PIECES);
  }

  advance(ticks: number): void {
    this.#keep((piece) => (piece.age += ticks) < LIFE_TICKS);
  }

  clear(): void {
    this.#keep(() => false);
  }

  draw(brush: Brush, { bounds }: Frame): void {
    for (const { name, actor, hop, age } of this.#pieces) {
      const { x, y } = actor.pos;
      if (!isInView(bounds, x, y, 32)) continue;
      const hops = age / HOP_TICKS;
      const height = Math.abs(Math.sin(hops * Math.PI)) * hop * 0.3 ** Math.floor(hops);
      const opacity = clamp((LIFE_TICKS - age) / FADE_TICKS);
      brush.draw(shadowSprite(4), x, y + 2, { opacity: 0.3 * opacity });
      brush.draw(pieceSprite(name, headingOf(actor.rotation)), x, y - height, { opacity });
    }
  }

  #keep(stays: (piece: Piece, index: number) => boolean): void {
    this.#pieces = this.#pieces.filter((piece, i) => {
      if (stays(piece, i)) return true;
      this.#scene.remove(piece.actor);
      return false;
    });
  }
}
