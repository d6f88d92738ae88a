// What covers the table before a room can be played: the lobby, the invitation, and bad news.
import { generate } from "lean-qr/nano";
import catalog from "#catalog";
import { copyFrom, share } from "../ui/dialogs.js";
import { button, html, row, svg, write } from "../ui/dom.js";
import { createRulesForm } from "../ui/rules-form.js";
import { seatWords } from "../ui/words.js";
import { onlineWords as words } from "./words.js";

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
/** @type {(ways: Way[], ...first: Node[]) => HTMLElement} */
const bar = (ways, ...first) =>
  html("div", { class: "buttons even" }, ...first, ...ways.map((way) => button(...way)));
/** @type {(label: string, action: string, act: () => void) => HTMLElement} */
const primary = (label, action, act) =>
  button(label, act, { class: "button primary", "data-action": action });

const nameField = (value = "") =>
  html("input", { type: "text", dir: "auto", maxlength: catalog.max_name_length, value });

/**
 * @param {object} parts
 * @param {Options} parts.rules
 * @param {string} parts.name
 * @param {{room: string, title?: string}[]} parts.rooms
 * @param {(rules: Options, name: string) => void} parts.onCreate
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
    "aria-label": words.invitation,
    value: address,
  });
  field.onfocus = () => field.select();
  const told = html("p", { class: "small", role: "status" });
  const copy = primary(words.copy, "copy-invitation", async () =>
    write(told, await copyFrom(field)),
  );
  const buttons = bar(
    "share" in navigator ? [[words.share, () => share(address)], ...ways] : ways,
    copy,
  );
  const element = panel(words.invite, qrCode(address), field, buttons, told);
  element.classList.add("invitation");
  return element;
}

/** @param {string} text */
function qrCode(text) {
  const { size, get } = generate(text);
  const places = [...Array(size).keys()];
  const dots = places.flatMap((y) => places.map((x) => (get(x, y) ? `M${x} ${y}h1v1h-1z` : "")));
  const frame = { class: "qr", viewBox: `-3 -3 ${size + 6} ${size + 6}`, role: "img" };
  return svg("svg", { ...frame, "aria-label": words.qr }, svg("path", { d: dots.join("") }));
}

/**
 * @param {VisitorMessage} visitor
 * @param {{name: string, onSit: (name: string) => void, onClaim: (seat: number) => void, ways: Way[]}} parts
 */
export function visitorPanel(visitor, { name, onSit, onClaim, ways }) {
  const { names, presence, claimed } = visitor;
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
  if (!presence.includes("empty"))
    return panel(words.full, line(words.fullWhy), ...claims, bar(ways));
  const field = nameField(name);
  const seated = seats.filter((seat) => seat.presence !== "empty").map((seat) => seat.name);
  return panel(
    words.invited,
    line(words.atTable(visitor, seated)),
    row(words.yourName, field),
    primary(words.sit, "take-seat", () => onSit(field.value)),
    ...claims,
  );
}

/** @type {(title: string, why: string, ways: Way[]) => HTMLElement} */
export const messagePanel = (title, why, ways) =>
  panel(title, html("p", { role: "alert" }, why), bar(ways));
