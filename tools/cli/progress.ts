import { decimal } from '../simulator/figures.js';

const BAR_CELLS = 24;
const REDRAW_MS = 100;
/** Where there is no terminal, as in a CI log, a line now and then stands in for the bar. */
const LOG_MS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

interface Output {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

/** A progress bar on stderr. Work that is over at once shows none. */
export class Progress {
  readonly #total: number;
  readonly #unit: string;
  readonly #output: Output;
  readonly #startedAt = performance.now();
  #shownAt = this.#startedAt;
  #done = 0;

  constructor(total: number, unit: string, output: Output = process.stderr) {
    this.#total = total;
    this.#unit = unit;
    this.#output = output;
  }

  get seconds(): number {
    return (performance.now() - this.#startedAt) / 1000;
  }

  advance(note = ''): void {
    this.#done++;
    const { isTTY, columns } = this.#output;
    if (performance.now() - this.#shownAt < (isTTY ? REDRAW_MS : LOG_MS)) return;
    this.#shownAt = performance.now();

    const secondsLeft = (this.seconds * (this.#total - this.#done)) / this.#done;
    const left = secondsLeft < 100 ? `${Math.ceil(secondsLeft)} s` : `${decimal(secondsLeft / 60)} min`;
    const count = `${decimal(this.#done)} of ${decimal(this.#total)} ${this.#unit}`;
    const line = [count, note, `${left} left`].filter(Boolean).join(', ');
    const bar = '█'.repeat(Math.floor((BAR_CELLS * this.#done) / this.#total)).padEnd(BAR_CELLS, '░');
    this.#output.write(isTTY ? CLEAR_LINE + `${bar} ${line}`.slice(0, (columns || Infinity) - 1) : `${line}\n`);
  }

  finish(): void {
    if (this.#output.isTTY) this.#output.write(CLEAR_LINE);
  }
}
