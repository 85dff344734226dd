import type { Owner } from '../../data/index.js';

export const INK = '#2b2640';
export const SHADOW = '#1d1a3a38';

/** Colour is never the only cue: the player's things are round, the AI's pointed, and nobody's square. */
export const LIVERY: Record<Owner, { readonly main: string; readonly dark: string; readonly light: string }> = {
  player: { main: '#2f7be8', dark: '#1e56b4', light: '#9fd0ff' },
  ai: { main: '#dc3a36', dark: '#a12230', light: '#ffb08a' },
  nobody: { main: '#6f6d7c', dark: '#55535f', light: '#d9d6cf' },
};

/** Fills an SVG path, and outlines it if given a width. */
export function shape(ctx: CanvasRenderingContext2D, path: string, fill: string, outline = 0, stroke = INK): void {
  const traced = new Path2D(path);
  ctx.fillStyle = fill;
  ctx.fill(traced);
  if (outline > 0) line(ctx, path, stroke, outline);
}

export function line(ctx: CanvasRenderingContext2D, path: string, colour: string, width: number): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke(new Path2D(path));
}

/** An ellipse, as an SVG path. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}
