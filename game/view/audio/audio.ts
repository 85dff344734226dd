// Tallow's sound, all of it synthesised. It only listens to the run, and its randomness is its own.
import type { BusEvent, EventBus, Point } from 'excalibur-scabbard/core';
import type { Mood, Sound, UiSound } from '../../model/sound.js';
import { type CueContent, Cues, type Fight } from './cues.js';
import { Mixer, type Volumes } from './mixer.js';
import { Music } from './music.js';
import type { ScoreName } from './scores.js';
import type { SoundName } from './sounds.js';
import { Synth } from './synth.js';
import { Voices } from './voices.js';

export interface AudioOptions {
  readonly events: EventBus;
  readonly content: CueContent;
  readonly fight: () => Fight;
  /** Read several times a second. */
  readonly settings: () => Volumes;
}

interface Rig {
  readonly context: AudioContext;
  readonly mixer: Mixer;
  readonly music: Music;
  readonly voices: Voices;
}

const UPDATE_MS = 100;
/** How long a paused game keeps the device awake after a menu sound, or plays music after its slider has moved. */
const LINGER_MS = 3000;
const GESTURES = ['pointerdown', 'pointerup', 'keydown'];

function buildRig(): Rig {
  const context = new AudioContext();
  const synth = new Synth(context);
  const mixer = new Mixer(context);
  return { context, mixer, music: new Music(synth, mixer.music), voices: new Voices(synth, mixer.effects) };
}

/** Nothing sounds until the player's first gesture. */
export class GameAudio implements Sound {
  readonly #options: AudioOptions;
  readonly #cues: Cues;
  readonly #lifetime = new AbortController();
  #rig: Rig | undefined;
  #mood: Mood = 'title';
  #isPaused = false;
  #awakeUntil = 0;
  #auditionUntil = 0;
  #musicVolume: number | undefined;

  constructor(options: AudioOptions) {
    this.#options = options;
    this.#cues = new Cues(options.content, options.fight);

    const { signal } = this.#lifetime;
    const update = () => this.#update();
    // Safari starts audio only from inside a gesture's own handler.
    for (const gesture of GESTURES) window.addEventListener(gesture, update, { signal, capture: true });
    document.addEventListener('visibilitychange', update, { signal });
    const timer = setInterval(update, UPDATE_MS);
    const stopListening = options.events.onAny((event) => this.#hear(event));
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      stopListening();
      void this.#rig?.context.close();
      this.#rig = undefined;
    });
  }

  // Arrow functions, so that the menus can be handed these on their own.
  readonly playUi = (name: UiSound): void => {
    this.#awakeUntil = performance.now() + LINGER_MS;
    this.#update();
    this.#play(name);
  };

  readonly setMood = (mood: Mood): void => {
    this.#mood = mood;
  };

  readonly setPaused = (isPaused: boolean): void => {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    this.#awakeUntil = performance.now() + LINGER_MS;
    this.#update();
  };

  readonly dispose = (): void => this.#lifetime.abort();

  #hear(event: BusEvent): void {
    const sound = this.#cues.soundOf(event);
    // On a stopped clock, sounds would pile up and all play when it starts.
    if (!sound || this.#rig?.context.state !== 'running') return;
    const { player } = this.#options.fight();
    this.#play(sound, player && 'x' in event ? { x: event.x - player.x, y: event.y - player.y } : undefined);
  }

  #play(sound: SoundName, offset?: Point): void {
    const { masterVolume, effectsVolume } = this.#options.settings();
    if (masterVolume > 0 && effectsVolume > 0 && !document.hidden) this.#rig?.voices.play(sound, offset);
  }

  #update(): void {
    // A context made before the first gesture is refused, with a warning.
    if (this.#lifetime.signal.aborted || !navigator.userActivation.hasBeenActive) return;
    const { context, mixer, music } = (this.#rig ??= buildRig());
    const volumes = this.#options.settings();
    const now = performance.now();

    if (this.#isPaused && volumes.musicVolume !== this.#musicVolume) {
      this.#auditionUntil = now + LINGER_MS;
      this.#awakeUntil = this.#auditionUntil + LINGER_MS;
    }
    this.#musicVolume = volumes.musicVolume;

    const isAwake = !document.hidden && volumes.masterVolume > 0 && (!this.#isPaused || now < this.#awakeUntil);
    if (isAwake !== (context.state === 'running')) void (isAwake ? context.resume() : context.suspend());

    const isMusicHeld = this.#isPaused && now >= this.#auditionUntil;
    mixer.setVolumes(isMusicHeld ? { ...volumes, musicVolume: 0 } : volumes);
    if (isAwake) music.advance(volumes.musicVolume > 0 ? this.#score : undefined, this.#cues.isFurious);
  }

  get #score(): ScoreName | undefined {
    return this.#mood === 'run' ? this.#cues.score : this.#mood;
  }
}
