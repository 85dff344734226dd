import { isFields } from '../content/schema-walk.js';
import { invalidArgument } from '../foundation/checks.js';
import { describeValue, formatPath } from '../foundation/errors.js';
import type { Arena } from '../run/arena.js';
import type { Command } from '../run/commands.js';
import type { AnyEncounter } from '../run/encounter.js';
import type { RunCoordinator } from '../run/run-coordinator.js';
import type { RunEvents } from '../run/run-events.js';

const DEFAULT_TICKS = 4;
const MOST_TICKS = 600;
const MOST_FIELDS = 20;
const FIELDS_IN_MESSAGE = 5;

/** A field of a snapshot that came out differently the second time. */
export interface DifferingField {
  /** Such as `now.encounter.fight.enemies[2].fighter.x`. */
  readonly path: string;
  /** The enemy that the field belongs to, if any. */
  readonly actorId: string | undefined;
  readonly first: unknown;
  readonly second: unknown;
}

/** In the order of the snapshot. Of two lists that differ in length, only the lengths are given. */
function* differingFields(
  first: unknown,
  second: unknown,
  path: readonly (string | number)[] = [],
  actorId?: string,
): Generator<DifferingField> {
  if (Array.isArray(first) && Array.isArray(second)) {
    if (first.length !== second.length)
      yield* differingFields(first.length, second.length, [...path, 'length'], actorId);
    else for (const [i, item] of first.entries()) yield* differingFields(item, second[i], [...path, i], actorId);
  } else if (isFields(first) && isFields(second)) {
    const { enemyId, serial } = first;
    const owner = typeof enemyId === 'string' && typeof serial === 'number' ? `${enemyId}#${serial}` : actorId;
    for (const key of new Set([...Object.keys(first), ...Object.keys(second)])) {
      yield* differingFields(first[key], second[key], [...path, key], owner);
    }
  } else if (first !== second) {
    yield { path: formatPath(path), actorId, first, second };
  }
}

/** A tick that came out differently when it was played again. */
export interface Desync {
  readonly tick: number;
  /** The first of them, up to 20. */
  readonly fields: readonly DifferingField[];
  readonly message: string;
}

/** A snapshot as text, as a save would hold it, and the command that led to it. */
interface Played {
  readonly command?: Command;
  readonly after: string;
}

function desyncBetween(tick: number, first: string, second: string): Desync | undefined {
  if (first === second) return undefined;
  const fields: DifferingField[] = [];
  for (const field of differingFields(JSON.parse(first), JSON.parse(second))) {
    if (fields.push(field) === MOST_FIELDS) break;
  }
  if (fields.length === 0) return undefined;
  const lines = fields.slice(0, FIELDS_IN_MESSAGE).map((field) => {
    const values = `was ${describeValue(field.first)}, then ${describeValue(field.second)}`;
    return `\n  ${field.path}${field.actorId ? ` (${field.actorId})` : ''} ${values}`;
  });
  const heading = `Tick ${tick} came out differently when played again, so something depends on state that is not saved:`;
  return { tick, fields, message: heading + lines.join('') };
}

/** Finds code that would break saves and replays, by rewinding the run and playing the same ticks again. */
export class SyncTest<E extends AnyEncounter = Arena> {
  readonly #run: RunCoordinator<AnyEncounter>;
  readonly #ticks: number;
  /** The first entry is where a check rewinds to. */
  #history: Played[] = [];

  /** @param options.ticks How far each check rewinds, from 1 to 600. The default is 4. */
  constructor(run: RunCoordinator<E>, { ticks = DEFAULT_TICKS }: { readonly ticks?: number } = {}) {
    if (!Number.isInteger(ticks) || ticks < 1 || ticks > MOST_TICKS)
      throw invalidArgument("A sync test's ticks", `a whole number from 1 to ${MOST_TICKS}`, ticks);
    if (!run?.encounter) throw invalidArgument("A sync test's run", 'a RunCoordinator with an encounter', run);
    if (!run.encounter.persistence)
      throw invalidArgument("A sync test's encounter.persistence", 'present', run.encounter.persistence);
    this.#run = run;
    this.#ticks = ticks;
    this.#startOver();
    run.on('dispatched', this.#onDispatched).on('state_ready', this.#startOver);
  }

  /**
   * Call it after every tick or frame. It plays again what has happened since the last call, and the few ticks before,
   * and publishes nothing. The run ends up in the state it was in, though its actors are new objects.
   */
  check(): Desync | undefined {
    const run = this.#run;
    const history = this.#history;
    if (history.length < 2 || run.phase === 'boot') return undefined;
    return run.events.silently(() => {
      const present = run.snapshot();
      const desync = this.#playAgain(history);
      if (desync) run.restore(present);
      this.#history = history.slice(desync ? -1 : -this.#ticks);
      return desync;
    });
  }

  dispose(): void {
    this.#run.off('dispatched', this.#onDispatched).off('state_ready', this.#startOver);
    this.#history = [];
  }

  #playAgain(history: readonly Played[]): Desync | undefined {
    const run = this.#run;
    for (const [i, { command, after }] of history.entries()) {
      if (i === 0) run.restore(JSON.parse(after));
      else run.dispatch(command!);
      const desync = desyncBetween(run.tick, after, this.#state());
      if (desync) return desync;
    }
    return undefined;
  }

  #state(): string {
    return JSON.stringify(this.#run.snapshot());
  }

  readonly #startOver = (): void => {
    this.#history = [{ after: this.#state() }];
  };

  readonly #onDispatched = ({ command }: RunEvents['dispatched']): void => {
    if (this.#history.push({ command, after: this.#state() }) > 2 * MOST_TICKS) this.#history.shift();
  };
}
