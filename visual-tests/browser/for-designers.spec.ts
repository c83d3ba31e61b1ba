import sharp from "sharp";
import { listPatterns } from "../../scripts/package/sources.js";
import { examplesOf } from "../../src/examples/catalog.ts";
import { emptyFrames } from "./test-support/frames.ts";
import { expect, test } from "./test-support/site.ts";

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
  expect(markdown).toContain("### Empty tier\n\nA group with no rows stays");
  expect(markdown).toContain("### Long list\n\nAuto rows past the sixth");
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
  const forFigma = await (await download("dark mode for Figma")).json();
  expect(forFigma.shape["radius-panel"].$value).toEqual({ value: 12, unit: "px" });

  const tokens = await (await download("light tokens")).json();
  const accent = await page.evaluate(() =>
    getComputedStyle(document.body).getPropertyValue("--upfront-auto"),
  );
  expect(tokens.meaning.auto.$value.hex).toBe(accent);

  await page.getByText("Each element's tokens and spacing").click();
  await expect(page.getByRole("row", { name: /^row-limit/ })).toContainText("text-muted");
});

test("/patterns/ pictures each pattern and says when it is met, and /guides/ lists the guides", async ({
  page,
}) => {
  await page.goto("patterns/");
  const cards = page.getByRole("main").getByRole("listitem");
  await expect(cards).toHaveCount(listPatterns().length);
  await expect(cards.first()).toContainText(/Before its first action\s*Capability statement/);
  for (const card of await cards.all()) {
    await expect(card.locator("img:visible")).toHaveJSProperty("naturalWidth", 1024);
  }

  await page.goto("guides/");
  await expect(page.getByRole("main").getByRole("link", { name: "Theming" })).toBeVisible();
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
  ]) {
    await search.getByRole("textbox").fill(query);
    await expect(search.getByText(new RegExp(`results? for ${query}$`))).toBeVisible();
    await expect(firstPage.getByRole("link", { name: found, exact: true })).toBeVisible();
  }
});
