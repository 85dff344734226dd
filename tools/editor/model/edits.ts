// The edits, each made at the cursor. A move's `frames` and its `sprites` always change together.
import { castDraft, current, type Draft } from 'immer';
import type { AttackOptions } from '../../../core/combat/attack-options.js';
import type { HurtboxBox } from '../../../core/combat/boxes.js';
import type { FrameOptions } from '../../../core/combat/frames.js';
import { describeValue, ScabbardError } from '../../../core/foundation/errors.js';
import type { Point } from '../../../core/foundation/vocabulary.js';
import type { Box } from '../../../core/physics/shape.js';
import { anchorOf, type Sheet } from '../../../engine-plugin/moves/sheet.js';
import type { BoxList } from './boxes.js';
import type { MoveFile } from './document.js';
import { type Cursor, type Edit, moveOf, type Work } from './history.js';

/** `undefined` takes a field away. */
export type Changes<Options> = { readonly [Field in keyof Options]?: Options[Field] | undefined };

/** Numbers with which a new move already pushes and stuns the dummy. */
export const NEW_MOVE = { baseDamage: 10, knockback: 80, hitStunTicks: 16, blockStunTicks: 10 } as const;
const NEW_SHOT = {
  shape: { kind: 'circle', radius: 4 },
  offset: { x: 8, y: 0 },
  projectile: { speed: 240, lifeTicks: 45 },
} as const;
const NEW_FRAME_TICKS = 4;

/** A value that has not changed is left alone, so that it makes no step to undo. */
function assign(target: object | undefined, changes: object): void {
  if (!target) return;
  for (const [field, value] of Object.entries(changes)) {
    if (value === undefined) Reflect.deleteProperty(target, field);
    else if (JSON.stringify(value) !== JSON.stringify(Reflect.get(target, field))) Reflect.set(target, field, value);
  }
}

const frameOf = (work: Draft<Work>) => moveOf(work)?.frames?.[work.cursor.frame];

export const select =
  (cursor: Partial<Cursor>): Edit =>
  (work) =>
    void Object.assign(work.cursor, { box: undefined }, cursor);

export const replaceFile =
  (file: MoveFile): Edit =>
  (work) =>
    void (work.file = castDraft(file));

// Moves

const isTaken = ({ attacks, sprites }: MoveFile, name: string) =>
  name in attacks || name in sprites || name === 'prototype';

function freeName(file: MoveFile, stem: string): string {
  let name = stem;
  for (let number = 2; isTaken(file, name); number++) name = `${stem}${number}`;
  return name;
}

export const addMove =
  (cell: number): Edit =>
  (work) => {
    const move = freeName(work.file, 'attack');
    work.file.attacks[move] = { ...NEW_MOVE, frames: [{ ticks: NEW_FRAME_TICKS }] };
    work.file.sprites[move] = [cell];
    select({ move, frame: 0 })(work);
  };

export const duplicateMove: Edit = (work) => {
  const { file, cursor } = current(work);
  if (cursor.move === undefined) return;
  const move = freeName(file, cursor.move.replace(/(?<=\D)\d+$/, ''));
  work.file.attacks[move] = castDraft(file.attacks[cursor.move]!);
  assign(work.file.sprites, { [move]: file.sprites[cursor.move] });
  select({ move })(work);
};

function redirectCancels({ attacks }: Draft<MoveFile>, from: string, to: readonly string[]): void {
  for (const frame of Object.values(attacks).flatMap(({ frames = [] }) => frames)) {
    if (!frame.cancels?.includes(from)) continue;
    const cancels = frame.cancels.flatMap((name) => (name === from ? to : name));
    assign(frame, cancels.length > 0 ? { cancels } : { cancels: undefined, cancelsOn: undefined });
  }
}

export const renameMove =
  (to: string): Edit =>
  ({ file, cursor }) => {
    const from = cursor.move;
    if (from === undefined || from === to) return;
    if (to === '') throw new ScabbardError('INVALID_ARGUMENT', 'A move needs a name.');
    if (isTaken(file, to)) throw new ScabbardError('INVALID_ARGUMENT', `The name ${describeValue(to)} is taken.`);
    const renamed = <Value>(byName: Record<string, Value>) =>
      Object.fromEntries(Object.entries(byName).map(([name, value]) => [name === from ? to : name, value]));
    redirectCancels(file, from, [to]);
    [file.attacks, file.sprites, cursor.move] = [renamed(file.attacks), renamed(file.sprites), to];
  };

export const deleteMove: Edit = (work) => {
  const { file, cursor } = work;
  if (cursor.move === undefined) return;
  const names = Object.keys(file.attacks);
  const index = names.indexOf(cursor.move);
  delete file.attacks[cursor.move];
  delete file.sprites[cursor.move];
  redirectCancels(file, cursor.move, []);
  select({ move: names[index + 1] ?? names[index - 1], frame: 0 })(work);
};

export const changeMove =
  (changes: Changes<AttackOptions>): Edit =>
  (work) =>
    assign(moveOf(work), changes);

