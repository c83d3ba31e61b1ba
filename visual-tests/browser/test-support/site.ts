import { test as base, expect } from "@playwright/test";
import { serve } from "../../../src/site/serve.ts";
import { siteBase } from "../../../src/site/settings.ts";
import { watchPage } from "../../../gate/audit/page-checks.ts";

export { expect };

/**
 * Serves dist/, so `page.goto("patterns/…/")` works. Every test also fails on a console or
 * hydration error, and on a request to another origin.
 */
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
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  page: async ({ page, siteUrl }, use) => {
    const drain = watchPage(page, siteUrl);
    await use(page);
    expect(drain()).toEqual([]);
  },
});

/** An island reports before React has run its effects, but its controls are disabled until then. */
export async function hydrated(page) {
  await expect(page.locator("astro-island[ssr], astro-island > fieldset:disabled")).toHaveCount(0);
}

/** Opens an example such as `capability-statement/ready` alone, and waits until it is live. */
export async function openExample(page, id, width = 1024) {
  await page.setViewportSize({ width, height: 900 });
  await page.goto(`examples/${id}/`);
  await page.locator("html[data-ready]").waitFor();
  await page.evaluate(() => document.fonts.ready);
}
