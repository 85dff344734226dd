// All that the page shows. Whatever changes it calls `redraw`.
import type { ComponentChildren } from 'preact';
import { messageOf } from '../../../core/foundation/errors.js';
import { TICK_RATE } from '../../../core/foundation/vocabulary.js';
import type { PlacedBox } from '../model/boxes.js';
import type { MoveFile } from '../model/document.js';
import { select } from '../model/edits.js';
import { type Edit, framesOf, History, type Work } from '../model/history.js';
import type { Picture } from './picture.js';

export type Tool = 'select' | 'boxes' | 'hurtboxes' | 'anchor';

/** What is not in the file, and so is not undone. */
export interface View {
  readonly tool: Tool;
  readonly showsOnionSkin: boolean;
  readonly showsGrid: boolean;
  /** Without one, the frame is fitted to the stage. */
  readonly camera: { readonly zoom: number; readonly x: number; readonly y: number } | undefined;
  readonly speed: number;
  /** Counts the presses of "Try it". */
  readonly tries: number;
}

const NOTICE_MS = 5000;

export class Session {
  readonly redraw: () => void;
  /** By the path that a file names, so that undoing a change of sheet brings back its picture. */
  readonly pictures = new Map<string, Picture>();
  name = 'moves.json';
  history: History | undefined;
  saved: MoveFile | undefined;
  view: View = { tool: 'boxes', showsOnionSkin: true, showsGrid: true, camera: undefined, speed: 1, tries: 0 };
  clipboard: readonly PlacedBox[] = [];
  notice: { readonly text: string; readonly isError: boolean } | undefined;
  dialog: ComponentChildren;
  #playing: number | undefined;

  constructor(redraw: () => void) {
    this.redraw = redraw;
  }

  /** Only while a file is open. */
  get work(): Work {
    return this.history!.work;
  }

  get picture(): Picture | undefined {
    return this.pictures.get(this.work.file.sheet.image);
  }

  get isDirty(): boolean {
    return this.history !== undefined && this.work.file !== this.saved;
  }

  get isPlaying(): boolean {
    return this.#playing !== undefined;
  }

  begin(file: MoveFile, isSaved: boolean): void {
    this.pause();
    this.history = new History(file);
    this.saved = isSaved ? this.work.file : undefined;
    this.look({ camera: undefined });
  }

  /** An edit that is refused says why. */
  edit(edit: Edit, gesture?: object): boolean {
    this.pause();
    try {
      this.history!.edit(edit, gesture);
      this.redraw();
      return true;
    } catch (error) {
      this.tell(messageOf(error), true);
      return false;
    }
  }

  travel(way: 'undo' | 'redo'): void {
    this.pause();
    this.history?.[way]();
    this.redraw();
  }

  look(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    this.redraw();
  }

  tell(text: string, isError = false): void {
    const notice = (this.notice = { text, isError });
    setTimeout(
      () => {
        if (this.notice === notice) this.notice = undefined;
        this.redraw();
      },
      isError ? 2 * NOTICE_MS : NOTICE_MS,
    );
    this.redraw();
  }

  /** Shows a dialog until it calls `answer`. */
  ask<Answer>(dialog: (answer: (value?: Answer) => void) => ComponentChildren): Promise<Answer | undefined> {
    this.pause();
    return new Promise((resolve) => {
      this.dialog = dialog((value) => {
        this.dialog = undefined;
        this.redraw();
        resolve(value);
      });
      this.redraw();
    });
  }

  pause(): void {
    if (this.#playing !== undefined) cancelAnimationFrame(this.#playing);
    this.#playing = undefined;
  }

  /** Loops the move, from the frame at the cursor. */
  togglePlay(): void {
    let [ticks, last] = [0, performance.now()];
    const play = (now: number) => {
      const frames = framesOf(this.work);
      ticks += (Math.min(now - last, 100) * TICK_RATE * this.view.speed) / 1000;
      last = now;
      let { frame } = this.work.cursor;
      for (; ticks >= frames[frame]!.ticks; frame = (frame + 1) % frames.length) ticks -= frames[frame]!.ticks;
      this.#playing = requestAnimationFrame(play);
      if (frame === this.work.cursor.frame) return;
      this.history!.edit(select({ frame }));
      this.redraw();
    };
    if (this.isPlaying) this.pause();
    else if (framesOf(this.work).length > 0) play(last);
    this.redraw();
  }
}
