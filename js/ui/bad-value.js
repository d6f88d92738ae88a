// What is wrong with a parameter of the address.
import * as words from "#words/badValues";
import { listed } from "./intl.js";

const LONGEST_SHOWN = 40;

/** @param {BadValue} fault */
export function badValue({ name: parameter, value: given, allowed, limit }) {
  if (limit) return words.tooLong({ parameter, limit });
  const value = given.length > LONGEST_SHOWN ? `${given.slice(0, LONGEST_SHOWN)}…` : given;
  if (Array.isArray(allowed))
    return words.notOneOf({
      parameter,
      value,
      allowed: listed(allowed.map(String), "disjunction"),
    });
  return words.notInRange({
    parameter,
    value,
    .../** @type {{min: number, max: number}} */ (allowed),
  });
}
