// Numbers as the screens write them.
import { TICK_RATE } from 'excalibur-scabbard/core';

export function decimal(value: number, places = 1): string {
  return String(Number(value.toFixed(places)));
}

export function percent(ratio: number, places = 0): string {
  return `${decimal(ratio * 100, places)}%`;
}

/** Minutes and seconds. */
export function duration(ticks: number): string {
  const seconds = Math.floor(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
