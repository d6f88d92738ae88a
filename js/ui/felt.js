// Measures the felt, and puts each part where the layout says.
import { find, findAll, set, setVariables } from "./dom.js";
import { bestFit } from "./fitting.js";
import { layOut } from "./layout.js";
import { GLIDE, transformOf } from "./poses.js";
import { isFacing, seating } from "./seating.js";

const USUAL_BUTTONS = [38, 68];
const NARROW_PLATE = 118;
const REARRANGE = { duration: 380, easing: GLIDE };

/** @type {(felt: HTMLElement, onResize: () => void) => (scene: Scene, look: Look, glide: boolean) => Layout} */
export function createFelt(felt, onResize) {
  const strip = find(".score", felt);
  /** @type {Layout} */
  let layout;
  let [arranged, measured, top] = ["", "", 0];
  const size = () => [felt.clientWidth, felt.clientHeight, strip.offsetHeight];

  function checkSize() {
    if (String(size()) === measured) return;
    arranged = "";
    onResize();
  }
  const observer = new ResizeObserver(checkSize);
  for (const part of [felt, strip]) observer.observe(part);

  // Only a change of seating or of size measures the page. A move never does.
  return function arrange(scene, look, glide) {
    const { view } = scene.update;
    const table = needsOf(scene, look);
    const { mine, facing, over, only } = table;
    const wanted = JSON.stringify([view.seats.length, table]);
    if (wanted === arranged) return layout;
    arranged = wanted;
    set(document.documentElement, { "data-facing": facing });
    set(find("#table"), { "data-close-up": table.closeUp });
    const [width, height, stripHeight] = size();
    measured = String([width, height, stripHeight]);
    // The observer never hears of a size that is gone again by the next frame.
    requestAnimationFrame(checkSize);
    const em = parseFloat(getComputedStyle(felt).fontSize);
    const before = layout;
    const gliding =
      glide && (over || only || before?.shape === "spot")
        ? findAll(".deck, .laid, .plate", felt)
        : [];
    const origins = gliding.map((part) => part.style.transform);
    const space = { ...table, width, height, em, strip: stripHeight };
    const seatings = seating(view, mine, facing);
    const seated = over && facing ? seatingInPlay(seatings, space) : undefined;
    const farWinner = seated
      ?.flat()
      .some(({ seat, turn }) => seat === view.result?.winner && turn === 180);
    set(find("#table"), { "data-far-winner": farWinner });
    layout = layOut(seated ? [seated] : seatings, { ...space, resultTurn: farWinner ? 180 : 0 });
    const fallen = felt.offsetTop - top;
    top = felt.offsetTop;
    place(felt, layout);
    // The cards come close, or the decks make way for the result.
    for (const [index, part] of gliding.entries()) {
      const scale = part.matches(".plate") ? 1 : before.card / layout.card;
      part.animate(
        [{ transform: `translateY(${-fallen}px) ${origins[index]} scale(${scale})`, offset: 0 }],
        REARRANGE,
      );
    }
    return layout;
  };
}

/** @type {(scene: Scene, look: Look) => Omit<Felt, "width" | "height" | "em" | "strip">} */
function needsOf({ update, news }, { settings, overrides }) {
  const { view, mine } = update;
  const closeUp = news === undefined ? overrides.closeUp?.(update) : undefined;
  return {
    mine,
    closeUp,
    pairs: view.rules.score !== "rank",
    // Cards that are to be compared lie the same way up.
    facing: isFacing(update, settings) && !closeUp,
    over: Boolean(view.result),
    only: closeUp ? "spot" : view.result && view.taken ? "deck" : undefined,
    buttons: closeUp ? [0, 0] : (overrides.buttons?.(update) ?? USUAL_BUTTONS),
    wristRoom: closeUp ? 0 : (overrides.wristRoom ?? 0),
  };
}

/** @type {(seatings: Place[][][], space: Felt) => Place[][]} The result must not unseat anybody. */
function seatingInPlay(seatings, space) {
  const { clientWidth: width, clientHeight: height } = find("#table");
  const { bands } = bestFit(seatings, { ...space, width, height, over: false, only: undefined });
  return bands.map(({ places }) => places);
}

/** @type {(element: HTMLElement, box: Box) => void} */
function put(element, box) {
  setVariables(element, { width: `${box.width}px`, height: `${box.height}px` });
  element.style.transform = transformOf(box);
}

/** @type {(felt: HTMLElement, layout: Layout) => void} */
function place(felt, { card, shape, seats, near, thumb, middle, reach, stripTop }) {
  set(felt, { "data-shape": shape });
  const lengths = {
    card,
    reach,
    "strip-top": stripTop,
    "middle-y": middle.y,
    "spot-x": near.spot.x,
    "spot-y": near.spot.y,
    button: near.buttons.height,
  };
  for (const [name, length] of Object.entries(lengths))
    setVariables(felt, { [name]: `${length}px` });
  put(find("#words", felt), near.words);
  set(find("#words", felt), { "data-turned": near.speaks });
  put(find(".instead", felt), thumb);
  put(find("#stage", felt), near.stage);
  for (const [index, element] of findAll(".seat", felt).entries()) {
    const seat = seats[index];
    const { x, y, width, height } = seat.zone;
    const zone = {
      left: x - width / 2,
      top: y - height / 2,
      "zone-width": width,
      "zone-height": height,
    };
    for (const [name, length] of Object.entries(zone))
      setVariables(element, { [name]: `${length}px` });
    set(element, { "data-turned": seat.speaks && seat !== near });
    find(".emblem", element).hidden = !seat.emblem;
    if (seat.emblem) put(find(".emblem", element), seat.emblem);
    set(element, { "data-narrow": seat.plate.width < NARROW_PLATE });
    setVariables(element, { out: Math.sign(seat.fan.x) });
    put(find(".actions", element), seat.buttons);
    for (const part of /** @type {const} */ (["spot", "deck", "plate", "words", "stage"]))
      put(find(`.${part}`, element), seat[part]);
  }
}
