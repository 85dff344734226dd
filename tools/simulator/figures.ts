// Numbers as people read them, the same in a terminal and in a page.
import { TICK_RATE } from '../../core/foundation/vocabulary.js';
import type { Signal } from '../../core/rules/calculation.js';
import type { Interval } from './proportion.js';
import { LARGEST_RATIO } from './risk.js';

const NOTHING = '–';

export function decimal(value: number, digits = 0): string {
  return value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${decimal(count)} ${count === 1 ? noun : plural}`;
}

export function percent(share: number | null, digits = 0): string {
  return share === null ? NOTHING : `${decimal(share * 100, digits)}%`;
}

export function percentRange({ low, high }: Interval, digits = 0): string {
  return `${decimal(low * 100, digits)}–${percent(high, digits)}`;
}

export function ratio(value: number | undefined): string {
  if (value === undefined) return NOTHING;
  return value >= LARGEST_RATIO ? `${LARGEST_RATIO}+` : decimal(value, value < 10 ? 2 : 0);
}

export function ratioRange({ low, high }: Interval): string {
  return `${ratio(low)}–${ratio(high)}`;
}

/** A calculation's signals, each labelled by its key. */
export function signalsOf(values: Readonly<Record<string, number>>): Signal[] {
  return Object.entries(values).map(([label, value]) => ({ label, value }));
}

/** Ticks as minutes and seconds of play. */
export function playTime(ticks: number | null): string {
  if (ticks === null) return NOTHING;
  const seconds = Math.round(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
