// Short sounds, made on the spot, so that there is nothing to download.

/** @type {Record<string, number[][]>} Each note is [pitch in Hz or 0 for paper, start, length]. */
const SOUNDS = {
  slide: [[0, 0, 0.06]],
  turn: [[0, 0, 0.11]],
  shuffle: [0, 1, 2, 3, 4, 5, 6].map((card) => [0, card * 0.07, 0.05]),
  take: [
    [523, 0, 0.1],
    [784, 0.07, 0.18],
  ],
  war: [
    [110, 0, 0.18],
    [110, 0.16, 0.18],
    [165, 0.32, 0.45],
  ],
  slap: [
    [0, 0, 0.05],
    [140, 0, 0.09],
  ],
  miss: [
    [220, 0, 0.12],
    [185, 0.1, 0.2],
  ],
  over: [523, 659, 784, 1047].map((pitch, place) => [pitch, place * 0.11, 0.35]),
};

/** @param {State} state */
export const soundSetting = ({ overrides }) => overrides.soundSetting ?? "sound";

/** @param {Store} store */
export function createSound(store) {
  const isOn = () => store.state.settings[soundSetting(store.state)];
  /** @type {AudioContext | undefined} */
  let audio;

  /** Browsers start audio only during a tap or a key press. */
  function unlock() {
    if (!isOn() || typeof AudioContext !== "function") return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  for (const type of ["pointerup", "keydown", "click", "change"]) addEventListener(type, unlock);

  /** @param {string} name */
  return function play(name) {
    if (!isOn() || audio?.state !== "running") return;
    for (const [pitch, delay, length] of SOUNDS[name]) {
      const start = audio.currentTime + delay;
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(pitch ? 0.22 : 0.3, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      volume.connect(audio.destination);
      const source = pitch
        ? new OscillatorNode(audio, { type: "triangle", frequency: pitch })
        : noise(audio, length);
      const filter = new BiquadFilterNode(audio, { frequency: 3200 });
      source.connect(filter).connect(volume);
      source.start(start);
      source.stop(start + length);
    }
  };
}

/** @type {(audio: AudioContext, seconds: number) => AudioBufferSourceNode} */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(audio, { buffer });
}
