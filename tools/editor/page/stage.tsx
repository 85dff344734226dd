// The frame, enlarged, where boxes are drawn and dragged.
import { useRef, useState } from 'preact/hooks';
import { cellOf } from '../../../engine-plugin/moves/sheet.js';
import { framesOf, moveOf, spritesOf } from '../model/history.js';
import { ActionButton } from './action-button.js';
import { Canvas } from './canvas.js';
import type { Files } from './files.js';
import { paintStage } from './paint-stage.js';
import type { Session } from './session.js';
import { cameraOf, Pointer } from './stage-pointer.js';

/** Of wheel travel for one step, so that a trackpad does not race through them. */
const WHEEL_STEP = 50;

const HINTS = {
  select: 'Drag a box to move it. Alt-drag copies it.',
  boxes: 'Drag to draw a hitbox: where this frame hits.',
  hurtboxes: 'Drag to draw a hurtbox: where this frame can be hit.',
  anchor: "Click where the actor's position is. Boxes stay on their pixels.",
};

function troubleOf({ work, picture }: Session): string | undefined {
  const cell = spritesOf(work)[work.cursor.frame];
  if (!moveOf(work)) return 'There are no moves yet. Add one on the left.';
  if (framesOf(work).length === 0) return 'This attack has no frame data. Its options are on the right.';
  if (cell === undefined) return 'This move has no sprites. Click one in the sheet.';
  if (picture && !cellOf(work.file.sheet, picture.bitmap, cell)) return `The sheet has no cell ${cell}. Click another.`;
  return undefined;
}

export function Stage({ session, files }: { session: Session; files: Files }) {
  const [pixel, setPixel] = useState('');
  const wheel = useRef(0);
  const { image } = session.work.file.sheet;
  const trouble = troubleOf(session);
  const on = { session, files };
  return (
    <section class="stage panel" aria-label="Stage">
      <header>
        <div class="group">
          <ActionButton {...on} action="select" />
          <ActionButton {...on} action="boxes" showsName />
          <ActionButton {...on} action="hurtboxes" showsName />
          <ActionButton {...on} action="anchor" />
        </div>
        <div class="group end">
          <ActionButton {...on} action="onion" />
          <ActionButton {...on} action="grid" />
          <ActionButton {...on} action="fit" />
        </div>
      </header>
      <div class="view">
        <Canvas
          label="The frame and its boxes"
          paint={(context, width, height) => {
            const camera = cameraOf(session, width, height);
            context.canvas.dataset.camera = `${camera.x} ${camera.y} ${camera.zoom}`;
            paintStage(context, session, camera, width, height);
          }}
          shows={[session.work, session.view, session.picture, session.isPlaying]}
          onPointerDown={(event) => new Pointer(session, event.currentTarget).press(event)}
          onPointerMove={(event) => {
            const pointer = new Pointer(session, event.currentTarget);
            const { x, y } = pointer.inFrame(event);
            if (event.buttons === 0) event.currentTarget.style.cursor = pointer.cursor(event);
            setPixel(`${Math.floor(x)}, ${Math.floor(y)}`);
          }}
          onPointerLeave={() => setPixel('')}
          onContextMenu={(event) => event.preventDefault()}
          onWheel={(event) => {
            event.preventDefault();
            wheel.current += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
            if (Math.abs(wheel.current) < WHEEL_STEP) return;
            new Pointer(session, event.currentTarget).zoom(event, -Math.sign(wheel.current));
            wheel.current = 0;
          }}
        />
        {session.picture || files.isLoading ? (
          trouble && <p class="trouble">{trouble}</p>
        ) : (
          <p class="trouble">
            <span>The sprite sheet {image} is not open.</span>
            <button class="primary" onClick={() => files.pick()}>
              Choose the image
            </button>
          </p>
        )}
      </div>
      <footer>
        <span>{HINTS[session.view.tool]}</span>
        <span class="figure">{pixel}</span>
      </footer>
    </section>
  );
}
