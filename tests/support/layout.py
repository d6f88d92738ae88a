"""Checks on how the page is laid out, in this machine's own font and in a very wide one."""

from base64 import b64encode
from contextlib import contextmanager
from functools import cache

from tests.support.node import dev_package

# DejaVu Sans is the widest of the usual system fonts, and Debian's default. This is wider still.
_ADD_WIDE_FONT = """async (files) => {
  for (const [weight, text] of Object.entries(files)) {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const face = new FontFace("Wide", bytes, { weight, sizeAdjust: "110%" });
    document.fonts.add(await face.load());
  }
}"""

_FAULTS = """async () => {
  // The table is laid out again once the browser has measured it.
  for (let pass = 0; pass < 2; pass += 1) await new Promise((resolve) => {
    const observer = new ResizeObserver(() => setTimeout(resolve, 0, observer.disconnect()));
    observer.observe(document.body);
  });
  const page = document.documentElement;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) =>
    part.getBoundingClientRect().width > 1 && part.checkVisibility({ visibilityProperty: true }));
  const named = (fault, parts) => parts.map((part) => `${fault}: ${part.outerHTML.slice(0, 90)}`);
  const inside = (box, frame) => box.left > frame.left - 1 && box.right < frame.right + 1
    && box.top > frame.top - 1 && box.bottom < frame.bottom + 1;
  const box = (part) => part.getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const whole = shown(".app :is(button, a, .segments, .deck, .count, .laid, .status, .stage > *)")
    .filter((part) => !part.closest(".result, .cover, .notices") || part.matches(".primary"));
  // Nothing may lie over any of these.
  const controls = shown(`.app :is(button:not(.pick, .plate *), a, .segments, .counters, .shares,
    .count, .name, .deck, .laid[data-at=spot], #status, #stage > *, .notices, .trail)`)
    .filter((part) => !part.closest(".result, .cover, .notice, .lesson"))
    .concat(shown(".result"));
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
    && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return [
    ...named("cut off", whole.filter((part) => !inside(box(part), screen))),
    ...named("spills", shown(".app :is(.button:not(:has(.unseen)), .segments, .flip, .tool)")
      .filter((part) => part.scrollWidth > part.clientWidth + 1)),
    ...named("cut short", shown(".name").filter((part) => /^(Computer|Player) /.test(part.innerText)
      && (part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 4))),
    ...named("overlaps", controls.filter((one) =>
      controls.some((other) => other !== one && overlap(box(one), box(other))))),
    ...(page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ["it scrolls"] : []),
  ];
}"""

# Each control of the open dialog is scrolled to in turn.
DIALOG_FAULTS = """() => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const body = dialog.querySelector(".body");
  const box = (part) => part.getBoundingClientRect();
  const shown = (selector) => [...dialog.querySelectorAll(selector)].filter((part) =>
    part.checkVisibility() && !part.matches("details:not([open]) > :not(summary) *"));
  const named = (fault, parts) => parts.map((part) => `${fault}: ${part.outerHTML.slice(0, 90)}`);
  const inside = (one, frame) => one.left > frame.left - 1 && one.right < frame.right + 1
    && one.top > frame.top - 1 && one.bottom < frame.bottom + 1;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
    && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const controls = shown("button, a.button, input, select, textarea, summary");
  function isWhole(part) {
    part.scrollIntoView({ block: "center" });
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight), box(dialog)];
    if (body.contains(part)) frames.push(box(body));
    return frames.every((frame) => inside(box(part), frame));
  }
  return [
    ...named("cut off", controls.filter((part) => !isWhole(part))),
    ...named("spills", [body, ...shown(".button, .row, .preset, .heading, .foot")].filter((part) =>
      part.scrollWidth > part.clientWidth + 1)),
    ...named("overlaps", controls.filter((one) => controls.some((other) => other !== one
      && body.contains(one) === body.contains(other) && overlap(box(one), box(other))))),
    ...named("would zoom iOS", shown('select, textarea, [type="text"]').filter((part) =>
      parseFloat(getComputedStyle(part).fontSize) < 16)),
  ];
}"""

# What a reader has before them: the topmost dialog, or else the page.
_TEXTS = """
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
"""

# Also what only a screen reader, a tooltip or an open list of choices tells.
WORDING = f"""() => {{ {_TEXTS}
  const shown = (part) => (part.closest("select") ?? part).checkVisibility();
  const names = ["aria-label", "aria-valuetext", "placeholder", "title", "alt", "label"];
  return [
    document.title,
    ...texts.filter((text) => shown(text.parentElement)).map((text) => text.data),
    ...[...top.querySelectorAll("*")].filter(shown).flatMap((part) => [
      ...names.map((name) => part.getAttribute(name)),
      ...["::before", "::after"].map((at) => getComputedStyle(part, at).content.split('"')[1]),
    ]),
  ].filter(Boolean);
}}"""

