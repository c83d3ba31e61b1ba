import { expect, test } from "./test-support/site.ts";

const LONG_LIST = "examples/capability-statement/long-list/";
const READY = "examples/capability-statement/ready/";
const visible = (page, slot) => page.locator(`[data-slot=${slot}]:visible`);

/** Delays the page's scripts, and returns a function that lets the page hydrate. */
async function openUnhydrated(page, path) {
  const scripts = Promise.withResolvers();
  await page.route("**/*.js", (route) => scripts.promise.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  await expect(page.locator("[data-slot=footer]")).toHaveCSS("display", "flex");
  await page.evaluate(() => document.fonts.load('1em "Inter Variable"'));
  return async () => {
    scripts.resolve();
    await page.locator("html[data-ready]").waitFor();
  };
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("shows every row and step, and no control that would unfold them", async ({ page }) => {
    await page.goto(LONG_LIST);
    await expect(visible(page, "row")).toHaveCount(19);
    await expect(visible(page, "show-all")).toHaveCount(0);
    await page.goto(READY);
    await expect(visible(page, "steps")).toHaveCount(2);
    await expect(visible(page, "sample").first()).toContainText("Refund a damaged order", {
      useInnerText: true,
    });
    await expect(visible(page, "sample-request")).toHaveCount(0);
  });
});

test("Show all works before hydration, which keeps its state and focus", async ({ page }) => {
  const hydrate = await openUnhydrated(page, LONG_LIST);
  await expect(visible(page, "row")).toHaveCount(15);
  await visible(page, "show-all").press("Enter");
  await expect(visible(page, "row")).toHaveCount(19);
  await hydrate();
  await expect(page.getByRole("button", { name: "Show fewer" })).toBeFocused();
  await expect(visible(page, "row")).toHaveCount(19);
});

test("a sample opens before hydration, and stays open", async ({ page }) => {
  const hydrate = await openUnhydrated(page, READY);
  await visible(page, "sample-request").first().click();
  await visible(page, "sample-request").last().click();
  await expect(visible(page, "steps")).toHaveCount(1);
  await hydrate();
  await expect(page.getByRole("button", { expanded: true })).toHaveCount(1);
  await expect(page.getByText("Stops here")).toBeVisible();
});

for (const path of [LONG_LIST, READY]) {
  test(`nothing moves when ${path} hydrates`, async ({ page }) => {
    const boxes = () =>
      page
        .locator("[data-upfront] [data-slot]:visible")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const hydrate = await openUnhydrated(page, path);
    const before = await boxes();
    await hydrate();
    expect(await boxes()).toEqual(before);
  });
}

test("prints the rows behind Show all, and folds them again afterwards", async ({ page }) => {
  await (
    await openUnhydrated(page, LONG_LIST)
  )();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(visible(page, "row")).toHaveCount(19);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(visible(page, "row")).toHaveCount(15);
});
