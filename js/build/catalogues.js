// Reads each language's catalogue, and refuses one that does not match the English.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "@messageformat/parser";

export const SOURCE_LANGUAGE = "en";

/** @typedef {{[key: string]: string | Messages}} Messages */
/** @typedef {{tag: string, dir: string, groups: Record<string, Messages>, messages: Map<string, string>}} Language */
/** @typedef {ReturnType<typeof parse>[number] | {type: "octothorpe"}} Token */

// A language with no special form for "you" prints the name, which is then its word for that.
const OPTIONAL_CHOICE = "you";
const COMMON_COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** @type {(messages: Messages, path?: string) => [string, string][]} */
const flattened = (messages, path = "") =>
  Object.entries(messages).flatMap(([key, value]) =>
    value instanceof Object ? flattened(value, `${path}${key}.`) : [[path + key, value]],
  );

/** @type {(folder: string, tag: string) => Language} */
export function readLanguage(folder, tag) {
  try {
    // The decoder drops the byte order mark that some editors add.
    const groups = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, `${tag}.json`))));
    const { direction } = /** @type {any} */ (new Intl.Locale(tag)).getTextInfo();
    return { tag, dir: direction, groups, messages: new Map(flattened(groups)) };
  } catch (error) {
    throw new Error(`${tag}.json cannot be read. ${error}`);
  }
}

/** @type {(folder: string) => Language[]} English comes first. */
export function readLanguages(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const tags = files.map((name) => basename(name, ".json")).sort();
  return [...new Set([SOURCE_LANGUAGE, ...tags])].map((tag) => readLanguage(folder, tag));
}

/**
 * Every token of a message, with the name that `#` stands for there.
 * @type {(tokens: Token[], count?: string) => {token: Token, count?: string}[]}
 */
const within = (tokens, count) =>
  tokens.flatMap((token) => [
    { token, count },
    ...("cases" in token ? token.cases : []).flatMap((each) =>
      within(each.tokens, token.type === "plural" ? token.arg : count),
    ),
  ]);

/** @param {string} message */
export const tokensOf = (message) => within(parse(message));

/** @param {string} message What it prints, counts by and chooses by. */
export function placeholdersOf(message) {
  /** @type {Set<string>[]} */
  const [printed, numbers] = [new Set(), new Set()];
  /** @type {{name: string, isPlural: boolean, keys: string[]}[]} */
  const choices = [];
  for (const { token, count = "" } of tokensOf(message)) {
    if (token.type === "octothorpe") printed.add(count);
    else if (token.type === "argument") printed.add(token.arg);
    else if (token.type === "function") {
      if (token.key !== "number" || token.param) throw new Error("only {name, number} may format");
      for (const names of [printed, numbers]) names.add(token.arg);
    } else if (token.type === "selectordinal") throw new Error("selectordinal is not supported");
    else if (token.type !== "content") {
      const [name, isPlural] = [token.arg, token.type === "plural"];
      if (isPlural) numbers.add(name);
      choices.push({ name, isPlural, keys: token.cases.map(({ key }) => key) });
    }
  }
  return { printed, numbers, choices };
}

/** @type {(names: Iterable<string>) => string} */
const shown = (names) => [...new Set(names)].sort().join(", ") || "nothing";

/** @param {ReturnType<typeof placeholdersOf>} placeholders */
const branchesOf = ({ choices }) =>
  choices
    .filter(({ name, isPlural }) => !isPlural && name !== OPTIONAL_CHOICE)
    .flatMap(({ name, keys }) => keys.map((key) => `${name}=${key}`));

/** @param {string} message */
const tagsOf = (message) => shown(message.match(/<\/?\w+>/g) ?? []);

/** @type {(message: string, english: string, forms: string[]) => (string | false)[]} */
function mismatches(message, english, forms) {
  const [own, wanted] = [message, english].map(placeholdersOf);
  /** @type {(what: string, has: string, should: string) => string | false} */
  const differs = (what, has, should) =>
    has !== should && `${what} ${has}, where English has ${should}`;
  const given = [...wanted.printed, ...wanted.choices.map(({ name }) => name)];
  return [
    differs("prints", shown(own.printed), shown(wanted.printed)),
    differs("selects", shown(branchesOf(own)), shown(branchesOf(wanted))),
    differs("has the tags", tagsOf(message), tagsOf(english)),
    ...[...own.numbers].map((name) => !wanted.numbers.has(name) && `${name} is not a number`),
    ...own.choices.flatMap(({ name, isPlural, keys }) => {
      // With `other` alone, or beside exact numbers, a plural says that the words do not vary.
      const varies = isPlural && keys.some((key) => /^(?!=|other)/.test(key));
      const lacking = [...(varies ? forms : []), "other"].filter((form) => !keys.includes(form));
      return [
        !given.includes(name) && `chooses by ${name}, which English is not given`,
        lacking.length > 0 && `${name} has no form for ${shown(lacking)}`,
      ];
    }),
  ];
}

/** @type {(language: Language, english: Language) => string[]} */
export function faultsIn({ tag, messages }, english) {
  const rules = new Intl.PluralRules(tag);
  const forms = COMMON_COUNTS.map((count) => rules.select(count));
  /** @param {string} key */
  function faultsOf(key) {
    const [message, source] = [messages.get(key), english.messages.get(key)];
    if (source === undefined) return ["is unused: English has no such message"];
    if (message === undefined) return ["is missing"];
    if (typeof message !== "string") return ["must be text"];
    if (!message && !key.startsWith("language.")) return ["is empty"];
    try {
      return mismatches(message, source, forms);
    } catch (error) {
      return [`is not a valid message: ${String(error).split("\n")[0]}`];
    }
  }
  return [...new Set([...english.messages.keys(), ...messages.keys()])].flatMap((key) =>
    faultsOf(key).flatMap((fault) => (fault ? `${tag}.json: ${key} ${fault}` : [])),
  );
}
