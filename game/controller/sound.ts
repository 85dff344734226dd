import type { UiSound } from '../model/actions.js';

/** What the controller asks of the game's audio. The fight's own sounds follow from the run's events. */
export interface Sound {
  playUi(name: UiSound): void;
  setMood(mood: 'title' | 'lounge' | 'run' | 'silence'): void;
  setPaused(isPaused: boolean): void;
}
