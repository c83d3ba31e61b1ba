import type { AstroIntegration } from "astro";
import { readFileSync, writeFileSync } from "node:fs";
import { siteBase, siteOrigin } from "../settings.ts";
import { pageToMarkdown } from "./page-to-markdown.ts";

const NO_ORIGIN = "https://site.invalid";

/** An absolute URL if the site's origin is known, and otherwise a path from its root. */
const address = (href: string, pagePath = "") =>
  new URL(href, `${siteOrigin ?? NO_ORIGIN}${siteBase}${pagePath}`).href.replace(NO_ORIGIN, "");

/** Writes `index.md` beside each docs page, and `/llms.txt` to list them. */
export function markdownCopies(): AstroIntegration {
  return {
    name: "upfront-markdown",
    hooks: {
      "astro:build:done": ({ dir, pages }) => {
        const paths = pages
          .map(({ pathname }) => pathname)
          .filter((path) => !/^(examples|404)\//.test(path));
        const copies = paths.sort().flatMap((path) => {
          const html = readFileSync(new URL(`${path}index.html`, dir), "utf8");
          const page = pageToMarkdown(html, (href) => address(href, path));
          if (!page) return [];
          writeFileSync(new URL(`${path}index.md`, dir), page.markdown);
          return { ...page, path };
        });

        const [home, ...others] = copies;
        const sections = Map.groupBy(others, ({ path }) => /^(\w+)\/./.exec(path)?.[1] ?? "start");
        const lists = [...sections].map(([section, members]) => [
          `\n## ${section.charAt(0).toUpperCase()}${section.slice(1)}\n`,
          ...members.map(
            ({ title, path, description }) =>
              `- [${title}](${address("index.md", path)}): ${description}`,
          ),
        ]);
        const lines = [`# ${home?.siteName}\n`, `> ${home?.description}`, ...lists.flat(), ""];
        writeFileSync(new URL("llms.txt", dir), lines.join("\n"));
      },
    },
  };
}
