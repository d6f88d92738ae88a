// The web APIs and built-ins that scripts use. Only types can tell whose `.with` or `.size` it is.
import { below, exists, lastName } from "./data.mjs";
import { ofAttribute } from "./markup.mjs";
import { require } from "./packages.mjs";

const { API } = require("typescript/sync");
const is = require("typescript/ast/is");

const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.webworker.d.ts"],
  types: [],
};
const ROOTS = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"];
const GLOBALS = ["api.Window", "api.WorkerGlobalScope", "api.EventTarget", ...ROOTS.slice(0, 2)];

const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+$/.test(path));

/** Where the data may keep the members of one of TypeScript's types. */
function homes(name) {
  if (name === "WebAssembly") return ["webassembly.api"];
  if (name === "ParentNode") return ["api.Element"];
  if (name === "globalThis" || name === "Window") return GLOBALS;
  const plain = name.replace(/^Readonly|(Constructor|Object)$/g, "") || name;
  const names = /\d(Clamped)?Array$/.test(plain) ? [plain, "TypedArray"] : [name, plain];
  return names.flatMap((each) => ROOTS.map((root) => `${root}.${each}`));
}

const member = (places, name) =>
  places
    .flatMap((place) =>
      [name, `${name}_static`, `${name.slice(2)}_event`].map((n) => `${place}.${n}`),
    )
    .find(exists);

const isSpeltOut = (node) =>
  is.isStringLiteralLikeNode(node) ||
  is.isTemplateExpression(node) ||
  is.isObjectLiteralExpression(node);

const asProperty = (name) => `css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

function createReader(checker, nodes) {
  // In one request, since each is a round trip to the compiler's process.
  const names = nodes.filter(is.isIdentifier);
  const symbols = new Map(checker.getSymbolAtLocation(names).map((each, n) => [names[n], each]));

  /** A type's name and its ancestors', since the data has no mixins such as ParentNode. */
  function lineage(type) {
    const parts = type.getTypes?.() ?? [];
    if (parts.length) return parts.flatMap(lineage);
    const symbol = checker.getApparentType(type).getSymbol();
    if (!symbol) return [];
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    return [symbol.name, ...bases.flatMap(lineage)];
  }

  /** A class's static members have a type with no name, so they go by what is written. */
  function homesOf(object) {
    const written = (object.name ?? object).text ?? "";
    const names = lineage(checker.getTypeAtLocation(object));
    return [...(/^[A-Z]/.test(written) ? [written] : []), ...names].flatMap(homes);
  }

  function ofMember(object, symbol) {
    if (!isBuiltIn(symbol)) return;
    const owner = symbol.getParent()?.name ?? "";
    if (/^CSSStyle(Properties|Declaration)$/.test(owner) && exists(asProperty(symbol.name))) {
      return asProperty(symbol.name);
    }
    return member(homes(owner), symbol.name) ?? member(homesOf(object), symbol.name);
  }

  function ofName(node) {
    const { parent, text } = node;
    const pattern = parent.parent;
    if (is.isObjectBindingPattern(pattern) && node === (parent.propertyName ?? parent.name)) {
      const property = checker.getPropertyOfType(checker.getTypeAtLocation(pattern), text);
      return ofMember(pattern.parent.initializer ?? pattern, property);
    }
    const symbol = symbols.get(node);
    const dotted = is.isPropertyAccessExpression(parent) && parent.name === node;
    if (dotted) return ofMember(parent.expression, symbol);
    return isBuiltIn(symbol) && member(GLOBALS, text);
  }

  /** The keys that the script itself gave an object. */
  const keysOf = (node) =>
    checker
      .getPropertiesOfType(checker.getNonNullableType(checker.getTypeAtLocation(node)))
      .filter((property) => !isBuiltIn(property))
      .map(({ name }) => name);

  function ofOptions(call, callee) {
    const called = is.isIdentifier(callee) && ofName(callee);
    if (!called) return [];
    const feature = is.isNewExpression(call) ? `${called}.${callee.text}` : called;
    const options = below(feature);
    const keys = options.length ? call.arguments.flatMap(keysOf) : [];
    const isGiven = (name) => keys.includes(name.replace(/^options_(.+)_parameter$/, "$1"));
    return [feature, ...options.filter((option) => isGiven(lastName(option)))];
  }

  /** Events, attributes and selectors, which are only text to the type checker. */
  function ofText(call, callee) {
    const [first, second] = call.arguments;
    const text = first && is.isStringLiteral(first) ? first.text : "";
    if (callee.text === "addEventListener") {
      const object = call.expression.expression;
      return [member(object ? homesOf(object) : GLOBALS, `${text}_event`)];
    }
    if (/^(set|toggle)Attribute$/.test(callee.text)) return ofAttribute("", text, second?.text);
    if (!call.arguments.some(isSpeltOut)) return [];
    const tag = /^(html|createElement)$/.test(callee.text) ? text : callee.text;
    const parameters = checker.getResolvedSignature(call)?.getParameters() ?? [];
    return call.arguments.flatMap((argument, place) => {
      const role = parameters[place]?.name ?? "";
      if (/^tag(Name)?$/.test(role)) return [`html.elements.${argument.text}`];
      if (role === "attributes") return keysOf(argument).flatMap((key) => ofAttribute(tag, key));
      if (!/^selectors?$/.test(role)) return [];
      return (argument.getText().match(/(?<=:)[a-z-]+/g) ?? []).map((n) => `css.selectors.${n}`);
    });
  }

  return (node) => {
    if (is.isIdentifier(node)) return [ofName(node)];
    if (!(is.isCallExpression(node) || is.isNewExpression(node)) || !node.arguments) return [];
    const callee = node.expression.name ?? node.expression;
    return [...ofOptions(node, callee), ...ofText(node, callee)];
  };
}

/** A node and all under it, but for JSDoc's types, which never run. */
function collect(node, nodes = []) {
  nodes.push(node);
  node.forEachChild((child) => void (is.isTypeNode(child) || collect(child, nodes)));
  return nodes;
}

/** @param {string[]} types Files that only declare types. */
export function scriptUses(scripts, types) {
  const api = new API();
  const program = api.createProgram([...scripts, ...types], OPTIONS);
  const uses = scripts.flatMap((file) => {
    const nodes = collect(program.getSourceFile(file));
    const featuresOf = createReader(program.getProject().checker, nodes);
    return nodes.flatMap((node) =>
      featuresOf(node)
        .filter(Boolean)
        .map((feature) => ({ feature, file, code: node.getText().split("\n")[0] })),
    );
  });
  api.close();
  return uses;
}
