// The Odds page. It has a Python of its own, and never reads or writes a save.
import catalog from "#catalog";
import { createOffline } from "../browser/offline.js";
import { startPage } from "../browser/start.js";
import { randomHex } from "../browser/storage.js";
import { linkBack } from "../browser/way-back.js";
import { createEngine } from "../engine/client.js";
import { presetOf, rulesOf } from "../engine/options.js";
import { noticeWords } from "../ui/control-words.js";
import { action, button, find, findAll, set, write } from "../ui/dom.js";
import { gameTitle } from "../ui/game-words.js";
import { retry } from "../ui/loading.js";
import { createRulesForm } from "../ui/rules-form.js";
import { report } from "./report.js";
import { runDeals } from "./runner.js";
import { questionWords, oddsWords as words } from "./words.js";

/** @type {Record<string, {games: number, options: SomeOptions[]}>} */
const QUESTIONS = {
  length: { games: 20_000, options: [{}] },
  pickup: { games: 2000, options: [{}, { pickup: "shuffled" }] },
  suits: { games: 10_000, options: [{}, catalog.presets.suits] },
  endless: { games: 1000, options: [{}, { pickup: "seat-order" }] },
  aces: { games: 20_000, options: [{}] },
};

const engine = createEngine("war.odds.commands", drawStatus);
const offline = createOffline();
const unslapped = Object.keys(catalog.presets).filter((name) => !catalog.presets[name].slap);
const form = createRulesForm(catalog.defaults, unslapped, []);
let running = new AbortController();
let played = 0;

/** @type {(question: string, ruleSets: Options[], games: number) => Promise<void>} */
async function answerQuestion(question, ruleSets, games) {
  const seed = chosenSeed();
  if (seed === undefined) return;
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const { ask: title, answer } = questionWords[question] ?? {
    ...questionWords.length,
    ask: words.own,
  };
  for (const each of findAll("[data-question]")) {
    set(each, { "aria-pressed": String(each.dataset.question === question) });
  }
  write(find("#asked"), title);
  find("#runs").replaceChildren();
  played = 0;
  conclude("");
  showProgress(words.starting, 0);
  if (navigator.userActivation?.isActive) find("#answer").scrollIntoView({ block: "nearest" });
  engine.start();
  await runDeals(engine, { rule_sets: ruleSets, games, seed }, signal, ({ runs, longer }) => {
    played = runs[0].games;
    drawRuns(runs);
    if (played < games) showProgress(words.progress(played, games), played / games);
    else conclude(answer(runs, longer));
  }).catch(({ code, message }) => (code === "crashed" ? running.abort() : conclude(message)));
}

function chosenSeed() {
  /** @type {HTMLInputElement} */
  const field = find("#seed");
  const typed = field.value.trim();
  field.setCustomValidity(/^\d{0,15}$/.test(typed) ? "" : words.badSeed);
  if (field.checkValidity()) return typed ? Number(typed) : Number.parseInt(randomHex(2), 16);
  set(find("#own"), { open: true });
  field.reportValidity();
  return undefined;
}

/** @param {Run[]} runs */
function drawRuns(runs) {
  const wereOpen = findAll("#runs details").map((details) => details.hasAttribute("open"));
  const focused = findAll("#runs :is(summary, a)").findIndex((each) => each.matches(":focus"));
  const columns = runs.map((run) => report(titleOf(run.rules), run, runs));
  find("#runs").replaceChildren(...columns);
  for (const [index, details] of findAll("#runs details").entries()) {
    set(details, { open: wereOpen[index] });
  }
  findAll("#runs :is(summary, a)")[focused]?.focus({ preventScroll: true });
}

/** @param {Options} rules */
function titleOf(rules) {
  const onlyPickupDiffers = presetOf({ ...rules, pickup: catalog.defaults.pickup }) === "classic";
  return (onlyPickupDiffers && words.pickups[rules.pickup]) || gameTitle(rules);
}

/** @type {(text: string, share: number) => void} */
function showProgress(text, share) {
  find("#running").hidden = false;
  write(find("#progress-text"), text);
  set(find("#progress"), { value: share });
}

/** @param {string} text */
function conclude(text) {
  find("#running").hidden = true;
  write(find("#verdict"), text);
}

/** @param {EngineStatus} status */
function drawStatus(status) {
  const { state, progress, cause, kept } = status;
  action("retry").onclick = () => {
    conclude("");
    retry(engine, status);
  };
  set(document.documentElement, { "data-engine": state });
  action("retry").hidden = !cause;
  if (cause) conclude(noticeWords.failure[cause]);
  else if (state === "loading" && !running.signal.aborted) showProgress(words.starting, progress);
  if (kept !== undefined) offline.start();
}

const questionButtons = Object.entries(QUESTIONS).map(([name, { games, options }]) => {
  const ruleSets = options.map((each) => rulesOf(each));
  const attributes = { "data-question": name };
  return button(questionWords[name].ask, () => answerQuestion(name, ruleSets, games), attributes);
});
find("#questions").append(...questionButtons);
find("#rules").append(form.element);
action("run").onclick = () => {
  answerQuestion(
    "",
    [form.rules()],
    Number(/** @type {HTMLSelectElement} */ (find("#games")).value),
  );
};
action("cancel").onclick = () => {
  running.abort();
  conclude(words.cancelled(played));
};
linkBack();
startPage(() => questionButtons[0].click());
