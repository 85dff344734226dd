// The HTML of online play: a notice while there is no match, and the connection's figures while there is one.
import type { InputLatch } from 'excalibur-scabbard/hits';
import type { Visit } from '../online/visit.js';
import { workButtons } from './menu.js';
import { figuresOf, type Notice, noticeOf, warningOf } from './online-words.js';
import { find, write } from './page.js';

/** Figures that changed on every tick could not be read. */
const TICKS_BETWEEN_FIGURES = 20;
/** Slash also chooses, so a notice that breaks into a fight ignores it for a moment. */
const TICKS_TO_READ = 90;
/** A player who came by a link has not seen the controls in the menu. */
const TICKS_WITH_KEYS = 480;

export class Lobby {
  readonly #input: InputLatch;
  readonly #root = find('#lobby');
  readonly #link = find<HTMLInputElement>('#lobby input');
  readonly #copy = find('#copy');
  readonly #rejoin = find('#rejoin');
  /** Since the notice last changed. */
  #ticks = 0;

  constructor(input: InputLatch, actions: { rejoin(): void; leave(): void }) {
    this.#input = input;
    this.#rejoin.addEventListener('click', () => actions.rejoin());
    find('#leave').addEventListener('click', () => actions.leave());
    this.#link.addEventListener('focus', () => this.#link.select());
    this.#copy.addEventListener('click', () => void this.#copyLink());
    for (const button of this.#root.querySelectorAll('button')) {
      button.addEventListener('pointermove', () => button.focus());
    }
  }

  get isOpen(): boolean {
    return !this.#root.hidden;
  }

  workButtons(): void {
    if (this.isOpen && this.#ticks >= TICKS_TO_READ) workButtons(this.#root, this.#input);
  }

  /** Call it once a tick. */
  update(visit: Visit | undefined): void {
    this.#ticks++;
    const notice = visit && noticeOf(visit);
    // The style sheet marks the local player, and leaves out what a spectator cannot do.
    find('main').dataset.seat = visit ? String(visit.online?.seat ?? 'none') : '';
    this.#showMatch(notice ? undefined : visit);
    this.#showNotice(notice);
  }

  #showMatch(visit: Visit | undefined): void {
    const { online, roster } = visit ?? {};
    find('#keys').hidden = !online || online.seat === null || online.net.tick > TICKS_WITH_KEYS;
    write(find('#warning'), online ? warningOf(online) : '');
    if (!online || !roster) write(find('#figures'), '');
    else if (this.#ticks % TICKS_BETWEEN_FIGURES === 0) write(find('#figures'), figuresOf(online, roster.members));
  }

  #showNotice(notice: Notice | undefined): void {
    const wasOpen = this.isOpen;
    this.#root.hidden = !notice;
    if (!notice) return;
    write(find('#lobby p'), notice.text);
    if (!write(find('#lobby h2'), notice.title) && wasOpen) return;
    this.#ticks = 0;
    this.#link.value = location.href;
    this.#link.hidden = this.#copy.hidden = !notice.hasLink;
    this.#rejoin.hidden = !notice.rejoin;
    write(this.#copy, 'Copy the link');
    write(this.#rejoin, notice.rejoin ?? '');
    find('#lobby button:not([hidden])').focus();
  }

  async #copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#link.value);
      write(this.#copy, 'Copied');
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      this.#link.focus();
      write(this.#copy, 'Press Ctrl+C');
    }
  }
}
