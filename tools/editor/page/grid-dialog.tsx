import { useState } from 'preact/hooks';
import { cellCount, cellOf } from '../../../engine-plugin/moves/sheet.js';
import type { Grid } from '../model/edits.js';
import { Canvas } from './canvas.js';
import { Dialog } from './dialogs.js';
import { COLOURS } from './paint.js';
import type { Picture } from './picture.js';

const FIELDS = [
  ['frameWidth', 'Frame width', 1],
  ['frameHeight', 'Frame height', 1],
  ['margin', 'Margin', 0],
  ['spacing', 'Spacing', 0],
] as const;

/** More than this is a size that is half typed. */
export const MOST_CELLS = 4096;

export function GridDialog({
  picture,
  grid: first,
  answer,
}: {
  picture: Picture;
  grid: Grid;
  answer: (grid?: Grid) => void;
}) {
  const [texts, setTexts] = useState(FIELDS.map(([field]) => String(first[field] ?? 0)));
  const [frameWidth = 0, frameHeight = 0, margin = 0, spacing = 0] = texts.map(Number);
  const grid = { frameWidth, frameHeight, margin, spacing };
  const { bitmap } = picture;
  const sheet = { image: '', ...grid };
  const count = FIELDS.every(([field, , least]) => Number.isInteger(grid[field]) && grid[field] >= least)
    ? cellCount(sheet, bitmap)
    : 0;
  const isUsable = count > 0 && count <= MOST_CELLS;

  const paint = (context: CanvasRenderingContext2D, width: number, height: number) => {
    const fit = Math.min((width - 16) / bitmap.width, (height - 16) / bitmap.height);
    const zoom = fit > 1 ? Math.floor(fit) : fit;
    context.translate(Math.round((width - bitmap.width * zoom) / 2), Math.round((height - bitmap.height * zoom) / 2));
    context.drawImage(bitmap, 0, 0, bitmap.width * zoom, bitmap.height * zoom);
    context.strokeStyle = COLOURS.accent;
    for (let index = 0; isUsable && index < count; index++) {
      const cell = cellOf(sheet, bitmap, index)!;
      context.strokeRect(cell.x * zoom + 0.5, cell.y * zoom + 0.5, cell.width * zoom, cell.height * zoom);
    }
  };

  return (
    <Dialog title="Cut the sheet into frames" onCancel={() => answer()}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          answer(grid);
        }}
      >
        <Canvas class="grid-preview" label="The sheet, with its grid" paint={paint} />
        <div class="fields four">
          {FIELDS.map(([field, label, least], i) => (
            <label key={field}>
              <span>{label}</span>
              <input
                type="number"
                min={least}
                value={texts[i]}
                onInput={({ currentTarget }) => setTexts(texts.with(i, currentTarget.value))}
              />
            </label>
          ))}
        </div>
        <footer>
          <span class="quiet">
            {bitmap.width} × {bitmap.height} px, {count === 1 ? '1 frame' : `${count} frames`}
            {count > MOST_CELLS && `, but the most is ${MOST_CELLS}`}
          </span>
          <button type="button" onClick={() => answer()}>
            Cancel
          </button>
          <button class="primary" disabled={!isUsable}>
            Use this grid
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
