// The Odds page. It has a Python of its own, and never reads or writes a save.
import catalog from "#catalog";
import language from "#language";
import * as notices from "#words/notices";
import * as words from "#words/odds";
import { createOffline } from "../browser/offline.js";
import { startPage } from "../browser/start.js";
import { createEngine } from "../engine/client.js";
import { badValue } from "../ui/bad-value.js";
import { action, button, find, findAll, isShown, onClick, set, write } from "../ui/dom.js";
import { sentences } from "../ui/intl.js";
import { retry } from "../ui/loading.js";
import { refusalText } from "../ui/refusals.js";
import { shieldNewControls } from "../ui/shield.js";
import {
  announceVerdict,
  drawQuestion,
  drawState,
  drawTold,
  drawVerdict,
  focusAnswer,
  refitVerdict,
} from "./answer.js";
import { createChoices } from "./choices.js";
import { tellDeals } from "./deals.js";
import {
  QUESTION_NAMES,
  QUESTIONS,
  randomSeed,
  readInquiry,
  ruleSetsOf,
  SEED_FOR_A_GAME,
  tidied,
} from "./inquiry.js";
import { createKeeping } from "./keeping.js";
import { tellLuck } from "./luck.js";
import { percent } from "./numbers.js";
import markup from "./page.html";
import { runBatches } from "./runner.js";
import { awaitFigure, bringAnswerIntoView } from "./scrolling.js";
import { arrivalAt, writeAddress } from "./steps.js";
import { sampleOf, soFar } from "./words.js";

/** @typedef {DealsReply | LuckReply} Figures */

const RUNS_KEPT = 20;

const engine = createEngine("war.odds.commands", drawEngine);
const offline = createOffline();
/** @type {ReturnType<typeof createChoices>} */
let choices;
/** @type {ReturnType<typeof createKeeping>} */
let offerToKeep;
/** @type {{key: string, done: number, reply: Figures}[]} So that Back, or more deals, need not start again. */
let kept = [];
let running = new AbortController();
/** @type {Inquiry} */
let inquiry;
/** @type {OddsArrival} */
let arrival;
/** @type {(typeof kept)[number] | undefined} What is on the screen. */
let shown;

/** @param {string} text */
function noteLanguage(text) {
  const note = find("#language-note");
  note.hidden = false;
  write(note, text);
}

/** @param {boolean} isArriving */
function followAddress(isArriving) {
  const { inquiry: asked, faults: all } = readInquiry(location.search);
  // The answer is the same in any language.
  const faults = all.filter(({ name }) => name !== "lang");
  for (const fault of all.filter(({ name }) => name === "lang"))
    noteLanguage(notices.badAddress({ why: badValue(fault) }));
  arrival = arrivalAt(asked);
  for (const link of findAll("#back, #back-below")) set(link, { href: arrival.table });
  if (faults.length) {
    begin({ ...asked, games: asked.games || 1 }, false);
    find("#steps").hidden = true;
    fail(notices.badAddress({ why: sentences(...faults.map(badValue)) }), words.pickAnother);
    return;
  }
  writeAddress(asked, arrival);
  answer(asked, isArriving && asked.game ? bringAnswerIntoView : undefined);
  if (isArriving && !asked.games) find("#guessing").scrollIntoView({ block: "nearest" });
}

/** @type {(changes: Partial<Inquiry>, isInView?: boolean) => void} `isInView`: asked beside the chart. */
function ask(changes, isInView) {
  const asked = tidied({ ...inquiry, ...changes });
  const hadFocus = document.activeElement;
  writeAddress(asked, arrival, true);
  answer(asked, isInView ? awaitFigure : bringAnswerIntoView);
  if (!hadFocus || !isShown(hadFocus) || hadFocus.closest("#own")) focusAnswer();
}

/** @param {QuestionName} question */
function turnTo(question) {
  const pending = question === "luck" || inquiry.question === "luck" ? 0 : choices.pendingCount();
  const games = QUESTIONS[question].games && (pending || QUESTIONS[question].games);
  const { rules, game } = (question === "luck" && arrival.own) || {};
  // A game's own rules, such as Learn's, were not chosen here and do not outlast its question.
  const usual = inquiry.game && { rules: catalog.defaults };
  // Nor does its seed, or a whole class would go on to the same deals.
  const fresh = usual && choices.setUp()?.seed === SEED_FOR_A_GAME && { seed: randomSeed() };
  const own = game && { rules, seed: SEED_FOR_A_GAME };
  choices.choose({ question, games, game, guess: undefined, ...usual, ...fresh, ...own });
}

/** @type {(asked: Inquiry, keepsFigures: boolean) => void} */
function begin(asked, keepsFigures) {
  running.abort();
  running = new AbortController();
  [inquiry, shown] = [asked, undefined];
  drawQuestion(asked.question, keepsFigures);
  choices.show(asked);
  offerToKeep(asked);
  action("retry").hidden = true;
}

