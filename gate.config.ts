import type { GateConfig, PageConfig } from "upfront-gate";
import { listExamples } from "./src/examples/catalog.ts";
import { siteBase } from "./src/site/settings.ts";
import { buildPages } from "./visual-tests/site/build-pages.ts";

if (siteBase !== "/") {
  throw new Error("Shots are taken of a site built for the root. Unset SITE_BASE, and try again.");
}

const examples = (): PageConfig[] =>
  listExamples().map(({ pattern, name, path, minHeight = 0, scenes }) => ({
    name: `${pattern}/${name}`,
    path,
    ready: "html[data-ready]",
    minHeight,
    scenes,
  }));

// `only` cuts the rest of the page away, so editing prose or adding a page changes none of these.
const siteParts: PageConfig[] = [
  { name: "site/header", path: "404.html", only: ["header.header"], minHeight: 72 },
  // Starlight pads `main` in vh, so its window needs a height that does not depend on the content.
  { name: "site/not-found", path: "404.html", only: ["main"], minHeight: 560 },
  {
    name: "site/example-controls",
    path: "patterns/capability-statement/",
    only: ["example-controls [role=group]", "example-controls .phone-caption"],
    minHeight: 260,
  },
];

export default {
  site: "dist",
  pages: () => [...examples(), ...siteParts],
  darkMode: { attribute: "data-theme" },
  // With a theme in its address, an example's page has no title bar.
  themeParameter: "theme",
  build: `"${process.execPath}" node_modules/astro/bin/astro.mjs build`,
  buildPages,
  watch: ["{components,content,public,src}/**", "*.config.{mjs,ts}", "!**/*.test.*"],
  baselines: "visual-tests/baselines",
  strict: true,
  playwrightReport: "playwright-report/gate",
  commands: {
    check: "npm run visual --",
    approve: "npm run visual:approve --",
    review: "npm run visual:review --",
  },
} satisfies GateConfig;
