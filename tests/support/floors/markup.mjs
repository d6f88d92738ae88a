// The elements and attributes that a page uses.
import { require } from "./packages.mjs";

const { parse } = require("parse5");

export const ofAttribute = (tag, name, value) =>
  [`html.global_attributes.${name}`, `html.elements.${tag}.${name}`].flatMap((feature) => [
    feature,
    `${feature}.${value}`,
    `${feature}_${value}`,
  ]);

function under({ tagName: tag, attrs = [], childNodes = [], content }) {
  const own = attrs.flatMap(({ name, value }) =>
    ofAttribute(tag, name, value).map((feature) => ({ feature, code: `${name}="${value}"` })),
  );
  const children = content ? [content] : childNodes;
  return [
    { feature: `html.elements.${tag}`, code: `<${tag}>` },
    ...own,
    ...children.flatMap(under),
  ];
}

export const markupUses = (text) => under(parse(text)).map((use) => ({ ...use, place: "HTML" }));
