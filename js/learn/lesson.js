// The panel beside the cards: the pupil's sum, a picture that helps, and what to answer with.
import { find, findAll, html, set, write } from "../ui/dom.js";
import { onPress } from "../ui/input.js";
import { faceImage } from "../ui/looks.js";
import { faceName, seatOf } from "../ui/seat.js";
import { isFacing } from "../ui/seating.js";
import { markChoices, offerChoices, withdrawPicks } from "./choices.js";
import { pictureFor, playOf } from "./help.js";
import { createPad } from "./pad.js";

/** @type {(seat?: number) => void} Whose total is being asked for. */
function markAsked(seat) {
  for (const each of findAll(".seat")) set(each, { "data-asked": seatOf(each) === seat });
}

/** @type {(update: Update, settings: Settings) => void} The name plates are out of sight. */
function showFaces(update, settings) {
  for (const { seat } of update.view.seats.filter(({ fighting }) => fighting)) {
    const face = faceImage(faceName(update, seat, settings));
    find(`[data-seat="${seat}"] .spot`).append(html("span", { class: "portrait" }, face));
  }
}

/** @param {Update} update People give their own totals, and take turns to say who wins. */
function seatAsked({ view: { question, battles }, mine }) {
  return question?.kind === "total" ? question.cards[0].seat : mine[(battles - 1) % mine.length];
}

const farSeats = () =>
  findAll(".deck")
    .filter(({ style }) => style.transform.includes("rotate(180"))
    .map(seatOf);

/** @type {(context: Context, tapping: TapGuard) => Record<"clear", () => void> & {ask(update: Update): void, help(view: View): SVGElement | undefined, cheer(view: View, answer: AnswerEvent): Element}} */
export function createLesson({ store, table, signal }, tapping) {
  const [board, answers] = ["board", "answers"].map((name) => html("div", { class: name }));
  const panel = html("div", { class: "lesson" }, html("div", {}, answers, board));
  const frame = html("div", { class: "frame", "aria-hidden": "true" });
  const pad = createPad(answer, tapping, signal);
  /** @type {number | undefined} An answer is for the question that was drawn. */
  let step;
  /** @type {number[]} Noted between questions, since a close-up seats everyone one way. */
  let far = [];
  find(".felt").after(panel);
  signal.addEventListener("abort", () => {
    panel.remove();
    set(table.root, { "data-turned-round": false });
  });

  /** @param {Choice} choice */
  function answer(choice) {
    const { link, settings } = store.state;
    if (step !== undefined)
      link?.send({ type: "answer", choice, ask_more: settings.askMore, step });
  }

  /** @param {HTMLElement} button */
  const choose = ({ dataset: { choice } }) => tapping.isMeant() && answer(Number(choice) || "same");
  onPress("[data-choice]", (button) => void choose(button), { signal });

  return {
    ask(update) {
      const { view } = update;
      const { question } = view;
      const { settings } = store.state;
      set(table.root, {
        "data-turned-round":
          Boolean(question) && isFacing(update, settings) && far.includes(seatAsked(update)),
      });
      if (!question) return;
      if (view.seats.length > 2) showFaces(update, settings);
      ({ step } = view);
      const isTotal = question.kind === "total";
      answers.replaceChildren(...(isTotal ? [pad.keys] : offerChoices(view, question)));
      board.replaceChildren(...(isTotal ? [pad.sum] : []), frame);
      markAsked(isTotal ? question.cards[0].seat : undefined);
    },

    help(view) {
      const picture = pictureFor(view);
      frame.replaceChildren(...(picture ? [picture] : []));
      set(board, { "data-helping": Boolean(picture) });
      // After a slip on a tie, the other card must not look like the answer.
      const isTie = view.phase === "bigger" && view.lesson?.comparison?.winner === null;
      const seats = view.seats.map(({ seat }) => seat);
      markChoices("data-wrong", isTie ? seats : (view.lesson?.tried ?? []));
      markChoices("data-hinted", isTie ? ["same"] : []);
      if (view.question?.kind === "total")
        pad.ask(playOf(view, view.question.cards[0].seat).working ?? "");
      return picture;
    },

    /** Gives what was answered with. */
    cheer({ lesson }, { kind, choice }) {
      step = undefined;
      set(table.root, { "data-cheering": true });
      if (kind === "total") return pad.sum;
      markChoices("data-right", [choice]);
      if (kind === "bigger") write(frame, lesson?.comparison?.working ?? "");
      return document.querySelector("[data-right]") ?? frame;
    },

    clear() {
      if (!table.root.dataset.closeUp) far = farSeats();
      step = undefined;
      set(table.root, { "data-cheering": false });
      for (const part of [answers, board, frame]) part.replaceChildren();
      for (const face of findAll(".spot .portrait")) face.remove();
      withdrawPicks();
      markAsked();
    },
  };
}
