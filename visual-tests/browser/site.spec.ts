import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../src/site/serve.ts";
import { siteBase } from "../../src/site/settings.ts";
import { findAccessibilityFaults } from "../../gate/audit/axe.ts";
import {
  findOverflow,
  findPageFaults,
  REFLOW_WIDTH,
  watchPage,
} from "../../gate/audit/page-checks.ts";
import { emptyFrames } from "./test-support/frames.ts";
import { brokenLinks, docsPages } from "./test-support/links.ts";
import { expect, hydrated, test } from "./test-support/site.ts";

/** Axe judges nothing in a closed `details` or dialog, but spends most of a scan walking the code there. */
function takeOutUnseenCode() {
  // An island's code is React's, which may not have hydrated it yet.
  const unseen = ":is(details:not([open]), dialog:not([open])) pre:not(astro-island *)";
  const blocks = [...document.querySelectorAll(unseen)];
  const contents = blocks.map((block) => [...block.childNodes]);
  for (const block of blocks) block.replaceChildren();
  return () => blocks.forEach((block, index) => block.append(...contents[index]));
}

/** These pages are prose in one shared layout, so their scans wait for the integration run. */
const PROSE_PAGE = /^(contributing|gate|guides|policy|reference)\/.|\/source\/$/;

for (const path of docsPages("dist")) {
  const tag = PROSE_PAGE.test(path) ? ["@integration"] : [];
  test(`/${path} passes axe at both widths and themes, and reflows`, { tag }, async ({ page }) => {
    // The gate scans what is in the frames, so here they stay empty.
    await emptyFrames(page);
    await page.goto(path || "./");
    await hydrated(page);
    await page.evaluate(() => document.fonts.ready);
    const putCodeBack = await page.evaluateHandle(takeOutUnseenCode);

    for (const width of [1440, 360]) {
      await page.setViewportSize({ width, height: 900 });
      for (const theme of ["light", "dark"]) {
        await page.evaluate((name) => {
          document.documentElement.dataset.theme = name;
          return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        }, theme);
        expect.soft(await findAccessibilityFaults(page), `${width} px, ${theme}`).toEqual([]);
      }
      expect.soft(await findOverflow(page), `${width} px`).toEqual([]);
    }

    await putCodeBack.evaluate((run) => run());
    await page.setViewportSize({ width: REFLOW_WIDTH, height: 900 });
    await page
      .locator("main details")
      .evaluateAll((all) => all.forEach((details) => (details.open = true)));
    expect.soft(await findPageFaults(page)).toEqual([]);
  });
}

test("the scan measures text far below the fold, in a scrolling box and under a fixed header", async ({
  page,
}) => {
  const box = (id, color) => `
    <div tabindex="0" style="margin-top: 3000px; overflow: auto; background: linear-gradient(#fff, #f4f4f4)">
      <p id="${id}" style="width: 2000px; color: ${color}">Some words</p>
    </div>`;
  await page.setContent(`<!doctype html><html lang="en"><title>Long</title>
    <header style="position: fixed; inset: 0 0 auto; height: 100px; background: #fff"></header>
    ${box("faint", "#999")}${box("clear", "#555")}${box("last", "#999")}`);

  const faults = await findAccessibilityFaults(page);
  expect(faults.map(({ target }) => target)).toEqual(["#faint", "#last"]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("no internal link is broken", () => {
  expect(brokenLinks("dist", siteBase)).toEqual([]);
});

test("the link check finds a missing page, a missing anchor and a link that ignores the base", () => {
  const folder = test.info().outputPath();
  mkdirSync(join(folder, "a"));
  writeFileSync(join(folder, "a/index.html"), '<h1 id="top">A</h1>');
  const links = ["a/#top", "/docs/a/", "b/", "a/#end", "/a/"];
  writeFileSync(join(folder, "index.html"), links.map((href) => `<a href="${href}"></a>`).join(""));
  expect(brokenLinks(folder, "/docs/")).toEqual([
    "index.html: b/",
    "index.html: a/#end",
    "index.html: /a/",
  ]);
});

test("an unknown address gets the 404 page", async ({ page }) => {
  const response = await page.goto("no/such/page/");
  expect(response.status()).toBe(404);
  await page.getByRole("main").getByRole("link", { name: "The capability statement" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Capability statement");
});

test(
  "under a base path, the links, the frames and the search all work",
  { tag: "@integration" },
  async ({ context }) => {
    test.slow();
    // Inside the project, since Astro moves files into this folder from its own cache.
    const folder = ".cache/site-under-base";
    execFileSync(
      process.execPath,
      ["node_modules/astro/bin/astro.mjs", "build", "--outDir", folder],
      {
        env: { ...process.env, SITE_BASE: "/team/upfront" },
      },
    );
    expect(brokenLinks(folder, "/team/upfront/")).toEqual([]);

    const site = await serve(folder, { base: "/team/upfront/" });
    const page = await context.newPage();
    const drain = watchPage(page, site.url);
    await page.goto(site.url);
    await expect(
      page.locator("example-frame iframe").contentFrame().locator("html"),
    ).toHaveAttribute("data-ready");
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("dialog").getByRole("textbox").fill("Android");
    await page.getByRole("dialog").getByRole("link", { name: "Research" }).first().click();
    await expect(page).toHaveURL(`${site.url}patterns/capability-statement/#research`);

    await page.goto(`${site.url}getting-started/`);
    await expect(page.getByText(`curl -fLO ${site.url}downloads/upfront-ui-`)).toBeVisible();
    await page.getByRole("tab", { name: "HTML" }).click();
    await expect(page.getByRole("tabpanel", { name: "HTML" })).toContainText(
      `${site.url}elements/capability-statement.js`,
    );
    expect(drain()).toEqual([]);
    await page.close();
    await site.close();
  },
);
