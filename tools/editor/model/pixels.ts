// First guesses from where a sheet is opaque. The user sees each one, and can change it.
import type { SheetCell } from '../../../engine-plugin/moves/sheet.js';
import type { Edges } from './boxes.js';

type Pixels = Pick<ImageData, 'width' | 'height' | 'data'>;

const SMALLEST_GUESS = 8;

/** Which columns and rows of a rectangle have any paint. */
function paintIn({ width, height, data }: Pixels, area: SheetCell) {
  const columns = Array.from({ length: area.width }, () => false);
  const rows = Array.from({ length: area.height }, () => false);
  for (let y = 0; y < Math.min(area.height, height - area.y); y++) {
    for (let x = 0; x < Math.min(area.width, width - area.x); x++) {
      if (data[((area.y + y) * width + area.x + x) * 4 + 3]! > 0) columns[x] = rows[y] = true;
    }
  }
  return { columns, rows };
}

/** The smallest even division that cuts through no paint, and leaves no strip empty before the last painted one. */
function guessStep(painted: readonly boolean[]): number {
  for (let step = SMALLEST_GUESS; step < painted.length; step++) {
    if (painted.length % step !== 0) continue;
    const starts = Array.from({ length: painted.length / step }, (_, i) => i * step);
    const used = starts.filter((start) => start <= painted.lastIndexOf(true));
    const isWhole = starts.every((start) => !(painted[start - 1] && painted[start]));
    if (isWhole && used.length > 1 && used.every((start) => painted.slice(start, start + step).includes(true)))
      return step;
  }
  return painted.length;
}

export function guessFrameSize(pixels: Pixels) {
  const { columns, rows } = paintIn(pixels, { x: 0, y: 0, width: pixels.width, height: pixels.height });
  return { frameWidth: guessStep(columns), frameHeight: guessStep(rows) };
}

/** In the untrimmed frame. Nothing for an empty cell. */
export function paintedEdges(pixels: Pixels, cell: SheetCell): Edges | undefined {
  const { columns, rows } = paintIn(pixels, cell);
  const { left = 0, top = 0 } = cell;
  if (!rows.includes(true)) return undefined;
  return {
    left: left + columns.indexOf(true),
    top: top + rows.indexOf(true),
    right: left + columns.lastIndexOf(true) + 1,
    bottom: top + rows.lastIndexOf(true) + 1,
  };
}
