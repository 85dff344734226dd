// Every change to the file passes through `edit`. So every change can be undone, and the file is always one that a game
// would take.
import { type Draft, produce } from 'immer';
import type { FrameOptions } from '../../../core/combat/frames.js';
import { readMovePictures } from '../../../engine-plugin/moves/move-file.js';
import { type BoxRef, boxesOn, isSameBox } from './boxes.js';
import { checkAttacks, type MoveFile } from './document.js';

/** What is selected. */
export interface Cursor {
  readonly move: string | undefined;
  readonly frame: number;
  readonly box: BoxRef | undefined;
}

export interface Work {
  readonly file: MoveFile;
  readonly cursor: Cursor;
}

export type Edit = (work: Draft<Work>) => void;

export function moveOf<File extends Pick<MoveFile, 'attacks'>>({ file, cursor }: { file: File; cursor: Cursor }) {
  return cursor.move === undefined ? undefined : (file.attacks[cursor.move] as File['attacks'][string]);
}

export const framesOf = (work: Work): readonly FrameOptions[] => moveOf(work)?.frames ?? [];

export const spritesOf = ({ file, cursor }: Work): readonly number[] =>
  cursor.move !== undefined && Object.hasOwn(file.sprites, cursor.move) ? file.sprites[cursor.move]! : [];

/** Keeps the cursor on things that exist. */
function settle(work: Work): Work {
  return produce(work, (draft) => {
    const { file, cursor } = draft;
    if (cursor.move === undefined || !Object.hasOwn(file.attacks, cursor.move))
      cursor.move = Object.keys(file.attacks)[0];
    cursor.frame = Math.max(0, Math.min(cursor.frame, framesOf(draft).length - 1));
    if (!boxesOn(moveOf(draft), cursor.frame).some((each) => isSameBox(each, cursor.box))) cursor.box = undefined;
  });
}

export class History {
  #work: Work;
  #done: { before: Work; after: Work; gesture: unknown }[] = [];
  #undone: { before: Work; after: Work }[] = [];

  constructor(file: MoveFile) {
    this.#work = settle({ file, cursor: { move: undefined, frame: 0, box: undefined } });
  }

  get work(): Work {
    return this.#work;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /**
   * Throws, and changes nothing, if the result is not valid. An edit that only moves the cursor is no step.
   * @param gesture Edits in a row with the same one, as in a drag, are undone together.
   */
  edit(edit: Edit, gesture?: object): void {
    const before = this.#work;
    const after = settle(produce(before, edit));
    if (after.file !== before.file) {
      const changed = Object.entries(after.file.attacks).filter(([name, move]) => move !== before.file.attacks[name]);
      checkAttacks(Object.fromEntries(changed), 'That change');
      readMovePictures(after.file, 'That change');
      const last = this.#done.at(-1);
      if (gesture && last?.gesture === gesture) last.after = after;
      else this.#done.push({ before, after, gesture });
      this.#undone = [];
    }
    this.#work = after;
  }

  undo(): void {
    const step = this.#done.pop();
    if (!step) return;
    this.#undone.push(step);
    this.#work = step.before;
  }

  redo(): void {
    const step = this.#undone.pop();
    if (!step) return;
    this.#done.push({ ...step, gesture: undefined });
    this.#work = step.after;
  }
}
