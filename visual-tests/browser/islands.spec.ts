import { readFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFrames } from "./test-support/frames.ts";
import { docsPages } from "./test-support/links.ts";
import { expect, hydrated, test } from "./test-support/site.ts";

const fileOf = (path) => join("dist", path.endsWith(".html") ? path : `${path}index.html`);
const withIslands = docsPages("dist").filter((path) =>
  readFileSync(fileOf(path), "utf8").includes("<astro-island"),
);

test("every island comes alive in a browser that grants no idle time", async ({ page }) => {
  // Chromium can withhold idle time until it next draws. Only a callback's timeout fires then.
  await page.addInitScript(() => {
    window.requestIdleCallback = (run, options) =>
      options?.timeout && setTimeout(run, options.timeout);
  });
  await emptyFrames(page);
  expect(withIslands).toContain("patterns/capability-statement/");

  for (const path of withIslands) {
    await page.goto(path);
    await test.step(path, () => hydrated(page));
  }
});

for (const path of withIslands) {
  test(`/${path} takes no input while its script is on the way`, async ({ page }) => {
    const script = Promise.withResolvers();
    await page.route("**/_astro/client.*.js", (route) =>
      script.promise.then(() => route.continue()),
    );
    await emptyFrames(page);
    await page.goto(path, { waitUntil: "domcontentloaded" });
    const enabled = page.locator("astro-island :is(button, input, select, textarea):enabled");
    await expect(enabled).toHaveCount(0);

    script.resolve();
    await expect(enabled).not.toHaveCount(0);
  });
}

test("the playground acts in full on a click at the first moment that it takes one", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      const buttons = [...document.querySelectorAll("button:enabled")];
      const add = buttons.find(({ textContent }) => textContent === "Add a row");
      if (!add) return;
      observer.disconnect();
      add.click();
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.goto("playground/");
  await expect(page.getByRole("group", { name: "row 4" }).getByLabel("Action")).toBeFocused();
});
