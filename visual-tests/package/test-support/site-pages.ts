import { test as base, expect } from "@playwright/test";
import { findAccessibilityFaults } from "../../../gate/audit/axe.ts";
import { hasElements } from "../../../src/elements/names.js";
import { listPatterns } from "../../../scripts/package/sources.js";
import { serve } from "../../../src/site/serve.ts";
import { siteBase } from "../../../src/site/settings.ts";
import { copyFrom } from "./read-site.ts";

/** Serves the built site. `copy` gives what a page's Copy buttons would. */
export const test = base.extend({
  siteUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve("dist", { base: siteBase });
      await use(site.url);
      await site.close();
    },
    { scope: "worker" },
  ],
  copy: [
    async ({ browser, siteUrl }, use) => {
      const docs = await browser.newPage();
      await docs.route("**/examples/**", (route) => route.abort());
      await use((path) => copyFrom(docs, siteUrl + path));
      await docs.close();
    },
    { scope: "worker" },
  ],
  /** What the page logs as an error or throws. A test must leave it empty. */
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (entry) => {
        const isIcon = entry.location().url.endsWith("/favicon.ico");
        if (entry.type() === "error" && !isIcon) errors.push(entry.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const titled = (blocks, title) => blocks.find((block) => block.title === title).code;

/** The pages that have React, HTML and Vue tabs, each with the pattern that it shows. */
export const USAGE_PAGES = [
  { name: "getting-started", path: "getting-started/", pattern: "capability-statement" },
  ...listPatterns()
    .filter(hasElements)
    .map((pattern) => ({ name: pattern, path: `patterns/${pattern}/`, pattern })),
];

/** Checks what a new user has after following Getting started, in HTML or in Vue. */
export async function expectFirstPanel(page, themeCss) {
  const enable = page.getByRole("button", { name: "Enable agent" });
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await page.keyboard.press("Tab");
  await expect(enable).toBeFocused();
  await expect(enable).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  await expect(page.locator("output")).toHaveText("enable {}");
  expect(await findAccessibilityFaults(page)).toEqual([]);

  await page.addStyleTag({ content: themeCss });
  await expect(enable).toHaveCSS("background-color", "rgb(11, 92, 173)");
  await page.evaluate(() => document.documentElement.classList.add("dark"));
  await expect(enable).toHaveCSS("background-color", "rgb(142, 197, 255)");
  await expect(page.locator("[data-upfront]")).toHaveCSS("background-color", "rgb(24, 24, 29)");
  expect(await findAccessibilityFaults(page)).toEqual([]);
}

export const STATEMENT = {
  status: "ready",
  capabilities: [
    { id: "orders", tier: "auto", text: "Look up an order", toolId: "orders.read" },
    { id: "refund", tier: "ask", text: "Refund a customer", toolId: "billing.refund" },
  ],
  tierLabels: {
    auto: { title: "Does on its own", note: "Logged" },
    ask: { title: "Asks you first", note: "Waits" },
    never: { title: "Never does", note: "Refused" },
  },
  source: { toolCount: 2, generatedAt: "2026-12-01T09:30:00Z" },
  samples: [{ id: "one", request: "Refund an order", steps: [{ tier: "ask", text: "Pay $84" }] }],
};
