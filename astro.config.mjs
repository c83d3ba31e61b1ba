import react from "@astrojs/react";
import starlight from "@astrojs/starlight";
import tailwind from "@tailwindcss/vite";
import { defineConfig } from "astro/config";
import { fileURLToPath } from "node:url";
import { examplePages } from "./src/site/examples/integration.ts";
import { exampleReport } from "./src/site/home/example-report.ts";
import { markdownCopies } from "./src/site/markdown/integration.ts";
import { packageAlias } from "./src/site/package-alias.ts";
import { siteBase, siteOrigin, siteSections } from "./src/site/settings.ts";

// Most readers never need these pages, so each sets `sidebar.hidden` to leave its folder's group.
const sidePath = {
  label: "Claude Code and contracts",
  items: ["policy/claude-code", "policy/shield", "policy/contract"],
};

const sections = Object.entries(siteSections).flatMap(([folder, label]) => {
  const group = { label, items: [{ autogenerate: { directory: `content/${folder}` } }] };
  return folder === "policy" ? [group, sidePath] : [group];
});

const searchAlias = {
  find: /^@pagefind\/default-ui$/,
  replacement: fileURLToPath(new URL("src/site/search/search-ui.ts", import.meta.url)),
};

// A sitemap needs the origin. Starlight adds its own, which warns, unless one has this name.
const noSitemap = { name: "@astrojs/sitemap", hooks: {} };

export default defineConfig({
  site: siteOrigin,
  base: siteBase,
  devToolbar: { enabled: false },
  // Vite's and Astro's caches stay out of node_modules, which set-up may replace.
  cacheDir: ".cache/astro",
  integrations: [
    starlight({
      // The site's name, wherever it is shown. Its logo is public/favicon.svg.
      title: "Upfront",
      description:
        "Tell people what an AI agent does on its own, asks about first, and never does.",
      customCss: ["./src/site/styles/starlight.css", "./src/site/styles/wide-page.css"],
      components: {
        Footer: "./src/site/layout/Footer.astro",
        Head: "./src/site/layout/Head.astro",
        Header: "./src/site/layout/Header.astro",
        PageTitle: "./src/site/layout/PageTitle.astro",
      },
      routeMiddleware: "./src/site/layout/route-data.ts",
      markdown: { processedDirs: ["./content/"] },
      disable404Route: true,
      // Code and generated tables repeat every word, and would crowd the guidance out of search.
      pagefind: { index: { excludeSelectors: [".expressive-code", ".not-searched"] } },
      expressiveCode: {
        themes: ["github-dark-default", "github-light-default"],
        useStarlightUiThemeColors: true,
        defaultProps: { wrap: true, frame: "code" },
        styleOverrides: {
          borderRadius: "var(--upfront-radius-control)",
          codeFontSize: "var(--upfront-size-small)",
          frames: { frameBoxShadowCssValue: "none" },
        },
      },
      sidebar: [
        { slug: "getting-started" },
        { slug: "foundations" },
        { slug: "playground" },
        { slug: "walkthrough" },
        ...sections,
      ],
    }),
    !siteOrigin && noSitemap,
    react(),
    examplePages(),
    markdownCopies(),
    exampleReport(),
  ],
  vite: {
    cacheDir: ".cache/vite",
    plugins: [tailwind()],
    resolve: { alias: [...packageAlias, searchAlias] },
    // The gate names each font by the hash of its file, so none may be inlined.
    build: { assetsInlineLimit: (file) => (file.endsWith(".woff2") ? false : undefined) },
  },
});