// Frames

/** Changes the rows of a move that has frames. If it has no sprites yet, each frame gets the first cell. */
function withRows(change: (frames: Draft<FrameOptions>[], cells: number[], at: number) => number): Edit {
  return (work) => {
    const frames = moveOf(work)?.frames;
    if (!frames) return;
    const cells = (work.file.sprites[work.cursor.move!] ??= frames.map(() => 0));
    select({ frame: change(frames, cells, work.cursor.frame) })(work);
  };
}

function insertFrame(make: (frame: FrameOptions) => FrameOptions, cell?: number): Edit {
  return withRows((frames, cells, at) => {
    frames.splice(at + 1, 0, castDraft(make(current(frames[at]!))));
    cells.splice(at + 1, 0, cell ?? cells[at]!);
    return at + 1;
  });
}

/** The body is seldom far from where it was a frame ago, so the hurtboxes come along. */
export const addFrame = (cell: number) =>
  insertFrame(({ hurtboxes }) => ({ ticks: NEW_FRAME_TICKS, ...(hurtboxes && { hurtboxes }) }), cell);

export const duplicateFrame = insertFrame((frame) => frame);

const removeRow = withRows((frames, cells, at) => {
  if (frames.length === 1)
    throw new ScabbardError('INVALID_ARGUMENT', 'A move needs a frame. Delete the move instead.');
  frames.splice(at, 1);
  cells.splice(at, 1);
  return at;
});

export const deleteFrame: Edit = (work) => {
  setLaunches(false)(work);
  removeRow(work);
};

export const moveFrame = (to: number) =>
  withRows((frames, cells, at) => {
    if (to === at || to < 0 || to >= frames.length) return at;
    frames.splice(to, 0, ...frames.splice(at, 1));
    cells.splice(to, 0, ...cells.splice(at, 1));
    return to;
  });

export const setSprite = (cell: number) =>
  withRows((_, cells, at) => {
    cells[at] = cell;
    return at;
  });

export const changeFrame =
  (changes: Changes<FrameOptions>): Edit =>
  (work) =>
    assign(frameOf(work), changes);

/** A move has a projectile exactly while a frame launches it, so the first and the last change both. */
export const setLaunches =
  (launches: boolean): Edit =>
  (work) => {
    const move = moveOf(work);
    assign(frameOf(work), { launches: launches || undefined });
    if (!move?.frames || move.summons) return;
    if (launches && !move.projectile) assign(move, NEW_SHOT);
    if (launches) work.cursor.box = { list: 'shot', index: 0 };
    if (move.frames.some((frame) => frame.launches)) return;
    assign(move, { projectile: undefined, shape: undefined, offset: undefined, rotation: undefined });
  };

// Boxes

export const addBoxes =
  (boxes: readonly { readonly list: BoxList; readonly box: Box }[]): Edit =>
  (work) => {
    const frame = frameOf(work);
    if (!frame) return;
    for (const { list: from, box } of boxes) {
      const list = from === 'shot' ? 'boxes' : from;
      work.cursor.box = { list, index: (frame[list] ??= []).push(castDraft(box)) - 1 };
    }
  };

export const changeBox =
  (changes: Changes<HurtboxBox>): Edit =>
  (work) => {
    const { box } = work.cursor;
    if (box) assign(box.list === 'shot' ? moveOf(work) : frameOf(work)?.[box.list]?.[box.index], changes);
  };

export const deleteBox: Edit = (work) => {
  const [{ box }, frame] = [work.cursor, frameOf(work)];
  if (!box || !frame) return;
  work.cursor.box = undefined;
  if (box.list === 'shot') return setLaunches(false)(work);
  frame[box.list]!.splice(box.index, 1);
  if (frame[box.list]!.length === 0) delete frame[box.list];
};

/** Every box stays on its pixels, so its offset changes. */
export const moveAnchor =
  (to: Point): Edit =>
  ({ file }) => {
    const from = anchorOf(file.sheet);
    if (from.x === to.x && from.y === to.y) return;
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    file.sheet.anchor = to;
    for (const move of Object.values(file.attacks)) {
      const inFrames = (move.frames ?? []).flatMap(({ boxes = [], hurtboxes = [] }) => [...boxes, ...hurtboxes]);
      for (const box of [...(move.shape ? [move] : []), ...(move.boxes ?? []), ...inFrames]) {
        box.offset = { x: (box.offset?.x ?? 0) + dx, y: (box.offset?.y ?? 0) + dy };
      }
    }
  };

// The sheet

export type Grid = Pick<Sheet, 'frameWidth' | 'frameHeight' | 'margin' | 'spacing'>;

export const changeGrid =
  ({ frameWidth, frameHeight, margin, spacing }: Grid): Edit =>
  ({ file }) =>
    assign(file.sheet, {
      frameWidth,
      frameHeight,
      margin: margin || undefined,
      spacing: spacing || undefined,
      cells: undefined,
    });
