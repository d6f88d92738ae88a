// How Python's start is going. The worker and the page share these.

interface EngineStatus {
  state: "asleep" | "loading" | "ready" | "failed";
  /** Of the download, from 0 to 1. */
  progress: number;
  /** The runtime has been left in the offline cache. */
  kept?: boolean;
  cause?: Cause;
  detail?: string;
}

/** Why Python could not start, or stopped. */
type Cause =
  "download" | "wrong-file" | "stalled" | "no-wasm" | "wasm-blocked" | "too-old" | "crashed";
