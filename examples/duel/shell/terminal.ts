// Keys in, screens out. On a terminal the game has the whole window; in a pipe, screens follow one another as text.
import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { boardView } from './board-view.js';
import { cold, dim } from './ink.js';
import { helpPage, workingPage } from './pages.js';
import { questionView } from './question-view.js';
import type { Board, Question } from './table.js';

const ENTER_WINDOW = '\x1b[?1049h\x1b[?25l';
const LEAVE_WINDOW = '\x1b[?25h\x1b[?1049l';
const [HOME, CLEAR_LINE, CLEAR_BELOW] = ['\x1b[H', '\x1b[K', '\x1b[J'];
/** Lines above the key hints, so that all fits a window of 80 by 24. */
const PAGE_LINES = 23;

const hints = (...pairs: (readonly [string, string])[]) =>
  pairs.map(([key, use]) => `${cold(key)} ${dim(use)}`).join('   ');

export class Terminal {
  readonly #keys: AsyncIterator<unknown[]>;

  constructor() {
    const { stdin, stdout } = process;
    emitKeypressEvents(stdin);
    this.#keys = on(stdin, 'keypress', { close: ['end'] });
    if (stdin.isTTY) stdin.setRawMode(true);
    if (stdout.isTTY) stdout.write(ENTER_WINDOW);
  }

  close(): void {
    if (process.stdout.isTTY) process.stdout.write(LEAVE_WINDOW);
    process.stdin.destroy();
  }

  /** Shows a page until a key is pressed, and says whether the player is staying. */
  async read(page: readonly string[]): Promise<boolean> {
    this.#draw(page, hints(['Enter', 'go on'], ['q', 'quit']));
    return (await this.#nextKey()) !== 'quit';
  }

  /** The player's choice, or nothing if they leave. */
  async ask(board: Board, question: Question): Promise<string | undefined> {
    const { choices } = question;
    const isSpell = question.kind === 'spell';
    const move = isSpell ? (['1 2 3', 'swap'] as const) : ([`1-${choices.length} ↑↓`, 'choose'] as const);
    const keys = hints(move, ['Enter', isSpell ? 'cast' : 'confirm'], ['w', 'working'], ['?', 'help'], ['q', 'quit']);
    let cursor = 0;
    for (;;) {
      this.#draw([...boardView(board), ...questionView(board, question, cursor)], keys);
      const key = await this.#nextKey();
      if (key === 'return' || key === 'enter' || key === 'space') return choices[cursor];
      if (key === 'quit' || !(await this.#browse(key, board))) return undefined;
      cursor = moved(cursor, key, question);
    }
  }

  /** Shows the pages that a key asks for, if any, and says whether the player is staying. */
  async #browse(key: string, { workings }: Board): Promise<boolean> {
    if (key === '?') return this.read(helpPage());
    for (const [i, working] of key === 'w' ? workings.entries() : []) {
      if (!(await this.read(workingPage(working, `The core's working, ${i + 1} of ${workings.length}`)))) return false;
    }
    return true;
  }

  async #nextKey(): Promise<string> {
    const { done, value } = await this.#keys.next();
    if (done) return 'quit';
    const { name, sequence = '', ctrl } = value[1] as Key;
    return name === 'q' || (ctrl && (name === 'c' || name === 'd')) ? 'quit' : (name ?? sequence);
  }

  #draw(page: readonly string[], keys: string): void {
    if (!process.stdout.isTTY) return console.log(`${page.join('\n')}\n`);
    const lines = [...Array.from({ length: PAGE_LINES }, (_, i) => page[i] ?? ''), keys];
    process.stdout.write(HOME + lines.map((line) => ` ${line}${CLEAR_LINE}`).join('\n') + CLEAR_BELOW);
  }
}

function moved(cursor: number, key: string, { kind, choices: { length } }: Question): number {
  if (key === 'down' || key === 'right') return (cursor + 1) % length;
  if (key === 'up' || key === 'left') return (cursor + length - 1) % length;
  if (!/^[1-9]$/.test(key)) return cursor;
  // The spells are listed like binary numbers, with one bit for each pair of words.
  if (kind === 'spell') return cursor ^ (length >> Number(key));
  return Number(key) <= length ? Number(key) - 1 : cursor;
}
