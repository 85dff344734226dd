// What the pointer does on the stage: it draws, moves and resizes boxes, pans and zooms. Edges snap to the sprite's pixels.
import type { Point } from '../../../core/foundation/vocabulary.js';
import { anchorOf } from '../../../engine-plugin/moves/sheet.js';
import { boxesOn, contains, edgesOf, isSameBox, type PlacedBox, rectangle } from '../model/boxes.js';
import { addBoxes, changeBox, moveAnchor, select } from '../model/edits.js';
import { moveOf } from '../model/history.js';
import { drag } from './drag.js';
import { type Camera, handlesOf } from './paint-stage.js';
import type { Session } from './session.js';

const ZOOMS = [0.125, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32, 48];
const PADDING = 16;
const GRIP = 6;

export function cameraOf({ view, work }: Session, width: number, height: number): Camera {
  const { frameWidth, frameHeight } = work.file.sheet;
  const fit = Math.min((width - 2 * PADDING) / frameWidth, (height - 2 * PADDING) / frameHeight);
  const { zoom, x, y } = view.camera ?? { zoom: ZOOMS.findLast((each) => each <= fit) ?? ZOOMS[0]!, x: 0, y: 0 };
  return {
    zoom,
    x: Math.round(x + (width - frameWidth * zoom) / 2),
    y: Math.round(y + (height - frameHeight * zoom) / 2),
  };
}

/** The pointer on one canvas. Its points are in the sprite's pixels, from the anchor. */
export class Pointer {
  readonly #session: Session;
  readonly #canvas: HTMLElement;

  constructor(session: Session, canvas: HTMLElement) {
    this.#session = session;
    this.#canvas = canvas;
  }

  get #camera(): Camera {
    return cameraOf(this.#session, this.#canvas.clientWidth, this.#canvas.clientHeight);
  }

  inFrame({ clientX, clientY }: MouseEvent): Point {
    const [{ left, top }, { x, y, zoom }] = [this.#canvas.getBoundingClientRect(), this.#camera];
    return { x: (clientX - left - x) / zoom, y: (clientY - top - y) / zoom };
  }

  at(event: MouseEvent, snap = (value: number) => value): Point {
    const [{ x, y }, anchor] = [this.inFrame(event), anchorOf(this.#session.work.file.sheet)];
    return { x: snap(x) - anchor.x, y: snap(y) - anchor.y };
  }

  /** What a press would take hold of. While a drawing tool is out, only the selected box can be dragged. */
  under(event: MouseEvent) {
    const { work, view } = this.#session;
    const [point, boxes] = [this.at(event), boxesOn(moveOf(work), work.cursor.frame)];
    const selected = boxes.find((each) => isSameBox(each, work.cursor.box));
    const reach = GRIP / this.#camera.zoom;
    const handle =
      selected &&
      handlesOf(selected.box).find(({ x, y }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= reach);
    const top = boxes.findLast(({ box }) => contains(box, point));
    const isOnSelected = selected && (handle ?? contains(selected.box, point));
    return { top, side: handle?.side, held: isOnSelected ? selected : view.tool === 'select' ? top : undefined };
  }

  cursor(event: MouseEvent): string {
    const { tool } = this.#session.view;
    const { side, held } = this.under(event);
    if (tool === 'anchor' || !held) return tool === 'select' ? 'default' : 'crosshair';
    return side ? `${['n', '', 's'][side.y + 1]}${['w', '', 'e'][side.x + 1]}-resize` : 'move';
  }

  press(down: PointerEvent): void {
    const session = this.#session;
    const { tool } = session.view;
    if (down.button !== 0) return this.#pan(down);
    if (tool === 'anchor') return this.#placeAnchor(down);
    const { top, side, held } = this.under(down);
    session.edit(select({ box: held && { list: held.list, index: held.index } }));
    const onClick = (hasMoved: boolean) => {
      if (!hasMoved && !side) session.edit(select({ box: top && { list: top.list, index: top.index } }));
    };
    if (held) drag(down, side ? this.#resize(held, side) : this.#move(down, held), onClick);
    else if (tool === 'select') this.#pan(down);
    else drag(down, this.#draw(down, tool), onClick);
  }

  zoom(event: MouseEvent, steps: number): void {
    const { zoom: from } = this.#camera;
    const zoom = ZOOMS[ZOOMS.indexOf(from) + steps] ?? from;
    const [point, { frameWidth, frameHeight }] = [this.inFrame(event), this.#session.work.file.sheet];
    const { x = 0, y = 0 } = this.#session.view.camera ?? {};
    const shift = from - zoom;
    this.#session.look({
      camera: { zoom, x: x + (point.x - frameWidth / 2) * shift, y: y + (point.y - frameHeight / 2) * shift },
    });
  }

  #pan(down: PointerEvent): void {
    const [{ zoom }, { x = 0, y = 0 }] = [this.#camera, this.#session.view.camera ?? {}];
    drag(down, ({ clientX, clientY }) =>
      this.#session.look({ camera: { zoom, x: x + clientX - down.clientX, y: y + clientY - down.clientY } }),
    );
  }

  #placeAnchor(down: PointerEvent): void {
    const place = (event: PointerEvent) => {
      const { x, y } = this.inFrame(event);
      this.#session.edit(moveAnchor({ x: Math.round(x), y: Math.round(y) }), down);
    };
    place(down);
    drag(down, place);
  }

  /** Like a marquee, it covers both the pixel where it began and the one under the pointer. */
  #draw(down: PointerEvent, list: 'boxes' | 'hurtboxes') {
    const from = this.at(down, Math.floor);
    return (event: PointerEvent) => {
      const to = this.at(event, Math.floor);
      const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
      const box = rectangle({ left, top, right: Math.max(from.x, to.x) + 1, bottom: Math.max(from.y, to.y) + 1 });
      this.#session.edit(this.#session.work.cursor.box ? changeBox(box) : addBoxes([{ list, box }]), down);
    };
  }

  #move(down: PointerEvent, held: PlacedBox) {
    const [from, { x = 0, y = 0 }] = [this.at(down), held.box.offset ?? {}];
    let isToCopy = down.altKey;
    return (event: PointerEvent) => {
      const to = this.at(event);
      if (isToCopy) this.#session.edit(addBoxes([held]), down);
      isToCopy = false;
      this.#session.edit(
        changeBox({ offset: { x: x + Math.round(to.x - from.x), y: y + Math.round(to.y - from.y) } }),
        down,
      );
    };
  }

  #resize({ box }: PlacedBox, side: Point) {
    const [{ left, top, right, bottom }, gesture] = [edgesOf(box), {}];
    return (event: PointerEvent) => {
      const { x, y } = this.at(event, Math.round);
      const edges = {
        left: side.x < 0 ? Math.min(x, right - 1) : left,
        right: side.x > 0 ? Math.max(x, left + 1) : right,
        top: side.y < 0 ? Math.min(y, bottom - 1) : top,
        bottom: side.y > 0 ? Math.max(y, top + 1) : bottom,
      };
      this.#session.edit(changeBox(rectangle(edges)), gesture);
    };
  }
}
