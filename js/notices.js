// The notices page.
import * as words from "#words/credits";
import { startPage } from "./browser/start.js";
import { linkBack } from "./browser/way-back.js";
import markup from "./notices.html";

startPage(markup, () => {
  document.title = words.title;
  linkBack();
});
