/** Makes the sounds, on a real audio context or an offline one. */

import { type Layer, type Sound, VOICES } from "./voices";

const VOLUME = 0.5;
const SNAP = 0.004;
/** An exponential ramp cannot reach nothing, so it aims at this share of its height. */
const FADED = 0.01;
const NOISE_SECONDS = 2;
/** Sawtooth and square waves are harsh above this. */
const BRIGHTEST = 6000;

export class Synth {
  private readonly output: AudioNode;
  private readonly noise: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    const { sampleRate, destination } = context;
    this.output = new BiquadFilterNode(context, { type: "lowpass", frequency: BRIGHTEST });
    this.output.connect(new GainNode(context, { gain: VOLUME })).connect(destination);
    this.noise = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    const samples = this.noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }

  play(sound: Sound, delay = 0): void {
    const now = this.context.currentTime + delay;
    for (const layer of VOICES[sound]) this.sing(layer, now + (layer.start ?? 0));
  }

  private sing({ wave, pitch, gain, length, attack = SNAP, q = 1 }: Layer, start: number): void {
    const { context } = this;
    const end = start + length;
    let source: AudioScheduledSourceNode;
    let tuned: OscillatorNode | BiquadFilterNode;
    if (wave === "lowpass" || wave === "bandpass" || wave === "highpass") {
      const noise = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      tuned = new BiquadFilterNode(context, { type: wave, Q: q });
      noise.connect(tuned);
      // From anywhere in the noise, so that no two shots are quite alike.
      noise.start(start, Math.random() * NOISE_SECONDS);
      source = noise;
    } else {
      source = tuned = new OscillatorNode(context, { type: wave });
      source.start(start);
    }
    tuned.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attack)
      .exponentialRampToValueAtTime(gain * FADED, end - SNAP)
      .linearRampToValueAtTime(0, end);
    tuned.connect(envelope).connect(this.output);
    source.stop(end);
    source.onended = () => envelope.disconnect();
  }
}
