// Draws a scene. Whatever was drawn before, the page ends up the same.
import catalog from "#catalog";
import * as words from "#words/table";
import { action, find, findAll, html, icon, seatColour, set, setVariables, write } from "./dom.js";
import { createFelt } from "./felt.js";
import { createFlourishes } from "./flourishes.js";
import { gameTitle } from "./game-words.js";
import { plain } from "./intl.js";
import { createLaidCards } from "./laid.js";
import { faceImage } from "./looks.js";
import { drawResult } from "./result.js";
import { sum } from "./scene.js";
import { createSeat, faceName } from "./seat.js";
import { loadingLine, moodOf, statusLine, verdict, warParts } from "./story.js";

const BEAT_MS = 220;
const [LONG_STATUS, LONG_NAME] = [56, 4];
// As css/table.css sets the large word of a war.
const SHOUT = 2.63;

/** @param {string} text In Latin letters, of which a Chinese one takes two. */
const widthOf = (text) => plain(text).replace(/[\u2e80-\uffef]/g, "..").length;
/** @param {Element} element */
const widthIn = ({ textContent }) => widthOf(textContent ?? "");

export function createTable() {
  const root = find("#table");
  const felt = find(".felt", root);
  /** @type {Seat[]} */
  const seats = [];
  /** @type {[Scene, Look] | undefined} */
  let drawn;
  const arrange = createFelt(felt, () => drawn && render(...drawn));
  const drawCards = createLaidCards((seat) => seats[seat - 1].field);
  const flourish = createFlourishes(felt);
  const logo = find(".logo");
  const name = widthIn(logo);
  setVariables(root, { name });
  set(logo, { "data-long": name > LONG_NAME });

  /** @type {(scene: Scene, look: Look, motion?: Motion) => void} */
  function render(scene, look, motion) {
    drawn = [scene, look];
    const { update, ending } = scene;
    const { view, mine, paused, blocked } = update;
    while (seats.length > view.seats.length) seats.pop()?.element.remove();
    while (seats.length < view.seats.length) {
      seats.push(createSeat(seats.length + 1));
      find(".seats", felt).append(seats[seats.length - 1].element);
    }
    const still = look.settings.speed === 0 || motion?.still;
    if (motion || still) setVariables(root, { beat: `${still ? 0 : BEAT_MS}ms` });
    set(root, {
      "data-shared": mine.length > 1,
      "data-paused": paused,
      "data-ending": Boolean(ending),
    });
    set(root, {
      "data-fresh": !scene.battles,
      "data-laid":
        scene.workings.some(Boolean) ||
        scene.cards.some(({ at }) => at !== "peeking" && at !== "under"),
    });
    set(action("resume"), { hidden: !paused || Boolean(blocked || update.pauseLocked) });
    drawScore(scene, look);
    drawResult(update, look);
    const before = felt.dataset.shape;
    const layout = arrange(scene, look, Boolean(motion && !motion.still));
    for (const seat of seats) seat.draw(scene, look);
    for (const who of findAll(".who", felt))
      setVariables(who, { letters: Math.max(...[...who.children].map(widthIn)) });
    drawCards(scene.cards, layout, look.face, before === layout.shape ? motion : undefined);
    drawWords(scene, look, seats);
    drawFinale(ending, look, layout);
    if (motion) flourish(motion, layout, ending && moodOf(ending, look.overrides));
  }

  return { root, render };
}

/** @type {(scene: Scene, look: Look) => void} */
function drawScore({ update: { view }, counts, pot, battles, wars, war }, { overrides }) {
  const limit = view.rules.battle_limit;
  write(find("#variant"), overrides.title ?? gameTitle(view.rules));
  write(
    find("#limit"),
    limit < catalog.defaults.battle_limit ? ` ${words.counterLimit({ limit })}` : "",
  );
  write(find("[data-battles]"), battles);
  write(find("[data-wars]"), wars);
  setVariables(find(".war-glow"), { glow: war && Math.min(1, 0.3 + war * 0.25) });

  const shares = find(".shares");
  const total = sum(counts) + pot;
  while (shares.children.length > counts.length) shares.lastElementChild?.remove();
  let before = 0;
  for (const [index, count] of counts.entries()) {
    const bar = findAll("i", shares)[index] ?? shares.appendChild(html("i"));
    setVariables(bar, { ...seatColour(index + 1), from: before / total, share: count / total });
    before += count + pot / (counts.length - 1);
  }
}

/** @type {(scene: Scene, look: Look, seats: Seat[]) => void} Once, and again for each turned seat. */
function drawWords(scene, { overrides, engine, autoplay }, seats) {
  const { update, news, ending, war, pot } = scene;
  const turned = seats.filter(({ element }) => element.hasAttribute("data-turned"));
  const usual = () => loadingLine(update, engine) ?? statusLine(update, overrides, autoplay);
  const status = ending ? verdict(ending, overrides).title : (news ?? usual());
  for (const line of [find("#status"), ...turned.map(({ element }) => find(".status", element))]) {
    write(line, status);
    const letters = widthOf(status);
    set(setVariables(line, { letters }), { "data-long": letters > LONG_STATUS });
  }

  const parts = war ? warParts(war) : [scene.callout ?? ""];
  const spare = !scene.battles && !scene.cards.length && pot > 0;
  const text = war ? words.pot({ cards: pot }) : spare ? words.spare({ cards: pot }) : "";
  const letters = sum(parts.map((part, index) => widthOf(part) * (index % 2 ? SHOUT : 1)));
  const sizes = { depth: Math.min(war, 4), letters, pot: widthOf(text) };
  for (const stage of [find("#stage"), ...turned.map(({ element }) => find(".stage", element))]) {
    set(setVariables(stage, sizes), { "data-war": war > 0 });
    emphasise(find(".callout", stage), parts);
    const label = find(".pot", stage);
    set(label, { hidden: !text });
    emphasise(label, text.split(/(\d+)/));
  }
}

/** @type {(element: Element, parts: string[]) => void} Every second part is large. */
function emphasise(element, parts) {
  if (element.textContent === parts.join("")) return;
  const nodes = parts.map((part, index) => (index % 2 ? html("b", {}, part) : part));
  element.replaceChildren(...nodes.filter(Boolean));
}

/** @type {(ending: Update | undefined, look: Look, layout: Layout) => void} */
function drawFinale(ending, { settings, overrides }, { seats }) {
  const finale = find(".finale");
  const winner = ending?.view.result?.winner;
  if (finale.hidden === !ending) return;
  finale.hidden = !ending;
  if (!ending) return finale.replaceChildren();
  const { view } = ending;
  const faces = view.seats
    .filter(({ seat, out }) => (winner ? seat === winner : !out || !view.taken))
    .map(({ seat }) => {
      const crown = winner ? [html("span", { class: "crown" }, icon("crown"))] : [];
      const face = faceImage(faceName(ending, seat, settings));
      return setVariables(html("span", { class: "portrait" }, face, ...crown), seatColour(seat));
    });
  const mood = moodOf(ending, overrides);
  const comfort = mood === "lose" ? [html("small", {}, words.goodGame)] : [];
  set(finale, { "data-mood": mood });
  setVariables(finale, {
    ...seatColour(winner ?? 1),
    turn: `${seats[(winner ?? 1) - 1].deck.turn}deg`,
  });
  finale.replaceChildren(
    html("div", {}, ...faces),
    html("p", {}, html("bdi", {}, verdict(ending, overrides).title), ...comfort),
  );
}
