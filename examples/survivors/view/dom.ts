import { TICK_RATE } from 'excalibur-scabbard/hits';

export const byId = <E extends HTMLElement>(id: string) => document.getElementById(id) as E;

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function timeOf(ticks: number): string {
  const seconds = Math.ceil(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const countOf = (count: number) => count.toLocaleString('en');
