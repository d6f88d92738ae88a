// Making a room, and this browser's rooms.
import catalog from "#catalog";
import * as words from "#words/lobby";
import { confirm } from "../ui/dialogs.js";
import { button, html, icon, row } from "../ui/dom.js";
import { nameField } from "../ui/name-field.js";
import { createRulesForm } from "../ui/rules-form.js";
import { line, panel, wayButton } from "./panel.js";
import { heldTitle, lastOpened } from "./room-title.js";
import { createSlapTime } from "./slap-time.js";

/**
 * @param {object} parts
 * @param {FullTerms & {name: string}} parts.offered
 * @param {HeldSeats} parts.held
 * @param {(chosen: FullTerms & {name: string}) => void} parts.onCreate
 * @param {(name: string) => void} parts.onName
 */
export function lobbyPanel({ offered, held, onCreate, onName }) {
  const form = createRulesForm(offered.rules, Object.keys(catalog.presets));
  const slapTime = createSlapTime();
  const field = nameField(create, { value: offered.name, enterkeyhint: "go" });
  field.onchange = () => onName(field.value);
  const choices = html("div", {}, row(words.yourName, field), form.element, slapTime.element);
  choices.onchange = () => slapTime.offerFor(form.rules());
  slapTime.choose(offered.slap_time);
  slapTime.offerFor(offered.rules);

  function create() {
    onCreate({ rules: form.rules(), name: field.value, slap_time: slapTime.chosen() });
  }

  return panel(
    words.title,
    line(words.intro),
    choices,
    wayButton([words.create, create, "create-room", true]),
    held.all().length > 0 && roomList(held),
  );
}

/** @param {HeldSeats} held */
function roomList(held) {
  const rows = held.all().map(({ room, seen, ...stored }) => {
    const title = heldTitle(stored);
    const date = html("span", { class: "small" }, seen ? lastOpened(seen, Date.now()) : "");
    const link = html("a", { class: "button", href: `#room=${room}` }, html("b", {}, title), date);
    async function forget() {
      const text = words.askToForget.text({ room: title });
      if (!(await confirm({ ...words.askToForget, text }))) return;
      held.forget(room);
      (list.querySelectorAll("a").length > 1 ? element : list).remove();
    }
    const about = { class: "icon-button", "data-action": "forget-room" };
    const closer = button(icon("close"), forget, {
      ...about,
      "aria-label": words.forget({ room: title }),
    });
    const element = html("div", {}, link, closer);
    return element;
  });
  /** @type {HTMLElement} */
  const list = html("div", { class: "rooms" }, html("h3", {}, words.yourRooms), ...rows);
  return list;
}
