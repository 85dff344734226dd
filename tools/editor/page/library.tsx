// The left column: the file's moves, and the sprites that their frames can show.
import { cellCount } from '../../../engine-plugin/moves/sheet.js';
import { addFrame, select, setSprite } from '../model/edits.js';
import { spritesOf } from '../model/history.js';
import { phasesOf } from '../model/phases.js';
import { ActionButton } from './action-button.js';
import type { Files } from './files.js';
import { MOST_CELLS } from './grid-dialog.js';
import type { Session } from './session.js';
import { Thumbnail } from './thumbnail.js';

const keepFocus = (event: MouseEvent) => event.preventDefault();

export function Moves({ session, files }: { session: Session; files: Files }) {
  const { file, cursor } = session.work;
  const animations = Object.keys(file.sprites).filter((name) => !Object.hasOwn(file.attacks, name));
  const on = { session, files };
  return (
    <section class="moves panel" aria-label="Moves">
      <header>
        <h2>Moves</h2>
        <div class="group end">
          <ActionButton {...on} action="addMove" />
          <ActionButton {...on} action="duplicateMove" />
          <ActionButton {...on} action="deleteMove" />
        </div>
      </header>
      <div class="scroll">
        {Object.entries(file.attacks).map(([name, { frames = [] }]) => (
          <button
            key={name}
            class="move"
            aria-current={name === cursor.move}
            onMouseDown={keepFocus}
            onClick={() => session.edit(select({ move: name, frame: 0 }))}
          >
            <Thumbnail session={session} cell={file.sprites[name]?.[Math.max(0, phasesOf(frames).indexOf('active'))]} />
            <span class="name">{name}</span>
            <span class="figure" title="Ticks" aria-hidden>
              {frames.reduce((sum, { ticks }) => sum + ticks, 0) || ''}
            </span>
          </button>
        ))}
      </div>
      {animations.length > 0 && (
        <footer title="These are in the file's sprites, and have no frame data to edit">
          <span class="name">Animations: {animations.join(', ')}</span>
        </footer>
      )}
    </section>
  );
}

export function Sprites({ session, files }: { session: Session; files: Files }) {
  const { work, picture } = session;
  const used = spritesOf(work);
  const count = picture ? Math.min(MOST_CELLS, cellCount(work.file.sheet, picture.bitmap)) : 0;
  return (
    <section class="sprites panel" aria-label="Sheet">
      <header>
        <h2 title={work.file.sheet.image}>Sheet</h2>
        <button
          class="flat end"
          disabled={!picture}
          title="Change how the sheet is cut into frames"
          onClick={() => files.editGrid()}
        >
          {work.file.sheet.frameWidth} × {work.file.sheet.frameHeight}
        </button>
      </header>
      <div class="scroll cells">
        {Array.from({ length: count }, (_, cell) => (
          <button
            key={cell}
            class={used.includes(cell) ? 'used' : ''}
            aria-label={`Sprite ${cell}`}
            aria-current={cell === used[work.cursor.frame]}
            onMouseDown={keepFocus}
            onClick={({ shiftKey }) => session.edit(shiftKey ? addFrame(cell) : setSprite(cell))}
          >
            <Thumbnail session={session} cell={cell} />
            <span>{cell}</span>
          </button>
        ))}
      </div>
      <footer>Click to show it on this frame. Shift-click to add a frame.</footer>
    </section>
  );
}
