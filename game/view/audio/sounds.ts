// Every effect, as layers. Blows are dull and short, so that what rings (a parry, a crit, a warning) stands out.
import { anvil, bell, bones, chime, choir, drip, drone, drum, harp, type Instrument, pluck } from './instruments.js';
import { hzOf } from './notation.js';
import { after, type Layer } from './synth.js';

export interface Sound {
  readonly layers: readonly Layer[];
  /** Who gives way when voices run short: the crowd first, and what the player must hear last. */
  readonly rank: 'crowd' | 'action' | 'vital';
  /** The least time between two of it, in seconds. */
  readonly gap: number;
  /** How far its pitch may stray, as a share. What is in tune with the music stays there. */
  readonly wobble: number;
}

type Layers = (Layer | Layer[])[];

const crowd = (gap: number, ...layers: Layers): Sound => ({ rank: 'crowd', gap, wobble: 0.09, layers: layers.flat() });
const action = (gap: number, ...layers: Layers): Sound => ({
  rank: 'action',
  gap,
  wobble: 0.06,
  layers: layers.flat(),
});
const vital = (gap: number, ...layers: Layers): Sound => ({ rank: 'vital', gap, wobble: 0.03, layers: layers.flat() });
const tuned = (gap: number, ...layers: Layers): Sound => ({ rank: 'vital', gap, wobble: 0, layers: layers.flat() });

/** Weight: a sine that falls. */
const thump = (from: number, to: number, decay: number, gain: number): Layer => ({
  wave: 'sine',
  hz: [from, to],
  gain,
  decay,
});

/** Air, or flame: a band of noise that swells and moves. */
function rush(from: number, to: number, attack: number, decay: number, gain: number, q = 1.4): Layer {
  return { wave: 'noise', gain, attack, decay, filter: { type: 'bandpass', hz: [from, to], q } };
}

/** The first instant of contact. */
const crack = (hz: number, decay: number, gain: number) => rush(hz, hz * 0.5, 0.003, decay, gain, 0.9);

/** Earth and stone. */
function rumble(from: number, attack: number, decay: number, gain: number): Layer {
  return { wave: 'noise', gain, attack, decay, filter: { type: 'lowpass', hz: [from, 70] } };
}

/** A throat. */
function growl(from: number, to: number, attack: number, decay: number, gain: number): Layer {
  const filter = { type: 'lowpass', hz: [from * 5, to * 6], q: 7 } as const;
  return { wave: 'sawtooth', hz: [from, to], gain, attack, decay, vibratoCents: 45, filter };
}

/** Notes, one every `step` seconds. */
function phrase(instrument: Instrument, notes: string, step: number, seconds: number, gain: number): Layer[] {
  return notes.split(' ').flatMap((note, i) => after(i * step, instrument(hzOf(note), seconds, gain)));
}

const note = (instrument: Instrument, name: string, seconds: number, gain: number) =>
  phrase(instrument, name, 0, seconds, gain);

