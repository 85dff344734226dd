// Plays the cues and the music of sounds.json. A cue has the name of an event, or of a signal in the move file.
import type { Match } from '../rules/match.js';
import type { SparEvent } from '../rules/state.js';
import { BIG_HIT } from './effects.js';
import score from './sounds.json';

/** A tone, or a band of noise, that slides from one frequency to another as it fades. */
interface Voice {
  readonly wave: string;
  readonly from: number;
  readonly to?: number;
  readonly seconds: number;
  readonly volume: number;
  readonly after?: number;
}

const cues: Record<string, Voice[]> = score.cues;
const notes: Record<string, Voice> = score.music.notes;
const VOLUME = 0.45;

function cueOf(event: SparEvent): string {
  if (event.type === 'hit' && event.damage >= BIG_HIT) return 'bigHit';
  return event.type === 'signal' ? event.signal : event.type;
}

export class Sounds {
  isMuted = false;
  readonly #match: Match;
  #audio: AudioContext | undefined;
  #musicStep = -1;
  readonly #noise = new AudioBuffer({ length: 48_000, sampleRate: 48_000 });

  constructor(match: Match) {
    this.#match = match;
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }

  /** Call it once a tick, with that tick's events. */
  update(events: readonly SparEvent[]): void {
    if (this.isMuted) return;
    for (const voice of [...events.flatMap((event) => cues[cueOf(event)] ?? []), ...this.#nextNotes()])
      this.#play(voice);
  }

  /** Online, the match can stand still or pass several ticks between two calls. */
  #nextNotes(): Voice[] {
    const { phase, phaseTicks } = this.#match.state;
    const { ticksAStep, drums, tune } = score.music;
    const step = phase === 'fight' ? Math.floor(phaseTicks / ticksAStep) : -1;
    const isNext = step === this.#musicStep + 1;
    this.#musicStep = step;
    return isNext ? [drums, tune].flatMap((part) => notes[part[step % part.length]!] ?? []) : [];
  }

  #play({ wave, from, to = from, seconds, volume, after = 0 }: Voice): void {
    const audio = (this.#audio ??= new AudioContext());
    // A browser may hold sound back until a key or a click. Voices that waited for that would all play at once.
    if (audio.state !== 'running') void audio.resume();
    if (audio.state !== 'running' && !navigator.userActivation.hasBeenActive) return;
    const start = audio.currentTime + after;
    const end = start + seconds;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(audio, { buffer: this.#noise, loop: true })
        : new OscillatorNode(audio, { type: wave as OscillatorType });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: 'bandpass' });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(VOLUME * volume, start).exponentialRampToValueAtTime(0.003, end);
    pitched.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
