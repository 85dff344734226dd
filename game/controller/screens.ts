import { isOutsideCrypt, type Model, type Overlay, type Question, type Screen } from '../model/model.js';
import type { Sound } from '../model/sound.js';
import { CurtainKeeper } from './curtain-keeper.js';

/** Which screen is on show, and what lies over it. */
export class Screens {
  readonly curtain: CurtainKeeper;
  readonly #model: Model;
  readonly #sound: Sound;
  #onYes: (() => void) | undefined;

  constructor(model: Model, sound: Sound) {
    this.curtain = new CurtainKeeper(model.curtain);
    this.#model = model;
    this.#sound = sound;
    model.overlays.subscribe((overlays) => sound.setPaused(overlays.includes('pause')));
  }

  /** @param options.delayMs How long the fight's end stays in sight first. */
  show(screen: Screen, { delayMs, isPaused }: { delayMs?: number; isPaused?: boolean } = {}): void {
    const model = this.#model;
    if (delayMs === undefined) this.curtain.open();
    else this.curtain.closeFor(delayMs);
    // The pause comes first: a new screen may start the engine's clock, which plays a frame at once.
    model.overlays.set(isPaused ? ['pause'] : []);
    model.screen.set(screen);
    this.#sound.setMood(screen === 'lounge' ? 'lounge' : isOutsideCrypt(screen) ? 'title' : 'run');
  }

  open(overlay: Overlay): void {
    this.#model.overlays.update((overlays) => (overlays.includes(overlay) ? overlays : [...overlays, overlay]));
  }

  /** Whatever destroys something goes through here. A change of screen takes the question away unanswered. */
  ask(question: Question, onYes: () => void): void {
    this.#onYes = onYes;
    this.#model.question.set(question);
    this.open('question');
    this.#sound.playUi('warn');
  }

  agree(): void {
    const { overlays } = this.#model;
    if (overlays.value.at(-1) !== 'question') return;
    overlays.set(overlays.value.slice(0, -1));
    this.#onYes!();
  }

  /** Closes the overlay in front, or leaves the screen, or pauses a run. */
  back(): void {
    const { screen, overlays, curtain, rebinding } = this.#model;
    if (rebinding.value) rebinding.set(undefined);
    else if (overlays.value.length > 0) overlays.set(overlays.value.slice(0, -1));
    else if (screen.value === 'fight' || screen.value === 'altar') this.open('pause');
    else if (screen.value === 'past-run') this.show('history');
    else if (screen.value !== 'title' && curtain.value === 'open') this.show('title');
    else return;
    this.#sound.playUi('back');
  }
}
