/** The four voices of which every sound is made. */

import type { Note } from "../model/notes.ts";

/** A note of level 1 has this amplitude, which leaves room for several at once. */
const FULL = 0.42;

export class Synth {
  readonly #audio: BaseAudioContext;
  readonly #output: AudioNode;
  readonly #noise: AudioBuffer;

  constructor(audio: BaseAudioContext) {
    this.#audio = audio;
    // It only steps in when a crowded table's sounds pile up.
    this.#output = new DynamicsCompressorNode(audio, { threshold: -9, knee: 6, ratio: 20, attack: 0.001 });
    this.#output.connect(new GainNode(audio, { gain: 0.7 })).connect(audio.destination);
    this.#noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }

  play({ voice, hertz, at, lasts, level }: Note): void {
    const audio = this.#audio;
    const start = audio.currentTime + at / 1_000;
    const end = start + lasts / 1_000;
    const tone = (frequency: number, type: OscillatorType = "sine"): OscillatorNode =>
      new OscillatorNode(audio, { type, frequency });
    const noise = (): AudioBufferSourceNode => new AudioBufferSourceNode(audio, { buffer: this.#noise, loop: true });
    /** `holds` is the share of its time for which it stays at full strength. */
    const sound = (source: AudioScheduledSourceNode, gain: number, filter: BiquadFilterOptions, holds = 0): void => {
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(FULL * level * gain, start + (holds ? 0.05 : 0.004));
      if (holds) volume.gain.setValueAtTime(FULL * level * gain, start + holds * (end - start));
      volume.gain.exponentialRampToValueAtTime(0.000_1, end + 0.1);
      source.connect(new BiquadFilterNode(audio, filter)).connect(volume).connect(this.#output);
      source.start(start);
      source.stop(end + 0.1);
    };

    if (voice === "pluck") {
      sound(tone(hertz), 0.8, { frequency: 4_000 });
      sound(tone(4 * hertz), 0.1, { frequency: 3_000 });
    } else if (voice === "knock") {
      const body = tone(1.6 * hertz, "triangle");
      body.frequency.setValueAtTime(1.6 * hertz, start);
      body.frequency.exponentialRampToValueAtTime(0.6 * hertz, end);
      sound(body, 1, { frequency: 1_500 });
      sound(noise(), 0.9, { frequency: 4 * hertz });
    } else if (voice === "horn") {
      for (const apart of [1, 1.006]) sound(tone(apart * hertz, "sawtooth"), 0.25, { frequency: 4.5 * hertz }, 0.65);
    } else {
      sound(noise(), 1.2, { type: "bandpass", frequency: hertz });
    }
  }
}
