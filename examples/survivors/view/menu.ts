// Shows one screen at a time over the game, and lets a key, a gamepad or a finger choose on it.
import type { Command } from '../controls.js';
import { byId, element } from './dom.js';

export interface Screen {
  readonly parade?: readonly HTMLElement[];
  readonly title: string;
  readonly story?: string;
  readonly tally?: readonly HTMLElement[];
  readonly choices: readonly { readonly label: readonly (Node | string)[]; readonly act: () => unknown }[];
  readonly note?: string;
  /** Whether the pause button takes its first choice. */
  readonly isPause?: boolean;
}

/** A screen opens under the player's thumb, so it takes no choice for this long. */
const GUARD_MS = 350;

export class Menu {
  readonly #root = byId('menu');
  readonly #onToggle: (isOpen: boolean) => void;
  #screen: Screen | undefined;
  #buttons: HTMLButtonElement[] = [];
  #readyAt = 0;

  constructor(onToggle: (isOpen: boolean) => void) {
    this.#onToggle = onToggle;
    // These keys come as commands, and must not click as well.
    const nav = this.#root.querySelector('nav')!;
    nav.onkeydown = nav.onkeyup = (event) => event.key !== 'Enter' && event.key !== ' ';
  }

  get isOpen(): boolean {
    return this.#screen !== undefined;
  }

  show(screen: Screen): void {
    const { parade = [], title, story = '', tally = [], choices, note = '', isPause } = (this.#screen = screen);
    this.#readyAt = performance.now() + (isPause ? 0 : GUARD_MS);
    this.#buttons = choices.map(({ label }, i) =>
      Object.assign(element('button', ...label), {
        onclick: () => this.#choose(i),
        onpointermove: () => this.#focus(i),
      }),
    );
    this.#root.querySelector('h1')!.textContent = title;
    this.#root.querySelector('nav')!.replaceChildren(...this.#buttons);
    byId('parade').replaceChildren(...parade);
    byId('story').textContent = story;
    byId('tally').replaceChildren(...tally);
    byId('note').textContent = note;
    this.#root.querySelector('a')!.hidden = note === '';
    this.#root.hidden = false;
    this.#focus(0);
    this.#onToggle(true);
  }

  obey(command: Command): void {
    const focused = Math.max(0, this.#buttons.indexOf(document.activeElement as HTMLButtonElement));
    if (command === 'previous') this.#focus(focused - 1);
    if (command === 'next') this.#focus(focused + 1);
    if (command === 'choose' && document.activeElement?.tagName !== 'A') this.#choose(focused);
    if (command === 'pause' && this.#screen?.isPause) this.#choose(0);
  }

  #focus(index: number): void {
    this.#buttons.at(index % this.#buttons.length)!.focus();
  }

  #choose(index: number): void {
    if (!this.#screen || performance.now() < this.#readyAt) return;
    const { act } = this.#screen.choices[index]!;
    this.#screen = undefined;
    this.#root.hidden = true;
    this.#onToggle(false);
    act();
  }
}