const KNIGHT = {
  swing: action(0.05, rush(900, 3400, 0.04, 0.22, 0.62, 1.8), rush(400, 900, 0.03, 0.12, 0.3)),
  gather: action(0.2, rush(250, 1100, 0.24, 0.12, 0.4, 2.5), {
    wave: 'triangle',
    hz: [110, 190],
    gain: 0.05,
    attack: 0.24,
    decay: 0.1,
  }),
  heavySwing: action(0.1, rush(1500, 280, 0.05, 0.42, 0.85), thump(140, 60, 0.3, 0.16)),
  hit: action(0.05, thump(230, 70, 0.2, 0.28), crack(1900, 0.11, 0.45), crack(600, 0.16, 0.55)),
  heavyHit: action(0.07, thump(170, 42, 0.38, 0.5), crack(1400, 0.16, 0.7), rumble(900, 0.003, 0.4, 0.8)),
  crit: action(0.09, thump(250, 55, 0.26, 0.42), crack(3000, 0.13, 0.55), anvil(1175, 0.55, 0.2)),
  dodge: vital(0.1, rush(1900, 420, 0.05, 0.3, 0.45, 0.9)),
  evade: action(0.3, rush(2600, 5200, 0.03, 0.18, 0.18, 5)),
  guard: action(0.1, crack(1300, 0.06, 0.25), anvil(410, 0.16, 0.08)),
  block: vital(0.06, thump(180, 90, 0.14, 0.32), crack(1200, 0.09, 0.55), anvil(330, 0.32, 0.28)),
  parry: tuned(
    0.08,
    crack(4200, 0.06, 0.45),
    thump(260, 110, 0.12, 0.25),
    note(anvil, 'A5', 1.1, 0.3),
    after(0.04, note(chime, 'D6', 0.2, 0.2)),
  ),
  hurt: vital(
    0.12,
    thump(160, 44, 0.4, 0.5),
    growl(210, 85, 0.005, 0.36, 0.2),
    crack(800, 0.2, 0.7),
    rush(4200, 1500, 0.03, 0.4, 0.16),
  ),
  absorb: vital(0.1, thump(220, 120, 0.14, 0.25), crack(3400, 0.08, 0.35), anvil(880, 0.4, 0.14)),
  mend: action(0.3, rush(500, 1500, 0.3, 0.4, 0.16, 3), phrase(drip, 'A4 D5', 0.16, 0, 0.07)),
  healed: tuned(0.5, phrase(chime, 'D5 A5 D6', 0.07, 0, 0.13), rush(700, 2200, 0.1, 0.5, 0.1)),
  sip: action(0.35, note(chime, 'A5', 0, 0.05)),
  refuse: tuned(0.18, phrase(bones, 'Eb3 D3', 0.085, 0, 0.22), crack(500, 0.07, 0.2)),
  snuffed: tuned(1, thump(120, 32, 1.2, 0.5), rush(3600, 260, 0.02, 1.5, 0.45, 0.8)),
};

const CARDS = {
  spark: crowd(0.09, crack(2400, 0.06, 0.24), thump(330, 160, 0.07, 0.1)),
  burst: action(0.12, thump(130, 40, 0.45, 0.36), rumble(2200, 0.012, 0.6, 0.6)),
  kindle: crowd(0.4, rush(500, 2400, 0.09, 0.3, 0.2), note(pluck, 'A4', 0.5, 0.05)),
  ignite: crowd(0.25, rush(350, 1700, 0.05, 0.32, 0.26, 0.8)),
  arc: crowd(0.1, rush(1400, 5200, 0.01, 0.12, 0.3, 5), { wave: 'triangle', hz: [620, 1240], gain: 0.07, decay: 0.12 }),
  mirror: crowd(0.6, phrase(chime, 'E6 A6', 0.04, 0, 0.05)),
  harden: crowd(0.4, rush(1200, 3600, 0.08, 0.16, 0.16, 4), note(chime, 'E5', 0, 0.05)),
  allySpawn: action(0.3, phrase(drip, 'D5 F5 A5', 0.06, 0, 0.09)),
  chill: crowd(0.3, { wave: 'sine', hz: [1500, 700], gain: 0.06, attack: 0.02, decay: 0.35 }),
  craze: crowd(0.25, crack(4200, 0.03, 0.2), after(0.04, [crack(3200, 0.04, 0.2)])),
};

