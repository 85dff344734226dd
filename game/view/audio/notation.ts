// Music as text. Bars are divided by `|`, and a part starts over when it runs out of them. In a bar:
//   F#4  a note of one beat      F#4:1.5  of a beat and a half      -:2  a rest
//   2    the second note of the bar's chord, counted from the bass     2+3+4  several at once
import type { Instrument } from './instruments.js';

export interface Part {
  readonly instrument: Instrument;
  readonly gain: number;
  readonly bars: string;
  /** From -1, left, to 1. */
  readonly pan?: number;
  /** On which times through the score it plays: `x-` is every other one. Always, unless given. */
  readonly verses?: string;
  /** It joins only once a boss is in its second phase. */
  readonly isFury?: boolean;
}

export interface Score {
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  /** The harmony of each bar. */
  readonly chords: readonly string[];
  readonly parts: readonly Part[];
}

export interface Note {
  /** From the start of the score. */
  readonly beat: number;
  readonly beats: number;
  readonly hz: number;
  readonly part: Part;
}

const SEMITONES = 'C.D.EF.G.A.B';

/** The frequency of a note such as `Bb3`. */
export function hzOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note.`);
  const semitone = SEMITONES.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/** One time through a score, in order. */
export function notesOf({ beatsPerBar, chords, parts }: Score): Note[] {
  const notes: Note[] = [];
  for (const part of parts) {
    const bars = part.bars.split('|');
    for (const [index, chord] of chords.entries()) {
      const bar = bars[index % bars.length]!.trim();
      let beat = 0;
      for (const word of bar.split(/\s+/)) {
        const [pitches = '', length = '1'] = word.split(':');
        for (const pitch of pitches === '-' ? [] : pitches.split('+')) {
          const hz = hzOf(chord.split(' ')[Number(pitch) - 1] ?? pitch);
          notes.push({ beat: index * beatsPerBar + beat, beats: Number(length), hz, part });
        }
        beat += Number(length);
      }
      if (beat !== beatsPerBar) throw new Error(`The bar "${bar}" has ${beat} beats, not ${beatsPerBar}.`);
    }
  }
  return notes.sort((a, b) => a.beat - b.beat);
}
