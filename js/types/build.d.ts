// Modules that the build writes.

declare module "#catalog" {
  const catalog: Catalog;
  export default catalog;
}

declare module "*.html" {
  /** With its slots filled from the catalogue. */
  const markup: string;
  export default markup;
}

declare module "#language" {
  const language: {
    tag: string;
    dir: string;
    /** Each language's name for itself, by tag. English is first. */
    names: Record<string, string>;
    /** The strokes of each lettered rank. */
    letters: Record<string, string>;
    fonts: [path: string, unicodeRange: string][];
    manifest: string;
  };
  export default language;
}

declare module "#everyLanguage" {
  const words: Record<string, [dir: string, ...texts: string[]]>;
  export default words;
}

declare module "#titles" {
  /** The game's title in each language, by tag. */
  const titles: Record<string, string>;
  export default titles;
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

declare module "#slapsStyle" {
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
    /** The script for a browser that is too old. Only boot.js is told of it. */
    tooOld: string;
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
    tags: string[];
    /** For each page, its script in each language. */
    scripts: Record<string, string>[];
  };
  export default release;
}
