// The state of the screens. The controller writes it; the UI gets `ModelView`, which has no setters.
import { type Registry, seedFromText } from 'excalibur-scabbard/core';
import type { Control, Device, Direction, Slot } from './controls.js';
import { Names } from './names.js';
import type { PastRun } from './past-runs.js';
import { newProfile, type Settings } from './profile.js';
import type { RunView } from './run-view.js';
import type { RunPlan } from './seeds.js';
import { type Readable, Store } from './store.js';

export type Screen = 'title' | 'new-run' | 'lounge' | 'history' | 'past-run' | 'fight' | 'altar' | 'result' | 'replay';

/** Whether a screen hides the whole canvas. */
export function isOutsideCrypt(screen: Screen): boolean {
  return ['title', 'new-run', 'lounge', 'history', 'past-run'].includes(screen);
}

/** Lies over a screen. They stack, and the fight stands still under any of them. */
export type Overlay = 'pause' | 'settings' | 'doors' | 'question';

/** What the player is asked before anything is lost. Each answer names what it does. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

/** The altar and the result come in three steps, so that a press meant for the fight never lands on them. */
export type Curtain = 'closed' | 'opening' | 'open';

/** A message for the player. An error stays until it is dismissed or mended. */
export interface Notice {
  /** A later notice on the same topic takes its place. */
  readonly topic: string;
  readonly kind: 'news' | 'error';
  readonly text: string;
}

/** Large words over the fight, which fade by themselves. */
export interface Banner {
  readonly over: string;
  readonly title: string;
  readonly under?: string | undefined;
}

export interface Refusal {
  readonly action: string;
  readonly reason: 'locked' | 'stamina' | 'unavailable';
}

export interface Playback {
  readonly tick: number;
  readonly length: number;
  readonly isPlaying: boolean;
  /** The run is still on its way to `tick`. */
  readonly isSeeking: boolean;
  readonly speed: number;
}

export interface DebugState {
  readonly isOpen: boolean;
  readonly showsBoxes: boolean;
  readonly showsProfiler: boolean;
  /** What the last command answered. */
  readonly answer: string;
}

/** A press of a key or gamepad button that is meant for the menu in front. */
export interface MenuPress {
  readonly name: Direction | 'confirm';
}

/** The slot that waits for a key or a button. */
export interface Rebinding {
  readonly table: 'bindings' | 'padBindings';
  readonly control: Control;
  readonly slot: Slot;
}

/** A mod that is loaded. */
export interface ModCard {
  readonly id: string;
  readonly version: string;
  readonly name: string;
  readonly description: string | undefined;
  /** Why each of its assets that is not shown was left out. */
  readonly leftOut: readonly string[];
}

/** A copy of the save. */
export interface Backup {
  readonly name: string;
  readonly summary: string;
  /** What keeps it from opening exactly as it was. */
  readonly faults: readonly string[];
}

interface ModelOptions {
  readonly registry: Registry;
  /** A function, because the plugin hands out its run only once the engine has started. */
  readonly run: () => RunView;
  readonly locale: string;
  readonly mods: { readonly cards: readonly ModCard[]; readonly formerNames: ReadonlyMap<string, string> };
}

export function createModel({ registry, run, locale, mods }: ModelOptions) {
  return {
    get run() {
      return run();
    },
    mods: mods.cards,
    names: new Names(
      registry,
      locale,
      new Map([...mods.formerNames, ...mods.cards.map(({ id, name }) => [id, name] as const)]),
    ),
    /** Counts drawn frames. Whatever shows the live run looks again on each. */
    frame: new Store(0),

    screen: new Store<Screen>('title'),
    overlays: new Store<readonly Overlay[]>([]),
    question: new Store<Question | undefined>(undefined),
    curtain: new Store<Curtain>('open'),
    notices: new Store<readonly Notice[]>([]),
    menuPress: new Store<MenuPress | undefined>(undefined),

    profile: new Store(newProfile()),
    systemReducesMotion: new Store(false),
    device: new Store<Device>('mouse'),
    keyLayout: new Store<ReadonlyMap<string, string> | undefined>(undefined),
    rebinding: new Store<Rebinding | undefined>(undefined),
    /** What the last rebinding did to another control. */
    rebindingNote: new Store<string | undefined>(undefined),
    modProblems: new Store<readonly string[]>([]),
    backups: new Store<readonly Backup[]>([]),

    /** Newest first. */
    pastRuns: new Store<readonly PastRun[]>([]),
    historyWarning: new Store<string | undefined>(undefined),
    /** The run that has just ended, or that was opened from the history. */
    shownRun: new Store<PastRun | undefined>(undefined),

    /** The run that the page's link invites to. */
    invitation: new Store<RunPlan | undefined>(undefined),
    plan: new Store<RunPlan>({ seedText: '', loadoutId: undefined }),
    banner: new Store<Banner | undefined>(undefined),
    refusal: new Store<Refusal | undefined>(undefined),
    /** The card that is to be taken once a door is chosen. */
    heldCardId: new Store<string | undefined>(undefined),
    playback: new Store<Playback | undefined>(undefined),
    debug: new Store<DebugState>({ isOpen: false, showsBoxes: false, showsProfiler: false, answer: '' }),
  };
}

export type Model = ReturnType<typeof createModel>;

export type ModelView = {
  readonly [Name in keyof Model]: Model[Name] extends Store<infer Value> ? Readable<Value> : Model[Name];
};

/** The settings as they count now. */
export function settingsOf({ profile, systemReducesMotion }: ModelView): Settings & { reducedMotion: boolean } {
  const { settings } = profile.value;
  return { ...settings, reducedMotion: settings.reducedMotion ?? systemReducesMotion.value };
}

/** The run's seed as the player gave it, such as "daily 2027-01-02", or else its number. */
export function seedTextOf({ run, profile }: ModelView): string {
  const { seedText } = profile.value;
  return seedText && seedFromText(seedText) === run.state.runSeed ? seedText : String(run.state.runSeed);
}

/** How the present run would be begun again. */
export function presentPlanOf(model: ModelView): RunPlan {
  return { seedText: seedTextOf(model), loadoutId: model.run.loadout?.id, rankId: model.run.rank?.id };
}

/** Whether presses belong to the knight rather than to a menu. */
export function isFighting({ screen, overlays }: ModelView): boolean {
  return screen.value === 'fight' && overlays.value.length === 0;
}

/** Whether the screen shows the player's own run, and so follows its phases. */
export function isInRun({ screen }: ModelView): boolean {
  return screen.value === 'fight' || screen.value === 'altar' || screen.value === 'result';
}
