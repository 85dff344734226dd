// The last runs, kept apart from the save so that they can never cost it its place. The model keeps whatever the
// storage has no room for, until the page is closed.
import { type SaveStorage, ScabbardError } from 'excalibur-scabbard/core';
import * as z from 'zod';
import type { Model } from '../model/model.js';
import { MOST_PAST_RUNS, type PastRun, pastRunSchema, shrinking } from '../model/past-runs.js';
import { messageOf } from './messenger.js';

export const HISTORY_NAME = 'tallow.history';

const UNREADABLE = 'The stored history is damaged, or from a newer Tallow. No run is added to it until you clear it.';
const SHORT =
  "The browser's storage is short, so the oldest replays and runs here will be gone when you close the page.";

const historySchema = z.object({ version: z.literal(1), runs: z.array(pastRunSchema).max(MOST_PAST_RUNS) });

const textOf = (runs: readonly PastRun[]) => JSON.stringify({ version: 1, runs });
const isFull = (error: unknown) => error instanceof ScabbardError && error.code === 'STORAGE_FULL';

/** Nothing if the text cannot be read. */
function runsIn(text: string | undefined): readonly PastRun[] | undefined {
  try {
    return text === undefined ? [] : historySchema.parse(JSON.parse(text)).runs;
  } catch {
    return undefined;
  }
}

export class HistoryShelf {
  readonly #model: Model;
  readonly #storage: SaveStorage;
  /** The text that this tab last read or wrote. */
  #seen: string | undefined;

  constructor(model: Model, storage: SaveStorage) {
    this.#model = model;
    this.#storage = storage;
  }

  /** Takes up what is stored, if another tab has changed it. */
  async load(): Promise<void> {
    const text = await this.#storage.read(HISTORY_NAME).catch(() => this.#seen);
    if (text === this.#seen) return;
    this.#seen = text;
    const runs = runsIn(text);
    if (runs) this.#model.pastRuns.set(runs);
    this.#model.historyWarning.set(runs ? undefined : UNREADABLE);
  }

  async add(run: PastRun): Promise<void> {
    await this.load();
    this.#model.pastRuns.update((runs) => [run, ...runs].slice(0, MOST_PAST_RUNS));
    if (runsIn(this.#seen)) await this.#store();
  }

  async clear(): Promise<void> {
    await this.load();
    this.#model.pastRuns.set([]);
    await this.#store();
  }

  /** The same storage, but a write that finds it full takes its room from the history. */
  get givingWay(): SaveStorage {
    const storage = this.#storage;
    return {
      read: (name) => storage.read(name),
      write: (name, text, expected) => this.#makeRoomFor(() => storage.write(name, text, expected)),
      copy: (from, to) => this.#makeRoomFor(() => storage.copy(from, to)),
    };
  }

  async #store(): Promise<void> {
    const { pastRuns, historyWarning } = this.#model;
    for (const runs of [pastRuns.value, ...shrinking(pastRuns.value)]) {
      try {
        await this.#write(textOf(runs));
        return historyWarning.set(runs === pastRuns.value ? undefined : SHORT);
      } catch (error) {
        historyWarning.set(`These runs will be gone when you close the page. ${messageOf(error)}`);
        if (!isFull(error)) return;
      }
    }
  }

  async #makeRoomFor<T>(write: () => Promise<T>): Promise<T> {
    try {
      return await write();
    } catch (error) {
      if (!isFull(error)) throw error;
    }
    await this.load();
    const whole = this.#seen;
    if (whole === undefined) return write();
    const stored = runsIn(whole);
    for (const runs of stored ? shrinking(stored) : [[]]) {
      try {
        await this.#write(textOf(runs));
        const written = await write();
        this.#model.historyWarning.set(SHORT);
        return written;
      } catch (error) {
        if (!isFull(error)) break;
      }
    }
    // It was not enough, so nothing is given up.
    await this.#write(whole);
    return write();
  }

  async #write(text: string): Promise<void> {
    if (!(await this.#storage.write(HISTORY_NAME, text, this.#seen))) throw new Error('Another tab is writing them.');
    this.#seen = text;
  }
}
