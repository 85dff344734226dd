import type { AttackOptions } from '../../../core/combat/attack-options.js';
import { anchorOf } from '../../../engine-plugin/moves/sheet.js';
import { boxesOn } from '../model/boxes.js';
import { Canvas } from './canvas.js';
import { COLOURS, paintBox } from './paint.js';
import type { Session } from './session.js';

interface Props {
  readonly session: Session;
  readonly cell: number | undefined;
  /** To show the boxes of one of its frames. */
  readonly move?: AttackOptions | undefined;
  readonly frame?: number;
}

export function Thumbnail({ session, cell, move, frame = 0 }: Props) {
  const { picture } = session;
  const { sheet } = session.work.file;
  const paint = (context: CanvasRenderingContext2D, width: number, height: number) => {
    const zoom = Math.min(width / sheet.frameWidth, height / sheet.frameHeight);
    const anchor = anchorOf(sheet);
    context.imageSmoothingEnabled = zoom * devicePixelRatio < 1;
    context.translate(width / 2, height / 2);
    context.scale(zoom, zoom);
    context.translate(anchor.x - sheet.frameWidth / 2, anchor.y - sheet.frameHeight / 2);
    picture?.draw(context, sheet, cell);
    for (const { list, box } of boxesOn(move, frame)) paintBox(context, box, COLOURS[list], zoom);
  };
  return <Canvas class="thumbnail" label="" aria-hidden paint={paint} shows={[picture, sheet, cell, move, frame]} />;
}
