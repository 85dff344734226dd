export type Pen = CanvasRenderingContext2D;

export const INK = '#14121f';

function finish(pen: Pen, fill: string, isOutlined: boolean): void {
  Object.assign(pen, { fillStyle: fill, strokeStyle: INK, lineWidth: 3 });
  if (isOutlined) pen.stroke();
  pen.fill();
}

export function oval(
  pen: Pen,
  fill: string,
  [x, y, rx, ry = rx]: [number, number, number, number?],
  isOutlined = true,
) {
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  finish(pen, fill, isOutlined);
}

export function slab(pen: Pen, fill: string, box: [number, number, number, number, number], isOutlined = true) {
  pen.beginPath();
  pen.roundRect(...box);
  finish(pen, fill, isOutlined);
}

/** @param points x, y, x, y and so on. */
function trace(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i]!, points[i + 1]!);
}

export function polygon(pen: Pen, fill: string, points: readonly number[], isOutlined = true): void {
  trace(pen, points);
  pen.closePath();
  finish(pen, fill, isOutlined);
}

export function line(pen: Pen, strokeStyle: string, lineWidth: number, points: readonly number[]): void {
  trace(pen, points);
  Object.assign(pen, { strokeStyle, lineWidth }).stroke();
}

/** Round the origin. */
export function arc(pen: Pen, strokeStyle: string, lineWidth: number, radius: number, from = 0, to = 2 * Math.PI) {
  pen.beginPath();
  pen.arc(0, 0, radius, from, to);
  Object.assign(pen, { strokeStyle, lineWidth }).stroke();
}

export function write(pen: Pen, fillStyle: string, size: number, text: string, x: number, y: number): void {
  const font = `bold ${size}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle, font, strokeStyle: INK, lineWidth: 3, textAlign: 'center' });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Draws with the origin at a place. */
export function at(pen: Pen, { x, y }: { x: number; y: number }, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}
