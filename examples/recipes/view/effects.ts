// What shows for a moment after a hit, a heal or a death.
import type * as ex from 'excalibur';
import { arc, at, line, oval, type Pen, write } from './pen.js';

interface Effect {
  readonly pos: ex.Vector;
  readonly ticks: number;
  /** `age` goes from 0 to 1. */
  readonly draw: (pen: Pen, age: number) => void;
  played: number;
}

export class Effects {
  #live: Effect[] = [];
  #texts = 0;

  tick(): void {
    this.#live = this.#live.filter((effect) => ++effect.played < effect.ticks);
  }

  /** Those that last longest, which are the numbers, go on top. */
  draw(pen: Pen): void {
    for (const { pos, ticks, played, draw } of this.#live.toSorted((a, b) => a.ticks - b.ticks)) {
      at(pen, pos, () => {
        pen.globalAlpha = Math.min(1, 2 - (2 * played) / ticks);
        draw(pen, played / ticks);
      });
    }
  }

  text(pos: ex.Vector, colour: string, text: string): void {
    // Numbers that follow each other closely drift apart.
    const drift = 12 * Math.sin(2.4 * this.#texts++);
    this.#add(pos, 45, (pen, age) => write(pen, colour, 14, text, drift * Math.sqrt(age), -24 * Math.sqrt(age)));
  }

  sparks(pos: ex.Vector, colour: string, reach: number): void {
    this.#add(pos, 16, (pen, age) => {
      for (let i = 0; i < 8; i++) {
        pen.rotate(0.8);
        line(pen, colour, 2.5 * (1 - age), [reach * age, 0, reach * Math.sqrt(age), 0]);
      }
    });
  }

  /** @param colour Six hex digits. */
  blast(pos: ex.Vector, colour: string, radius: number): void {
    this.#add(pos, 24, (pen, age) => {
      const reach = radius * Math.min(1, 0.5 + 3 * age);
      oval(pen, `${colour}44`, [0, 0, reach], false);
      oval(pen, '#fff6d8cc', [0, 0, 0.3 * radius * (1 - age)], false);
      arc(pen, colour, 4 * (1 - age), reach);
    });
  }

  streak(from: ex.Vector, to: ex.Vector, colour: string, width: number): void {
    const { x, y } = to.sub(from);
    this.#add(from, 9, (pen, age) => line(pen, colour, width * (1 - age), [0, 0, x, y]));
  }

  bolt(from: ex.Vector, to: ex.Vector): void {
    const way = to.sub(from);
    const kink = way.normal().scale(4 * Math.sin(from.x + from.y * 3) + 2);
    const points = [
      0,
      0,
      way.x / 3 + kink.x,
      way.y / 3 + kink.y,
      way.x / 1.5 - kink.x,
      way.y / 1.5 - kink.y,
      way.x,
      way.y,
    ];
    this.#add(from, 36, (pen) => {
      line(pen, '#4f9dff55', 6, points);
      line(pen, '#e2f4ff', 1.8, points);
    });
  }

  #add(pos: ex.Vector, ticks: number, draw: Effect['draw']): void {
    this.#live.push({ pos: pos.clone(), ticks, draw, played: 0 });
  }
}
