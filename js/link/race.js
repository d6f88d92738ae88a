// Puts slaps in the order of their own time stamps. A browser may deliver the fingers of one
// instant in any order, so each slap waits a moment for others.

const GATHER_MS = 50;
const NEAR_MISS_MS = 900;

/** @typedef {{command: import("../types/engine").Command, at: number}} Attempt */
/** @typedef {Extract<import("../types/engine").GameEvent, {type: "race"}>} RaceEvent */

/** @param {(attempt: Attempt, later: Attempt[]) => void} play */
export function createRace(play) {
  /** @type {Attempt[]} */
  let gathered = [];
  /** @type {{seat: number, at: number} | undefined} A good slap that has no runner-up yet. */
  let unrivalled;

  function release() {
    const attempts = gathered.sort((one, other) => one.at - other.at);
    gathered = [];
    for (const [place, attempt] of attempts.entries()) play(attempt, attempts.slice(place + 1));
  }

  /** @type {(seat: number, at: number) => RaceEvent[]} */
  function runnerUp(seat, at) {
    const winner = unrivalled;
    if (!winner || seat === winner.seat) return [];
    const by = Math.round(at - winner.at);
    if (by < 0 || by > NEAR_MISS_MS) return [];
    unrivalled = undefined;
    return [{ type: "race", seat: winner.seat, rival: seat, by_ms: by }];
  }

  return {
    /** @param {Attempt} attempt */
    enter(attempt) {
      if (gathered.push(attempt) === 1) setTimeout(release, GATHER_MS);
    },

    /** @type {(seat: number, at: number, others: Attempt[]) => RaceEvent[]} */
    won(seat, at, others) {
      unrivalled = { seat, at };
      return [...others]
        .sort((one, other) => one.at - other.at)
        .flatMap(({ command, at }) => (command.type === "slap" ? runnerUp(command.seat, at) : []));
    },

    runnerUp,
  };
}
