// A run or a replay that was made without `descentPack` is played without it. An engine has one set of packs for life,
// so the page loads again to change them, and takes along what the player had asked for.
import type { Pack, Replay, SaveStorage } from 'excalibur-scabbard/core';
import * as z from 'zod';
import type { RunPlan } from '../model/seeds.js';
import { SAVE_NAME } from './saves.js';

const ERRAND_KEY = 'tallow.errand';
export const LATER_PACK = 'descent';

/** What a page does once it has loaded again. */
export interface Errand {
  /** Begins this run. */
  readonly plan?: RunPlan;
  /** Shows this replay, and leaves the save alone. */
  readonly replay?: Replay;
  /** Says why that replay could not be shown. */
  readonly problem?: string;
}

interface MadeWith {
  readonly packs: readonly { readonly id: string }[];
}

const saveWithRun = z.object({ packs: z.array(z.object({ id: z.string() })), state: z.object({ run: z.object({}) }) });

/** Nothing for a save that has no run or cannot be read. Loading it tells the player what is wrong. */
function packsOfStoredRun(storage: SaveStorage): Promise<MadeWith | undefined> {
  return storage
    .read(SAVE_NAME)
    .then((text) => saveWithRun.parse(JSON.parse(text!)))
    .catch(() => undefined);
}

function dependenciesOf({ manifest }: Pack): readonly string[] {
  const named = manifest?.dependencies ?? [];
  return Array.isArray(named) ? named : Object.keys(named);
}

/** A page whose storage is blocked cannot have been given one. */
function takeErrand(): Errand {
  try {
    const text = sessionStorage.getItem(ERRAND_KEY);
    sessionStorage.removeItem(ERRAND_KEY);
    return JSON.parse(text ?? '{}');
  } catch {
    return {};
  }
}

/** The packs that this page plays with. */
export class Edition {
  readonly packs: readonly Pack[];
  readonly errand: Errand;
  readonly #all: readonly Pack[];

  private constructor(all: readonly Pack[], errand: Errand, record: MadeWith | undefined) {
    this.#all = all;
    this.errand = errand;
    this.packs = this.#packsFor(record);
  }

  /** @param all The bundled packs and the mods. */
  static async open(storage: SaveStorage, all: readonly Pack[]): Promise<Edition> {
    const errand = takeErrand();
    return new Edition(all, errand, errand.plan ? undefined : (errand.replay ?? (await packsOfStoredRun(storage))));
  }

  /** Whether these are the packs for a replay, or without one, for a new run. */
  suits(replay?: Replay): boolean {
    return this.#packsFor(replay).length === this.packs.length;
  }

  reopen(errand: Errand = {}): void {
    sessionStorage.setItem(ERRAND_KEY, JSON.stringify(errand));
    location.reload();
  }

  #packsFor(record: MadeWith | undefined): readonly Pack[] {
    const isNeeded =
      !record ||
      record.packs.some(({ id }) => id === LATER_PACK) ||
      this.#all.some((pack) => dependenciesOf(pack).includes(LATER_PACK));
    return this.#all.filter(({ manifest }) => isNeeded || manifest?.id !== LATER_PACK);
  }
}
