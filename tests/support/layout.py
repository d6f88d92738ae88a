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
