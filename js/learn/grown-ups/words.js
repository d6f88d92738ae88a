// The words of the grown-up's side of Learn.

/** @type {Record<Options["deck"], string>} */
const LEVELS = {
  fives: "Cards 1 to 5",
  tens: "Cards 1 to 10",
  numbers: "Cards 2 to 10",
  half: "Half the deck",
  full: "Whole deck",
};

/** @type {Record<Options["score"], Record<Options["best"], string>>} */
const SKILLS = {
  rank: { highest: "Comparing", lowest: "Comparing, lowest wins" },
  sum: { highest: "Addition", lowest: "Addition, lowest wins" },
  difference: { highest: "Subtraction", lowest: "Subtraction, lowest wins" },
  product: { highest: "Multiplication", lowest: "Multiplication, lowest wins" },
  fraction: { highest: "Fractions", lowest: "Fractions, lowest wins" },
};

/** @param {Practice} practice */
export const levelOf = ({ deck }) => LEVELS[deck];
/** @param {Practice} practice */
export const skillOf = ({ score, best }) => SKILLS[score][best];
/** @param {Practice} rules */
export const practice = (rules) => `${levelOf(rules)} · ${skillOf(rules)}`;

export const gateWords = {
  hold: "Grown-ups: hold",
  holdHint: "Press and hold, or press Enter.",
  plain: "Or open the menu here",
};

export const menuWords = {
  title: "For grown-ups",
  now: "Now practising",
  again: "New round",
  change: "Players and rules",
  share: "Share this set-up",
  reports: "Reports",
  help: "Rules and FAQ",
  leave: "Leave Learn",
  seating: "Seating",
  cardFaces: "Cards show",
  choices: {
    seating: { side: "Side by side", facing: "Facing" },
    cardFaces: { both: "Numerals and dots", dots: "Dots", numerals: "Numerals" },
  },
  learnSound: "Sound and speech",
  countCards: "Count the won cards",
  askMore: "Also ask “How many more?”",
};

export const shareWords = {
  title: menuWords.share,
  carries: "Each tablet that opens this link gets these rules and settings. It carries no names.",
  link: "Link to this set-up",
  qr: "QR code of the link",
  copy: "Copy link",
  share: "Share",
  onlyHere:
    "This link opens only on this computer. For other tablets, open War at its public or network address, and share from there.",
  noComputers:
    "The link seats the children and leaves out the computer players. Add those on each tablet, under Players and rules.",
};

export const reportWords = {
  title: menuWords.reports,
  none: "No reports yet",
  invitation: "A game has a report from its first answer on.",
  kept: "The last twenty games are kept on this device, and sent nowhere.",
  someUnread: "Some reports are damaged, or from a newer version of War, and are not shown.",
  /** @param {number} time */
  date: (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
  name: "Name",
  noName: "No name",
  /** @param {LessonReport} report */
  score: ({ right_first_time, questions }) => `${right_first_time} of ${questions}`,
  /** @param {LessonReport} report */
  unfinishedScore: ({ right_first_time, questions }) =>
    `${right_first_time} of ${questions} (unfinished)`,
  /** @param {LessonReport} report */
  summary: ({ right_first_time, questions }) =>
    `${right_first_time} of ${questions} right first time`,
  /** @param {LessonReport} report */
  unfinishedSummary: ({ right_first_time, questions }) =>
    `${right_first_time} of ${questions} right first time (unfinished)`,
  hardFacts: "Hard facts",
  noHardFacts: "Every answer was right first time.",
  /** @param {number} times Two or more. */
  times: (times) => `missed ${times} times`,
  /** @param {number} facts */
  more: (facts) => `and ${facts} more`,
  paperForOne: "War: Learn report",
  paperForAll: "War: Learn reports",
  headings: ["Date", "Name", "Level", "Skill", "Right first time"],
  one: {
    print: "Print",
    download: "Download CSV",
    clear: "Clear",
    askToClear: {
      title: "Clear this report?",
      text: "It cannot be brought back.",
      yes: "Clear",
      no: "Keep it",
    },
  },
  all: {
    print: "Print all",
    download: "Download all",
    clear: "Clear all",
    askToClear: {
      title: "Clear all reports?",
      text: "They cannot be brought back.",
      yes: "Clear all",
      no: "Keep them",
    },
  },
};

export const csvWords = {
  columns: [
    "Date",
    "Time",
    "Name",
    "Level",
    "Skill",
    "Right first time",
    "Questions",
    "Finished",
    "Hard facts",
  ],
  yes: "Yes",
  no: "No",
  /** @type {(date: string, reports: number) => string} */
  file: (date, reports) => (reports > 1 ? `war-reports-${date}.csv` : `war-report-${date}.csv`),
};