_TEXT_FAULTS = f"""() => {{ {_TEXTS}
  const faults = [];
  const fault = (kind, text) => faults.push(`${{kind}}: ${{text.trim().slice(0, 60)}}`);
  const around = (part) => (part ? [part, ...around(part.parentElement)] : []);
  const isSeen = (part) => !part.closest("svg, select, textarea")
    && part.checkVisibility({{ visibilityProperty: true, opacityProperty: true }})
    && !around(part).some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  function linesOf(text, from = 0, to = text.length) {{
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    // A font's box is much taller than its letters.
    return [...range.getClientRects()].filter(({{ width }}) => width > 1).map(
      ({{ x, y, width, height }}) => new DOMRect(x, y + height * 0.3, width, height * 0.4));
  }}
  const across = (line, box) => line.left > box.left - 1.5 && line.right < box.right + 1.5;
  const within = (line, box) => across(line, box)
    && line.top > box.top - 1 && line.bottom < box.bottom + 1;
  const seen = texts.filter((text) => isSeen(text.parentElement)).map((text) => {{
    const [lines, parts] = [linesOf(text), around(text.parentElement)];
    // A chart's table scrolls sideways.
    const slides = text.parentElement.closest(".chart table");
    const scroller = parts.findIndex((part) => getComputedStyle(part).overflowY === "auto");
    for (const [depth, part] of slides ? [] : parts.entries()) {{
      const box = part.getBoundingClientRect();
      const holds = scroller >= 0 && depth >= scroller ? across : within;
      const clips = getComputedStyle(part).overflowX !== "visible";
      const frames =
        part.matches("button, .button, .panel, .segments span, .preset, .plate, .stage, td, th");
      if ((clips || frames) && !lines.every((line) => holds(line, box)))
        fault(clips ? "clipped" : "spills", text.data);
    }}
    if (!slides && !lines.every((line) => across(line, new DOMRect(0, 0, innerWidth))))
      fault("cut off", text.data);
    for (const {{ 0: word, index }} of text.data.matchAll(/[^\\P{{L}}\\p{{sc=Han}}]{{2,}}/gu))
      if (new Set(linesOf(text, index, index + word.length).map(({{ y }}) => y)).size > 1)
        fault("broken", word);
    // Text may pass under a part that stays while the rest scrolls, or that opens over it.
    const layer = text.parentElement.closest(".body, .next, .told, .cover, .reactions, .notices");
    return {{ text, lines, layer }};
  }});
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2
    && Math.min(one.bottom, other.bottom) > Math.max(one.top, other.top);
  for (const [place, one] of seen.entries())
    for (const other of seen.slice(place + 1))
      if (one.layer === other.layer
        && one.lines.some((line) => other.lines.some((each) => overlap(line, each))))
        fault("overlaps", `${{one.text.data.slice(0, 30)}} / ${{other.text.data}}`);
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of top.querySelectorAll("select, [placeholder]")) {{
    if (!field.checkVisibility()) continue;
    const {{ fontFamily, paddingLeft, paddingRight }} = getComputedStyle(field);
    const {{ fontSize }} = getComputedStyle(field, field.options ? null : "::placeholder");
    ruler.font = `${{fontSize}} ${{fontFamily}}`;
    const [text, arrow] =
      field.options ? [field.selectedOptions[0]?.text ?? "", 16] : [field.placeholder, 0];
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    if (ruler.measureText(text).width > room + 1) fault("clipped", text);
  }}
  return [...new Set(faults)];
}}"""


def text_faults(frame):
    """Level text that is clipped, broken or overlaid, and the faults of what holds it."""
    if frame.locator("dialog[open]").count():
        holders = frame.evaluate(DIALOG_FAULTS)
    else:
        holders = frame.evaluate(_FAULTS) if frame.locator(".app").count() else []
    return holders + frame.evaluate(_TEXT_FAULTS)


@cache
def _wide_font_files():
    folder = dev_package("@fontsource/dejavu-sans") / "files"
    return {
        weight: b64encode(
            (folder / f"dejavu-sans-latin-{weight}-normal.woff2").read_bytes()
        ).decode()
        for weight in ("400", "700")
    }


@contextmanager
def wide_font(frame):
    if not frame.evaluate("[...document.fonts].some(({ family }) => family === 'Wide')"):
        frame.evaluate(_ADD_WIDE_FONT, _wide_font_files())
    frame.evaluate("document.documentElement.style.fontFamily = 'Wide'")
    yield
    frame.evaluate("document.documentElement.style.fontFamily = ''")


def layout_faults(frame):
    """Controls and cards that are cut off, or lie over each other, and any scrolling."""
    faults = frame.evaluate(_FAULTS)
    with wide_font(frame):
        return faults + [f"in a wide font, {fault}" for fault in frame.evaluate(_FAULTS)]
