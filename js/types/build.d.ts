// Modules that the build writes.

declare module "#catalog" {
  const catalog: Catalog;
  export default catalog;
}

declare module "#learnStyle" {
  const css: string;
  export default css;
}

declare module "#recordsStyle" {
  const css: string;
  export default css;
}

declare module "#sheetStyle" {
  const css: string;
  export default css;
}

declare module "#online" {
  const files: { styles: string; reactions: Record<Reaction, string> };
  export default files;
}

declare module "#site" {
  const site: {
    worker: string;
    /** Null when online play is off. */
    roomsUrl: string | null;
    book: { folder: string; size: number };
    courts: Record<string, string>;
    faces: Record<string, string>;
  };
  export default site;
}

declare module "#runtime" {
  const runtime: {
    lock: object;
    files: Record<PythonFile, { path: string; size: number; integrity: string }>;
  };
  export default runtime;
}

declare module "#release" {
  const release: {
    build: string;
    pages: string[];
    /** Each hashed path, and its integrity hash. */
    files: Record<string, string>;
    /** Which of them are Python's. */
    python: string[];
  };
  export default release;
}
