// The works by other people that the site ships, and their part of the notices page.
import { readFileSync } from "node:fs";
import { escaped } from "./messages.js";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
/** @param {string} address */
const link = (address) => `<a href="https://${address}">${address}</a>`;

const PYODIDE = JSON.parse(read("../node_modules/pyodide/package.json")).version;

/**
 * By heading. `about` is HTML, and `texts` gives the file of each notice by its title.
 * @type {Record<string, {name: string, about: string, texts: Record<string, string>}[]>}
 */
export const WORKS = {
  "On the table": [
    {
      name: "Jacks, queens and kings",
      about: `Drawn by <a href="https://www.me.uk/cards/">Adrian Kennard</a>, who gave them to the
        public domain (CC0). Recoloured here, from Ilya Malyanov’s react-playing-cards.`,
      texts: { "MIT licence": "../node_modules/@heruka_urgyen/react-playing-cards/LICENSE" },
    },
    {
      name: "Fluent Emoji",
      about: `The animals, the robot and the reactions. By Microsoft, from the Iconify edition of
        ${link("github.com/microsoft/fluentui-emoji")}.`,
      texts: { "MIT licence": "licences/fluent-emoji.txt" },
    },
    {
      name: "Roboto Slab",
      about: "The type on the cards. Copyright 2018 The Roboto Slab Project Authors.",
      texts: { "Apache License 2.0": "../node_modules/@fontsource/roboto-slab/LICENSE" },
    },
    {
      name: "Lean QR",
      about: "Draws the QR code of an invitation. By David Evans.",
      texts: { "MIT licence": "../node_modules/lean-qr/LICENSE" },
    },
    {
      name: "messageformat",
      about:
        "Chooses the plural forms in each language. By the OpenJS Foundation and contributors.",
      texts: { "MIT licence": "../node_modules/@messageformat/runtime/LICENSE" },
    },
    {
      name: "make-plural",
      about: "Each language’s plural rule, from the Unicode CLDR. By Eemeli Aro.",
      texts: { "Unicode licence": "../node_modules/make-plural/LICENSE" },
    },
  ],
  "Python in the browser": [
    {
      name: "Pyodide",
      about: `Runs the rules of the game. By the Pyodide contributors and Mozilla, unchanged. This is
        version ${PYODIDE}, and its source is at ${link("github.com/pyodide/pyodide")}.`,
      texts: { "Mozilla Public License 2.0": "licences/mpl-2.0.txt" },
    },
    {
      name: "hiwire",
      about: `Lets Pyodide hold JavaScript values. Its source is at
        ${link("github.com/pyodide/hiwire")}.`,
      texts: { "Mozilla Public License 2.0": "licences/mpl-2.0.txt" },
    },
    {
      name: "stackframe and error-stack-parser",
      about: "Read stack traces for Pyodide. By Eric Wendelin and contributors.",
      texts: { "MIT licence": "licences/stackframe.txt" },
    },
    {
      name: "CPython",
      about: `The Python inside Pyodide, which patches it for the browser. Its standard library is
        trimmed here to the modules in use, and compiled to bytecode. Some of its code comes with
        notices of its own.`,
      texts: {
        "PSF License 2 and earlier licences": "licences/cpython.txt",
        "Mersenne Twister, in random": "licences/mersenne-twister.txt",
        "SipHash, for hashing": "licences/siphash.txt",
        "dtoa, for floats as text": "licences/dtoa.txt",
        "cfuhash, for hash tables": "licences/cfuhash.txt",
        "FreeBSD’s memory reclamation": "licences/qsbr.txt",
        "Secret Labs’ string type": "licences/unicode-strings.txt",
        "getopt, for options": "licences/getopt.txt",
        "uvloop, in asyncio": "licences/uvloop.txt",
        "pysqlite, in sqlite3": "licences/pysqlite.txt",
        "pyzstd, in compression": "licences/pyzstd.txt",
        "The locale module": "licences/locale.txt",
        "The logging package": "licences/logging.txt",
      },
    },
  ],
  "Libraries built into Python": [
    {
      name: "bzip2",
      about: "Compression, by Julian Seward.",
      texts: { "bzip2 licence": "licences/bzip2.txt" },
    },
    {
      name: "Expat",
      about: "An XML parser.",
      texts: { "MIT licence": "licences/expat.txt" },
    },
    {
      name: "HACL*",
      about: "Hash functions.",
      texts: { "MIT licence": "licences/hacl.txt" },
    },
    {
      name: "libffi",
      about: "Calls C functions.",
      texts: { "MIT licence": "licences/libffi.txt" },
    },
    {
      name: "libmpdec",
      about: "Decimal arithmetic, by Stefan Krah.",
      texts: { "BSD licence": "licences/libmpdec.txt" },
    },
    {
      name: "mimalloc",
      about: "A memory allocator.",
      texts: { "MIT licence": "licences/mimalloc.txt" },
    },
    {
      name: "SQLite",
      about: "A database.",
      texts: { "Public domain": "licences/sqlite.txt" },
    },
    {
      name: "Unicode Character Database",
      about: "The names and properties of characters.",
      texts: { "Unicode License v3": "licences/unicode.txt" },
    },
    {
      name: "XZ Utils",
      about: "Compression. Only its library, liblzma, is here.",
      texts: { "Public domain": "licences/xz.txt" },
    },
    {
      name: "zlib",
      about: "Compression, by Jean-loup Gailly and Mark Adler.",
      texts: { "zlib licence": "licences/zlib.txt" },
    },
    {
      name: "Zstandard",
      about: "Compression, with Yuta Mori’s divsufsort inside.",
      texts: {
        "BSD licence": "licences/zstd.txt",
        "MIT licence of divsufsort": "licences/divsufsort.txt",
      },
    },
  ],
  "What the compiler adds": [
    {
      name: "Emscripten",
      about: "The runtime that Pyodide is compiled with. It has path functions from Node.js.",
      texts: { "MIT and NCSA licences": "licences/emscripten.txt" },
    },
    {
      name: "musl",
      about: "The C library, with Ville Laurikari’s TRE for regular expressions.",
      texts: { "MIT licence": "licences/musl.txt", "BSD licence of TRE": "licences/tre.txt" },
    },
    {
      name: "LLVM",
      about: "Its runtime libraries: libc++, libc++abi, libunwind and compiler-rt.",
      texts: { "Apache License 2.0 with LLVM exceptions": "licences/llvm.txt" },
    },
    {
      name: "dlmalloc",
      about: "A memory allocator, by Doug Lea.",
      texts: { "Public domain": "licences/dlmalloc.txt" },
    },
    {
      name: "MiniLZ4",
      about: "Compression, from Pierre Curto’s node-lz4.",
      texts: { "MIT licence": "licences/mini-lz4.txt" },
    },
  ],
};

/** Every work, with its notices word for word. */
export const licences = () =>
  Object.entries(WORKS)
    .map(
      ([heading, works]) =>
        `<h2>${heading}</h2><dl class="panel">${works.map(entry).join("")}</dl>`,
    )
    .join("\n");

/** @param {(typeof WORKS)[string][number]} work */
function entry({ name, about, texts }) {
  // A browser drops a line break that follows <pre>, so it gets one that is not the text's.
  const notices = Object.entries(texts).map(
    ([title, path]) =>
      `<details><summary>${title}</summary><pre>\n${escaped(read(path))}</pre></details>`,
  );
  return `<dt>${name}</dt><dd>${about}${notices.join("")}</dd>\n`;
}
