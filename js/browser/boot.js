// Stands inside each page, so that it runs when no other file comes. The build gives it syntax old
// enough for browsers that cannot run the game.
import { reloadAfresh } from "./reload.js";

const STALLED_MS = 30_000;

const root = document.documentElement;
const modern =
  "noModule" in HTMLScriptElement.prototype &&
  typeof HTMLDialogElement === "function" &&
  CSS.supports("width", "1cqw");
if (!modern) root.dataset.engine = "failed";

const stalled = setTimeout(() => {
  stop(); // Nothing is drawn while a style sheet is awaited.
  explain();
}, STALLED_MS);
document.addEventListener("DOMContentLoaded", explain);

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
    again.hidden = await reloadAfresh();
  };
}
