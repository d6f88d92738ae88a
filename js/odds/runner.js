// Plays deals in batches short enough for the charts to move and for Cancel to answer.

// Each batch costs a summary and a drawing, so they lengthen as the figures settle.
const [FIRST_BATCH_MS, LATER_BATCH_MS] = [250, 600];
const LARGEST_BATCH = 20_000;
// A run that is meant to be watched takes about a second to grow tenfold.
const WATCHED_GROWTH = 0.15;
const WATCHED_STEP_MS = 60;

/**
 * The figures do not depend on the sizes of the batches.
 * @template {{totals: unknown}} Reply
 * @param {Engine} engine
 * @param {Batch} request For the whole run.
 * @param {{signal: AbortSignal, watched?: boolean, from?: {reply: Reply, done: number}}} how
 * @param {(reply: Reply, done: number) => void} onBatch
 */
export async function runBatches(engine, request, { signal, watched, from }, onBatch) {
  let { reply, done = 0 } = from ?? {};
  let [batch, aim, quickest] = [1, FIRST_BATCH_MS, Number.POSITIVE_INFINITY];
  while (done < request.games) {
    const most = watched ? Math.max(1, Math.floor(done * WATCHED_GROWTH)) : LARGEST_BATCH;
    const games = Math.min(batch, most, LARGEST_BATCH, request.games - done);
    const began = performance.now();
    /** @type {Promise<Reply | Refusal>} */
    const asked = engine.call({ ...request, games, totals: reply?.totals });
    // After the next batch has been asked for, so that Python works while the page draws.
    if (reply && reply !== from?.reply) onBatch(reply, done);
    const answer = await asked;
    const took = Math.max(1, performance.now() - began);
    if (watched) await new Promise((resolve) => setTimeout(resolve, WATCHED_STEP_MS - took));
    if (signal.aborted) return;
    if ("error" in answer) throw answer.error;
    [reply, done] = [answer, done + games];
    // On a slow device even the smallest batch takes long, and most of that is not play.
    quickest = Math.min(quickest, games > 1 ? took : quickest);
    aim = Math.min(LATER_BATCH_MS, aim + took / 8);
    const fitting = (games * Math.max(aim, 2 * quickest)) / took;
    batch = Math.max(2, Math.round(Math.min(fitting, games * 8)));
  }
  if (reply) onBatch(reply, done);
}
