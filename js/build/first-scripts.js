// What runs before a page has its own script, or in place of it. It must know every language.
import { bundleAsText } from "./bundle.js";
import { filled } from "./messages.js";

const OLD_SYNTAX = ["es2015"];

/**
 * @param {string} web
 * @param {import("./output.js").Output} output
 * @param {import("./catalogues.js").Language[]} languages
 * @param {object} book
 */
export async function writeFirstScripts(web, output, languages, book) {
  /** @param {string[]} slots A script gets each language's direction, and then these. */
  const saying = (...slots) => ({
    everyLanguage: Object.fromEntries(
      languages.map((each) => [each.tag, [each.dir, ...slots.map((slot) => filled(each, slot))]]),
    ),
  });
  const tooOld = output.writeHashed(
    "too-old.js",
    await bundleAsText(web, "js/browser/too-old.js", saying("{{boot.tooOld}}"), OLD_SYNTAX),
  );
  const bootWords = saying(
    "{{boot.title}}",
    "{{boot.loading}}",
    "{{boot.notLoaded}}",
    "{{boot.retry}}",
    "{{boot.unreachable}}",
  );
  const bootData = { site: { book, tooOld }, ...bootWords };
  const boot = await bundleAsText(web, "js/browser/boot.js", bootData, OLD_SYNTAX);
  const lostWords = saying("{{notFound.title}}", "{{notFound.why}}", "{{notFound.play}}");

  return {
    // A host's own copy of the CSP may lack the hash of the script in the page.
    lateBoot: output.writeHashed(
      "late-boot.js",
      `globalThis.hasBooted||import("../${output.writeHashed("boot.js", boot)}")`,
    ),
    inline: {
      boot,
      // Safari runs modules without waiting for the style sheet (WebKit bug 209261). It does stop
      // reading the page at a script, unless that is empty, and our modules wait for the page's end.
      waitForStyles: ";",
      notFound: await bundleAsText(web, "js/browser/not-found.js", lostWords),
      notFoundStyle: await bundleAsText(web, "css/not-found.css"),
    },
  };
}
