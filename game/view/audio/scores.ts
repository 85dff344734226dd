// Every piece grows from the title's first three notes, a fourth and a step: the flame standing up.
import { anvil, bones, chime, choir, drip, drone, drum, glass, harp, stroke, toll, viol } from './instruments.js';
import type { Score } from './notation.js';

/** A bass note and four above it, all in one register, so that a change of chord moves each voice only a little. */
const VOICINGS: Readonly<Record<string, string>> = {
  A: 'A1 E3 A3 C#4 E4',
  Ab: 'Ab1 Eb3 Ab3 C4 Eb4',
  Am: 'A1 E3 A3 C4 E4',
  Asus: 'A1 E3 A3 D4 E4',
  Bb: 'Bb1 F3 Bb3 D4 F4',
  Bbm: 'Bb1 F3 Bb3 Db4 F4',
  Bbmaj7: 'Bb1 F3 A3 D4 F4',
  C: 'C2 E3 G3 C4 E4',
  Cm: 'C2 Eb3 G3 C4 Eb4',
  D: 'D2 D3 A3 D4 F#4',
  Db: 'Db2 F3 Ab3 Db4 F4',
  Dm: 'D2 D3 A3 D4 F4',
  Dm9: 'D2 F3 A3 E4 F4',
  E: 'E2 E3 G#3 B3 E4',
  Eb: 'Eb2 Eb3 Bb3 Eb4 G4',
  F: 'F2 F3 A3 C4 F4',
  Fm: 'F2 F3 Ab3 C4 F4',
  G: 'G2 D3 G3 B3 D4',
  Gm: 'G2 D3 Bb3 D4 G4',
};

const harmony = (symbols: string) => symbols.split(/\s+/).map((symbol) => VOICINGS[symbol]!);

const THEME = `A4 D5 E5 | F5:2 D5 | C5:1.5 D5:.5 C5 | G4:3 | A4 D5 E5 | G5:1.5 F5:.5 D5 | E5:2 D5 | C#5:3 |
  A4 D5 E5 | F5:2 Bb5 | A5:1.5 G5:.5 F5 | D5:2 G5 | F5:1.5 E5:.5 D5 | E5:2 C#5 | D5:3 | -:3`;

/** A slow waltz for a music box. */
const title: Score = {
  beatsPerMinute: 66,
  beatsPerBar: 3,
  chords: harmony('Dm Bb F C  Dm Gm Asus A  Dm Bb F Gm  Dm A Dm Dm'),
  parts: [
    { instrument: drone, gain: 0.09, bars: '1:3' },
    { instrument: toll, gain: 0.14, pan: -0.3, bars: `D3:3 ${'| -:3 '.repeat(7)}` },
    { instrument: harp, gain: 0.1, pan: -0.3, bars: '2:.5 3:.5 4:.5 5:.5 4' },
    { instrument: chime, gain: 0.17, pan: 0.2, verses: 'x-x', bars: THEME },
    { instrument: choir, gain: 0.035, verses: '-xx', bars: '3+4+5:3' },
    {
      instrument: viol,
      gain: 0.06,
      pan: 0.3,
      verses: '-xx',
      bars: `F4:2 E4 | D4:2 F4 | A4:2 F4 | E4:3 | F4:2 A4 | Bb4:2 G4 | A4:3 | E4:2 G4 |
        F4:2 E4 | D4 F4 G4 | A4:2 C5 | Bb4:3 | A4:2 F4 | G4:2 E4 | D4:3 | -:3`,
    },
  ],
};

/** The theme in the major, as a lullaby. */
const lounge: Score = {
  beatsPerMinute: 76,
  beatsPerBar: 3,
  chords: harmony('F Dm Bb C  F Am Gm C  F Dm Bb Gm  F C F F'),
  parts: [
    { instrument: harp, gain: 0.17, bars: '1:3' },
    { instrument: harp, gain: 0.085, pan: -0.3, bars: '2 3+4 5 | 2 3+4 3+5' },
    { instrument: choir, gain: 0.025, bars: '2+3:3' },
    {
      instrument: chime,
      gain: 0.15,
      pan: 0.2,
      verses: 'x-',
      bars: `C5 F5 G5 | A5:2 F5 | D5:1.5 F5:.5 D5 | C5:3 | C5 F5 G5 | A5:1.5 G5:.5 E5 | D5:2 Bb4 | G4:3 |
        C5 F5 G5 | A5:2 D6 | Bb5:1.5 A5:.5 F5 | G5:2 D5 | C5:1.5 F5:.5 A5 | G5:2 E5 | F5:3 | -:3`,
    },
    {
      instrument: glass,
      gain: 0.05,
      pan: 0.3,
      verses: '-x',
      bars: `A4:3 | A4 G4 F4 | F4:2 Bb4 | G4:3 | A4:2 C5 | C5 B4 A4 | Bb4:2 D5 | C5:3 |
        A4:2 C5 | D5:2 F5 | F5 D5 Bb4 | Bb4:2 G4 | A4:3 | G4:2 Bb4 | A4:3 | -:3`,
    },
  ],
};

