// A chain of hashes. The journal holds only its tip, so it costs the same after a million entries as after one;
// whoever wants the history keeps the entries, and checks them by admitting them to a fresh journal.
import { invalidArgument, requireCount } from '../foundation/checks.js';
import { hashOf } from '../foundation/hash.js';

/** The latest position of a journal: all that is needed to resume it. */
export interface JournalPosition {
  /** How many entries have been admitted. */
  readonly epoch: number;
  /** A hash of the starting head and of every entry since. It serves audit and replay; it is no signature. */
  readonly head: string;
}

/** An entry proposed for a journal. */
export interface JournalEntry {
  /** The epoch that the entry would begin: the journal's, plus one. */
  readonly epoch: number;
  /** The head that the entry's author last saw. */
  readonly parent: string;
  /** Any JSON value. The order of an object's keys does not matter. */
  readonly payload: unknown;
}

/** A journal's answer to an entry, with the journal's position afterwards. */
export interface JournalAdmission extends JournalPosition {
  readonly verdict: 'APPEND' | 'HOLD';
  /**
   * Why the entry was rejected, or null. A retry has the wrong epoch; an entry from another history, the wrong parent.
   */
  readonly reason: 'wrong_epoch' | 'wrong_parent' | null;
  /** The head that this entry leads to, whether or not it was admitted. */
  readonly proposedHead: string;
}

const FIRST_HEAD = '0000000000000000';

function requireHead(value: string, name: string): string {
  if (typeof value === 'string' && value !== '') return value;
  throw invalidArgument(name, 'some text', value);
}

/** An append-only chain, in which nothing happens twice and nothing happens out of order. */
export class Journal implements JournalPosition {
  #epoch: number;
  #head: string;

  /** @param position Where to resume. A new chain may start from any head, such as a hash of what it is about. */
  constructor({ epoch = 0, head = FIRST_HEAD }: Partial<JournalPosition> = {}) {
    this.#epoch = requireCount(epoch, "A journal's epoch");
    this.#head = requireHead(head, "A journal's head");
  }

  get epoch(): number {
    return this.#epoch;
  }

  get head(): string {
    return this.#head;
  }

  /** Appends the entry if its epoch is the next one and its parent is the head. Otherwise nothing changes. */
  admit({ epoch, parent, payload }: JournalEntry): JournalAdmission {
    requireCount(epoch, "An entry's epoch");
    requireHead(parent, "An entry's parent");
    const proposedHead = hashOf([epoch, parent, payload]);
    const reason = this.#objectionTo(epoch, parent);
    if (!reason) {
      this.#epoch = epoch;
      this.#head = proposedHead;
    }
    return { verdict: reason ? 'HOLD' : 'APPEND', reason, proposedHead, ...this.snapshot() };
  }

  /** Appends a payload as the next entry, for the journal's owner. */
  append(payload: unknown): JournalAdmission {
    return this.admit({ epoch: this.#epoch + 1, parent: this.#head, payload });
  }

  /** The position as plain data, from which `new Journal(position)` continues. */
  snapshot(): JournalPosition {
    return { epoch: this.#epoch, head: this.#head };
  }

  #objectionTo(epoch: number, parent: string): JournalAdmission['reason'] {
    if (epoch !== this.#epoch + 1) return 'wrong_epoch';
    return parent === this.#head ? null : 'wrong_parent';
  }
}
