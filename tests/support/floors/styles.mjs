// The features that a style sheet uses.
import { below, exists, lacking, lastName } from "./data.mjs";
import { require } from "./packages.mjs";

const { findAll, generate, keyword, parse, walk } = require("css-tree");

// The data files these under names that are not their own.
const UNIT_FAMILIES = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};
const FUNCTION_NAMES = { linear: "linear-function" };

const TYPES = Map.groupBy(below("css.types"), lastName);

/** The shortest path: `round` is the function, and not the keyword of `polygon()`. */
const typesNamed = (name) =>
  (TYPES.get(name) ?? []).toSorted((a, b) => a.split(".").length - b.split(".").length).slice(0, 1);

function ofFunction({ name, children }) {
  const words = children.toArray().map((child) => child.name);
  const forms = [
    words[0] === "from" && "relative_syntax",
    words.includes("in") && "interpolation_color_space",
  ];
  return typesNamed(FUNCTION_NAMES[name] ?? name).flatMap((type) => [
    type,
    ...forms.filter(Boolean).map((form) => `${type}.${form}`),
    ...words.map((word) => `${type}.${word}`),
  ]);
}

function ofUnit({ unit }) {
  const family = Object.keys(UNIT_FAMILIES).find((name) => UNIT_FAMILIES[name].test(unit));
  return [`css.types.length.${family ?? unit}`, `css.types.resolution.${unit}`];
}

const ofPseudo = ({ name, children }) => [
  `css.selectors.${name}`,
  ...(children?.first?.selector ? [`css.selectors.${name}.of_syntax`] : []),
];

const OF_NODE = {
  Dimension: ofUnit,
  Feature: ({ kind, name, value }) => {
    const feature = `css.at-rules.${kind}.${name.replace(/^(min|max)-/, "")}`;
    return [feature, `${feature}.${value?.name}`];
  },
  FeatureFunction: ({ kind, feature }) => [
    `css.at-rules.${kind}.${feature === "style" ? "style_queries_for_custom_properties" : feature}`,
  ],
  FeatureRange: ({ kind }) => [`css.at-rules.${kind}.range_syntax`],
  Function: ofFunction,
  Identifier: ({ name }) => [
    `css.types.global_keywords.${name}`,
    `css.types.color.system-color.${name.toLowerCase()}`,
  ],
  NestingSelector: () => ["css.selectors.nesting"],
  PseudoClassSelector: ofPseudo,
  PseudoElementSelector: ofPseudo,
};

const within = (part) =>
  findAll(part, ({ type }) => type in OF_NODE).flatMap((node) => OF_NODE[node.type](node));

function ofDeclaration({ property, value }, block, atRule) {
  const { basename } = keyword(property);
  const own = [
    `css.at-rules.${atRule?.name}.${property}`,
    `css.properties.${property}`,
    `css.properties.${basename}`,
  ]
    .filter((feature) => !feature.startsWith("css.at-rules") || block === atRule?.block)
    .find(exists);
  const words = value.children?.toArray().map(({ name }) => `${own}.${name}`) ?? [];
  const prefixes = block.children
    .toArray()
    .filter((other) => other.property && keyword(other.property).basename === basename)
    .map((other) => keyword(other.property).vendor);
  return [
    ...(own ? [own, ...words] : []).map((feature) => ({ feature, prefixes: ["", ...prefixes] })),
    ...within(value).map((feature) => ({ feature })),
  ];
}

/** A browser keeps a custom property, or a value with var(), even if it cannot use it. */
const droppedIfUnknown = (declaration) => !/^--|\b(var|env)\(/.test(generate(declaration));

export function styleUses(text, floor) {
  const uses = [];
  const add = (part, features) =>
    uses.push(...features.map((feature) => ({ feature, place: "CSS", code: generate(part) })));
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Rule") add(node.prelude, within(node.prelude));
    if (node.type === "Atrule") {
      const inPrelude = node.prelude ? within(node.prelude) : [];
      add({ ...node, block: null }, [`css.at-rules.${node.name}`, ...inPrelude]);
    }
    if (node.type !== "Declaration" || this.atrulePrelude) return;
    const usesOf = (declaration) => ofDeclaration(declaration, this.block, this.atrule);
    const isFallback = (other) =>
      other.property === node.property &&
      usesOf(other).every(({ feature, prefixes }) => !lacking(feature, floor, prefixes).length);
    const siblings = this.block.children.toArray();
    const covered =
      droppedIfUnknown(node) && siblings.slice(0, siblings.indexOf(node)).some(isFallback);
    const place = covered ? "CSS, after a fallback" : "CSS";
    uses.push(...usesOf(node).map((use) => ({ ...use, place, code: generate(node) })));
  });
  return uses;
}
