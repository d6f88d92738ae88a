// Learn mode: the child referees. The engine asks and judges, and this shows and says it.
import { announce } from "../ui/announcer.js";
import { find, findAll, html, set, write } from "../ui/dom.js";
import { onPress } from "../ui/input.js";
import { eventOf } from "../ui/presenter.js";
import { learnFace } from "./cards.js";
import { createCounter } from "./counting.js";
import { createGate } from "./gate.js";
import { createVoice } from "./voice.js";
import { learnWords as words } from "./words.js";

/** @typedef {import("../types/link").Update} Update */
/** @typedef {import("../types/engine").Question} Question */

/**
 * @param {object} parts
 * @param {import("../ui/table.js").Table} parts.table
 * @param {(name: string) => void} parts.sound
 * @param {import("../host/settings.js").Settings} parts.settings
 * @param {import("../app/session.js").Session} parts.session
 * @param {{newRound: () => unknown, chooseGame: () => unknown}} parts.controls
 * @returns {import("../types/link").Tutor}
 */
export function createTutor({ table, sound, settings, session, controls }) {
  const { values } = settings;
  const voice = createVoice(() => values.learnSound);
  const counter = createCounter(voice);
  const lesson = find(".felt").appendChild(html("div", { class: "lesson" }));
  const note = html("p", { class: "for-grown-up" });
  const removeGate = createGate({
    "learn-again": controls.newRound,
    "learn-change": controls.chooseGame,
    "learn-leave": () => session.switchTo(values.mode, false),
  });
  let moment = "";
  set(document.documentElement, { "data-learn": true });
  find("#result-facts").after(note);

  /** @type {(choice: number | "same", attributes: import("../ui/dom.js").Attributes, ...label: (Node | string)[]) => HTMLElement} */
  function choiceButton(choice, attributes, ...label) {
    const element = html(
      "button",
      { type: "button", "data-choice": choice, ...attributes },
      ...label,
    );
    onPress(element, (at) =>
      session.link?.send({ type: "answer", choice, ask_more: values.askMore }, at),
    );
    return element;
  }

  function clear() {
    counter.stop();
    lesson.replaceChildren();
    for (const choice of findAll(".pick")) {
      choice.parentElement?.setAttribute("role", "img");
      choice.remove();
    }
  }

  /** @param {Question} question */
  function askBigger({ cards }) {
    for (const { seat, card, value } of cards) {
      const slot = find(`[data-card="${card}"]`, table.root);
      slot.setAttribute("role", "group");
      slot.append(choiceButton(seat, { class: "pick", "aria-label": words.choose(value) }));
    }
    const equals = html("span", { class: "equals" }, html("i"), html("i"));
    const same = choiceButton("same", { class: "answer" }, equals, words.same);
    lesson.append(html("div", { class: "answers" }, same));
    return words.bigger;
  }

  /** @param {Question} question */
  function askMore({ cards, choices }) {
    const buttons = choices.map((number) => {
      const dots = Array.from({ length: Number(number) }, () => html("i"));
      const picture = html("span", { class: "dots" }, ...dots);
      return choiceButton(number, { class: "answer number" }, String(number), picture);
    });
    lesson.append(counter.lineUp(cards, undefined), html("div", { class: "answers" }, ...buttons));
    return words.more(cards[0].value, cards[1].value);
  }

  /** @param {Extract<import("../types/engine").GameEvent, {type: "answer"}>} answer */
  function showWhy({ kind, high, low, by_suit }) {
    const why = words.compared(high.value, low.value, by_suit);
    const count =
      kind === "more"
        ? { from: low.value, conclusion: words.tryAgain }
        : { from: 0, conclusion: `${why} ${words.tryAgain}` };
    const opening = kind === "more" ? words.countExtra : words.letsCount;
    lesson.querySelector(".lineup")?.remove();
    lesson.prepend(counter.lineUp([high, low], count));
    write(find("#status"), kind === "more" ? opening : `${why} ${words.tryAgain}`);
    announce(opening);
    voice.say(opening);
  }

  /** @param {Update} update What to say as the game reaches a new moment. */
  function begin(update) {
    const { question, result, war } = update.view;
    const take = eventOf(update, "take");
    const praise = eventOf(update, "answer") ? `${words.yes} ` : "";
    if (question) {
      const prompt = question.kind === "more" ? askMore(question) : askBigger(question);
      announce(praise + prompt);
      return praise + prompt;
    }
    if (result) {
      write(note, words.forGrownUp(result.misses));
      return praise + words.over;
    }
    if (!take || !values.countCards) return praise + (war ? words.war : words.tapDeck);
    lesson.append(counter.countIntoPile(take.before, take.cards));
    return praise;
  }

  return {
    face: (card, view) => learnFace(card, view.values[card]),

    draw(update) {
      const { id, step, question } = update.view;
      const answer = eventOf(update, "answer");
      if (answer && !answer.right) return showWhy(answer);
      if (update.pending.length) clear();
      if (moment === `${id} ${step}`) return;
      moment = `${id} ${step}`;
      const byKeyboard = Boolean(document.querySelector(".felt :focus-visible"));
      if (answer && question) sound("take");
      clear();
      set(table.root, { "data-asking": question?.kind });
      voice.say(begin(update));
      if (byKeyboard && question) find("[data-choice]").focus();
      else if (byKeyboard) table.focus();
    },

    close() {
      clear();
      voice.hush();
      removeGate();
      lesson.remove();
      note.remove();
      set(table.root, { "data-asking": false });
      set(document.documentElement, { "data-learn": false });
    },
  };
}
