// What covers the table before a room can be played: the lobby, the invitation, and bad news.
import { encode } from "uqr";
import catalog from "#catalog";
import { copyFrom, share } from "../ui/dialogs.js";
import { button, html, row, svg, write } from "../ui/dom.js";
import { createRulesForm } from "../ui/rules-form.js";
import { presetTitle, seatWords } from "../ui/words.js";
import { onlineWords as words } from "./words.js";

/** @typedef {[label: string, act: () => void]} Way */

/** @type {(title: string, ...content: (Node | false)[]) => HTMLElement} */
const panel = (title, ...content) =>
  html(
    "section",
    { class: "panel", "aria-labelledby": "online-title" },
    html("h2", { id: "online-title", tabindex: -1 }, title),
    ...content.filter((part) => part !== false),
  );

/** @param {string} text */
const line = (text) => html("p", {}, text);
/** @param {(Node | false)[]} buttons */
const bar = (...buttons) =>
  html("div", { class: "buttons even" }, ...buttons.filter((each) => each !== false));
/** @type {(label: string, action: string, act: () => void) => HTMLElement} */
const primary = (label, action, act) =>
  button(label, act, { class: "button primary", "data-action": action });

/** @param {string} value */
const nameField = (value) =>
  html("input", { type: "text", dir: "auto", maxlength: catalog.max_name_length, value });

/**
 * @param {object} parts
 * @param {import("../types/contract").Options} parts.rules
 * @param {string} parts.name
 * @param {{room: string, title?: string}[]} parts.rooms
 * @param {(rules: import("../types/contract").Options, name: string) => void} parts.onCreate
 */
export function lobbyPanel({ rules, name, rooms, onCreate }) {
  const form = createRulesForm(rules, Object.keys(catalog.presets));
  const field = nameField(name);
  const known = rooms.map(({ room, title }) =>
    html("a", { class: "button", href: `#room=${room}` }, html("span", {}, String(title))),
  );
  return panel(
    words.title,
    line(words.intro),
    html("div", {}, row(words.yourName, field), form.element),
    primary(words.create, "create-room", () => onCreate(form.rules(), field.value)),
    known.length > 0 && html("div", { class: "rooms" }, html("h3", {}, words.yourRooms), ...known),
  );
}

/** @type {(address: string, ways: Way[]) => HTMLElement} */
export function invitationPanel(address, ways) {
  const field = html("input", {
    type: "text",
    readonly: true,
    "data-invitation": true,
    value: address,
  });
  field.setAttribute("aria-label", words.invitation);
  field.onfocus = () => field.select();
  const told = html("p", { class: "small", role: "status" });
  const copy = primary(words.copy, "copy-invitation", async () =>
    write(told, await copyFrom(field)),
  );
  const sharing = "share" in navigator && button(words.share, () => share(address));
  const buttons = bar(copy, sharing, ...ways.map((way) => button(...way)));
  const element = panel(words.invite, qrCode(address), field, buttons, told);
  element.classList.add("invitation");
  return element;
}

/** @param {string} text */
function qrCode(text) {
  const { data, size } = encode(text, { border: 3 });
  const dots = data.flatMap((cells, y) =>
    cells.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const frame = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img" };
  return svg("svg", { ...frame, "aria-label": words.qr }, svg("path", { d: dots.join("") }));
}

/**
 * @param {import("../types/contract").VisitorMessage} visitor
 * @param {{name: string, onSit: (name: string) => void, onClaim: (seat: number) => void, ways: Way[]}} parts
 */
export function visitorPanel({ preset, names, presence, claimed }, { name, onSit, onClaim, ways }) {
  const seats = names.map((given, index) => ({
    seat: index + 1,
    name: given || seatWords.player(index + 1),
    presence: presence[index],
  }));
  const claims = seats
    .filter((seat) => seat.presence === "away")
    .map(({ seat, name: owner }) =>
      claimed === seat
        ? html("p", { role: "status" }, words.claimed)
        : html(
            "div",
            { class: "row" },
            line(words.offline(owner)),
            button(words.claim, () => onClaim(seat), { "data-action": "claim-seat" }),
          ),
    );
  if (!presence.includes("empty")) {
    const buttons = bar(...ways.map((way) => button(...way)));
    return panel(words.full, line(words.fullWhy), ...claims, buttons);
  }
  const field = nameField(name);
  const seated = seats.filter((seat) => seat.presence !== "empty").map((seat) => seat.name);
  return panel(
    words.invited,
    line(words.atTable(presetTitle(preset), seated)),
    row(words.yourName, field),
    primary(words.sit, "take-seat", () => onSit(field.value)),
    ...claims,
  );
}

/** @type {(title: string, why: string, ways: Way[]) => HTMLElement} */
export const messagePanel = (title, why, ways) =>
  panel(title, html("p", { role: "alert" }, why), bar(...ways.map((way) => button(...way))));
