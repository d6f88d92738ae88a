import language from "#language";
import { html } from "./dom.js";

/** @param {string} automatic What the choice of no language is called. Each other names itself. */
export const languageOptions = (automatic) => [
  html("option", { value: "" }, automatic),
  ...Object.entries(language.names).map(([lang, name]) =>
    html("option", { value: lang, lang }, name),
  ),
];
