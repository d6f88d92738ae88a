// Times the slaps of one window, for the engine to put in order. A browser may deliver the fingers
// of one instant in any order, so each waits a moment for others.
import { momentOf } from "../engine/updates.js";

const GATHER_MS = 50;

/**
 * @param {{read: () => number}} clock
 * @param {(race: RaceCommand) => void} play
 * @returns {(view: View, command?: SlapCommand, at?: number) => void}
 */
export function createRace(clock, play) {
  /** @type {{moment: string, timers: Timed[], slaps: {command: SlapCommand, at: number}[], zero: number} | undefined} */
  let race;
  let gathering = 0;

  // With no command, a timer is due. A slap after the window has closed may be the runner-up.
  return (view, command, at = 0) => {
    const moment = momentOf(view);
    if (view.phase === "slap") {
      const slaps = race?.moment === moment ? race.slaps : [];
      race = { moment, slaps, timers: view.timers, zero: performance.now() - clock.read() };
    }
    if (!race || race.slaps.some((slap) => slap.command.seat === command?.seat)) return;
    const { slaps, timers, zero } = race;
    if (command) slaps.push({ command, at });
    clearTimeout(gathering);
    gathering = setTimeout(() => {
      const made = slaps.map(({ command, at }) => ({ command, after: Math.round(at - zero) }));
      const now = Math.round(performance.now() - zero);
      play({ type: "race", game: view.id, step: view.step, entries: [...made, ...timers], now });
    }, GATHER_MS);
  };
}
