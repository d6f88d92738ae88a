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
  sittingOut: "Not in this war",
  inWar: "In the war",
  flipped: "Flipped",
  follows: "Flips after you",
  missed: "Missed",
  presence: { here: "Connected", away: "Offline", empty: "Empty seat" },
};

/** @param {number} depth */
const war = (depth) => ["War!", "Double war!", "Triple war!"][depth - 1] ?? `War number ${depth}!`;

export const tableWords = {
  war,
  /** @param {number} cards */
  pot: (cards) => `Pot: ${counted(cards, "card")}`,
  /** @param {number} cards */
  spare: (cards) => counted(cards, "spare card"),
  /** @param {number} limit */
  limit: (limit) => ` of ${limit}`,
  houseRules: "House rules",
};

export const storyWords = {
  opening: "Higher card wins.",
  /** @param {boolean} several */
  tap: (several) => (several ? "Tap your decks" : "Tap your deck"),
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
  over: "Game over. Play a new round?",
  onlyComputers: "Only computers are left",
  /** @type {(name: Name, card: string) => string} */
  plays: (name, card) => `${name.text}: ${card}.`,
  /** @type {(name: Name, cards: number) => string} */
  takes: (name, cards) => `${does(name, "win")} ${counted(cards, "card")}.`,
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

/** @type {Record<PresetName | "learn", [string, string]>} */
export const presetWords = {
  classic: ["Classic", "The game you know, to the last card."],
  learn: ["Learn", "Ages 3 to 6. Which is bigger?"],
  quick: ["Quick", "Most cards after 30 battles wins."],
  "half-deck": ["Half-Deck", "Only hearts and spades."],
  casino: ["Casino", "A face-down card in every pot."],
  speed: ["Speed", "First to slap the high card wins it."],
  slap: ["Slap", "Slap doubles and sandwiches."],
  suits: ["Suits", "Suits break ties, so no wars."],
  "ace-low": ["Ace Low", "The ace loses to the 2."],
  numbers: ["Numbers", "Only the cards from 2 to 10."],
};

/** @param {string | null} preset A room's server may be newer than this page. */
export const presetTitle = (preset) =>
  presetWords[/** @type {PresetName} */ (preset)]?.[0] ?? preset ?? tableWords.houseRules;

/** @type {{[Each in OptionName]?: [string, Record<Options[Each], string>]}} */
export const optionWords = {
  deck: ["Deck", { full: "All 52 cards", half: "Hearts and spades", numbers: "Only 2 to 10" }],
  ace: ["Aces are", { high: "High", low: "Low" }],
  ties: ["A tie", { war: "Starts a war", suits: "Goes by suit" }],
  war_cards: ["Face down in a war", { 3: "3 cards", 2: "2 cards", 1: "1 card", 0: "None" }],
  short_hand: ["Too few for a war", { "last-card": "Last card fights", forfeit: "You are out" }],
  pickup: [
    "Won cards",
    {
      "winner-first": "Winner’s card first",
      shuffled: "Are shuffled",
      "seat-order": "In seat order",
    },
  ],
};

export const sheetWords = {
  game: "Game",
  players: "Players",
  length: "Game length",
  toTheEnd: "To the last card",
  /** @type {(battles: number, atLimit: string) => string} */
  limited: (battles, atLimit) =>
    counted(battles, "battle") + (atLimit === "draw" ? ", then a draw" : ""),
  person: "Person",
  /** @param {number} seat */
  nameOf: (seat) => `Name of player ${seat} (optional)`,
  /** @param {number} seat */
  kindOf: (seat) => `Player ${seat} is`,
  loading: "Still loading. Only Classic for two can start at once.",
  estimating: "Working out how long it takes…",
  /** @param {Estimate} estimate */
  estimate: ({ minutes, battles, or_more }) =>
    `${or_more ? "Over" : "About"} ${counted(minutes, "minute")} (${counted(battles, "battle")})`,
};

/** @type {(rules: Options, special?: string) => string[]} */
export function rulesInForce(rules, special) {
  const deck = {
    full: "All 52 cards are",
    half: "The 26 hearts and spades are",
    numbers: "The 36 cards from 2 to 10 are",
  }[rules.deck];
  const aces = rules.deck === "numbers" ? "" : ` Aces are ${rules.ace}.`;
  const ante = rules.ante
    ? "lays one card face down, then turns over the next"
    : "turns over a card";
  const stake = rules.war_cards ? `${counted(rules.war_cards, "card")} face down and ` : "";
  const short = {
    "last-card": "With too few cards, you keep your last one to turn up. With none, you are out.",
    forfeit: "With too few cards for the war, you are out, and they join the pot.",
  }[rules.short_hand];
  const pickup = {
    "winner-first": "one from each player in turn, starting with the winner’s",
    shuffled: "shuffled",
    "seat-order": "in seat order, Player 1’s first",
  }[rules.pickup];
  const limit = counted(rules.battle_limit, "battle");
  const lines = [
    `${deck} dealt face down to ${rules.players} players. Nobody may look through a deck.`,
    rules.players > 2 && "Any cards left over go to whoever wins the first pot.",
    `Everyone ${ante}. The highest card takes the pot.${aces}`,
    special,
    rules.ties === "suits"
      ? "Suits break a tie: spades beat hearts, then diamonds, then clubs. There are no wars."
      : `A tie for highest means war. Those who tied lay ${stake}one face up, and the highest takes everything. Another tie means another war.`,
    rules.ties === "war" && `${short} If nobody has a card left, it is a draw.`,
    rules.ties === "war" &&
      rules.players > 2 &&
      "If all who tied are out, the other players fight for the pot.",
    `The pot goes under the winner’s deck, ${pickup}. Face-down cards are never shown.`,
    rules.at_limit === "draw"
      ? `Win every card to win the game. After ${limit} it is a draw.`
      : `Win every card, or have the most after ${limit}. A shared lead is a draw.`,
  ];
  return lines.filter((line) => typeof line === "string");
}

export const controlWords = {
  /** @param {string} variant */
  howToPlay: (variant) => `How to play: ${variant}`,
  /** @type {Record<string, string>} */
  levels: { easy: "Relaxed.", medium: "Steady.", hard: "Quick." },
  sameOdds: "The odds are the same.",
  autoplay: "Autoplay",
  close: "Close",
  newRound: { title: "Start a new round?", text: "This game will be lost.", yes: "New round" },
  replace: {
    title: "Replace your game?",
    text: "You have a game in progress, and it will be lost.",
    yes: "Start the new game",
  },
  finish: {
    title: "Finish the game?",
    text: "The rest of this deal is played out at once, and you see who wins.",
    yes: "Finish the game",
  },
  shareDeal: {
    title: "Share this deal",
    label: "This link deals the same cards, with these rules.",
  },
  leave: {
    title: "Leave the table?",
    text: "This browser is not letting War save, so this game will be lost.",
    yes: "Leave",
  },
  embedPreview: "Preview",
  /** @type {(width: number, height: number) => string} */
  pixels: (width, height) => `${width} × ${height} pixels`,
  copied: "Copied.",
  copyYourself: "Selected. Copy it with your keyboard or menu.",
};

export const noticeWords = {
  /** @type {Record<Cause, string>} */
  failure: {
    download: "Part of the game did not download. Check your connection.",
    "wrong-file": "The server sent the wrong file for part of the game.",
    stalled: "The download has stopped. Check your connection.",
    "no-wasm": "War needs WebAssembly, and it is switched off in this browser.",
    "wasm-blocked": "War needs WebAssembly, and this site’s security policy blocks it.",
    "too-old":
      "This browser cannot run the game. It needs Safari 16.4, Chrome 112, Firefox 114 or newer.",
    crashed:
      "The game’s engine stopped, and the last thing asked of it was not done. Your saved game is safe.",
  },
  /** @type {Record<string, string>} */
  saves: {
    "damaged-save": "Your saved game was damaged. It has been set aside, and here is a new one.",
    "newer-save":
      "Your saved game is from a newer version of War, and is untouched. This game will not be saved.",
  },
  noStorage: "This browser is not letting War save. You can play, but a reload starts again.",
  noOnline: "This site has no online rooms. You can play on this device.",
  coming: "That part of the game is on its way…",
  notLoaded: "That part of the game did not download. Check your connection.",
  notStarted: "That part of the game could not start.",
  reload: "Reload",
  unreachable: "The site still does not answer.",
  offlineReady: "Ready to play offline.",
  update: "A new version of War is ready.",
  updateNow: "Update",
  othersOpen: "To update, first close War’s other tabs.",
  /** @param {string} why */
  badAddress: (why) => `This link has a problem. ${why}`,
  /** @param {BadValue} fault */
  badValue({ name, value, allowed, limit }) {
    if (limit) return `${name} is longer than the limit of ${counted(limit, "character")}.`;
    const { min, max } = /** @type {{min?: number, max?: number}} */ (allowed);
    const values = Array.isArray(allowed) ? listed(allowed, "or") : `from ${min} to ${max}`;
    const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
    return `${name} must be ${values}, not “${shown}”.`;
  },
};