/** @type {(asked: Inquiry, scroll?: typeof awaitFigure) => Promise<void>} */
async function answer(asked, scroll) {
  const { question, rules, games, seed, game = {} } = asked;
  /** @type {Omit<DealsRequest, "games"> | Omit<LuckRequest, "games">} */
  const request =
    question === "luck"
      ? { op: "luck", rules, game, seed }
      : { op: "deals", rule_sets: ruleSetsOf(asked), seed };
  const key = JSON.stringify([question, request]);
  const earlier = kept.filter((run) => run.key === key && run.done <= games);
  const [from] = earlier.sort((one, other) => other.done - one.done);
  // The same charts are redrawn in place, so that nothing jumps and no fold closes.
  begin(asked, games > 0 && engine.isReady() && question === inquiry?.question);
  engine.start();
  drawState(games ? "running" : "guessing", words.starting);
  let onFirstFigure = scroll?.();
  if (!games) return;

  /** @type {(reply: Figures, done: number) => void} */
  function show(reply, done) {
    shown = { key, done, reply };
    drawTold("runs" in reply ? tellDeals(reply, asked, arrival) : tellLuck(reply, asked, arrival));
    set(find("#figure"), { "data-too-soon": isTooSoon() });
    if (isTooSoon()) drawVerdict({ lead: words.workingItOut });
    if (done < games) drawState("running", soFar(asked, done), done / games);
    else conclude("done");
    onFirstFigure?.();
    onFirstFigure = undefined;
  }

  const { signal } = running;
  const watched = question === "wars" && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (from && from.done < games) show(from.reply, from.done);
  await runBatches(engine, { ...request, games }, { signal, watched, from }, show).catch(
    async (error) => {
      if (error.code === "crashed") return;
      const why = await refusalText(error);
      if (!signal.aborted) fail(why, words.pickAnother);
    },
  );
}

const isTooSoon = () =>
  (shown?.done ?? 0) < Math.min(inquiry.games, QUESTIONS[inquiry.question].enough);

/** @param {"done" | "stopped"} state */
function conclude(state) {
  let line = words.nothingPlayed;
  if (shown) {
    const { key, done, reply } = shown;
    const others = kept.filter((run) => run.key !== key || run.done !== done);
    kept = [shown, ...others].slice(0, RUNS_KEPT);
    const played = { ...inquiry, games: done };
    const sample = sampleOf("rules" in reply ? { ...played, rules: reply.rules } : played);
    line = state === "done" ? sample : sentences(words.stoppedEarly, sample);
    if (state === "stopped") {
      // A reload, a link or a file is of the figures in view.
      writeAddress(played, arrival);
      offerToKeep(played);
    }
  } else drawTold(undefined);
  if (isTooSoon()) drawVerdict({ lead: words.tooSoon });
  drawState(state, line);
  announceVerdict();
}

/** @type {(why: string, advice?: string) => void} */
function fail(why, advice) {
  running.abort();
  drawTold(undefined);
  drawVerdict({ lead: why, detail: advice });
  drawState("failed");
  announceVerdict();
}

/** @param {EngineStatus} status */
function drawEngine(status) {
  const { state, progress, cause, kept: isOffline } = status;
  set(document.documentElement, { "data-engine": state });
  action("retry").onclick = () => {
    retry(engine, status);
    focusAnswer();
  };
  if (cause) {
    fail(notices.failure[cause]);
    action("retry").hidden = false;
  } else if (!action("retry").hidden) {
    answer(inquiry); // Python is on its way again.
  } else if (state === "loading" && find("#answer").dataset.state === "running") {
    const loaded = percent(Math.floor(progress * 100) / 100, 0);
    drawState("running", words.loading({ percent: loaded }), progress);
  }
  if (isOffline !== undefined) offline.start();
}

startPage(markup, (wanted) => {
  if (wanted !== language.tag)
    noteLanguage(notices.languageNotLoaded({ language: language.names[wanted] }));
  choices = createChoices(ask);
  offerToKeep = createKeeping(engine, choices.setUp);
  for (const question of QUESTION_NAMES) {
    const attributes = { "data-question": question };
    find("#questions").append(
      button(words.questions[question], () => turnTo(question), attributes),
    );
  }
  shieldNewControls();
  onClick("cancel", () => {
    running.abort();
    conclude("stopped");
  });
  onClick("resume", () => {
    writeAddress(inquiry, arrival);
    answer(inquiry);
  });
  onClick("reshuffle", () => choices.choose({ seed: randomSeed() }));
  addEventListener("popstate", () => followAddress(false));
  for (const change of ["resize", "beforeprint"]) addEventListener(change, refitVerdict);
  followAddress(true);
});
