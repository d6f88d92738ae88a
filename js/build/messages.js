// Compiles a catalogue: each group into a module, and the slots of a template into text.
import MessageFormat from "@messageformat/core";
import { placeholdersOf, tokensOf } from "./catalogues.js";

/** @import {Language, Messages} from "./catalogues.js" */

export const SLOT = /\{\{(\w+(?:\.[\w-]+)+)\}\}/g;
// A browser would restore these behind the script's back. `html` in js/ui/dom.js covers the rest.
const FIELDS = /<(input|select|textarea)\b(?![^>]* autocomplete=)/g;

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} message Right to left, a name or a sum would mix with the words round it. */
function withValuesIsolated(message) {
  const values = tokensOf(message).flatMap(({ token }) =>
    token.type === "argument" ? token.ctx : [],
  );
  return values.reduceRight(
    (text, { offset, text: value }) =>
      `${text.slice(0, offset)}\u2068${value}\u2069${text.slice(offset + value.length)}`,
    message,
  );
}

/** @type {(language: Language, message: string) => () => string} */
const compiled = ({ tag, dir }, message) =>
  new MessageFormat(tag).compile(dir === "rtl" ? withValuesIsolated(message) : message);

/** @param {string} message */
function namesIn(message) {
  const { printed, choices } = placeholdersOf(message);
  return [...new Set([...printed, ...choices.map(({ name }) => name)])];
}

/**
 * Whether a message is a function goes by the English, which is what the code is written against.
 * @type {(language: Language, own: Messages[string], english: Messages[string]) => string}
 */
function sourceOf(language, own, english) {
  if (typeof english === "string") {
    const message = compiled(language, String(own));
    return namesIn(english).length ? String(message) : JSON.stringify(message());
  }
  const members = Object.entries(english).map(([key, value]) => {
    const source = sourceOf(language, /** @type {Messages} */ (own)[key], value);
    return `${JSON.stringify(key)}: ${source}`;
  });
  return `{${members.join(", ")}}`;
}

/** @type {(language: Language, english: Language, group: string) => string} It stands in js/ui. */
export const moduleOf = (language, english, group) =>
  [
    'import { plural, select } from "@messageformat/runtime";',
    `import { ${language.tag} } from "@messageformat/runtime/lib/cardinals";`,
    'import { numberInMessage as number } from "./intl.js";',
    ...Object.entries(english.groups[group]).map(
      ([name, value]) =>
        `export const ${name} = ${sourceOf(language, language.groups[group][name], value)};`,
    ),
  ].join("\n");

/** @type {(language: Language, template: string, escape?: (text: string) => string) => string} */
export const filled = (language, template, safe = String) =>
  template.replace(SLOT, (_, key) => safe(compiled(language, language.messages.get(key) ?? "")()));

/** @type {(language: Language, template: string) => string} */
export const markupOf = (language, template) =>
  filled(
    language,
    template
      .replace(FIELDS, '$& autocomplete="off"')
      .replace(/<!--.*?-->/gs, "")
      .replace(/\s*\n\s*/g, "\n"),
    escaped,
  );

/** @type {(messages: Messages[string]) => string} */
function typeOf(messages) {
  if (typeof messages !== "string") {
    const members = Object.entries(messages).map(([key, value]) => `"${key}": ${typeOf(value)}`);
    return `{${members.join("; ")}}`;
  }
  const { printed, numbers } = placeholdersOf(messages);
  const values = namesIn(messages).map((name) => {
    const usual = printed.has(name) ? "string | number" : "string | boolean";
    return `${name}: ${numbers.has(name) ? "number" : usual}`;
  });
  return values.length ? `(values: {${values.join("; ")}}) => string` : "string";
}

/** @param {Language} english So that tsc checks the values that each message is given. */
export const typesOf = ({ groups }) =>
  Object.entries(groups)
    .flatMap(([group, messages]) => [
      `declare module "#words/${group}" {`,
      ...Object.entries(messages).map(([name, each]) => `  export const ${name}: ${typeOf(each)};`),
      "}\n",
    ])
    .join("\n");
