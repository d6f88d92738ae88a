// Until Python has started, deals from the book and plays from the record's answers. The record
// notes each such move before it is shown, and Python takes them up from there.
import catalog from "#catalog";
import { OPTION_NAMES } from "../engine/options.js";
import { answerTo, timed } from "./answers.js";
import { openingView } from "./opening.js";

/** @param {Setup} setup */
const isInBook = ({ rules, learn, deal, hands }) =>
  !learn &&
  (deal ?? hands) === undefined &&
  OPTION_NAMES.every((name) => rules[name] === catalog.defaults[name]);

/**
 * @param {Engine} engine
 * @param {SavedGame} saved
 * @param {Queue} queue
 * @param {{pace: () => PaceFields, drawOpening: () => Promise<Opening | undefined>}} game
 */
export function createHeadStart(engine, saved, queue, { pace, drawOpening }) {
  /** @type {NewGame | undefined} */
  let wanted;

  /** The record's answers, unless Python has come or is about to replace the game. */
  const answers = () => (engine.isReady() || queue.deals.size ? undefined : saved.record?.ahead);

  return {
    hasNextFlip: () => Boolean(answers()?.flips[1]),

    retime() {
      const [view, ahead] = [saved.record?.view, answers()];
      if (view?.timers.length && ahead) saved.amend({ view: timed(view, ahead, pace()) });
    },

    /** @type {(command: Command) => Reply | Refusal | undefined} Nothing, if it is for Python. */
    play(command) {
      saved.catchUp();
      const [{ record }, ahead] = [saved, answers()];
      const answer = record?.view && ahead && answerTo(record.view, ahead, command, pace());
      if (!answer || "error" in answer) return answer;
      const reply = { ...answer, save: record.save };
      const moves = [...(record.early?.moves ?? []), command];
      saved.keep(reply, record.link, { ...record.early, moves });
      return reply;
    },

    /**
     * Gives nothing if this game cannot come from the book. The promise gives nothing if it did not.
     * @type {(game: NewGame, query: string | undefined, mayReplace: (record: GameRecord) => boolean) => Promise<Reply | undefined> | undefined}
     */
    deal(game, query, mayReplace) {
      wanted = game;
      const isFree = ({ record } = saved) =>
        !engine.isReady() && (!record || (record.view?.id !== game.id && mayReplace(record)));
      if (!isInBook(game) || !isFree()) return undefined;
      return drawOpening().then((opening) => {
        saved.catchUp();
        const view = openingView(game.id, game);
        const seating = view.seats.map(({ computer }) => (computer ? "computer" : "person")).join();
        const waits = opening?.waits[seating];
        if (!waits || wanted !== game || !isFree()) return undefined;
        const reply = { save: "", view, events: [], ahead: { flips: opening.flips, waits } };
        queue.deals.clear();
        saved.keep(reply, query, { opening: { ...game, hands: opening.hands }, moves: [] });
        return reply;
      });
    },
  };
}