/** A procession, on bones, that keeps leaning on the flat second. */
const ossuary: Score = {
  beatsPerMinute: 88,
  beatsPerBar: 4,
  chords: harmony('Dm Dm Eb Dm  Dm Bb Gm A  Dm Dm Eb Cm  Bb Gm Asus A'),
  parts: [
    { instrument: drone, gain: 0.09, bars: '1:4' },
    { instrument: drum, gain: 0.15, bars: 'D2:2.5 D2:1.5 | D2:2.5 D2 A1:.5' },
    { instrument: toll, gain: 0.13, pan: 0.4, bars: `D3:4 ${'| -:4 '.repeat(7)}` },
    {
      instrument: bones,
      gain: 0.13,
      pan: -0.35,
      bars: '4:.5 3:.5 -:.5 4:.5 5 3:.5 -:.5 | 4:.5 3:.5 -:.5 4:.5 5:.5 4:.5 3:.5 2:.5',
    },
    {
      instrument: viol,
      gain: 0.07,
      pan: 0.2,
      verses: 'x-x',
      bars: `-:4 | -:2 A3 D4 | Eb4:3 G4 | F4 Eb4 D4:2 | -:2 A3 D4 | F4:3 D4 | G4:1.5 F4:.5 D4:2 | E4:4 |
        -:2 D4 F4 | A4:3 F4 | G4:2 Bb4:2 | G4:1.5 F4:.5 Eb4:2 | D4:3 F4 | D4:2 Bb3:2 | A3:4 | -:4`,
    },
    { instrument: choir, gain: 0.03, verses: '-xx', bars: '3+5:4' },
    {
      instrument: chime,
      gain: 0.11,
      pan: 0.3,
      verses: '-x-',
      bars: `A4 D5 E5 F5 | D5:4 | G5:2 Eb5:2 | D5:4 | A4 D5 E5 F5 | Bb5:2 F5:2 | G5:2 D5:2 | C#5:4 |
        A5:2 F5 D5 | A4:4 | Bb4 Eb5 F5 G5 | Eb5:4 | F5:2 D5:2 | G5:2 Bb4:2 | D5:2 E5:2 | C#5:4`,
    },
  ],
};

/** A barcarolle for a flooded chapel. */
const cistern: Score = {
  beatsPerMinute: 138,
  beatsPerBar: 6,
  chords: harmony('Am Am G D  Am F C E  Am C G D  F Dm E E'),
  parts: [
    { instrument: drone, gain: 0.085, bars: '1:6' },
    { instrument: drum, gain: 0.11, bars: 'C2:5 C2 | C2:6' },
    { instrument: harp, gain: 0.095, pan: -0.3, bars: '2 3 4 5 4 3' },
    { instrument: drip, gain: 0.04, pan: 0.7, bars: '-:2.5 E6:3.5 | -:6 | -:4 A5:.5 D6:1.5 | -:6 | - B5:5' },
    {
      instrument: glass,
      gain: 0.065,
      pan: 0.2,
      verses: 'x-x',
      bars: `E4:2 A4 B4:3 | C5:5 B4 | D5:3 B4:2 G4 | A4:3 F#4:3 | E4:2 A4 B4:3 | C5:3 F5:3 | E5:3 D5:2 C5 | B4:6 |
        E5:5 C5 | G5:3 E5:3 | D5:2 E5 D5:2 B4 | A4:3 F#5:3 | F5:3 C5:3 | D5:2 C5 A4:3 | B4:3 G#4:3 | -:6`,
    },
    { instrument: choir, gain: 0.036, verses: '-xx', bars: '3+4+5:6' },
    { instrument: toll, gain: 0.12, pan: -0.5, verses: '-x-', bars: `A3:6 ${'| -:6 '.repeat(7)}` },
  ],
};

