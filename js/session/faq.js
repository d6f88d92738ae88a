// The questions and answers under the rules.
import site from "#site";
import * as words from "#words/faq";
import { find, html } from "../ui/dom.js";

export function drawFaq() {
  const asked = Object.values({ ...words.always, ...(site.roomsUrl && words.aboutRooms) });
  const answers = asked.map(({ question, answer }) =>
    html("details", {}, html("summary", {}, question), html("p", {}, answer)),
  );
  find("#faq").replaceChildren(...answers);
}
