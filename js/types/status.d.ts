// How Python's start is going. The worker and the page share these.

interface EngineStatus {
  state: "asleep" | "loading" | "ready" | "failed";
  /** Of the download, from 0 to 1. */
  progress: number;
  /** Whether the runtime could be left in the offline cache, once that has been tried. */
  kept?: boolean;
  cause?: Cause;
  detail?: string;
}

type PythonFile = "loader" | "glue" | "wasm" | "python";

/** Why Python could not start, or stopped. */
type Cause =
  "download" | "wrong-file" | "stalled" | "no-wasm" | "wasm-blocked" | "too-old" | "crashed";
