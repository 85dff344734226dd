// The title screen, which is the pause menu too. Its buttons are HTML, so the mouse, Tab and Enter work by themselves.
import type { InputLatch } from 'excalibur-scabbard/hits';

type Mode = 'easy' | 'hard' | 'versus';

export class Menu {
  readonly #input: InputLatch;
  readonly #root = document.querySelector<HTMLElement>('#menu')!;
  readonly #resume = this.#root.querySelector<HTMLButtonElement>('[value=resume]')!;

  constructor(input: InputLatch, begin: (mode: Mode) => void) {
    this.#input = input;
    for (const button of this.#root.querySelectorAll('button')) {
      button.addEventListener('pointermove', () => button.focus());
      button.addEventListener('click', () => {
        if (button !== this.#resume) begin(button.value as Mode);
        this.#resume.hidden = false;
        this.#root.hidden = true;
      });
    }
    addEventListener('blur', () => this.#open());
    this.#open();
  }

  get isOpen(): boolean {
    return !this.#root.hidden;
  }

  /** Call it once a tick. */
  update(): void {
    const input = this.#input;
    if (!this.isOpen) return input.wasPressed('pause') ? this.#open() : undefined;
    if (input.wasPressed('pause') && !this.#resume.hidden) return this.#resume.click();
    const buttons = this.#buttons;
    const at = Math.max(
      0,
      buttons.findIndex((button) => button === document.activeElement),
    );
    const step = Number(input.wasPressed('next')) - Number(input.wasPressed('previous'));
    if (step !== 0) buttons.at((at + step) % buttons.length)!.focus();
    else if (input.wasPressed('choose')) buttons[at]!.click();
  }

  get #buttons(): HTMLButtonElement[] {
    return [...this.#root.querySelectorAll<HTMLButtonElement>('button:not([hidden])')];
  }

  #open(): void {
    if (this.isOpen) return;
    this.#root.hidden = false;
    this.#buttons[0]!.focus();
  }
}
