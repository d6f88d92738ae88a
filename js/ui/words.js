// The words of the table itself. Each mode, and the Odds page, brings its own.

/** @param {number} whole `toLocaleString` would hold up a slow phone while it loads its tables. */
const grouped = (whole) => String(whole).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(number: number, thing: string) => string} */
export const counted = (number, thing) => `${grouped(number)} ${thing}${number === 1 ? "" : "s"}`;

/** @type {(items: unknown[], joint?: string) => string} */
export const listed = (items, joint = "and") =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}` : items.join("");

/** @type {(name: Name, verb: string, third?: string) => string} */
const does = (name, verb, third = `${verb}s`) => `${name.text} ${name.you ? verb : third}`;
/** @param {Name} name */
export const midSentence = (name) => (name.you ? "you" : name.text);

/** @type {Record<string, string>} */
const RANKS = { J: "Jack", Q: "Queen", K: "King", A: "Ace" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @param {string} card */
const rank = (card) => RANKS[card.slice(0, -1)] ?? card.slice(0, -1);

/** @param {Options} rules What a battle is won by. */
export const compared = ({ score }) => (score === "rank" ? "card" : score);

export const cardWords = {
  rank,
  /** @param {string} card */
  full: (card) => `${rank(card)} of ${SUITS[card.slice(-1)]}`,
};

export const seatWords = {
  you: "You",
  computer: "Computer",
  /** @param {number} seat */
  player: (seat) => `Player ${seat}`,
  /** @param {number} seat */
  numberedComputer: (seat) => `Computer ${seat}`,
  flip: "Flip card",
  fight: "Fight war",
  out: "Out",
  sittingOut: "Sitting out",
  inWar: "In the war",
  flipped: "Flipped",
  /** @type {Record<string, string>} */
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  /** @type {(name: string, level: string) => string} */
  level: (name, level) => `${name}’s level: ${level}`,
  missed: "Missed",
  presence: { here: "Connected", away: "Offline", empty: "Empty seat" },
};

/** @param {number} depth */
const war = (depth) => ["War!", "Double war!", "Triple war!"][depth - 1] ?? `War number ${depth}!`;

export const tableWords = {
  war,
  goodGame: "Good game!",
  /** @param {number} cards */
  pot: (cards) => `Pot: ${counted(cards, "card")}`,
  /** @param {number} cards */
  spare: (cards) => counted(cards, "spare card"),
  /** @param {number} limit */
  limit: (limit) => ` of ${limit}`,
};

export const storyWords = {
  /** @param {Options} rules */
  opening: (rules) => `${rules.best === "lowest" ? "Lower" : "Higher"} ${compared(rules)} wins.`,
  tap: "Tap your deck",
  autoplay: (button = "Autoplay") => `${button} is on`,
  tapToFight: "Tap to fight",
  /** @param {Name[]} names */
  waiting: (names) => `Waiting for ${listed(names.map(midSentence))}`,
  opensSoon: "The cards open in a moment",
  /** @type {(progress: number, awaited: Update["awaited"]) => string} Starting is the last 1%. */
  loading(progress, awaited) {
    const then =
      awaited && { finish: ". Then it finishes", link: ". Then your link opens" }[awaited];
    return `The game is still loading: ${Math.floor(progress * 99)}%${then ?? ""}`;
  },
  stopped: "The game has stopped",
  paused: "Paused",
  /** @type {Record<BrinkEvent["kind"], (name: Name) => string>} */
  brink: {
    "last-card": (name) => `${name.you ? "Your" : `${name.text}’s`} last card!`,
    lead: (name) => `${does(name, "take")} the lead!`,
  },
  onlyComputers: "Only computers are left",
  /** @type {(name: Name, card: string) => string} */
  plays: (name, card) => `${name.text}: ${card}.`,
  /** @type {(name: Name, take: TakeView) => string} */
  takes(name, { cards, by }) {
    const why = { "others-missed": " after a miss", "last-standing": " unopposed" };
    return `${does(name, "win")} ${counted(cards, "card")}${why[/** @type {never} */ (by)] ?? ""}.`;
  },
  /** @param {number[]} counts */
  counts: (counts) => `${counts.join(" to ")}.`,
  /** @type {(depth: number, pot: number) => string} */
  warFor: (depth, pot) => `${war(depth)} ${counted(pot, "card")} in the pot.`,
  /** @param {Name} name */
  out: (name) => `${does(name, "are", "is")} out of cards.`,
  /** @param {Name} name */
  forfeits: (name) => `${does(name, "have", "has")} too few cards for a war.`,
};

export const resultWords = {
  /** @param {Name} name */
  winner: (name) => `${does(name, "win")}!`,
  draw: "It’s a draw!",
  /** @type {Record<Reason, (winner: Name, battles: string) => string>} */
  why: {
    "all-cards": (winner, battles) => `${winner.text} took every card, in ${battles}.`,
    "most-cards": (winner, battles) => `${winner.text} had the most cards after ${battles}.`,
    exhausted: () => "The cards tied, and nobody had one left to fight the war.",
    "battle-limit": (_, battles) => `The game reached its limit of ${battles} with no winner.`,
  },
  /** @type {Record<NonNullable<Result["cause"]>, (loser: Name | undefined, battles: string) => string>} */
  cause: {
    forfeit: (loser) =>
      `${loser?.text ?? "The others"} had too few cards for the war, which is a forfeit.`,
    "no-card": (loser) =>
      `${loser ? `${loser.text} had no` : "Nobody else had a"} card left for the war.`,
    level: (_, battles) => `The counts were level after ${battles}.`,
  },
  allForfeit: "The cards tied, and nobody had enough left for the war.",
  /** @param {number[]} counts */
  score: (counts) => counts.join(" to "),
  /** @type {(war: {cards: number, battle: number}, winner: Name | undefined) => string} */
  biggestWar: ({ cards, battle }, winner) =>
    `Biggest war: ${cards} cards in battle ${grouped(battle)}` +
    (winner ? `, won by ${midSentence(winner)}.` : "."),
  noWars: "No war was fought.",
  /** @type {(peaks: [Name, number][]) => string} */
  graph: (peaks) =>
    "Each player’s cards through the game. " +
    peaks.map(([name, most]) => `${name.text} held at most ${most}.`).join(" "),
};
