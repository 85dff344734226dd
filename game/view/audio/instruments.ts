// The crypt's band. The music plays these, and the effects borrow them, so that the two belong together.
import type { Layer } from './synth.js';

/** One note. What is struck rings for about `seconds`; what is bowed or sung is held that long. */
export type Instrument = (hz: number, seconds: number, gain: number) => Layer[];

/** A struck body, as its modes: a multiple of the pitch, a share of the gain and a share of the ringing time. */
function struck(modes: readonly (readonly [number, number, number])[], ring: (seconds: number) => number): Instrument {
  return (hz, seconds, gain) =>
    modes.map(([ratio, share, life]) => ({
      wave: 'sine',
      hz: hz * ratio,
      gain: gain * share,
      decay: ring(seconds) * life,
    }));
}

/** A church bell has a hum an octave down and a minor third; two near-equal modes make it throb. */
export const bell = struck(
  [
    [0.5, 0.3, 1],
    [1, 0.3, 0.8],
    [1.006, 0.15, 0.8],
    [1.19, 0.2, 0.6],
    [1.5, 0.08, 0.45],
    [2, 0.3, 0.5],
    [3, 0.1, 0.28],
    [4.16, 0.06, 0.16],
    [5.43, 0.04, 0.08],
  ],
  (seconds) => seconds,
);

/** The bell, left to ring however short its note. */
export const toll: Instrument = (hz, _seconds, gain) => bell(hz, 7, gain);

export const chime = struck(
  [
    [1, 0.8, 1],
    [2, 0.14, 0.5],
    [4.02, 0.09, 0.18],
  ],
  (seconds) => 1.2 + seconds,
);

export const anvil = struck(
  [
    [1, 0.5, 1],
    [1.47, 0.3, 0.7],
    [2.76, 0.25, 0.5],
    [4.07, 0.12, 0.3],
  ],
  (seconds) => seconds,
);

export const bones = struck(
  [
    [1, 0.8, 1],
    [3, 0.3, 0.35],
    [6.2, 0.1, 0.12],
  ],
  () => 0.32,
);

export const pluck: Instrument = (hz, seconds, gain) => [
  { wave: 'triangle', hz, gain: gain * 0.7, attack: 0.006, decay: seconds },
  { wave: 'sawtooth', hz, gain: gain * 0.3, decay: seconds * 0.4, filter: { type: 'lowpass', hz: [hz * 7, hz] } },
];

/** A plucked string that nobody damps. */
export const harp: Instrument = (hz, seconds, gain) => pluck(hz, 1.4 + seconds, gain);

export const drip: Instrument = (hz, _seconds, gain) => [{ wave: 'sine', hz: [hz * 0.8, hz * 1.9], gain, decay: 0.16 }];

export const drum: Instrument = (hz, _seconds, gain) => [
  { wave: 'sine', hz: [hz * 1.5, hz * 0.6], gain, decay: 0.55 },
  { wave: 'noise', gain: gain * 0.9, decay: 0.14, filter: { type: 'bandpass', hz: hz * 4 } },
];

/** An envelope that swells, holds to the note's end and then fades under the next. */
function held(seconds: number, swell: number, decay: number) {
  const attack = Math.min(swell, seconds / 2);
  return { attack, hold: seconds - attack, decay };
}

export const drone: Instrument = (hz, seconds, gain) => {
  const envelope = held(seconds, 0.7, 2.4);
  const filter = { type: 'lowpass', hz: 340 } as const;
  return [
    { wave: 'sawtooth', hz: hz * 0.998, gain: gain * 0.55, filter, ...envelope },
    { wave: 'sawtooth', hz: hz * 1.003, gain: gain * 0.3, filter, ...envelope },
  ];
};

/** Two voices on a closed "oh": one for each of the vowel's resonances. */
export const choir: Instrument = (hz, seconds, gain) => {
  const voice = { wave: 'sawtooth', vibratoCents: 7, ...held(seconds, 0.8, 2.2) } as const;
  return [
    { ...voice, hz: hz * 0.998, gain: gain * 0.6, filter: { type: 'lowpass', hz: 480, q: 4 } },
    { ...voice, hz: hz * 1.003, gain: gain * 0.5, filter: { type: 'bandpass', hz: 820, q: 5 } },
  ];
};

export const viol: Instrument = (hz, seconds, gain) => [
  {
    wave: 'sawtooth',
    hz,
    gain,
    vibratoCents: 9,
    filter: { type: 'lowpass', hz: 500 + hz * 2 },
    ...held(seconds, 0.14, 0.6),
  },
];

/** A short, hard stroke of the bow. */
export const stroke: Instrument = (hz, seconds, gain) => [
  {
    wave: 'sawtooth',
    hz,
    gain,
    attack: 0.012,
    hold: seconds * 0.4,
    decay: 0.3,
    filter: { type: 'lowpass', hz: [1100, 240] },
  },
];

/** A wet finger on the rim of a glass. */
export const glass: Instrument = (hz, seconds, gain) => [
  { wave: 'sine', hz, gain: gain * 0.85, vibratoCents: 8, ...held(seconds, 0.2, 1.2) },
  { wave: 'sine', hz: hz * 2.003, gain: gain * 0.12, ...held(seconds, 0.4, 0.8) },
];
