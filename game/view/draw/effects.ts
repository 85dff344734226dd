// Things that come and go and mean nothing to the rules. Losing them all, as a restore does, loses no information.
import type { Point } from 'excalibur-scabbard';
import { onceFrame, type Sprite } from '../art/sprite.js';
import { mix, noise, TURN } from '../paint/noise.js';
import type { Ramp } from '../paint/palette.js';
import { drawBolt } from './bolts.js';
import type { Brush, Stroke } from './brush.js';
import { type Frame, isInView } from './frame.js';

export interface Flipbook extends Point {
  readonly sprite: (frame: number) => Sprite;
  readonly frames: number;
  readonly ticks: number;
  /** Ticks before it starts. Below 0, it starts part of the way through. */
  readonly delay?: number;
  readonly stroke?: Stroke;
  readonly onFloor?: boolean;
}

export interface Spray extends Point {
  readonly ramp: Ramp;
  readonly count: number;
  /** Pixels a tick. */
  readonly speed: number;
  /** The middle of the fan. Without it, it goes all round. */
  readonly angle?: number;
  readonly height?: number;
  /** It rises like sparks, and does not fall like debris. */
  readonly floats?: boolean;
}

interface Particle {
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  life: number;
  readonly gravity: number;
  readonly size: number;
  readonly ramp: Ramp;
}

interface Decal extends Point {
  readonly sprite: Sprite;
  readonly stroke: Stroke;
  readonly from: number;
  readonly until: number;
}

interface Bolt {
  readonly from: Point;
  readonly to: Point;
  readonly ramp: Ramp;
  readonly until: number;
}

/** Past these the oldest go, so a horde costs no more than a skirmish. */
const MOST = { flipbooks: 90, particles: 420, decals: 110, bolts: 12 };
const BOLT_TICKS = 20;
const STAIN_TICKS = 3600;
const STAIN_FADE_TICKS = 90;

function add<T>(list: T[], item: T, most: number): void {
  if (list.push(item) > most) list.shift();
}

export class Effects {
  /** The view's clock, in ticks. */
  now = 0;
  #flipbooks: (Flipbook & { readonly from: number })[] = [];
  #particles: Particle[] = [];
  #decals: Decal[] = [];
  #bolts: Bolt[] = [];
  #draws = 0;

  /** A cosmetic random number from 0 to 1. */
  luck(): number {
    return noise(this.#draws++);
  }

  play(flipbook: Flipbook): void {
    add(this.#flipbooks, { ...flipbook, from: this.now + (flipbook.delay ?? 0) }, MOST.flipbooks);
  }

  spray({ x, y, ramp, count, speed, angle, height = 8, floats }: Spray): void {
    for (let i = 0; i < count; i++) {
      const heading = angle === undefined ? this.luck() * TURN : angle + (this.luck() - 0.5) * 1.5;
      const pace = speed * mix(0.3, 1, this.luck());
      const motion = {
        vx: Math.cos(heading) * pace,
        vy: Math.sin(heading) * pace * 0.8,
        vz: this.luck() * (floats ? 0.5 : 2),
      };
      const size = this.luck() < (floats ? 0.2 : 0.55) ? 2 : 1;
      add(
        this.#particles,
        { x, y, z: height, ...motion, size, ramp, life: mix(20, 46, this.luck()), gravity: floats ? -0.012 : 0.17 },
        MOST.particles,
      );
    }
  }

  stain(sprite: Sprite, { x, y }: Point, stroke: Stroke, delay = 0, ticks = STAIN_TICKS): void {
    add(this.#decals, { sprite, x, y, stroke, from: this.now + delay, until: this.now + delay + ticks }, MOST.decals);
  }

  /** The afterglow of one jump of a chain. */
  bolt(from: Point, to: Point, ramp: Ramp): void {
    add(this.#bolts, { from, to, ramp, until: this.now + BOLT_TICKS }, MOST.bolts);
  }

  advance(ticks: number): void {
    this.now += ticks;
    this.#flipbooks = this.#flipbooks.filter((book) => this.now < book.from + book.ticks);
    this.#particles = this.#particles.filter((particle) => (particle.life -= ticks) > 0);
    this.#bolts = this.#bolts.filter(({ until }) => this.now < until);
    const drag = 0.93 ** ticks;
    for (const particle of this.#particles) {
      particle.x += (particle.vx *= drag) * ticks;
      particle.y += (particle.vy *= drag) * ticks;
      particle.z += (particle.vz -= particle.gravity * ticks) * ticks;
      if (particle.z < 0) [particle.z, particle.vz] = [0, -particle.vz * 0.35];
    }
  }

  clear(): void {
    this.#flipbooks = [];
    this.#particles = [];
    this.#decals = [];
    this.#bolts = [];
  }

  drawDecals(brush: Brush, { bounds }: Frame): void {
    for (const { sprite, x, y, stroke, from, until } of this.#decals) {
      const opacity = Math.min(stroke.opacity ?? 1, (until - this.now) / STAIN_FADE_TICKS);
      if (this.now >= from && isInView(bounds, x, y, 48)) brush.draw(sprite, x, y, { ...stroke, opacity });
    }
  }

  drawFlipbooks(brush: Brush, onFloor: boolean): void {
    for (const book of this.#flipbooks) {
      if ((book.onFloor ?? false) !== onFloor || this.now < book.from) continue;
      brush.draw(book.sprite(onceFrame((this.now - book.from) / book.ticks, book.frames)), book.x, book.y, book.stroke);
    }
  }

  drawParticles(brush: Brush): void {
    for (const { from, to, ramp, until } of this.#bolts)
      drawBolt(brush, from, to, ramp, (until - this.now) / BOLT_TICKS);
    for (const { x, y, z, size, life, ramp } of this.#particles) {
      const side = life < 8 ? 1 : size;
      brush.rect(ramp(Math.min(5, 2 + Math.floor(life / 11))), x, y - z, side, side);
    }
  }
}
