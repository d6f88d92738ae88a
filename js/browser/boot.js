// Stands inside each page, so that it runs first, and runs even if no other file comes. It fetches
// the page's script in the player's language. The build gives it syntax old enough for browsers
// that cannot run the game.
import everyLanguage from "#everyLanguage";
import site from "#site";
import { drawOpening } from "../engine/book.js";
import { pageScripts, wantedLanguage } from "./language-choice.js";
import { whenParsed } from "./parsed.js";
import { reloadAfresh } from "./reload.js";
import { isFirstVisit } from "./storage.js";

const STALLED_MS = 30_000;

const root = document.documentElement;
const lang = wantedLanguage(Object.keys(everyLanguage));
const [dir, title, loading, ...notLoaded] = everyLanguage[lang];
globalThis.hasBooted = true;
Object.assign(root, { lang, dir });
document.title = title;

const modern =
  "noModule" in HTMLScriptElement.prototype &&
  typeof HTMLDialogElement === "function" &&
  CSS.supports("width", "1cqw");
// An embed and an online game may never need an opening. In doubt, the page's own script decides.
const dealsAtOnce =
  root.hasAttribute("data-book") && !/embed|room|online/i.test(location.search + location.hash);
const stalled = setTimeout(() => {
  stop(); // Nothing is drawn while a style sheet is awaited.
  explain();
}, STALLED_MS);
const explainOnceParsed = () => whenParsed(explain);

if (modern) {
  const src = pageScripts()[lang];
  addScript({ type: "module", src, onload: explainOnceParsed, onerror: explainOnceParsed });
  if (dealsAtOnce && isFirstVisit()) globalThis.earlyOpening = drawOpening();
  whenParsed(() => show("starting", loading));
} else
  addScript({
    src: site.tooOld,
    onload: () => clearTimeout(stalled),
    onerror: explainOnceParsed,
  });

// Safari cuts the downloads of a page that is left, and Back or Forward shows it as it was.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !root.hasAttribute("data-started")) location.reload();
});

/** @param {object} properties */
function addScript(properties) {
  document.head.appendChild(Object.assign(document.createElement("script"), properties));
}

/** @type {(id: string, ...texts: string[]) => HTMLElement | null} */
function show(id, ...texts) {
  const element = document.getElementById(id);
  if (!element) return null;
  for (const [place, text] of texts.entries())
    (element.children[place] ?? element).textContent = text;
  element.hidden = false;
  return element;
}

/** By now the page's own script has either started, or never will. */
function explain() {
  clearTimeout(stalled);
  if (root.hasAttribute("data-started")) return;
  root.dataset.engine = "failed";
  const message = show("not-loaded", title, ...notLoaded);
  if (!message) return;
  document.body.textContent = "";
  document.body.appendChild(message);
  const [button, again] = [message.querySelector("button"), message.querySelector("small")];
  if (!button || !again) return;
  button.focus();
  button.onclick = async () => {
    again.hidden = true;
    again.hidden = await reloadAfresh(true);
  };
}
