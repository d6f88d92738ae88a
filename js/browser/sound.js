// Whether anything is heard or felt. The sounds themselves are fetched once sound is on.

/** @type {Record<string, number[] | undefined>} Milliseconds on, off, on and so forth. */
const VIBRATIONS = { war: [40, 80, 90], win: [30, 70, 30, 70, 140] };

/** @param {State} state */
export const soundSetting = ({ overrides }) => overrides.soundSetting ?? "sound";

/** @param {Store} store */
export function createSound(store) {
  const isOn = () => store.state.settings[soundSetting(store.state)];
  const canSound = () => isOn() && typeof AudioContext === "function";
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {typeof import("./sounds.js") | undefined} */
  let sounds;

  store.watch(["settings", "overrides"], async () => {
    if (canSound()) sounds ??= await import("./sounds.js").catch(() => undefined);
  });

  /** Browsers start audio only during a tap or a key press. */
  function unlock() {
    if (!canSound()) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  for (const type of ["pointerup", "touchend", "keydown", "click", "change"])
    addEventListener(type, unlock);

  /** @type {(name: string, strength?: number) => void} */
  return function play(name, strength = 1) {
    if (!isOn()) return;
    const pattern = VIBRATIONS[name];
    // Chromium logs an error for a vibration in a frame that nobody has touched.
    if (pattern && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
    if (audio?.state === "running") sounds?.playOn(audio, name, strength);
  };
}
