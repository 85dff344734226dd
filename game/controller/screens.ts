import tuning from '../data/tuning.json';
import type { Model, Overlay, Screen } from '../model/model.js';
import { CurtainKeeper } from './curtain-keeper.js';
import type { Sound } from './sound.js';

const CURTAIN_MS: Partial<Record<Screen, number>> = { altar: tuning.curtain.altarMs, result: tuning.curtain.resultMs };
const MOODS: Partial<Record<Screen, 'title' | 'lounge'>> = { title: 'title', 'new-run': 'title', lounge: 'lounge' };

/** Which screen is on show, and what lies over it. */
export class Screens {
  readonly curtain: CurtainKeeper;
  readonly #model: Model;
  readonly #sound: Sound;

  constructor(model: Model, sound: Sound) {
    this.curtain = new CurtainKeeper(model.curtain);
    this.#model = model;
    this.#sound = sound;
    model.overlays.subscribe((overlays) => sound.setPaused(overlays.includes('pause')));
  }

  show(screen: Screen): void {
    const model = this.#model;
    const delay = model.screen.value === 'fight' ? CURTAIN_MS[screen] : undefined;
    if (delay === undefined) this.curtain.open();
    else this.curtain.closeFor(delay);
    model.warnedCardId.set(undefined);
    model.screen.set(screen);
    model.overlays.set([]);
    this.#sound.setMood(MOODS[screen] ?? 'run');
  }

  open(overlay: Overlay): void {
    this.#model.overlays.update((overlays) => (overlays.includes(overlay) ? overlays : [...overlays, overlay]));
  }

  /** Closes the overlay in front, or leaves the screen, or pauses a run. */
  back(): void {
    const { screen, overlays, curtain, rebinding } = this.#model;
    if (rebinding.value) rebinding.set(undefined);
    else if (overlays.value.length > 0) overlays.set(overlays.value.slice(0, -1));
    else if (screen.value === 'fight' || screen.value === 'altar') this.open('pause');
    else if (screen.value !== 'title' && curtain.value === 'open') this.show('title');
    else return;
    this.#sound.playUi('back');
  }
}
