// A link for another device's camera.
import { generate } from "lean-qr/nano";
import { svg } from "./dom.js";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** @param {string} address No other device could open such a one. */
export const isLocal = (address) => LOOPBACK.test(new URL(address).hostname);

/** @type {(text: string, label: string) => SVGElement} */
export function qrCode(text, label) {
  const { size, get } = generate(text);
  const places = [...Array(size).keys()];
  const dots = places.flatMap((y) => places.map((x) => (get(x, y) ? `M${x} ${y}h1v1h-1z` : "")));
  const frame = { class: "qr", viewBox: `-3 -3 ${size + 6} ${size + 6}`, role: "img" };
  return svg("svg", { ...frame, "aria-label": label }, svg("path", { d: dots.join("") }));
}
