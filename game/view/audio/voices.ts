// Decides which effects sound at all. A horde asks for hundreds in a tick, and nearly all must cost only a comparison.
import type { Point } from 'excalibur-scabbard/core';
import { SOUNDS, type SoundName } from './sounds.js';
import { lengthOf, type Synth } from './synth.js';

/** A sound of each rank starts only while fewer than this many are sounding. */
const VOICE_LIMITS = { crowd: 10, action: 18, vital: 26 };
/** In pixels from the knight: full volume within the first, and nothing beyond the second. */
const [NEAR, FAR] = [80, 480];
const WIDEST_PAN = 0.7;
const FULL_PAN_DISTANCE = 260;
/** The audio thread runs ahead of the clock that the page sees; starting in its past would cut off the attack. */
const LEAD_SECONDS = 0.008;

export class Voices {
  readonly #synth: Synth;
  readonly #output: AudioNode;
  readonly #freeAt = new Map<SoundName, number>();
  #endings: number[] = [];

  constructor(synth: Synth, output: AudioNode) {
    this.#synth = synth;
    this.#output = output;
  }

  /**
   * Plays a sound if there is room for it, and says whether there was.
   * @param offset Where it is, from the knight.
   */
  play(name: SoundName, offset: Point = { x: 0, y: 0 }): boolean {
    const { context } = this.#synth;
    const now = context.currentTime;
    if (now < (this.#freeAt.get(name) ?? 0)) return false;

    const { layers, rank, gap, wobble } = SOUNDS[name];
    const nearness = Math.min(1, (FAR - Math.hypot(offset.x, offset.y)) / (FAR - NEAR));
    const gain = rank === 'vital' ? Math.max(nearness, 0.6) : nearness;
    this.#endings = this.#endings.filter((ending) => ending > now);
    if (gain <= 0 || this.#endings.length >= VOICE_LIMITS[rank]) return false;

    this.#freeAt.set(name, now + gap);
    this.#endings.push(now + lengthOf(layers));
    const pan = WIDEST_PAN * Math.max(-1, Math.min(1, offset.x / FULL_PAN_DISTANCE));
    const voice = new GainNode(context, { gain });
    voice.connect(new StereoPannerNode(context, { pan })).connect(this.#output);
    this.#synth.play(layers, voice, now + LEAD_SECONDS, 1 + (Math.random() * 2 - 1) * wobble);
    return true;
  }
}
