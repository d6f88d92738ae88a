// Turns the HTML templates into pages.
import { licences } from "./licences.js";
import { filled } from "./messages.js";

const THEME = "#0d3b2a";

/**
 * @param {string} template
 * @param {{build: string, art: Record<string, string>, siteUrl: string | null, tags: string[], lastTag: string}} parts
 */
export function page(template, { build, art, siteUrl, tags, lastTag }) {
  const title = template.match(/<title>(.*?)</)?.[1];
  const description = template.match(/name="description" content="(.*?)"/)?.[1];
  const head = [
    `<meta name="build" content="${build}">`,
    `<meta name="theme-color" content="${THEME}">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:image" content="${siteUrl ?? ""}${art["preview.png"]}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    `<link rel="icon" href="${art["icon.svg"]}">`,
    `<link rel="apple-touch-icon" href="${art["icon-180.png"]}">`,
    `<link rel="manifest" href="manifest.webmanifest">`,
    ...tags,
  ];
  return template
    .replace(/<!-- template-only -->.*?<!-- \/template-only -->/gs, "")
    .replace("<!-- build:head -->", () => head.join("\n"))
    .replace("</body>", `${lastTag}$&`)
    .replace(/<!-- (?!build:).*?-->/gs, "")
    .replace(/\s*\n\s*/g, "\n")
    .replace("<!-- build:licences -->", licences);
}

/** @type {(template: string, inline: Record<string, string>, siteUrl: string | null) => string} */
export const notFoundPage = (template, { notFound, notFoundStyle }, siteUrl) =>
  template
    .replace("<!-- build:head -->", () => `<style>${notFoundStyle}</style>`)
    .replace("</body>", () => `<script>${notFound}</script></body>`)
    .replace('href="/"', `href="${siteUrl ?? "/"}"`);

/** @type {(language: import("./catalogues.js").Language, art: Record<string, string>, root: string) => string} */
export const manifest = (language, art, root) =>
  JSON.stringify({
    lang: language.tag,
    dir: language.dir,
    name: filled(language, "{{boot.title}}"),
    short_name: filled(language, "{{site.name}}"),
    description: filled(language, "{{site.description}}"),
    start_url: `${root}index.html`, // Some hosts refuse a folder's own address.
    scope: root || ".",
    display: "standalone",
    background_color: THEME,
    theme_color: THEME,
    icons: [
      { src: root + art["icon.svg"], sizes: "any", type: "image/svg+xml" },
      ...[192, 512].map((size) => ({
        src: root + art[`icon-${size}.png`],
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    ],
  });
