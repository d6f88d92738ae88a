// Refusals and bad addresses are rare, so their words are downloaded only when one is met.
import * as words from "#words/notices";

/** @type {(error: Pick<Fault, "code" | "values">) => Promise<string>} */
export const refusalText = (error) =>
  import("./refusal-words.js").then(
    ({ worded }) => worded(error),
    () => words.notLoaded,
  );

/** @type {(fault: BadValue) => Promise<string>} */
export const badValueText = (fault) =>
  import("./bad-value.js").then(
    ({ badValue }) => badValue(fault),
    () => words.notLoaded,
  );
