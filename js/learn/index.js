// Learn mode: the child referees. The engine asks and judges, and this shows and says it.
import css from "#learnStyle";
import * as words from "#words/learn";
import { find, findAll, set } from "../ui/dom.js";
import { skillTitle, variantTitle } from "../ui/game-words.js";
import { addStyles } from "../ui/late-styles.js";
import { isFacing } from "../ui/seating.js";
import { learnFace } from "./cards.js";
import { mountGrownUps } from "./grown-ups/index.js";
import { tellIfNoVoice } from "./no-voice.js";
import { createTeacher } from "./teacher.js";
import { bestVoice } from "./voice.js";

const CHEER_MS = 1300;

/** @type {(context: Context) => Face} Cards on the table change as the setting does. */
function followFaces({ store, signal }) {
  /** @type {Face} */
  const face = (card, view) => learnFace(card, view.values[card], store.state.settings.cardFaces);
  store.watch(
    ["settings"],
    ({ settings, shown }, before) => {
      if (settings.cardFaces === before.settings.cardFaces || !shown) return;
      for (const laid of findAll("[data-card]")) {
        const drawn = face(laid.dataset.card ?? "", shown.view);
        set(drawn, { "aria-hidden": "true" });
        find(".face", laid).replaceWith(drawn);
      }
    },
    signal,
  );
  return face;
}

/** @param {Context} context The name and the rule depend on what is practised. */
function followSkill({ store, signal }) {
  let named = new AbortController();
  signal.addEventListener("abort", () => named.abort());
  store.watch(
    ["update"],
    ({ update }, before) => {
      const rules = update?.view.rules;
      if (!rules || rules.score === before.update?.view.rules.score) return;
      named.abort();
      named = new AbortController();
      const title = skillTitle(rules, "learn");
      if (rules.score !== "rank") store.override({ title, rule: words.mathsRule }, named.signal);
    },
    signal,
  );
}

/** @type {Mount} */
export function mount(context) {
  const { store, signal } = context;
  addStyles(css);
  set(document.documentElement, { "data-learn": true });
  mountGrownUps(context, () => Boolean(bestVoice()));

  /** @type {Overrides} */
  const overrides = {
    ...createTeacher(context),
    cheer: CHEER_MS,
    noStrike: true, // The child has said who wins.
    // 2 cm is 76 CSS pixels by definition, and about 125 on a real phone. Space allowing, the more.
    // Face to face there is one at each edge, and a child's whole half can be tapped.
    buttons: (update) => (isFacing(update, store.state.settings) ? [38, 78] : [78, 128]),
    wristRoom: 38,
    closeUp: ({ view: { question } }) => question?.kind,
    face: followFaces(context),
    rule: words.rule,
    title: variantTitle("learn"),
    resultTitle: words.wellPlayed,
    soundSetting: "learnSound",
    noNewGame: true, // That is for the grown-up's menu.
    noAutoplay: true,
    noOfflineNews: true,
  };
  store.override(overrides, signal);
  followSkill(context);
  tellIfNoVoice(context);
  return () => {
    set(document.documentElement, { "data-learn": false });
  };
}
