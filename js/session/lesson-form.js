// Learn's choices in the New game sheet: what is practised, the level, and the cards' faces.
import catalog from "#catalog";
import * as words from "#words/lessonForm";
import { button, find, html, row, select } from "../ui/dom.js";
import { withLesson } from "../ui/rules-draft.js";

/** @typedef {import("../ui/rules-draft.js").Draft} Draft */

/**
 * @param {Store} store
 * @param {(edit: (draft: Draft) => Draft) => void} change
 */
export function createLessonForm(store, change) {
  const skill = select(Object.entries(words.skills), { name: "skill" });
  const level = select(Object.entries(words.levels), { name: "learn-level" });
  const faces = select(Object.entries(words.faces), { name: "card-faces" });
  const askMore = find("#ask-more");
  /** @param {SomeOptions} lesson */
  const choose = (lesson) => change((draft) => withLesson(draft, lesson));
  const chosenScore = () => /** @type {Options["score"]} */ (skill.value);
  const chosenDeck = () => /** @type {Options["deck"]} */ (level.value);

  /** Where Learn starts is no level that anyone chose, so each skill keeps its own. */
  skill.onchange = () => {
    const isUsual = chosenDeck() === catalog.learn_start.deck;
    choose({ score: chosenScore(), ...(isUsual && { deck: undefined }) });
  };
  level.onchange = () => choose({ deck: chosenDeck() });
  faces.onchange = () => store.choose({ cardFaces: faces.value });
  store.watch(["settings"], ({ settings }) => {
    faces.value = settings.cardFaces;
  });

  const rows = [row(words.skill, skill), row(words.level, level), row(words.cardsShow, faces)];
  const lesson = html("div", {}, ...rows, askMore);
  const toLearn = button(
    words.toLearn,
    () => {
      choose({});
      skill.focus();
    },
    { "data-action": "to-learn" },
  );

  return {
    element: html("div", { class: "lesson-form" }, lesson, toLearn),

    /** @type {(draft: Draft, mayLearn: boolean) => void} */
    show({ variant, rules }, mayLearn) {
      const isMaths = rules.score !== "rank";
      lesson.hidden = variant !== "learn";
      toLearn.hidden = !(mayLearn && lesson.hidden && isMaths && rules.slap === "none");
      askMore.hidden = isMaths;
      [skill.value, level.value] = [rules.score, rules.deck];
      // A link can ask for a deck that is no level.
      for (const option of level.options)
        option.hidden = !(option.selected || option.value in catalog.learn_levels);
    },
  };
}
