import type { Campaign, Cue } from '../model/campaign.js';

/** Semitones from the A above middle C, one after the other. */
type Tune = readonly [wave: OscillatorType, volume: number, secondsEach: number, notes: readonly number[]];

function tuneOf(cue: Cue, { match }: Campaign): Tune | undefined {
  switch (cue.kind) {
    case 'order':
      return cue.at.owner === 'player' ? ['triangle', 0.16, 0.05, [3, 10]] : ['triangle', 0.1, 0.08, [-14, -15]];
    case 'cut':
      return ['triangle', 0.14, 0.035, [22, 10]];
    case 'refuse':
      return ['square', 0.04, 0.08, [-17, -17]];
    case 'clash':
      return ['square', 0.012, 0.02, [19 + Math.random() * 5]];
    case 'damage':
      // It climbs as the factory weakens.
      return ['sine', 0.08, 0.05, [3 - cue.at.currentHp / 2]];
    case 'level':
      return cue.at.owner === 'player' ? ['sine', 0.09, 0.06, [15, 19, 22]] : undefined;
    case 'capture':
      return ['triangle', 0.18, 0.07, cue.at.owner === 'player' ? [3, 7, 10, 15] : [-2, -6, -9]];
    case 'end':
      return ['triangle', 0.2, 0.16, match.winner === 'player' ? [3, 10, 7, 15, 10, 19, 22] : [-2, -3, -6, -9, -14]];
    default:
      return undefined;
  }
}

export function playSounds(campaign: Campaign): void {
  let audio: AudioContext | undefined;
  campaign.onCue((cue) => {
    const tune = tuneOf(cue, campaign);
    if (!tune || campaign.isMuted) return;
    // The first sound follows the player's first order, by when a browser allows it.
    audio ??= new AudioContext();
    void audio.resume();
    const [type, volume, secondsEach, notes] = tune;
    for (const [i, note] of notes.entries()) {
      const start = audio.currentTime + i * secondsEach;
      const end = start + 3 * secondsEach;
      const voice = new OscillatorNode(audio, { type, detune: 100 * note });
      const envelope = new GainNode(audio);
      envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
      voice.connect(envelope).connect(audio.destination);
      voice.start(start);
      voice.stop(end);
    }
  });
}
