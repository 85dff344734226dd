// The small things: soldiers, the marks of a route, and the pointer's furniture.
import type { Owner, Side } from '../../data/index.js';
import type { Picture } from '../brush.js';
import { INK, LIVERY, line, oval, SHADOW, shape } from './ink.js';

const square = (key: string, reach: number, paint: Picture['paint']): Picture => ({
  key,
  bounds: [-reach, -reach, 2 * reach, 2 * reach],
  paint,
});

/** Facing right. */
export const soldier = (side: Side, stride: number) =>
  square(`soldier ${side} ${stride}`, 24, (ctx) => {
    const { main, dark, light } = LIVERY[side];
    shape(ctx, oval(0, 6, 8, 3), SHADOW);
    line(ctx, stride ? 'M-2 1l-3 5M2 1l3 5' : 'M-1.5 1v5M1.5 1v5', INK, 3);
    if (side === 'player') {
      line(ctx, 'M6 2L10 -15', INK, 1.6);
      shape(ctx, 'M11 -20l-3 5l4 1Z', '#fff', 1);
      shape(ctx, oval(0, -2, 5.5, 5), main, 1.4);
      shape(ctx, oval(0.5, -10, 5.2), '#ffdcb4', 1.4);
      shape(ctx, 'M-5.5 -10.5a6 6.5 0 0 1 12 0Z', light, 1.4);
      shape(ctx, oval(3, -8.4, 0.9), INK);
      shape(ctx, oval(-3, -1, 3.8), dark, 1.2, '#fff');
    } else {
      shape(ctx, 'M-6 -10l-3 -9l7 6ZM6 -10l3 -9l-7 6Z', '#fff1d6', 1.3);
      shape(ctx, 'M-7 2L-6 -11L0 -14L6 -11L7 2L3 0L0 3L-3 0Z', main, 1.4);
      shape(ctx, 'M-2 -9l3 1.5l-3 1.5ZM6 -9l-3 1.5l3 1.5Z', '#fff6b0');
      shape(ctx, 'M7 -2l6 -9l0 8l-4 3Z', '#d7d9e6', 1.2);
    }
  });

/** Pointing right. */
export const routeMark = (owner: Owner) =>
  square(`mark ${owner}`, 9, (ctx) => {
    const path = owner === 'ai' ? 'M-5 -6L5 0L-5 6L-2 0Z' : oval(0, 0, 3.6);
    line(ctx, path, '#ffffffd0', 2.6);
    shape(ctx, path, LIVERY[owner].main);
  });

export const arrowhead = (owner: Owner) =>
  square(`arrowhead ${owner}`, 16, (ctx) =>
    shape(ctx, 'M-8 -11L12 0L-8 11Q-4 0 -8 -11Z', LIVERY[owner].main, 2, '#fff'),
  );

export const ring = (colour: string) => square(`ring ${colour}`, 50, (ctx) => line(ctx, oval(0, 0, 46), colour, 5));

export const dot = (colour: string) => square(`dot ${colour}`, 9, (ctx) => shape(ctx, oval(0, 0, 8), colour));

export const star = (colour: string) =>
  square(`star ${colour}`, 12, (ctx) => shape(ctx, 'M0 -11L3 -3L11 0L3 3L0 11L-3 3L-11 0L-3 -3Z', colour));

export const plus = square('plus', 9, (ctx) => {
  line(ctx, 'M-4 0H4M0 -4V4', '#1f7a45', 6);
  line(ctx, 'M-4 0H4M0 -4V4', '#d6ffd9', 3);
});

export const cross = square('cross', 18, (ctx) => {
  line(ctx, 'M-10 -10L10 10M10 -10L-10 10', '#fff', 10);
  line(ctx, 'M-10 -10L10 10M10 -10L-10 10', INK, 5);
});

/** One of a factory's level pips, filled in eighths. */
export const pip = (eighths: number) =>
  square(`pip ${eighths}`, 7, (ctx) => {
    shape(ctx, oval(0, 0, 5.5), INK);
    ctx.fillStyle = eighths === 8 ? '#ffd34d' : '#fff';
    ctx.moveTo(0, 0);
    ctx.arc(0, 0, 3.8, -Math.PI / 2, (eighths / 4 - 0.5) * Math.PI);
    ctx.fill();
  });

/** Its fingertip is the origin. */
export const hand = square('hand', 56, (ctx) => {
  const glove = 'M-5 3a5 5 0 0 1 10 0V17q5 -4 9 1q5 -3 8 2q7 -2 7 6V36q0 7 -4 13H1Q-8 40 -15 27q4 -7 10 1Z';
  shape(ctx, glove, '#fff', 2.5);
  line(ctx, 'M5 17v8M14 19v7M22 21v6', INK, 1.8);
});

export const wave = square('wave', 22, (ctx) => line(ctx, 'M-18 0q6 5 12 0q6 5 12 0q6 5 12 0', '#fff', 2.2));
