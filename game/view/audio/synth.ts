// Every sound and every note is a list of layers: a wave or noise, perhaps a filter, and an envelope.

/** Hertz, steady or gliding from the first to the second over the layer's length. */
type Frequency = number | readonly [from: number, to: number];

interface Shape {
  readonly gain: number;
  /** Seconds after the start of the sound. */
  readonly at?: number;
  readonly attack?: number;
  readonly hold?: number;
  /** Seconds to fall by 60 dB. */
  readonly decay: number;
  readonly filter?: { readonly type: BiquadFilterType; readonly hz: Frequency; readonly q?: number };
}

interface Tone extends Shape {
  readonly wave: 'sine' | 'triangle' | 'sawtooth';
  readonly hz: Frequency;
  readonly vibratoCents?: number;
}

export type Layer = Tone | (Shape & { readonly wave: 'noise' });

/** Any shorter and a layer would start with a click. */
const SHORTEST_ATTACK = 0.003;
const NOISE_SECONDS = 2;
const VIBRATO_HZ = 4.8;

export function lengthOf(layers: readonly Layer[]): number {
  return Math.max(...layers.map(({ at = 0, attack = SHORTEST_ATTACK, hold = 0, decay }) => at + attack + hold + decay));
}

/** The same layers, some seconds later. */
export function after(seconds: number, layers: readonly Layer[]): Layer[] {
  return layers.map((layer) => ({ ...layer, at: (layer.at ?? 0) + seconds }));
}

function glide(param: AudioParam, hz: Frequency, pitch: number, start: number, end: number): void {
  param.value = (typeof hz === 'number' ? hz : hz[0]) * pitch;
  if (typeof hz === 'number') return;
  param.setValueAtTime(hz[0] * pitch, start).exponentialRampToValueAtTime(hz[1] * pitch, end);
}

/** Turns layers into Web Audio nodes, which stop by themselves and are then collected. */
export class Synth {
  readonly context: BaseAudioContext;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.#noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  }

  /** @param pitch Multiplies every frequency. */
  play(layers: readonly Layer[], output: AudioNode, when: number, pitch = 1): void {
    for (const layer of layers) {
      const { gain, at = 0, attack = SHORTEST_ATTACK, hold = 0, decay, filter } = layer;
      const start = when + at;
      const end = start + attack + hold + decay;

      const envelope = new GainNode(this.context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(gain, start + attack)
        .setValueAtTime(gain, start + attack + hold)
        .exponentialRampToValueAtTime(gain / 1000, end);

      const source = layer.wave === 'noise' ? this.#startNoise(start) : this.#startTone(layer, pitch, start, end);
      source.stop(end);
      let node: AudioNode = source;
      if (filter) {
        const shaper = new BiquadFilterNode(this.context, { type: filter.type, Q: filter.q ?? 0.7 });
        glide(shaper.frequency, filter.hz, pitch, start, end);
        node = node.connect(shaper);
      }
      node.connect(envelope).connect(output);
    }
  }

  #startNoise(start: number): AudioScheduledSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true });
    source.start(start, Math.random() * NOISE_SECONDS);
    return source;
  }

  #startTone({ wave, hz, vibratoCents }: Tone, pitch: number, start: number, end: number): AudioScheduledSourceNode {
    const source = new OscillatorNode(this.context, { type: wave });
    glide(source.frequency, hz, pitch, start, end);
    source.start(start);
    if (vibratoCents) {
      // No two singers waver in step.
      const waver = new OscillatorNode(this.context, { frequency: VIBRATO_HZ * (0.9 + Math.random() * 0.2) });
      waver.connect(new GainNode(this.context, { gain: vibratoCents })).connect(source.detune);
      waver.start(start);
      waver.stop(end);
    }
    return source;
  }
}
