// Sends Python one request at a time, each about the latest save, and keeps what comes back.
import { randomHex } from "../browser/storage.js";
import { tableOf } from "./answers.js";
import { contentOf, inProgress } from "./saved-game.js";

/** @typedef {Promise<Reply | Refusal | undefined>} Answer Nothing, if nothing was done. */

/**
 * @param {Engine} engine
 * @param {SavedGame} saved
 * @param {() => PaceFields} pace
 * @param {NewGame} usual The game to deal when there is no save to trust.
 */
export function createQueue(engine, saved, pace, usual) {
  /** @type {Set<Command>} */
  const waiting = new Set();
  /** @type {Set<NewGame>} Those still to be dealt. One that is taken out is not. */
  const deals = new Set();
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let checked = false;

  /** @param {() => Answer} job */
  function inTurn(job) {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  }

  /** @type {(request: GameRequest) => Promise<Reply | Refusal>} */
  async function call(request) {
    const reply = await engine.call({ ...request, ...pace() });
    saved.catchUp();
    return reply;
  }

  /** @type {(request: (record: GameRecord) => OpenRequest | PlayRequest) => Answer} */
  async function askAboutSave(request) {
    const { record } = saved;
    if (!record) return undefined;
    const { save, early } = record;
    const reply = await call(
      early ? { ...early, op: "take-over", save, entropy: randomHex(64) } : request(record),
    );
    // A move has been made meanwhile, in another tab or ahead of Python.
    if (contentOf(saved.record) !== contentOf(record)) return askAboutSave(request);
    checked = true;
    if ("error" in reply && reply.error.code.endsWith("-save")) saved.discard(reply.error.code);
    if (!early || "error" in reply) return reply;
    if (record.view && tableOf(record.view) !== tableOf(reply.view))
      console.error("Python disagrees with its answers in advance. Its table stands.");
    saved.takeOver(reply);
    return askAboutSave(request);
  }

  /** @returns {Promise<undefined>} */
  async function check() {
    const reply = await askAboutSave(({ save }) => ({ op: "open", save }));
    if (reply && "view" in reply) saved.refresh(reply);
  }

  /** @param {NewGame} game */
  const newGame = (game) => call({ op: "new", entropy: randomHex(64), ...game });

  /** The book may have dealt while Python was being asked to. */
  const takeOver = async () => (saved.record?.early ? check() : undefined);

  async function dealIfNone() {
    const reply = saved.record ? undefined : await newGame(usual);
    if (reply && "view" in reply && !saved.record) saved.keep(reply);
    return reply;
  }

  return {
    waiting,
    deals,

    open: () => inTurn(() => check().then(dealIfNone).then(takeOver)),

    /** @param {Command} command */
    play(command) {
      waiting.add(command);
      return inTurn(async () => {
        const first = await dealIfNone();
        const reply = await askAboutSave(({ save, view }) => {
          // "Finish" is asked of a game, however far that has gone by its turn.
          const step = command.type === "finish" && view ? view.step : command.step;
          return { op: "play", save, command: { ...command, step } };
        });
        if (reply && "view" in reply) saved.keep(reply, saved.record?.link);
        waiting.delete(command);
        return reply ?? first;
      });
    },

    /**
     * @param {NewGame} game
     * @param {string} [query]
     * @param {() => Promise<boolean>} [approve] Asked if a game would be lost to a good new one.
     */
    deal(game, query, approve) {
      deals.add(game);
      return inTurn(async () => {
        if (!checked) await check(); // A damaged or newer save must not be written over unseen.
        const reply = await newGame(game);
        // The book may have dealt since, or another tab that found this game in the record.
        if (!deals.delete(game) || saved.record?.view?.id === game.id) return takeOver();
        if ("error" in reply) return reply;
        if (approve && inProgress(saved.record) && !(await approve())) return undefined;
        saved.keep(reply, query);
        return reply;
      });
    },
  };
}
