// Stands inside 404.html, where a link lands if a chat app has run its end into its path.
import everyLanguage from "#everyLanguage";
import { wantedLanguage } from "./language-choice.js";
import { withPathMended } from "./pasted.js";

const mended = withPathMended(location.href);
if (mended) location.replace(mended);

const lang = wantedLanguage(Object.keys(everyLanguage));
const [dir, ...texts] = everyLanguage[lang];
Object.assign(document.documentElement, { lang, dir });
[document.title] = texts;
for (const [place, part] of document.querySelectorAll("h1, h1 + p, a").entries())
  part.textContent = texts[place];
