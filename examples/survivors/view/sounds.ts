// Plays the cues and the bass line of sounds.json. A cue has the name of an event or of a spell.
import type { Night, NightEvent } from '../model/night.js';
import score from './sounds.json';

/** A tone that slides from one frequency to another as it fades. */
interface Voice {
  readonly wave: string;
  readonly from: number;
  readonly to?: number;
  readonly seconds: number;
  readonly volume: number;
  readonly after?: number;
}

const cues: Record<string, Voice[]> = score.cues;
/** A hundred deaths in one tick make one sound. */
const LEAST_GAP_MS = 60;
/** Gems that come closer together than this climb the scale. */
const STREAK_MS = 400;

export class Sounds {
  isMuted = false;
  #audio: AudioContext | undefined;
  readonly #playedAt = new Map<string, number>();
  #streak = 0;

  toggle(): void {
    this.isMuted = !this.isMuted;
  }

  update({ ticks, outcome }: Night, events: readonly NightEvent[]): void {
    for (const cue of new Set(events.map((event) => (event.type === 'cast' ? event.spell : event.type))))
      this.play(cue);
    const { ticksAStep, voice, semitones } = score.bass;
    if (!outcome && ticks % ticksAStep === 0) this.#sound(voice, semitones[(ticks / ticksAStep) % semitones.length]!);
  }

  play(cue: string): void {
    const gap = performance.now() - (this.#playedAt.get(cue) ?? -Infinity);
    if (gap < LEAST_GAP_MS) return;
    this.#playedAt.set(cue, performance.now());
    if (cue === 'gem') this.#streak = gap < STREAK_MS ? (this.#streak + 1) % score.gemScale.length : 0;
    for (const voice of cues[cue] ?? []) this.#sound(voice, cue === 'gem' ? score.gemScale[this.#streak]! : 0);
  }

  #sound({ wave, from, to = from, seconds, volume, after = 0 }: Voice, semitones: number): void {
    if (this.isMuted) return;
    const audio = (this.#audio ??= new AudioContext());
    // A browser may hold sound back until a key or a click. Voices that waited for that would all play at once.
    if (audio.state !== 'running') return void audio.resume();
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: wave as OscillatorType, detune: 100 * semitones });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.003, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
