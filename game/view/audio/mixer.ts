// Music and effects share one stone room, then pass a limiter and a soft ceiling that nothing can get above.

/** Each from 0 to 1. */
export interface Volumes {
  readonly masterVolume: number;
  readonly musicVolume: number;
  readonly effectsVolume: number;
}

const ROOM = { seconds: 2.2, delaySeconds: 0.018, musicSend: 0.75, effectsSend: 0.32 };
const LIMITER = { threshold: -8, knee: 4, ratio: 16, attack: 0.002, release: 0.18 };
/** Samples pass untouched up to the knee, and bend from there toward the ceiling. */
const [KNEE, CEILING] = [0.7, 0.95];
const VOLUME_SMOOTHING_SECONDS = 0.04;

/** Noise that dies away and darkens as it does, since stone returns the low notes longest. */
function roomResponse(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const response = context.createBuffer(2, Math.round(ROOM.seconds * sampleRate), sampleRate);
  for (const samples of [response.getChannelData(0), response.getChannelData(1)]) {
    let smoothed = 0;
    for (let i = Math.round(ROOM.delaySeconds * sampleRate); i < samples.length; i++) {
      const age = i / samples.length;
      smoothed += (Math.random() * 2 - 1 - smoothed) * (0.03 + 0.4 * Math.exp(-5 * age));
      samples[i] = smoothed * Math.exp(-6 * age);
    }
  }
  return response;
}

function ceilingCurve(): Float32Array<ArrayBuffer> {
  const headroom = CEILING - KNEE;
  return Float32Array.from({ length: 1025 }, (_, i) => {
    const sample = i / 512 - 1;
    const excess = Math.abs(sample) - KNEE;
    return excess <= 0 ? sample : Math.sign(sample) * (KNEE + headroom * Math.tanh(excess / headroom));
  });
}

export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly #master: GainNode;
  readonly #targets = new Map<GainNode, number>();

  constructor(context: BaseAudioContext) {
    this.music = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: 0 });
    this.#master = new GainNode(context, { gain: 0 });

    // Rumble that no speaker can play would only work the limiter.
    const sum = new BiquadFilterNode(context, { type: 'highpass', frequency: 35, Q: -3 });
    const room = new ConvolverNode(context, { buffer: roomResponse(context) });
    this.music.connect(new GainNode(context, { gain: ROOM.musicSend })).connect(room);
    this.effects.connect(new GainNode(context, { gain: ROOM.effectsSend })).connect(room);
    for (const source of [this.music, this.effects, room]) source.connect(sum);
    sum
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
      .connect(this.#master)
      .connect(context.destination);
  }

  setVolumes({ masterVolume, musicVolume, effectsVolume }: Volumes): void {
    this.#fade(this.#master, masterVolume);
    this.#fade(this.music, musicVolume);
    this.#fade(this.effects, effectsVolume);
  }

  #fade(node: GainNode, volume: number): void {
    // Squared, a slider's travel is about even to the ear.
    const gain = volume > 0 ? Math.min(volume, 1) ** 2 : 0;
    if (this.#targets.get(node) === gain) return;
    this.#targets.set(node, gain);
    node.gain.setTargetAtTime(gain, node.context.currentTime, VOLUME_SMOOTHING_SECONDS);
  }
}
