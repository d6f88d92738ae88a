// Follows the game from moment to moment: asks, helps, praises, and counts the won cards.

import * as words from "#words/learn";
import { eventOf, momentOf } from "../engine/updates.js";
import { announce, forgetAnnouncements } from "../ui/announcer.js";
import { find, html, set, write } from "../ui/dom.js";
import { createCollecting } from "./collecting.js";
import { countWonCards, createBeat } from "./counting.js";
import { createDealing } from "./dealing.js";
import { countAlong } from "./help.js";
import { createLesson } from "./lesson.js";
import { forGrownUp, praising, prompting } from "./lines.js";
import { createStars } from "./stars.js";
import { followTapping } from "./tapping.js";
import { createVoice } from "./voice.js";

// Time to say "Let's count", or to ask for the ones left over.
const LEAD_IN_MS = { bigger: 1100, more: 2200 };

/** @type {(context: Context) => Pick<Overrides, "begin" | "draw" | "status">} */
export function createTeacher(context) {
  const { store, signal } = context;
  const voice = createVoice(() => store.state.settings.learnSound, signal);
  const tapping = followTapping(context);
  const lesson = createLesson(context, tapping);
  const collecting = createCollecting(context, tapping, voice);
  const dealing = createDealing(context, voice);
  const stars = createStars(context);
  const beat = createBeat();
  const sign = find(".felt").appendChild(html("p", { class: "sign", "aria-hidden": "true" }));
  const note = html("p", { class: "for-grown-up" });
  find("#result-facts").after(note);
  /** @type {View | undefined} */
  let drawn;
  /** The status line while a right answer is being cheered. */
  let praise = "";
  let toldToStop = false;

  function clear() {
    beat([]);
    document.querySelector(".counting")?.remove();
    lesson.clear();
    collecting.withdraw();
    write(sign, "");
    praise = "";
    toldToStop = false;
  }
  tapping.whileDrumming(() => {
    if (!drawn?.question || praise || toldToStop) return;
    toldToStop = true;
    voice.say(words.stopAndLook);
    announce(words.stopAndLook);
  });
  signal.addEventListener("abort", () => {
    clear();
    forgetAnnouncements();
    for (const part of [sign, note]) part.remove();
  });

  /** @param {View} view Between two seats, for as long as their cards lie open. */
  function showSign({ lesson, seats, phase, rules, taken, result }) {
    set(sign, {
      "data-between": rules.score === "rank" ? store.state.settings.cardFaces : "totals",
    });
    const lieOpen = seats.length === 2 && !taken && !result;
    write(sign, (lieOpen && phase !== "bigger" && lesson?.comparison?.sign) || "");
  }

  /** @type {(view: View, answer: AnswerEvent, before: View) => void} */
  function cheer(view, answer, before) {
    const { shown, said } = praising(view, answer, before);
    beat([]);
    praise = shown;
    stars.show(view.lesson?.stars ?? 0);
    stars.fly(lesson.cheer(view, answer));
    showSign(view);
    announce(said);
    voice.say(said);
  }

  /** @param {Update} update */
  function help(update) {
    const { view } = update;
    const picture = lesson.help(view);
    const { said } = prompting(update);
    const kind = view.question?.kind ?? "total";
    announce(said);
    if (!picture || kind === "total" || view.rules.score !== "rank") return voice.say(said);
    const isMore = kind === "more";
    voice.say(isMore ? said : words.letsCount);
    const conclude = () => voice.say(isMore ? words.tryAgain : said, true);
    beat([...countAlong(picture, isMore, voice.say), conclude], LEAD_IN_MS[kind]);
  }

  /** @param {Update} update The game has reached a new moment. */
  function greet(update) {
    const { view } = update;
    const [count, { said, shown }] = [eventOf(update, "count"), prompting(update)];
    clear();
    lesson.ask(update);
    lesson.help(view);
    if (view.phase === "collect") collecting.offer(update);
    stars.show(view.lesson?.stars ?? 0);
    showSign(view);
    write(note, view.lesson ? forGrownUp(view.lesson) : "");
    if (shown) announce(said);
    if (count && store.state.settings.countCards && !view.result) {
      const { element, steps } = countWonCards(count, voice);
      find("#words").prepend(element);
      voice.hush();
      beat(steps, 0);
    } else if (!dealing.status()) voice.say(said, Boolean(eventOf(update, "answer")));
  }

  return {
    begin(update) {
      const answer = eventOf(update, "answer");
      if (answer?.right && drawn) cheer(update.view, answer, drawn);
      else if (update.pending.length || eventOf(update, "take") || eventOf(update, "reveal"))
        clear();
      dealing.show(update);
    },

    draw(update) {
      const { view } = update;
      // A table that an earlier release stored has no lesson until Python has started.
      const isNew =
        !drawn ||
        momentOf(drawn) !== momentOf(view) ||
        (!drawn.lesson !== !view.lesson && view.battles > 0);
      const slipped =
        eventOf(update, "answer") ||
        String(drawn?.lesson?.tried ?? "") !== String(view.lesson?.tried ?? "");
      drawn = view;
      if (isNew) greet(update);
      else if (slipped) help(update);
    },

    status(update) {
      const isCheered = drawn && momentOf(drawn) === momentOf(update.view);
      return (isCheered && praise) || dealing.status() || prompting(update).shown;
    },
  };
}
