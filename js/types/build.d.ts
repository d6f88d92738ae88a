// Modules that the build writes.

declare module "#catalog" {
  const catalog: Catalog;
  export default catalog;
}

declare module "#site" {
  const site: {
    worker: string;
    /** Null when online play is off. */
    roomsUrl: string | null;
    courts: Record<string, string>;
  };
  export default site;
}

declare module "#runtime" {
  const runtime: {
    lock: object;
    files: Record<"loader" | "glue" | "wasm" | "python", { path: string; size: number }>;
  };
  export default runtime;
}

/** For the service worker: `files` maps each hashed path to its integrity hash. */
declare const RELEASE: { build: string; pages: string[]; files: Record<string, string> };
