// What the sounds are made of: paper, felt, a drum and a wooden bar. Times are in seconds from now.

const HEADROOM = 4;

/** @type {(spread: number) => number} A random factor near 1. */
export const about = (spread) => 1 + (Math.random() * 2 - 1) * spread;

/**
 * Passes quiet sound as it is and rounds off loud sound, so that no pile of sounds can clip.
 * @param {BaseAudioContext} audio
 */
function limiter(audio) {
  const curve = new Float32Array(1025).map((_, at) => 0.95 * Math.tanh((at / 512 - 1) * HEADROOM));
  const input = new GainNode(audio, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(audio, { curve })).connect(audio.destination);
  return input;
}

/** @param {BaseAudioContext} audio */
export function createInstruments(audio) {
  const output = limiter(audio);
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  const samples = noise.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));

  /**
   * Swells for `attack`, then dies away.
   * @type {(at: number, length: number, level: number, attack: number) => GainNode}
   */
  function envelope(at, length, level, attack) {
    const start = audio.currentTime + at;
    const node = new GainNode(audio, { gain: 0 });
    node.gain.setValueAtTime(0, start);
    node.gain.linearRampToValueAtTime(level * about(0.12), start + attack);
    node.gain.exponentialRampToValueAtTime(level / 300, start + length);
    node.connect(output);
    return node;
  }

  /** @type {(pitch: AudioParam, at: number, length: number, from: number, to: number) => void} */
  function glide(pitch, at, length, from, to) {
    pitch.setValueAtTime(from, audio.currentTime + at);
    pitch.exponentialRampToValueAtTime(to, audio.currentTime + at + length);
  }

  /**
   * A band of noise that moves between two pitches: paper sliding, or with no attack, a snap.
   * @type {(at: number, length: number, level: number, from: number, to?: number, attack?: number) => void}
   */
  function rub(at, length, level, from, to = from, attack = 0.001) {
    const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
    const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
    glide(band.frequency, at, length, from * about(0.12), to * about(0.12));
    source.connect(band).connect(envelope(at, length, level, attack));
    source.start(audio.currentTime + at, Math.random());
    source.stop(audio.currentTime + at + length);
  }

  /** @type {(at: number, length: number, level: number, pitch: number, bend?: number) => void} */
  function tone(at, length, level, pitch, bend = 1) {
    const source = new OscillatorNode(audio);
    glide(source.frequency, at, length / 4, pitch * bend, pitch);
    source.connect(envelope(at, length, level, 0.003));
    source.start(audio.currentTime + at);
    source.stop(audio.currentTime + at + length);
  }

  /** @type {(at: number, level: number) => void} A card lands flat on felt. */
  function pat(at, level) {
    rub(at, 0.03, level, 2400);
    rub(at, 0.1, level * 2, 620, 320);
    tone(at, 0.09, level * 0.4, 150 * about(0.08), 1.6);
  }

  /**
   * A phone cannot play a drum's lowest note, so the skin's overtones carry it.
   * @type {(at: number, length: number, level: number, pitch: number) => void}
   */
  function drum(at, length, level, pitch) {
    const tuned = pitch * about(0.02);
    for (const [rank, overtone] of [1, 1.59, 2.3, 3.6].entries()) {
      tone(at, length / (1 + rank / 3), level / (1.6 + rank * 1.4), tuned * overtone, 1.35);
    }
    rub(at, length / 2, level * 1.3, 800, 300);
  }

  /**
   * A marimba's bar, `step` semitones from middle C.
   * @type {(at: number, length: number, level: number, step: number) => void}
   */
  function bar(at, length, level, step) {
    const pitch = 261.6 * 2 ** (step / 12) * about(0.002);
    tone(at, length, level, pitch);
    tone(at, length / 4, level / 4, pitch * 4);
    rub(at, 0.02, level, pitch * 2);
  }

  return { rub, pat, drum, bar };
}

/** @typedef {ReturnType<typeof createInstruments>} Instruments */
