// Gets a new game dealt, by the book or by Python, whichever is first.
import { randomHex } from "../browser/storage.js";
import { openingView } from "./opening.js";
import { inProgress } from "./saved-game.js";

// Python usually deals at once, but may be busy with the sheet's estimate.
const DEAL_DUE_MS = 150;

/**
 * @param {{engine: Engine, saved: SavedGame, queue: Queue, headStart: HeadStart}} parts
 * @param {object} link
 * @param {() => void} link.show
 * @param {() => unknown} link.open
 * @param {(reply: Reply | Refusal | undefined, tell?: OnFault, dealt?: boolean) => void} link.conclude
 */
export function createDealer({ engine, saved, queue, headStart }, { show, open, conclude }) {
  /** @type {View | undefined} */
  let standIn;
  /** @type {Promise<unknown> | undefined} */
  let drawing;

  /** @type {(byBook: Promise<Reply | undefined> | undefined, byPython: Promise<unknown>, end: (reply: Reply) => void) => Promise<unknown>} */
  async function firstOf(byBook, byPython, end) {
    const either = byBook && Promise.race([byBook, byPython.then(() => undefined)]);
    const drawn = either?.then((reply) => {
      if (drawing === drawn) drawing = undefined;
      if (reply) end(reply);
      else show();
      return reply;
    });
    drawing = drawn;
    show();
    return (await drawn) ?? byPython;
  }

  /**
   * @param {Setup | NewGame} setup
   * @param {{query?: string, approve?: () => Promise<boolean>, onRefusal?: OnFault}} how
   */
  async function deal(setup, { query, approve, onRefusal } = {}) {
    const game = { id: randomHex(12), ...setup };
    const isNewRound = !approve;
    const mustAsk = () => Boolean(approve) && inProgress(saved.record);
    saved.catchUp();
    // Cards in an address may be bad, so there the question waits for Python to read them.
    if (mustAsk() && saved.record?.trusted && (setup.deal ?? setup.hands) === undefined) {
      open();
      if (!(await approve?.())) return;
      approve = undefined;
    }
    function clearTheTable() {
      if (!mustAsk()) standIn = openingView(game.id, setup);
      // So that a reload does not bring back the game that was given up. A link is still in the address.
      if (standIn && isNewRound && saved.record?.trusted) saved.amend({ next: game });
    }
    let patience = 0;
    if (!engine.isReady() || !saved.record) clearTheTable();
    else if (isNewRound)
      patience = setTimeout(() => {
        clearTheTable();
        show();
      }, DEAL_DUE_MS);
    /** @param {Reply | Refusal | undefined} reply */
    function end(reply) {
      clearTimeout(patience);
      if (standIn?.id === game.id) standIn = undefined;
      if (saved.record?.next?.id === game.id) saved.amend({ next: undefined });
      conclude(reply, onRefusal, isNewRound);
    }
    const byPython = queue.deal(game, query, approve).then(end);
    const byBook = headStart.deal(game, query, ({ trusted }) => Boolean(trusted) && !mustAsk());
    await firstOf(byBook, byPython, end);
  }

  return {
    /** What shows for a game that has yet to be dealt. */
    standIn: () => standIn,
    /** Set while an opening is on its way. Moves wait for it. */
    drawing: () => drawing,

    /** @type {(usual: NewGame, byPython: Promise<unknown>) => void} Shows the game, or gets one. */
    resume(usual, byPython) {
      const { next, link } = saved.record ?? {};
      if (next && !standIn) return void deal(next, { query: link });
      if (saved.record || standIn || drawing) return show();
      const byBook = headStart.deal(usual, undefined, () => false);
      firstOf(byBook, byPython, () => show());
    },

    deal,
  };
}