const ENEMIES = {
  spawn: crowd(0.22, rumble(700, 0.14, 0.45, 0.5), after(0.1, phrase(bones, 'G3 C4', 0.07, 0, 0.05))),
  eliteSpawn: action(0.6, growl(60, 85, 0.2, 0.8, 0.16), note(bell, 'Ab3', 1.4, 0.14)),
  flutter: crowd(
    0.3,
    [0, 0.05, 0.1].flatMap((at) => after(at, [rush(1300, 900, 0.012, 0.05, 0.28, 2)])),
  ),
  windUp: action(0.16, growl(95, 160, 0.17, 0.2, 0.12), rush(500, 1400, 0.18, 0.1, 0.3, 3)),
  draw: action(0.16, {
    wave: 'sawtooth',
    hz: [170, 330],
    gain: 0.4,
    attack: 0.26,
    decay: 0.1,
    filter: { type: 'bandpass', hz: 1300, q: 4 },
  }),
  chant: action(0.6, phrase(choir, 'D3 Ab3', 0.1, 0.5, 0.11)),
  danger: vital(0.3, phrase(anvil, 'Eb5 A5', 0.08, 0.6, 0.26)),
  snarl: action(0.3, growl(70, 130, 0.35, 0.3, 0.2), rush(300, 800, 0.35, 0.2, 0.3, 4)),
  claw: crowd(0.09, rush(1900, 650, 0.025, 0.17, 0.38, 2)),
  charge: action(0.2, growl(150, 80, 0.03, 0.45, 0.14), rumble(900, 0.06, 0.5, 0.6)),
  kill: action(
    0.07,
    thump(140, 45, 0.28, 0.26),
    rush(1100, 250, 0.01, 0.36, 0.35),
    after(0.03, phrase(bones, 'E5 B4 F4', 0.05, 0, 0.08)),
  ),
  mothKill: crowd(0.05, rush(2600, 1100, 0.006, 0.11, 0.26), thump(620, 300, 0.06, 0.08)),
  wetKill: action(
    0.1,
    thump(190, 45, 0.3, 0.3),
    rush(1600, 220, 0.01, 0.4, 0.6, 3),
    after(0.07, phrase(drip, 'G4 C5 E4', 0.06, 0, 0.08)),
  ),
  armourKill: action(
    0.1,
    thump(130, 45, 0.3, 0.3),
    crack(1500, 0.14, 0.4),
    phrase(anvil, 'E4 Bb4 Db4', 0.09, 0.35, 0.13),
  ),
  spiritKill: action(
    0.1,
    { wave: 'sine', hz: [1050, 260], gain: 0.13, decay: 0.7, vibratoCents: 60 },
    rush(3000, 700, 0.02, 0.5, 0.2),
  ),
};

const PROJECTILES = {
  arrow: crowd(
    0.08,
    { wave: 'triangle', hz: [340, 190], gain: 0.2, decay: 0.14 },
    rush(3200, 1700, 0.015, 0.16, 0.22, 3),
  ),
  orb: crowd(0.12, { wave: 'sine', hz: [760, 380], gain: 0.12, attack: 0.02, decay: 0.4, vibratoCents: 70 }),
  splash: crowd(0.14, rush(700, 2200, 0.025, 0.3, 0.3), phrase(drip, 'C5 G5', 0.06, 0, 0.06)),
  ember: crowd(0.09, rush(700, 2600, 0.015, 0.2, 0.5, 2)),
  mark: action(0.25, { wave: 'sine', hz: [330, 700], gain: 0.08, attack: 0.3, decay: 0.25, vibratoCents: 50 }),
  blast: action(0.1, thump(140, 42, 0.36, 0.3), rumble(1500, 0.005, 0.45, 0.6)),
  ricochet: crowd(0.1, crack(1700, 0.05, 0.2), thump(420, 220, 0.05, 0.08)),
};

const PROPS = {
  fuse: vital(0.15, crack(900, 0.1, 0.6), thump(190, 90, 0.12, 0.25), rush(2400, 6500, 0.6, 0.2, 0.3, 3)),
  barrelBlast: vital(
    0.1,
    thump(130, 30, 0.8, 0.46),
    rumble(2600, 0.004, 0.9, 0.8),
    after(0.22, phrase(bones, 'A3 E4 C4 G3', 0.08, 0, 0.1)),
  ),
  trapSet: vital(0.15, phrase(bones, 'D5 Eb5 E5 F5 F#5', 0.1, 0, 0.14), crack(2600, 0.04, 0.4)),
  spikes: action(0.1, rush(2200, 6000, 0.01, 0.14, 0.45, 2), thump(210, 80, 0.12, 0.24), anvil(1320, 0.3, 0.1)),
  hiss: action(0.3, rush(1800, 5000, 0.8, 0.12, 0.22, 4)),
  flare: action(0.15, rush(300, 1500, 0.04, 0.5, 0.6, 0.8), thump(110, 55, 0.25, 0.18)),
};

