// All that the UI can ask for. The controller carries it out.
import type { Point, Replay } from 'excalibur-scabbard/core';
import type { FightAction } from './controls.js';
import type { Backup, ModCard, Overlay, Rebinding } from './model.js';
import type { PastRun } from './past-runs.js';
import type { Settings } from './profile.js';
import type { RunPlan } from './seeds.js';
import type { UiSound } from './sound.js';

export interface MenuActions {
  show(screen: 'title' | 'lounge' | 'history'): void;
  open(overlay: Exclude<Overlay, 'doors' | 'question'>): void;
  /** What Escape does: closes what is in front, or pauses. */
  back(): void;
  /** Answers the question in front with yes. `back` answers no. */
  agree(): void;
  dismiss(topic: string): void;
  sound(name: UiSound): void;
}

export interface RunActions {
  /** Opens the new-run screen with these choices made. */
  prepare(plan?: Partial<RunPlan>): void;
  prepareDaily(): void;
  revise(plan: Partial<RunPlan>): void;
  begin(): void;
  resume(): void;
  restart(options: { sameSeed: boolean }): void;
  chooseCard(cardId: string): void;
  /** Takes the card that is held, and leaves by this door. */
  chooseDoor(routeId: string): void;
  saveAndQuit(): void;
  copyLink(plan: RunPlan): void;
}

export interface SettingsActions {
  change(settings: Partial<Settings>): void;
  listenFor(slot: Rebinding): void;
  resetKeys(): void;
  resetLessons(): void;
}

export interface ModActions {
  add(files: readonly File[]): void;
  remove(mod: ModCard): void;
}

export interface BackupActions {
  /** Brings the model's list up to date. */
  list(): void;
  restore(backup: Backup): void;
  delete(backup: Backup): void;
}

export interface HistoryActions {
  open(run: PastRun): void;
  clear(): void;
}

export interface LoungeActions {
  select(id: string): void;
  visit(id: string): void;
  read(id: string, chapter: number): void;
  release(id: string): void;
}

export interface ReplayActions {
  watch(replay: Replay): void;
  export(replay: Replay): void;
  import(file: File): void;
  togglePlaying(): void;
  step(ticks: number): void;
  seek(tick: number): void;
  changeSpeed(steps: 1 | -1): void;
}

export interface TouchActions {
  /** How far the stick is pushed; a length of 1 is all the way. */
  tilt(stick: Point): void;
  press(action: FightAction): void;
  release(action: FightAction): void;
}

export interface DebugActions {
  toggle(): void;
  toggleBoxes(): void;
  toggleProfiler(): void;
  heal(): void;
  damage(amount: number): void;
  spawn(): void;
  beginBoss(): void;
  previewCard(cardId: string | undefined): void;
  applyCard(cardId: string | undefined): void;
}

export interface Actions {
  readonly menu: MenuActions;
  readonly run: RunActions;
  readonly settings: SettingsActions;
  readonly mods: ModActions;
  readonly backups: BackupActions;
  readonly history: HistoryActions;
  readonly lounge: LoungeActions;
  readonly replay: ReplayActions;
  readonly touch: TouchActions;
  readonly debug: DebugActions;
}
