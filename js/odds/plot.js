// Axes, and marks between them. The marks are SVG, which prints where a background would not, and
// stretches to any size. The words are HTML, which does not stretch with it.
// Axes run left to right in every language, and each label in its own direction.
import { html, setVariables, svg } from "../ui/dom.js";
import { number, percent } from "./numbers.js";

/** @type {(title: string, most: number, steps?: number, text?: (value: number) => string) => Axis} */
export function linear(title, most, steps = 5, text = number) {
  const step = roundStep(most / steps);
  const values = Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, n) => n * step);
  return { title, at: (value) => (100 * value) / most, ticks: values.map((n) => [n, text(n)]) };
}

/** @type {(title: string, most: number) => Axis} Of whole numbers. */
export const counting = (title, most) => linear(title, most, Math.min(most, 5));

/** @type {(title: string, highest: number) => Axis} From none to a round share above `highest`. */
export function shares(title, highest) {
  const step = roundStep(Math.max(highest, 0.05) / 5);
  const most = Math.min(1, Math.max(5 * 0.01, Math.ceil(highest / step) * step));
  return linear(title, most, most / step, (share) => percent(share, 0));
}

/** @type {(title: string, most: number) => Axis} From 1. */
export function logarithmic(title, most) {
  const decades = Math.log10(Math.max(most, 10));
  const powers = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => 10 ** power);
  const at = (/** @type {number} */ value) => (100 * Math.log10(value)) / decades;
  return { title, at, ticks: powers.map((value) => [value, number(value)]) };
}

/** @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((each) => each * power).find((each) => each > least * 0.999) ?? least;
}

/** @param {Axis} axis How wide a chart must be, or lose every other number along it. */
function widthNeeded({ ticks }) {
  const digits = ticks.length * Math.max(...ticks.map(([, text]) => text.length + 1));
  return digits > 45 ? "wide" : digits > 25 ? "middling" : digits > 12 && "narrow";
}

/** @param {number} value */
const short = (value) => Number(value.toFixed(2));

/** @type {(x: Axis, y: Axis) => Plot} */
export function createPlot(x, y) {
  /** @param {number[]} point */
  const place = ([across, up]) => `${short(x.at(across))} ${short(100 - y.at(up))}`;
  /** @type {(element: HTMLElement, point: number[]) => HTMLElement} */
  const placed = (element, [across, up]) =>
    setVariables(element, { x: short(x.at(across)), y: short(Math.min(100, y.at(up))) });

  return {
    line: (points, attributes) =>
      svg("path", { class: "line", ...attributes, d: `M${points.map(place).join("L")}` }),

    area: (points, attributes) =>
      svg("path", { class: "area", ...attributes, d: `M${points.map(place).join("L")}Z` }),

    bar(from, to, height, attributes) {
      const [left, tall] = [short(x.at(from)), short(y.at(height))];
      const box = { x: left, width: short(x.at(to) - left), y: short(100 - tall), height: tall };
      return svg("rect", { class: "bar", ...attributes, ...box });
    },

    dot: (point, attributes) => placed(html("i", { class: "dot", ...attributes }), point),

    label: (text, point, attributes) =>
      placed(html("span", { class: "label", ...attributes }, html("bdi", {}, text)), point),

    draw(marks, labels = []) {
      const grid = y.ticks.map(([value]) => `M0 ${short(100 - y.at(value))}H100`).join("");
      const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
      /** @type {(axis: Axis, name: string) => HTMLElement[]} */
      const ticks = (axis, name) =>
        axis.ticks.map(([value, text], n) =>
          setVariables(
            html(
              "span",
              {
                class: `${name}-tick`,
                "data-needs": axis === x && (x.ticks.length - n) % 2 === 0 && widthNeeded(x),
              },
              text,
            ),
            {
              [name]: short(axis.at(value)),
            },
          ),
        );
      const picture = svg("svg", frame, svg("path", { class: "grid", d: grid }), ...marks);
      return html(
        "div",
        { class: "plot", dir: "ltr", "aria-hidden": "true" },
        html("p", { class: "y-title" }, html("bdi", {}, y.title)),
        html("div", { class: "field" }, picture, ...ticks(y, "y"), ...ticks(x, "x"), ...labels),
        html("p", { class: "x-title" }, html("bdi", {}, x.title)),
      );
    },
  };
}
