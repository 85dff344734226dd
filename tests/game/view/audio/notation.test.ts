import { describe, expect, it } from 'vitest';
import { hzOf, notesOf } from '../../../../game/view/audio/notation.js';
import { SCORES } from '../../../../game/view/audio/scores.js';

const played = (bars) =>
  notesOf({ beatsPerBar: 3, chords: ['A2 E3', 'D2 A3'], parts: [{ bars }] }).map(({ beat, beats, hz }) => [
    beat,
    beats,
    Math.round(hz),
  ]);

describe('the notation', () => {
  it('tunes to concert pitch', () => {
    expect(['A4', 'C4', 'Bb3', 'F#5'].map((name) => hzOf(name).toFixed(1))).toEqual([
      '440.0',
      '261.6',
      '233.1',
      '740.0',
    ]);
  });

  it('reads lengths and rests, and fits a figure to the chord of each bar', () => {
    expect(played('-:.5 A4:1.5 1+2')).toEqual([
      [0.5, 1.5, 440],
      [2, 1, 110],
      [2, 1, 165],
      [3.5, 1.5, 440],
      [5, 1, 73],
      [5, 1, 220],
    ]);
  });

  it('refuses a bar of the wrong length, and a note that is none', () => {
    expect(() => played('A4:3 | A4:2')).toThrow('has 2 beats, not 3');
    expect(() => played('3:3')).toThrow('"3" is not a note');
  });

  it.each(Object.entries(SCORES))('reads all of the %s score, in which every part plays', (_name, score) => {
    expect(new Set(notesOf(score).map(({ part }) => part)).size).toBe(score.parts.length);
    expect(Math.max(...score.parts.map(({ bars }) => bars.split('|').length))).toBeLessThanOrEqual(score.chords.length);
  });
});
