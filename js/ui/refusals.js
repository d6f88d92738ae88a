// Refusals are rare, so their words are downloaded only when one is met.
import * as words from "#words/notices";

/** @type {(error: Pick<Fault, "code" | "values">) => Promise<string>} */
export const refusalText = (error) =>
  import("./refusal-words.js").then(
    ({ worded }) => worded(error),
    () => words.notLoaded,
  );
