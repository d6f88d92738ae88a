// The child takes the won cards home, with a tap anywhere or by dragging them.
import catalog from "#catalog";
import * as words from "#words/learn";
import { announce } from "../ui/announcer.js";
import { find, findAll, html, seatColour, set, setVariables, write } from "../ui/dom.js";
import { flipKey, onKey, onPress } from "../ui/input.js";
import { faceImage } from "../ui/looks.js";
import { faceName } from "../ui/seat.js";
import { isFacing } from "../ui/seating.js";

/** @type {(deck: Element, event: PointerEvent) => boolean} */
function isOver(deck, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = deck.getBoundingClientRect();
  return x > left && x < right && y > top && y < bottom;
}

/** @type {(context: Context, tapping: TapGuard, voice: Voice) => {offer(update: Update): void, withdraw(): void}} */
export function createCollecting({ store, table, signal }, tapping, voice) {
  const [portrait, label] = [html("span", { class: "portrait" }), html("span")];
  const attributes = { type: "button", class: "button collect", "data-comes-next": true };
  const button = html("button", { ...attributes, "data-action": "collect" }, portrait, label);
  /** @type {Update | undefined} */
  let offered;
  /** @type {{pointerId: number, x: number, y: number} | undefined} */
  let grip;

  /** The finger that is lifting has been dragging. */
  let dropped = false;

  function collect() {
    if (!offered) return false;
    tapping.isMeant();
    store.state.link?.send({ type: "collect", step: offered.view.step });
    return true;
  }

  /** @param {string} translate */
  function carry(translate) {
    for (const card of findAll(".field .laid")) card.style.translate = translate;
  }

  /** They go on from where the finger left them. */
  function letGo() {
    grip = undefined;
    const { speed } = store.state.settings;
    const timing = { duration: speed && catalog.animation.take / speed, easing: "ease-in-out" };
    for (const card of findAll(".field .laid").filter(({ style }) => style.translate))
      card.animate({ translate: [card.style.translate, "0 0"] }, timing);
    carry("");
  }

  /** @type {(type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => unknown) => void} */
  const listen = (type, act) => addEventListener(type, act, { signal });
  listen("pointerdown", ({ target, pointerId, clientX: x, clientY: y, button: which }) => {
    const onCard = target instanceof Element && target.closest(".laid");
    dropped = false;
    if (offered && onCard && !which) grip ??= { pointerId, x, y };
  });
  listen("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId === grip?.pointerId) carry(`${clientX - grip.x}px ${clientY - grip.y}px`);
  });
  listen("pointerup", (event) => {
    if (event.pointerId !== grip?.pointerId) return undefined;
    dropped = true;
    if (!findAll(".seat:not([data-home]) .deck").some((deck) => isOver(deck, event)))
      return collect();
    letGo();
    voice.say(words.wrongDeck);
    return announce(words.wrongDeck);
  });
  listen("pointercancel", ({ pointerId }) => pointerId === grip?.pointerId && letGo());
  onPress(
    ".collect, .seat, .seat .deck",
    ({ classList }) => (classList.contains("collect") || !(grip || dropped)) && collect(),
    { signal },
  );
  onKey((key) => {
    const update = offered;
    const keys = store.state.settings.keys ? update?.mine.map((seat) => flipKey(update, seat)) : [];
    return (key === " " || keys?.includes(key)) && collect();
  }, signal);

  /** @param {number} [winner] */
  function pointAt(winner) {
    set(table.root, { "data-collecting": Boolean(winner) });
    for (const seat of findAll(".seat"))
      set(seat, { "data-home": seat.dataset.seat === String(winner) });
  }

  return {
    offer(update) {
      const winner = update.view.lesson?.comparison?.winner ?? 1;
      [offered, dropped] = [update, false];
      portrait.replaceChildren(faceImage(faceName(update, winner, store.state.settings)));
      write(label, update.mine.includes(winner) ? words.takeCards : words.giveCards);
      // Someone at another edge has the button at their own.
      const isTheirs = isFacing(update, store.state.settings) && update.mine.includes(winner);
      find(isTheirs ? `[data-seat="${winner}"] .actions` : ".instead").prepend(
        setVariables(button, seatColour(winner)),
      );
      pointAt(winner);
    },
    withdraw() {
      offered = undefined;
      letGo();
      button.remove();
      pointAt();
    },
  };
}