/** Machinery that limps, seven beats to the bar. */
const chandlery: Score = {
  beatsPerMinute: 192,
  beatsPerBar: 7,
  chords: harmony('Cm Cm Db Cm  Fm Ab G G  Cm Eb Db Bbm  Ab Fm G G'),
  parts: [
    { instrument: drone, gain: 0.08, bars: '1:7' },
    { instrument: drum, gain: 0.16, bars: 'C2:4 C2:3 | C2:2 C2:2 G1:3' },
    { instrument: stroke, gain: 0.06, pan: -0.3, bars: '2 2 3 2 4 3 2' },
    { instrument: anvil, gain: 0.045, pan: 0.55, bars: '-:4 G5:3 | -:2 C6:2 G5:3' },
    {
      instrument: viol,
      gain: 0.065,
      pan: 0.2,
      verses: 'x-x',
      bars: `G3:2 C4:2 D4:3 | Eb4:7 | F4:4 Db4:3 | C4:7 | C4:2 F4:2 G4:3 | Ab4:4 Eb4:3 | G4:2 F4:2 D4:3 | B3:7 |
        G4:4 Eb4:3 | Bb4:4 G4:3 | Ab4:2 F4:2 Db4:3 | F4:7 | Eb4:2 Ab4:2 C5:3 | Ab4:4 F4:3 | D4:4 B3:3 | -:7`,
    },
    { instrument: choir, gain: 0.032, verses: '-xx', bars: '3+4+5:7' },
    {
      instrument: chime,
      gain: 0.1,
      pan: 0.3,
      verses: '-x-',
      bars: `G4:2 C5:2 D5:3 | Eb5:7 | -:4 F5:3 | G5:7 | C5:2 F5:2 G5:3 | Ab5:7 | -:4 D5:3 | B4:7 |
        G4:2 C5:2 D5:3 | Eb5:7 | -:4 F5:3 | Db5:7 | C5:2 Eb5:2 Ab5:3 | F5:7 | -:4 D5:3 | G5:7`,
    },
  ],
};

/** No pulse, and no close: time to think. */
const altar: Score = {
  beatsPerMinute: 52,
  beatsPerBar: 4,
  chords: harmony('Dm9 Bbmaj7 Gm Asus  Dm9 F Bbmaj7 Asus'),
  parts: [
    { instrument: drone, gain: 0.07, bars: '1:4' },
    { instrument: choir, gain: 0.042, pan: -0.25, bars: '2+4:4' },
    { instrument: choir, gain: 0.042, pan: 0.25, bars: '3:4' },
    {
      instrument: chime,
      gain: 0.11,
      pan: 0.2,
      bars: '-:4 | - A4 D5 E5 | D5:4 | -:2 E5:2 | - A4 D5 E5 | A5:4 | -:2 F5 D5 | E5:4',
    },
  ],
};

const boss: Score = {
  beatsPerMinute: 126,
  beatsPerBar: 4,
  chords: harmony('Dm Dm Bb A  Dm Dm Eb A  Gm Dm Bb F  Gm Eb Asus A'),
  parts: [
    { instrument: drone, gain: 0.085, bars: '1:4' },
    { instrument: drum, gain: 0.2, bars: 'D2:1.5 D2:1.5 A1 | D2:1.5 D2:1.5 A1:.5 A1:.5' },
    { instrument: stroke, gain: 0.075, pan: -0.3, bars: '2:.5 2:.5 3:.5 2:.5 2:.5 4:.5 2:.5 3:.5' },
    { instrument: toll, gain: 0.16, pan: 0.4, bars: 'D3:4 | -:4 | -:4 | -:4' },
    { instrument: choir, gain: 0.04, bars: '3+4+5:4' },
    {
      instrument: viol,
      gain: 0.08,
      pan: 0.2,
      verses: 'xx-',
      bars: `A3:1.5 D4:1.5 E4 | F4:4 | F4:1.5 G4:1.5 F4 | E4:4 | A3:1.5 D4:1.5 E4 | F4:3 A4 | Bb4:1.5 G4:1.5 Eb4 | E4:2 C#4:2 |
        D4:1.5 G4:1.5 A4 | A4:3 F4 | Bb4:1.5 C5:1.5 D5 | C5:2 A4:2 | Bb4:1.5 A4:1.5 G4 | G4:2 Bb4:2 | A4:4 | E4:2 C#4:2`,
    },
    { instrument: drum, gain: 0.11, pan: 0.3, isFury: true, bars: '-:.5 A2:.5 A2 A2:.5 D3 A2:.25 A2:.25' },
    { instrument: bones, gain: 0.11, pan: -0.5, isFury: true, bars: '5:.25 4:.25 3:.5 '.repeat(4) },
    { instrument: anvil, gain: 0.05, pan: 0.5, isFury: true, bars: '- A5:2 A5' },
  ],
};

export const SCORES = { title, lounge, ossuary, cistern, chandlery, altar, boss };

export type ScoreName = keyof typeof SCORES;
