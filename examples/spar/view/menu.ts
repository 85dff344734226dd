// The title screen, which is the pause menu too. Its buttons are HTML, so the mouse, Tab and Enter work by themselves.
import type { InputLatch } from 'excalibur-scabbard/hits';
import { find } from './page.js';

type Mode = 'easy' | 'hard' | 'versus' | 'online';

/** Lets the game's keys and a gamepad work the buttons of a panel. Call it once a tick. */
export function workButtons(panel: HTMLElement, input: InputLatch): void {
  const buttons = [...panel.querySelectorAll<HTMLButtonElement>('button:not([hidden])')];
  const at = Math.max(
    0,
    buttons.findIndex((button) => button === document.activeElement),
  );
  const step = Number(input.wasPressed('next')) - Number(input.wasPressed('previous'));
  if (step !== 0) buttons.at((at + step) % buttons.length)!.focus();
  else if (input.wasPressed('choose')) buttons[at]!.click();
}

export class Menu {
  readonly #input: InputLatch;
  readonly #root = find('#menu');
  readonly #resume = find('[value=resume]');

  constructor(input: InputLatch, begin: (mode: Mode) => void) {
    this.#input = input;
    for (const button of this.#root.querySelectorAll('button')) {
      button.addEventListener('pointermove', () => button.focus());
      button.addEventListener('click', () => {
        if (button !== this.#resume) begin(button.value as Mode);
        this.close();
      });
    }
  }

  get isOpen(): boolean {
    return !this.#root.hidden;
  }

  /** Call it once a tick. */
  update(): void {
    const isToggled = this.#input.wasPressed('pause');
    if (!this.isOpen) return isToggled ? this.open() : undefined;
    if (isToggled && !this.#resume.hidden) this.close();
    else workButtons(this.#root, this.#input);
  }

  open(): void {
    if (this.isOpen) return;
    this.#root.hidden = false;
    find('button:not([hidden])', this.#root).focus();
  }

  /** With no game to go back to. */
  openAsTitle(): void {
    this.#resume.hidden = true;
    this.open();
  }

  close(): void {
    this.#resume.hidden = false;
    this.#root.hidden = true;
  }
}
