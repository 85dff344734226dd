// Small charts that sit in a table's cell, so that every picture has its exact figures beside it.
import { html } from 'hono/html';
import { percent } from '../figures.js';
import type { Interval } from '../proportion.js';
import type { Markup } from './markup.js';

export type Tone = 'strong' | 'weak' | 'plain';

export interface Scale {
  /** From 0 at the left to 1 at the right. */
  place(value: number): number;
  readonly ticks: readonly number[];
  label(tick: number): string;
}

const SHARE_TOPS = [0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8];
const WIDEST_RATIO = 16;

/** From 0 to a round share of at least `largest`. */
export function shareScale(largest = 1): Scale {
  const top = SHARE_TOPS.find((share) => share >= largest) ?? 1;
  return {
    place: (value) => value / top,
    ticks: [0, top / 2, top],
    label: (tick) => percent(tick, top === 0.05 ? 1 : 0),
  };
}

/** Halving and doubling are the same distance from 1. */
export const RATIO_SCALE: Scale = {
  place: (value) => 0.5 + Math.log(value) / Math.log(WIDEST_RATIO) / 2,
  ticks: [1 / 16, 1 / 4, 1, 4, 16],
  label: (tick) => (tick < 1 ? `1/${1 / tick}` : String(tick)),
};

const at = (scale: Scale, value: number) => `${(100 * Math.min(1, Math.max(0, scale.place(value)))).toFixed(1)}%`;

const upright = (kind: string, x: string, from: number, to: number) =>
  html`<line class="${kind}" x1="${x}" x2="${x}" y1="${from}" y2="${to}"/>`;

function span(kind: string, scale: Scale, { low, high }: Interval): Markup {
  return html`<line class="${kind}" x1="${at(scale, low)}" x2="${at(scale, high)}" y1="13" y2="13"/>`;
}

function strip(scale: Scale, tone: Tone, marks: readonly (Markup | undefined)[]): Markup {
  const grid = scale.ticks.map((tick) => upright('grid', at(scale, tick), 0, 26));
  return html`<svg class="${tone}" width="100%" height="26" aria-hidden="true">${grid}${marks}</svg>`;
}

export function axis(scale: Scale): Markup {
  const labels = scale.ticks.map(
    (tick) => html`<text x="${at(scale, tick)}" y="12" text-anchor="middle">${scale.label(tick)}</text>`,
  );
  return html`<svg width="100%" height="18" aria-hidden="true">${labels}</svg>`;
}

export function bar(scale: Scale, tone: Tone, value: number | null, interval?: Interval): Markup {
  if (value === null) return strip(scale, tone, []);
  return strip(scale, tone, [
    html`<rect class="fill" y="7" height="12" rx="2" width="${at(scale, value)}"/>`,
    interval && span('error', scale, interval),
  ]);
}

/** An estimate on its interval, and an upright line at the value to hold it against. */
export function estimate(scale: Scale, tone: Tone, value: number | null, interval: Interval, par?: number): Markup {
  if (value === null) return strip(scale, tone, []);
  return strip(scale, tone, [
    span('whisker', scale, interval),
    par === undefined ? undefined : upright('par', at(scale, par), 5, 21),
    html`<circle class="fill" cx="${at(scale, value)}" cy="13" r="4"/>`,
  ]);
}
