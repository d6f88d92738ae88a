// Plays deals in batches short enough for the charts to move and for Cancel to answer.

/** @typedef {import("../types/odds").Summary} Summary */

const BATCH_MS = 300;
const FIRST_BATCH = 25;
const LARGEST_BATCH = 20_000;

/**
 * Each rule set plays the same deals. The figures do not depend on the sizes of the batches.
 * @param {import("../link/engine.js").Engine} engine
 * @param {{ruleSets: import("../types/engine").Rules[], games: number, seed: number}} plan
 * @param {AbortSignal} signal
 * @param {(summaries: Summary[]) => void} onBatch
 */
export async function runDeals(engine, { ruleSets, games, seed }, signal, onBatch) {
  /** @type {{tally?: object, summary: Summary}[]} */
  let replies = [];
  let batch = FIRST_BATCH;
  for (let done = 0; done < games; ) {
    const size = Math.min(batch, games - done);
    const began = performance.now();
    const calls = ruleSets.map((rules, index) =>
      engine.call({ rules, seed, games: size, tally: replies[index]?.tally }),
    );
    const answers = await Promise.all(calls);
    if (signal.aborted) return;
    const refusal = answers.find(({ error }) => error);
    if (refusal) throw new Error(refusal.error.message);
    replies = answers;
    done += size;
    const fitting = Math.round((size * BATCH_MS) / (performance.now() - began));
    batch = Math.max(FIRST_BATCH, Math.min(fitting, size * 8, LARGEST_BATCH));
    // After the next batch has been asked for, so that Python works while the page draws.
    const summaries = answers.map(({ summary }) => summary);
    if (done < games) setTimeout(() => signal.aborted || replies !== answers || onBatch(summaries));
    else onBatch(summaries);
  }
}
