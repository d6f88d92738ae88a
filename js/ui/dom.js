// Small helpers for the page. Text only ever goes in as text.

/** @type {<T extends Element = HTMLElement>(selector: string, root?: ParentNode) => T} */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {any} */ (element);
}

/** @type {<T extends Element = HTMLElement>(selector: string, root?: ParentNode) => T[]} */
export const findAll = (selector, root = document) =>
  /** @type {any} */ ([...root.querySelectorAll(selector)]);

/** @type {(name: string, root?: ParentNode) => HTMLElement} */
export const action = (name, root) => find(`[data-action="${name}"]`, root);

/** @type {(name: string, act: () => unknown, signal?: AbortSignal) => void} */
export const onClick = (name, act, signal) =>
  action(name).addEventListener("click", act, { signal });

/** @param {Element} element It needs no layout, unlike asking for its size. */
export const isShown = (element) =>
  element.isConnected &&
  !element.closest("[hidden], dialog:not([open])") &&
  getComputedStyle(element).visibility === "visible";

/** @type {(element: Element, attributes: Attributes) => void} `false` removes, `true` adds. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined || value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** @type {(element: Element, text: string | number) => void} */
export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  // Or Back could put an old value in the field, and tell no script.
  if ("autocomplete" in element) set(element, { autocomplete: "off" });
  set(element, attributes);
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));

/** @type {(label: string | Node, act: () => void, attributes?: Attributes) => HTMLElement} */
export function button(label, act, attributes = {}) {
  const element = html("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/** @type {<T extends ElementCSSInlineStyle>(element: T, values: Record<string, string | number>) => T} */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** @param {number} seat */
export const seatColour = (seat) => ({ colour: `var(--seat-${seat})` });

/** @type {(choices: [string | number, string][], attributes?: Attributes) => HTMLSelectElement} */
export const select = (choices, attributes) =>
  html("select", attributes, ...choices.map(([value, text]) => html("option", { value }, text)));

/** @type {(label: string | Node, control: Node) => HTMLElement} */
export const row = (label, control) => html("label", { class: "row" }, label, control);

/** @returns {Promise<unknown>} Ends the current task, so that input and painting get a turn. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}
