import type { Point } from 'excalibur-scabbard';
import { GLYPH, glyphSprite, NUMBER_STYLES, type NumberStyle } from '../art/effects/digits.js';
import { easeOut } from '../paint/noise.js';
import type { Brush } from './brush.js';

interface Tally {
  readonly targetId: string;
  readonly style: NumberStyle;
  readonly from: number;
  readonly x: number;
  y: number;
  amount: number;
}

const MOST_NUMBERS = 22;
const LIFE_TICKS = 40;
/** Hits on one target this close together are shown as one number. */
const MERGE_TICKS = 8;
const HIGHEST_STACK = 30;
const KNIGHT = { side: 24, above: 24, below: 24 };

/** A number's text, and the box that it fills at a time. */
function set({ amount, style, x, y, from }: Tally, now: number) {
  const { pattern, scale } = NUMBER_STYLES[style];
  const text = pattern.replace('#', String(Math.max(1, Math.round(amount))));
  const advance = GLYPH.width * scale + 1;
  const bottom = y - easeOut(((now - from) / LIFE_TICKS) * 1.6) * 14;
  const half = (text.length * advance) / 2;
  return { text, advance, left: x - half, right: x + half, top: bottom - GLYPH.height * scale - 2, bottom };
}

function wouldOverlap(older: Tally, newer: Tally, now: number): boolean {
  const [a, b] = [set(older, now), set(newer, now)];
  // The newer rises faster, and will catch up with where the older began.
  return a.left < b.right + 2 && b.left < a.right + 2 && a.top < b.bottom && b.top < older.y;
}

/** Moves a foe's number to one side of the knight, if it would otherwise rise over him. */
export function clearOf(knight: Point, { x, y }: Point): Point {
  const isOver = Math.abs(x - knight.x) < KNIGHT.side && y > knight.y - KNIGHT.above && y < knight.y + KNIGHT.below;
  return { x: isOver ? knight.x + (x < knight.x ? -KNIGHT.side : KNIGHT.side) : x, y };
}

/** Damage and healing, as numbers that rise and fade. */
export class Numbers {
  #shown: Tally[] = [];

  /** Numbers that would overlap stack up instead. Past a few they are left out, unless the knight is the one hurt. */
  add(targetId: string, amount: number, style: NumberStyle, { x, y }: Point, now: number): void {
    this.#shown = this.#shown.filter(({ from }) => now - from < LIFE_TICKS).slice(1 - MOST_NUMBERS);
    const recent = this.#shown.find(
      (tally) => tally.targetId === targetId && tally.style === style && now - tally.from < MERGE_TICKS,
    );
    if (recent) {
      recent.amount += amount;
      return;
    }
    const fresh = { targetId, style, amount, x, y, from: now };
    while (this.#shown.some((tally) => wouldOverlap(tally, fresh, now))) {
      fresh.y -= 3;
      if (y - fresh.y > HIGHEST_STACK && style !== 'taken') return;
    }
    this.#shown.push(fresh);
  }

  clear(): void {
    this.#shown = [];
  }

  draw(brush: Brush, now: number): void {
    for (const tally of this.#shown) {
      const { text, advance, left, bottom } = set(tally, now);
      const opacity = (1 - (now - tally.from) / LIFE_TICKS) * 5;
      for (let i = 0; i < text.length; i++)
        brush.draw(glyphSprite(text[i]!, tally.style), left + i * advance, bottom, { opacity });
    }
  }
}
