// MDN's compatibility data. A feature is a path into it, such as "css.selectors.has".
import { require } from "./packages.mjs";

const data = require("@mdn/browser-compat-data");

const WITH_PHONES = {
  chrome: ["chrome", "chrome_android"],
  firefox: ["firefox", "firefox_android"],
  safari: ["safari", "safari_ios"],
};

const entry = (feature) => feature.split(".").reduce((parent, name) => parent?.[name], data);

export const exists = (feature) => Boolean(entry(feature)?.__compat);

/** Every feature below this one, at any depth. */
export const below = (feature) =>
  Object.keys(entry(feature) ?? {})
    .filter((name) => name !== "__compat")
    .flatMap((name) => [`${feature}.${name}`, ...below(`${feature}.${name}`)]);

export const lastName = (feature) => feature.split(".").at(-1);

const { compare } = new Intl.Collator("en", { numeric: true });

/** "≤16" is the data's way to say "16, and perhaps earlier". */
const reached = (version, floor) =>
  /\d/.test(version) && compare(version.replace("≤", ""), floor) <= 0;

/**
 * The browsers of a floor that lack a feature. None lacks one that the data does not know.
 * @param {string[]} floor As esbuild's targets, such as "safari16.4".
 * @param {string[]} prefixes Those that it is written with, where "" is none.
 */
export function lacking(feature, floor, prefixes = [""]) {
  if (!exists(feature)) return [];
  return floor.flatMap((target) => {
    const [, name, version] = target.match(/(\D+)(.+)/);
    const serves = (support) =>
      reached(support.version_added, version) &&
      !reached(support.version_removed, version) &&
      !support.flags &&
      !support.alternative_name &&
      prefixes.includes(support.prefix ?? "");
    const { support } = entry(feature).__compat;
    return WITH_PHONES[name].filter((browser) => ![support[browser]].flat().some(serves));
  });
}
