// Plays deals in batches short enough for the charts to move and for Cancel to answer.

const BATCH_MS = 300;
const FIRST_BATCH = 25;
const LARGEST_BATCH = 20_000;

/**
 * Each rule set plays the same deals. The figures do not depend on the sizes of the batches.
 * @param {Engine} engine
 * @param {BatchRequest} plan
 * @param {AbortSignal} signal
 * @param {(reply: BatchReply) => void} onBatch
 */
export async function runDeals(engine, plan, signal, onBatch) {
  /** @type {BatchReply | undefined} */
  let latest;
  let batch = FIRST_BATCH;
  for (let done = 0; done < plan.games; ) {
    const games = Math.min(batch, plan.games - done);
    const began = performance.now();
    /** @type {BatchReply | Refusal} */
    const reply = await engine.call({ ...plan, games, tallies: latest?.tallies });
    if (signal.aborted) return;
    if ("error" in reply) throw reply.error;
    latest = reply;
    done += games;
    const fitting = Math.round((games * BATCH_MS) / (performance.now() - began));
    batch = Math.max(FIRST_BATCH, Math.min(fitting, games * 8, LARGEST_BATCH));
    // After the next batch has been asked for, so that Python works while the page draws.
    if (done < plan.games) setTimeout(() => signal.aborted || latest !== reply || onBatch(reply));
    else onBatch(reply);
  }
}
