// The page of the audio test. It renders the game's real signal chain offline, and runs the live one under a meter.
import { EventBus } from 'excalibur-scabbard/core';
import { GameAudio } from '../../../game/view/audio/audio.js';
import { Mixer } from '../../../game/view/audio/mixer.js';
import { Music } from '../../../game/view/audio/music.js';
import { SCORES } from '../../../game/view/audio/scores.js';
import { SOUNDS } from '../../../game/view/audio/sounds.js';
import { lengthOf, Synth } from '../../../game/view/audio/synth.js';
import { Voices } from '../../../game/view/audio/voices.js';

const SAMPLE_RATE = 44_100;
const FULL = { masterVolume: 1, musicVolume: 1, effectsVolume: 1 };

/** Renders at full volume, calling `act` every `step` seconds of audio time, the first after one step. */
async function render(seconds, step, act) {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const [synth, mixer] = [new Synth(context), new Mixer(context)];
  mixer.setVolumes(FULL);
  const rig = { music: new Music(synth, mixer.music), voices: new Voices(synth, mixer.effects) };
  for (let i = 1; i * step < seconds - 0.01; i++) {
    void context.suspend(i * step).then(() => {
      act(rig, i);
      return context.resume();
    });
  }
  return context.startRendering();
}

const decibels = (amplitude) => 20 * Math.log10(amplitude + 1e-9);
const rmsOf = (samples) => decibels(Math.sqrt(samples.reduce((sum, s) => sum + s * s, 0) / samples.length));
const peakOf = (samples) => decibels(samples.reduce((peak, s) => Math.max(peak, Math.abs(s)), 0));

/** In dB below full scale. */
function levelsOf(buffer) {
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const seconds = Array.from({ length: Math.floor(buffer.duration) }, (_, i) =>
    rmsOf(left.subarray(i * SAMPLE_RATE, (i + 1) * SAMPLE_RATE)),
  );
  const tail = peakOf(left.subarray(-SAMPLE_RATE / 20));
  return { peak: Math.max(peakOf(left), peakOf(right)), left: rmsOf(left), right: rmsOf(right), seconds, tail };
}

const renderSound = (name, offset?) =>
  render(lengthOf(SOUNDS[name].layers) + 1.6, 0.4, ({ voices }, i) => i === 1 && voices.play(name, offset));

const contexts = [];
window.AudioContext = class extends AudioContext {
  meter = new AnalyserNode(this, { fftSize: 8192 });
  constructor() {
    super();
    contexts.push(this);
    console.info(`context made after a gesture: ${navigator.userActivation.hasBeenActive}`);
  }
  override get destination() {
    return this.meter;
  }
};

const events = new EventBus();
const settings = { ...FULL };
const none = new Map();
const content = { player: {}, loadouts: none, attacks: none, projectiles: none, arenas: none };
const audio = new GameAudio({ events, content, fight: () => ({}), settings: () => settings });
audio.playUi('confirm');
setTimeout(() => console.info('waited'), 400);

function meter() {
  const samples = new Float32Array(8192);
  contexts[0].meter.getFloatTimeDomainData(samples);
  return peakOf(samples);
}

window.studio = { SOUNDS, SCORES, render, renderSound, levelsOf, audio, events, settings, contexts, meter };
