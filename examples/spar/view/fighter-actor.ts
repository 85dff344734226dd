import * as ex from 'excalibur';
import { animationsFromMoves } from 'excalibur-scabbard/hits';
import moves from '../moves.json';
import { facingOf } from '../rules/fighter.js';
import type { Match } from '../rules/match.js';
import type { Seat } from '../rules/state.js';
import { fighterImages } from './art.js';
import { type Pose, poseOf } from './pose.js';

const FLASH_TICKS = 3;
/** A full charge blinks, to warn that it will break a guard. */
const BLINK_TICKS = 12;

const WHITE = `#version 300 es
precision mediump float;
uniform sampler2D u_graphic;
in vec2 v_uv;
out vec4 color;
void main() { color = vec4(texture(u_graphic, v_uv).a); }`;

/** Shows one fighter of a match. It has no components of Scabbard's, because the fight is not in its scene. */
export class FighterActor extends ex.Actor {
  readonly #match: Match;
  readonly #seat: Seat;
  readonly #animations: Record<Pose, ex.Animation>;
  readonly #white: ex.Material;
  #flashTicks = 0;

  constructor(match: Match, seat: Seat, context: ex.ExcaliburGraphicsContext) {
    super({ name: `fighter ${seat}` });
    this.#match = match;
    this.#seat = seat;
    this.#animations = animationsFromMoves(moves, fighterImages[seat]);
    this.#white = context.createMaterial({ name: 'white', fragmentSource: WHITE });
  }

  flash(): void {
    this.#flashTicks = FLASH_TICKS;
  }

  /** Call it once a tick. */
  follow(): void {
    const { units, state } = this.#match;
    const unit = units[this.#seat];
    const [pose, frame] = poseOf(this.#match, this.#seat);
    const shudder = unit.health.isFrozen && unit.health.isStaggered ? (state.phaseTicks & 2) - 1 : 0;
    this.pos = ex.vec(Math.round(unit.x) + shudder, Math.round(unit.y));
    // Sparks are between the two, so that they never hide the blade.
    this.z = unit.attacks.current ? 3 : 1;
    this.graphics.use(this.#animations[pose].frames[frame]!.graphic!);
    this.graphics.flipHorizontal = facingOf(unit) < 0;
    const { phase, charge } = unit.attacks.current ?? {};
    if (phase === 'windup' && charge === 1 && state.phaseTicks % BLINK_TICKS === 0) this.flash();
    this.graphics.material = this.#flashTicks-- > 0 ? this.#white : null;
  }
}
