export type UiSound = 'move' | 'confirm' | 'back' | 'refuse' | 'warn' | 'visit' | 'chapter' | 'release';

/** `run` follows the stage: its floor's theme, the altar or the boss, and quiet once the run is over. */
export type Mood = 'title' | 'lounge' | 'run';

/** What the controller asks of the game's audio. The fight's own sounds follow from the run's events. */
export interface Sound {
  playUi(name: UiSound): void;
  setMood(mood: Mood): void;
  setPaused(isPaused: boolean): void;
}
