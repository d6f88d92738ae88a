// What the parts of Learn's menu for grown-ups give each other.

type Reports = ReturnType<typeof import("../learn/grown-ups/reports.js").openReports>;

/** What was practised, and with which cards. */
type Practice = Pick<Options, "deck" | "score" | "best">;

/** One game of Learn in the device's storage. */
interface LessonReport extends Practice {
  game: string;
  /** Rises with each report, since a tablet's clock may be wrong. */
  number: number;
  /** When the first answer was given, in milliseconds since 1970. */
  began: number;
  name: string;
  /** How many have had an answer, right or wrong. */
  questions: number;
  right_first_time: number;
  misses: MissView[];
  finished: boolean;
}