const BOSSES = {
  bossWindUp: vital(0.25, growl(55, 100, 0.35, 0.35, 0.2), rush(200, 900, 0.35, 0.15, 0.4, 2)),
  slam: vital(0.15, thump(120, 34, 0.7, 0.48), rumble(1500, 0.01, 0.8, 0.9)),
  knell: tuned(0.5, note(bell, 'A3', 3.5, 0.34)),
  gust: vital(0.3, rush(250, 1300, 0.16, 1.1, 0.9, 0.9)),
  bossStart: tuned(
    1,
    phrase(bell, 'D3 D3', 1.1, 4, 0.3),
    phrase(drum, 'A1 A1', 1.1, 0, 0.3),
    growl(48, 62, 0.6, 1.8, 0.14),
  ),
  bossPhase: tuned(
    1,
    growl(110, 52, 0.15, 1.8, 0.24),
    rumble(1800, 0.1, 1.6, 0.6),
    phrase(bell, 'D3 Ab3', 0.3, 3, 0.22),
  ),
  bossDeath: tuned(
    1,
    thump(110, 30, 1.6, 0.42),
    rumble(2400, 0.01, 2.6, 0.6),
    growl(130, 36, 0.05, 2, 0.16),
    after(0.6, note(bell, 'D3', 5, 0.34)),
  ),
};

const RITES = {
  wave: tuned(1, note(bell, 'D4', 2.6, 0.17), note(drum, 'D2', 0, 0.25)),
  altar: tuned(1, rumble(420, 0.5, 1.4, 0.7), after(0.25, phrase(chime, 'A4 D5 E5 A5', 0.15, 0.8, 0.11))),
  sacrifice: tuned(
    0.3,
    rush(260, 2400, 0.25, 1.1, 0.45, 0.8),
    after(0.2, [thump(110, 40, 0.9, 0.36), ...note(bell, 'D4', 3.5, 0.26)]),
    after(0.6, phrase(drip, 'D5 A4 F4', 0.21, 0, 0.07)),
  ),
  victory: tuned(
    2,
    after(1.2, [
      ...phrase(chime, 'A4 D5 E5 F#5 A5 D6', 0.3, 1.8, 0.18),
      ...after(0.9, [...phrase(choir, 'D3 A3 D4 F#4', 0, 3, 0.07), ...note(drone, 'D2', 3, 0.12)]),
    ]),
  ),
  defeat: tuned(
    2,
    after(0.8, [
      ...phrase(chime, 'F5 E5 D5 A4', 0.55, 1.4, 0.14),
      ...after(1.65, [...note(bell, 'D3', 5, 0.28), ...phrase(choir, 'D3 F3 A3', 0, 1.8, 0.05)]),
    ]),
  ),
};

const MENUS = {
  move: vital(0.04, note(bones, 'A4', 0, 0.1)),
  confirm: tuned(0.06, phrase(pluck, 'A4 D5', 0.06, 0.7, 0.15)),
  back: tuned(0.06, phrase(pluck, 'D4 A3', 0.06, 0.6, 0.15)),
  warn: tuned(0.2, note(bell, 'Ab3', 1.5, 0.2), thump(110, 55, 0.3, 0.18)),
  visit: tuned(0.2, phrase(chime, 'C5 F5 G5 A5', 0.09, 0, 0.12)),
  chapter: tuned(
    0.5,
    phrase(harp, 'F3 C4 F4 A4 C5', 0.07, 0.5, 0.11),
    after(0.4, phrase(chime, 'F5 C6', 0.2, 1, 0.12)),
  ),
  release: tuned(0.5, phrase(chime, 'A5 G5 F5 C5', 0.2, 0.4, 0.1), rush(900, 3000, 0.5, 0.9, 0.06)),
};

export const SOUNDS = { ...KNIGHT, ...CARDS, ...ENEMIES, ...PROJECTILES, ...PROPS, ...BOSSES, ...RITES, ...MENUS };

export type SoundName = keyof typeof SOUNDS;
