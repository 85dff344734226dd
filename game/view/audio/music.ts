// Plays one score at a time, a little ahead of the audio clock, so that a slow frame never makes a note late.
import { type Note, notesOf, type Part, type Score } from './notation.js';
import { SCORES, type ScoreName } from './scores.js';
import type { Synth } from './synth.js';

const LOOK_AHEAD_SECONDS = 0.6;
const FADE_IN_SECONDS = 0.8;
const FADE_OUT_SECONDS = 2;
/** Notes off the first beat are this much softer, and all vary a little, as a player's would. */
const OFF_BEAT_GAIN = 0.85;
const GAIN_VARIATION = 0.12;

/** A score being played, round and round, through a fader of its own. */
class Performance {
  readonly #synth: Synth;
  readonly #score: Score;
  readonly #notes: readonly Note[];
  readonly #fader: GainNode;
  readonly #seats: ReadonlyMap<Part, AudioNode>;
  #verse: number;
  #verseStart: number;
  #next = 0;

  constructor(synth: Synth, output: AudioNode, score: Score, verse: number) {
    const { context } = synth;
    this.#synth = synth;
    this.#score = score;
    this.#notes = notesOf(score);
    this.#verse = verse;
    this.#verseStart = context.currentTime + FADE_IN_SECONDS / 2;
    this.#fader = new GainNode(context, { gain: 0 });
    this.#fader.gain.setTargetAtTime(1, context.currentTime, FADE_IN_SECONDS / 3);
    this.#fader.connect(output);
    this.#seats = new Map(score.parts.map((part) => [part, new StereoPannerNode(context, { pan: part.pan ?? 0 })]));
    for (const seat of this.#seats.values()) seat.connect(this.#fader);
  }

  get verse(): number {
    return this.#verse;
  }

  advance(isFurious: boolean): void {
    const now = this.#synth.context.currentTime;
    const { beatsPerMinute, beatsPerBar, chords } = this.#score;
    const beatSeconds = 60 / beatsPerMinute;
    for (;;) {
      const { beat, beats, hz, part } = this.#notes[this.#next]!;
      const when = this.#verseStart + beat * beatSeconds;
      if (when > now + LOOK_AHEAD_SECONDS) return;
      const { instrument, verses = 'x', isFury } = part;
      // Notes missed during a stall are dropped, or they would all sound at once.
      if (when >= now && verses[this.#verse % verses.length] === 'x' && (isFurious || !isFury)) {
        const touch = (beat % beatsPerBar === 0 ? 1 : OFF_BEAT_GAIN) * (1 - Math.random() * GAIN_VARIATION);
        this.#synth.play(instrument(hz, beats * beatSeconds, part.gain * touch), this.#seats.get(part)!, when);
      }
      if (++this.#next === this.#notes.length) {
        this.#next = 0;
        this.#verse++;
        this.#verseStart += chords.length * beatsPerBar * beatSeconds;
      }
    }
  }

  fadeOut(): void {
    this.#fader.gain.setTargetAtTime(0, this.#synth.context.currentTime, FADE_OUT_SECONDS / 4);
  }
}

export class Music {
  readonly #synth: Synth;
  readonly #output: AudioNode;
  /** A score that comes back starts on its next verse, so that three waves on a floor do not open alike. */
  readonly #nextVerse = new Map<ScoreName, number>();
  #playing: { readonly name: ScoreName; readonly performance: Performance } | undefined;

  constructor(synth: Synth, output: AudioNode) {
    this.#synth = synth;
    this.#output = output;
  }

  /** Call several times a second with the score that should be heard, if any. A change is a cross-fade. */
  advance(name: ScoreName | undefined, isFurious = false): void {
    if (this.#playing && this.#playing.name !== name) {
      this.#playing.performance.fadeOut();
      this.#nextVerse.set(this.#playing.name, this.#playing.performance.verse + 1);
      this.#playing = undefined;
    }
    if (!name) return;
    this.#playing ??= {
      name,
      performance: new Performance(this.#synth, this.#output, SCORES[name], this.#nextVerse.get(name) ?? 0),
    };
    this.#playing.performance.advance(isFurious);
  }
}
