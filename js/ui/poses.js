// Where on the felt a card of a scene lies. Lengths are in card widths.
import { clamp, PAIR } from "./fitting.js";
import { offset } from "./layout.js";

// A card slides to a stop, or comes down hard.
export const [GLIDE, SLAM] = ["cubic-bezier(.2,.8,.25,1)", "cubic-bezier(.6,0,.9,.6)"];

// Won cards lie under the decks, and cards in play over them.
const [UNDER, IN_PLAY, ON_TOP, IN_THE_AIR] = [1, 4, 5, 6];

/** @type {(card: SceneCard, layout: Layout) => Pose} */
export function poseOf({ at, seat, by = seat, along = 0, span = 0, side }, { card: size, seats }) {
  const { spot: place, deck, fan, peek } = seats[by - 1];
  const out = Math.sign(fan.x);
  // Two cards share a spot with their working, and the stakes lie behind the outer one.
  const paired = place.width > size && at !== "drawn";
  const spot = paired ? offset(place, (side ?? out) * PAIR.apart * size, PAIR.rise * size) : place;
  /** @type {(from: Point, x: number, y: number, tilt: number, scale: number, z: number) => Pose} */
  const pose = (from, x, y, tilt, scale, z) => ({
    ...offset(from, x * size, y * size),
    turn: from.turn + tilt,
    scale: from === spot && paired ? scale * PAIR.scale : scale,
    z,
  });
  switch (at) {
    case "drawn":
      return pose(spot, 0, 0.03, out * 3, 1.03, IN_THE_AIR);
    case "ready":
      return pose(deck, -out * 0.1, -0.06, -out * 6, 1.04, IN_THE_AIR);
    case "spot":
      return pose(spot, 0, 0, 0, 1, ON_TOP);
    case "aside":
      return pose(spot, 0, 0, 0, 0.84, ON_TOP);
    case "stake": {
      const tilt = clamp(-12, fan.x * 22, 12) * along;
      const droop = Math.abs(tilt) * 0.008 * along;
      return pose(spot, fan.x * along - tilt / 85, droop - fan.y * along, tilt, 1, IN_PLAY);
    }
    case "raised":
      return pose(spot, 0, 0.02, out * 4, 1.16, IN_THE_AIR);
    case "striking": {
      const landed = pose(spot, by === seat ? 0 : 0.33, by === seat ? 0 : 0.1, 0, 1, IN_THE_AIR);
      return { ...landed, turn: seats[seat - 1].spot.turn + 6 };
    }
    case "beaten":
      return pose(spot, (along - 0.5) * 0.4, -0.14, (along - 0.5) * 22, 1, ON_TOP);
    case "peeking": {
      const width = Math.min(span, peek[1] - peek[0]);
      const x = clamp(peek[0], -width / 2, peek[1] - width) + along * width;
      return pose(deck, x * 0.62, Math.abs(x) * 0.22 - 0.44, x * 24, 1, UNDER);
    }
    default:
      return pose(deck, 0, 0, 0, 1, UNDER);
  }
}

/** @type {(from: Pose, to: Pose, share: number) => Pose} */
export function between(from, to, share) {
  const [x, y, turn, scale] = /** @type {const} */ (["x", "y", "turn", "scale"]).map(
    (name) => from[name] + (to[name] - from[name]) * share,
  );
  return { ...to, x, y, turn, scale };
}

/** @param {Point & {scale?: number}} pose For an element that is centred on the felt's corner. */
export const transformOf = ({ x, y, turn, scale = 1 }) =>
  `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${turn.toFixed(1)}deg) scale(${scale})`;
