// Stands inside each page, so that it runs first, and runs even if no other file comes. The build
// gives it syntax old enough for browsers that cannot run the game.
import { drawOpening } from "../engine/book.js";
import { reloadAfresh } from "./reload.js";
import { isFirstVisit } from "./storage.js";

const STALLED_MS = 30_000;

const root = document.documentElement;
const modern =
  "noModule" in HTMLScriptElement.prototype &&
  typeof HTMLDialogElement === "function" &&
  CSS.supports("width", "1cqw");
// An embed and an online game may never need an opening. In doubt, the page's own script decides.
const dealsAtOnce =
  root.hasAttribute("data-book") && !/embed|room|online/i.test(location.search + location.hash);
if (!modern) root.dataset.engine = "failed";
else if (dealsAtOnce && isFirstVisit()) globalThis.earlyOpening = drawOpening();

const stalled = setTimeout(() => {
  stop(); // Nothing is drawn while a style sheet is awaited.
  explain();
}, STALLED_MS);
document.addEventListener("DOMContentLoaded", explain);
// Safari cuts the downloads of a page that is left, and Back or Forward shows it as it was.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !root.hasAttribute("data-started")) location.reload();
});

/** By now the page's own script has either started, or never will. */
function explain() {
  clearTimeout(stalled);
  const message = document.getElementById(modern ? "not-loaded" : "too-old");
  if (root.hasAttribute("data-started") || !message) return;
  root.dataset.engine = "failed";
  document.body.replaceChildren(message);
  message.hidden = false;
  const [button, again] = [message.querySelector("button"), message.querySelector("small")];
  if (!button || !again) return;
  button.focus();
  button.onclick = async () => {
    again.hidden = true;
    again.hidden = await reloadAfresh(true);
  };
}
