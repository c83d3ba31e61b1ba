import { gzipSync } from "node:zlib";
import { listPatterns } from "../../scripts/package/sources.js";
import { examplesOf } from "../../src/examples/catalog.ts";
import {
  emptyFrames,
  innerWidthOf,
  liveRoot,
  loadOnly,
  outlineOf,
  state,
} from "./test-support/frames.ts";
import { expect, hydrated, test } from "./test-support/site.ts";
import { stallingAt } from "./test-support/slow-page.ts";

const PAGE = "patterns/capability-statement/";
const SPEC_STATES = ["ready", "loading", "sample-selected", "empty-tier", "stale", "error"];

test.use({ viewport: { width: 1280, height: 720 } });

const section = (page, name) => page.locator(`live-guidance:has(h2:text-is("${name}"))`);

/** Lists, in `window.shifts`, each time that the page moves by itself, and what moved. */
const watchShifts = (page) =>
  page.addInitScript(() => {
    window.shifts = [];
    new PerformanceObserver((list) => {
      for (const { value, sources } of list.getEntries()) {
        const moved = sources.map(({ node }) => (node?.outerHTML ?? node?.data)?.slice(0, 120));
        window.shifts.push({ value, moved });
      }
    }).observe({ type: "layout-shift" });
  });

for (const pattern of listPatterns()) {
  test(`${pattern}: on a laptop, guidance comes early and beside an instance`, async ({ page }) => {
    await emptyFrames(page);
    await page.goto(`patterns/${pattern}/`);
    const links = page.locator('nav[aria-label="On this page"]').getByRole("link");

    for (const [width, height] of [
      [1280, 720],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThanOrEqual(16_000);

      for (const name of ["Purpose", "Must avoid", "Accessibility", "Usage"]) {
        const link = links.filter({ hasText: name });
        await link.click();
        await expect(link).toHaveAttribute("aria-current", "location");
        if (name === "Usage") continue;

        expect(await page.evaluate(() => scrollY), name).toBeLessThan(3800);
        if (name === "Must avoid") {
          const pictures = page.locator("figure [role=img] [data-upfront]");
          expect(await pictures.count(), "Do and Don't use the real parts").toBeGreaterThan(1);
          await expect(page.locator("[data-upfront]:visible").first()).toBeInViewport();
          continue;
        }
        const instance = section(page, name).locator("iframe");
        await expect(instance, `at the start of ${name}`).toBeInViewport({ ratio: 0.9 });
        await section(page, name).evaluate((all) => all.scrollIntoView({ block: "end" }));
        await expect(instance, `at the end of ${name}`).toBeInViewport({ ratio: 0.9 });
      }
      await expect(links.first()).toBeInViewport({ ratio: 1 });
      await expect(links.last()).toBeInViewport({ ratio: 1 });
    }
  });
}

test("the six states are live side by side, within 150 kB of JavaScript and with no layout shift", async ({
  page,
}) => {
  const scripts = new Map();
  page.on("response", (response) => {
    if (/\.m?js$/.test(new URL(response.url()).pathname) && response.status() === 200) {
      scripts.set(response.url(), response.body());
    }
  });
  await watchShifts(page);
  await page.goto(PAGE);
  await expect(page.locator("iframe").first()).toBeInViewport({ ratio: 1 });

  for (const name of SPEC_STATES) {
    const frames = await state(page, name).locator("iframe").all();
    const [phone, desktop] = [await liveRoot(frames[0]), await liveRoot(frames[1])];
    await state(page, name).evaluate((controls) => controls.scrollIntoView());
    const [left, right] = await Promise.all(frames.map((frame) => frame.boundingBox()));
    expect([left.width, await innerWidthOf(phone)], name).toEqual([360, 360]);
    expect([right.y, right.width], name).toEqual([left.y, await innerWidthOf(desktop)]);
    for (const root of [phone, desktop]) {
      expect(await root.evaluate((html) => html.scrollHeight - innerHeight), name).toBe(0);
    }

    const tops = await desktop
      .locator("[data-slot=group]")
      .evaluateAll((groups) => groups.map(({ offsetTop }) => offsetTop));
    expect(tops, `${name} keeps its columns`).toEqual(
      name === "error" ? [] : Array(3).fill(tops[0]),
    );

    await expect(desktop.locator(".mark-outline, .mark-number")).toHaveCount(0);
  }
  expect(await page.evaluate(() => window.shifts)).toEqual([]);

  await state(page, "error").getByRole("button", { name: "Outline" }).click();
  await expect(state(page, "error").getByRole("listitem")).toHaveCount(2);
  for (const frame of await state(page, "error").locator("iframe").all()) {
    await expect(frame.contentFrame().locator(".mark-outline")).toHaveCount(2);
  }
  await expect(page.locator("example-controls:visible")).toHaveCount(SPEC_STATES.length + 1);

  const inline = await Promise.all(
    page.frames().map((frame) => frame.locator("script:not([src])").allTextContents()),
  );
  const bodies = [...(await Promise.all(scripts.values())), [...new Set(inline.flat())].join("\n")];
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  test.info().annotations.push({ type: "gzipped JavaScript", description: `${bytes} bytes` });
  expect(scripts.size).toBeGreaterThan(SPEC_STATES.length);
  expect(bytes).toBeLessThanOrEqual(150_000);
});

test("a page that arrives in pieces moves nothing, on a phone", async ({ context, siteUrl }) => {
  const stalls = ["<site-search", "<button", "<example-frame", "<h2"];
  using slow = await stallingAt(siteUrl, "patterns/blocked-notice/", stalls);
  const page = await context.newPage();
  await page.setViewportSize({ width: 360, height: 740 });
  await emptyFrames(page);
  await watchShifts(page);
  await page.goto(slow.url);
  await expect(page.locator("iframe").first()).toBeInViewport();
  expect(await page.evaluate(() => window.shifts)).toEqual([]);
});

test("a workbench whose rows arrive while its frame is in view moves nothing", async ({ page }) => {
  const arrival = Promise.withResolvers();
  await emptyFrames(page);
  await page.route("**/examples/*/{skills,error}/", (route) =>
    arrival.promise.then(() => route.continue()),
  );
  await watchShifts(page);
  await page.goto("patterns/capability-workbench/#example-error", { waitUntil: "commit" });
  await expect(state(page, "error")).toBeInViewport();
  await page.evaluate(() => document.fonts.ready);
  const heightOfPage = () => page.evaluate(() => document.body.scrollHeight);
  await page.waitForLoadState("domcontentloaded");
  const before = await heightOfPage();

  arrival.resolve();
  for (const iframe of await state(page, "error").locator("iframe").all()) {
    await expect(iframe.contentFrame().locator("[data-slot=notice]")).toBeVisible();
  }
  expect(await heightOfPage()).toBe(before);
  expect(await page.evaluate(() => window.shifts)).toEqual([]);
});

test("by keyboard, the guidance outlines a part, tries a row and shows a criterion", async ({
  page,
}) => {
  await loadOnly(page, "sample-stopped", "stale", "ready");
  await page.goto(`${PAGE}#anatomy`);

  const anatomy = await liveRoot(section(page, "Anatomy").locator("iframe"));
  await expect(anatomy.locator(".mark-number")).toHaveCount(8);
  await page.getByRole("button", { name: "Provenance." }).press("Enter");
  await expect(outlineOf(anatomy, "provenance")).toBeInViewport({ ratio: 1 });
  const part = await anatomy.locator("[data-slot=provenance]").boundingBox();
  const outline = await outlineOf(anatomy, "provenance").boundingBox();
  expect(part.x - outline.x, "the outline is clear of the text").toBeGreaterThan(5);
  expect(outline.y + outline.height / 2).toBeCloseTo(part.y + part.height / 2, 0);

  const trial = page.getByRole("group", { name: "Try a row of your own" });
  const rows = trial.getByRole("list", { name: "Asks you first" });
  await hydrated(page);
  await trial.getByRole("textbox", { name: "Action" }).fill("Book a courier");
  await expect(rows).toContainText("Book a courier");
  await expect(trial.getByText(/^The checks found no problem/)).toBeVisible();
  await trial.getByRole("textbox", { name: "Limit" }).fill("At your own risk");
  await expect(rows).not.toContainText("own risk");
  await expect(trial.getByText(/^The limit is a disclaimer/)).toBeVisible();

  const accessibility = section(page, "Accessibility");
  const shown = accessibility.locator("iframe").contentFrame().locator("html[data-ready]");
  await page
    .getByRole("button", { name: /^Screen readers hear each change of status/ })
    .press("Space");
  await expect(shown.locator("[data-upfront]")).toHaveAttribute("data-status", "stale");
  await expect(accessibility.getByRole("status")).toContainText(/Announced: “.*refresh/i);
  await expect(accessibility).not.toContainText(/\.test\.|\.spec\.|announces every status/);
  await page.getByRole("button", { name: /^Nothing scrolls sideways/ }).press("Enter");
  await expect(shown).toHaveCSS("font-size", "32px");
  expect(await innerWidthOf(shown)).toBe(320);
});

test("a criterion that opens a sheet leaves the focus in the list, and the next asks before it drops a draft", async ({
  page,
}) => {
  await loadOnly(page, "subagents");
  await page.goto("patterns/capability-workbench/#accessibility");
  const criterion = page.getByRole("button", { name: /^Each error is linked to its field/ });
  await criterion.press("Enter");
  const iframe = section(page, "Accessibility").locator("iframe");
  await expect(outlineOf(await liveRoot(iframe), "field-fault")).toBeInViewport();
  await expect(criterion).toBeFocused();

  const name = iframe.contentFrame().getByRole("dialog").getByRole("textbox").first();
  await name.fill("triage");
  const questions = [];
  page.on("dialog", (dialog) => (questions.push(dialog.message()), dialog.dismiss()));
  await page.getByRole("button", { name: /^After a delete/ }).click();
  expect(questions).toEqual(["Discard what you typed in the example?"]);
  await expect(name).toHaveValue("triage");
  await expect(criterion).toHaveAttribute("aria-pressed", "true");
});

test("on a phone the 360 px frame is the example, and Desktop gives the other unscaled", async ({
  page,
}) => {
  await loadOnly(page, "error", "sample-stopped");
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${PAGE}#example-error`);
  const [phone, desktop] = await state(page, "error").locator("iframe").all();
  expect(await phone.boundingBox()).toMatchObject({ x: 0, width: 360 });
  await expect(desktop).toBeHidden();

  await state(page, "error").getByRole("button", { name: "Desktop" }).click();
  expect(await innerWidthOf(await liveRoot(desktop))).toBe(1024);
  expect((await desktop.boundingBox()).width).toBe(1024);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const part = page.getByRole("button", { name: "Limit." });
  await part.click();
  const docked = section(page, "Anatomy").locator("iframe").contentFrame();
  await expect(outlineOf(docked, "row-limit")).toBeInViewport();
  await expect(part).toBeInViewport();

  await section(page, "Anatomy").getByRole("button", { name: "Close the example" }).click();
  await expect(part).toBeFocused();
  await expect(part).toHaveAttribute("aria-pressed", "false");
  await expect(section(page, "Anatomy").locator(".live")).toHaveCSS("position", "static");
});

/** The text of each line or control that one of the numbers covers. */
function coveredByNumbers(root) {
  const numbers = [...root.querySelectorAll(".mark-number")].map((n) => n.getBoundingClientRect());
  const isCovered = (box) =>
    numbers.some(
      (n) => n.left < box.right && box.left < n.right && n.top < box.bottom && box.top < n.bottom,
    );
  const range = root.ownerDocument.createRange();
  return [...root.querySelectorAll("main *:not(.sr-only, .sr-only *)")].flatMap((element) => {
    const lines = [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE)
      .flatMap((node) => (range.selectNode(node), [...range.getClientRects()]));
    const boxes = element.matches("button, input") ? element.getClientRects() : lines;
    return [...boxes].some(isCovered) ? [element.textContent] : [];
  });
}

for (const pattern of listPatterns()) {
  test(`${pattern}: the anatomy is whole on a laptop, and its numbers cover nothing`, async ({
    page,
  }) => {
    const anatomy = section(page, "Anatomy");
    await emptyFrames(page);
    await page.goto(`patterns/${pattern}/#anatomy`);
    const iframe = anatomy.locator("iframe");
    await page.route(`**${await iframe.getAttribute("src")}`, (route) => route.continue());
    await page.reload();
    const root = await liveRoot(iframe);
    await root.evaluate(() => document.fonts.ready);
    await expect(root.locator(".mark-number")).toHaveCount(await anatomy.locator(".cue").count());
    await expect(iframe).toBeInViewport({ ratio: 0.99 });
    await expect
      .poll(() => root.evaluate((html) => html.scrollHeight - innerHeight))
      .toBeLessThan(2);
    await expect.poll(() => root.evaluate(coveredByNumbers)).toEqual([]);

    await page.setViewportSize({ width: 360, height: 740 });
    await iframe.scrollIntoViewIfNeeded();
    await expect.poll(() => innerWidthOf(root)).toBe(360);
    await expect.poll(() => root.evaluate(coveredByNumbers)).toEqual([]);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the prose, the guidance and the examples still read", async ({ page }) => {
    await loadOnly(page, "ready");
    await page.goto(PAGE);
    await expect(page.getByText("Limit. How far the action may go")).toBeVisible();
    await expect(page.getByText("Each Change button's name includes its row.")).toBeVisible();
    await expect(page.locator("example-controls:visible")).toHaveCount(
      examplesOf("capability-statement").length,
    );
    await expect(
      page.locator("iframe").first().contentFrame().getByText("Refund a customer"),
    ).toBeVisible();
  });
});
