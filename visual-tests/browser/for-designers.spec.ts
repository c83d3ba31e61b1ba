import sharp from "sharp";
import { listPatterns } from "../../scripts/package/sources.js";
import { examplesOf } from "../../src/examples/catalog.ts";
import { emptyFrames } from "./test-support/frames.ts";
import { expect, openExample, test } from "./test-support/site.ts";

const PAGE = "patterns/capability-statement/";

test.beforeEach(({ page }) => emptyFrames(page));

test("Copy as Markdown gives the prose, the guidance, the usage and the props", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(PAGE);
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect(page.getByRole("status").filter({ hasText: "Copied" })).toBeVisible();
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  expect(markdown).toMatch(/^# Capability statement\n/);
  expect(markdown).toContain("### Empty tier\n\nThe empty state. A tier with no rows stays");
  expect(markdown).toContain("### Long list\n\nAuto rows after the sixth");
  expect(markdown).toContain("- Each Change button's name includes its row.");
  expect(markdown).toMatch(/```tsx\nimport[^`]+tier: "auto"[^`]+tier: "ask"[^`]+tier: "never"/);
  expect(markdown).toContain('"loading" | "ready" | "error" | "stale"');
  expect(markdown).toContain('```tsx\nimport { CapabilityStatement } from "@/components/upfront/');
  expect(markdown.match(/^# /gm)).toHaveLength(1);
  expect(markdown).toContain("defaultOpenSampleId");
  expect(markdown).not.toMatch(/Open alone|<div|Section titled/);
});

test("/llms.txt lists the pages, each with its Markdown", async ({ request, siteUrl }) => {
  const index = await (await request.get("llms.txt")).text();
  expect(index).toMatch(/^# Upfront\n\n> A design system/);
  const links = [...index.matchAll(/^- \[(.+?)\]\((.+?)\): ./gm)];
  expect(links.map(([, title]) => title)).toContain("Capability statement");
  for (const [, title, href] of links) {
    const copy = await request.get(new URL(new URL(href, siteUrl).pathname, siteUrl).href);
    expect((await copy.text()).split("\n")[0]).toBe(`# ${title}`);
  }
});

test("every state can be downloaded as an image, and the tokens as JSON", async ({ page }) => {
  await page.goto(PAGE);
  const download = async (name) => {
    const href = await page.getByRole("link", { name }).evaluate((link) => link.href);
    return page.request.get(href);
  };
  await expect(page.getByRole("link", { name: /^PNG/, includeHidden: true })).toHaveCount(
    examplesOf("capability-statement").length * 4,
  );
  for (const width of [360, 1024]) {
    const image = await download(`PNG at ${width} px, dark: Stale`);
    expect(await sharp(await image.body()).metadata()).toMatchObject({ format: "png", width });
  }
  const forFigma = await (await download("Dark mode for Figma")).json();
  expect(forFigma.shape["radius-panel"].$value).toEqual({ value: 12, unit: "px" });

  const tokens = await (await download("Light tokens")).json();
  const accent = await page.evaluate(() =>
    getComputedStyle(document.body).getPropertyValue("--upfront-auto"),
  );
  expect(tokens.meaning.auto.$value.hex).toBe(accent);

  await page.getByText("Each element's tokens and spacing").click();
  const tokensCell = page.getByRole("row", { name: /^row-limit/ }).getByText("text-muted");
  await page.setViewportSize({ width: 360, height: 740 });
  expect((await tokensCell.boundingBox()).width).toBeGreaterThan(280);
});

test("a downloaded picture ends below the pattern, without the example's demo button", async ({
  page,
  request,
}) => {
  for (const width of [360, 1024]) {
    await page.unrouteAll();
    await openExample(page, "capability-statement/loading", width);
    const panel = await page.locator("[data-upfront]").boundingBox();
    const button = await page.getByRole("button", { name: "Finish loading" }).boundingBox();
    expect(button.y).toBeGreaterThan(panel.y + panel.height);

    const image = await request.get(`images/capability-statement-loading-${width}-dark.png`);
    const { height } = await sharp(await image.body()).metadata();
    // The panel, with as much padding below it as at its side.
    expect(height).toBe(panel.height + 2 * panel.x);
  }
});

test("Foundations shows specimens, the icons and each pair's contrast", async ({ page }) => {
  await page.goto("foundations/");
  await expect(page.locator("[data-specimen=size]").first()).toHaveCSS("font-size", "18px");
  await expect(page.locator("[data-specimen=font]").last()).toHaveCSS("font-family", /JetBrains/);
  await expect(page.locator("[data-specimen=radius]").first()).toHaveCSS("border-radius", "12px");
  await expect(
    page
      .getByRole("listitem")
      .filter({ hasText: /^\s*undo\s*$/ })
      .locator("svg"),
  ).toBeVisible();
  // #5b5b68 on white is 6.69, and #a6a6b3 on #18181d is 7.35.
  await expect(page.getByRole("row", { name: /^text-muted on surface / })).toContainText(
    /6\.6:1.*7\.3:1/s,
  );
});

test("/patterns/ pictures each pattern and says when it is met, and /guides/ lists the guides", async ({
  page,
}) => {
  await page.goto("patterns/");
  const cards = page.getByRole("main").getByRole("listitem");
  await expect(cards).toHaveCount(listPatterns().length);
  await expect(cards.first()).toContainText(/Before its first action\s*Capability statement/);
  for (const card of await cards.all()) {
    await expect(card.locator("[data-slot=title]").first()).toHaveCSS("font-size", /^1[48]px$/);
    await expect(card.locator("[data-demo], [data-slot=skeleton]")).toHaveCount(0);
  }
  const boxes = await Promise.all((await cards.all()).map((card) => card.boundingBox()));
  const rowEnds = new Map(boxes.map(({ x, y, width }) => [y, Math.round(x + width)]));
  expect(new Set(rowEnds.values()).size, "every row of cards is full").toBe(1);

  await page.goto("guides/");
  await expect(page.getByRole("main").getByRole("link", { name: "Theming" })).toBeVisible();
});

test("the home page opens a real example report, with its causes and pictures", async ({
  page,
}) => {
  await page.goto("./");
  await expect(page.getByRole("navigation", { name: "Footer" })).toBeVisible();
  await page.getByRole("link", { name: "Open an example report" }).click();
  await expect(
    page.getByRole("heading", { name: /--upfront-ask.*#874a00.*#7a4300/ }),
  ).toBeVisible();
  await expect(page.getByRole("heading", { name: /Stops here.*Ends here/ })).toBeVisible();
  await page.keyboard.press("j");
  await expect(page.locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);
});

test("search puts the guidance first", async ({ page }) => {
  await page.goto("guides/");
  await page.getByRole("button", { name: "Search" }).click();
  const search = page.getByRole("dialog", { name: "Search" });
  const firstPage = search.locator(".pagefind-ui__result").first();

  for (const [query, found] of [
    ["never", "The never tier"],
    ["dark mode", "Theming"],
    ["retry", "Error"],
    ["Figma", "Download the tokens for code or Figma"],
    ["design tokens", "Design tokens"],
    ["tokens", "Design tokens"],
    ["mobile", "Mobile and desktop layout"],
    ["color", "Colour"],
    ["colour", "Colour"],
    ["typography", "Typography"],
    ["rtl", "Right-to-left (RTL) languages"],
    ["empty state", "Empty tier"],
  ]) {
    await search.getByRole("textbox").fill(query);
    const summary = new RegExp(`results? for ${query}$`);
    await expect(search.getByText(summary)).toBeVisible();
    await expect.soft(firstPage.getByRole("link", { name: found, exact: true })).toBeVisible();
  }
});
