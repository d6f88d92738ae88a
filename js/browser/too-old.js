// All that a browser too old for the game is sent. The build gives it syntax to match.
import everyLanguage from "#everyLanguage";
import { whenParsed } from "./parsed.js";

whenParsed(() => {
  const root = document.documentElement;
  const message = document.createElement("p");
  const [, textContent] = everyLanguage[root.lang];
  root.dataset.engine = "failed";
  document.body.textContent = "";
  document.body.appendChild(
    Object.assign(message, { id: "too-old", className: "unsupported", textContent }),
  );
});
