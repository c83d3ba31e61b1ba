import { findOverflow } from "../../gate/audit/page-checks.ts";
import { expect, openExample, test } from "./test-support/site.ts";

const open = (page, name, width) => openExample(page, `capability-statement/${name}`, width);
const slot = (page, name) => page.locator(`[data-slot="${name}"]`);
const boxesOf = (locator) =>
  locator.evaluateAll((elements) =>
    elements.map((element) => element.getBoundingClientRect().toJSON()),
  );
const landmarks = (page) => boxesOf(page.locator('[data-slot="group"], [data-slot="enable"]'));

for (const width of [360, 1024]) {
  test(`the groups and the primary action stay put when the list arrives, at ${width} px`, async ({
    page,
  }) => {
    await open(page, "loading", width);
    await page.setViewportSize({ width, height: 1400 });
    const loading = await landmarks(page);
    await page.getByRole("button", { name: "Finish loading" }).click();
    await expect(page.getByText("Refund a customer")).toBeVisible();
    expect(loading).toHaveLength(4);
    expect(await landmarks(page)).toEqual(loading);
  });

  test(`a list being rebuilt keeps its own space, at ${width} px`, async ({ page }) => {
    await page.clock.install();
    await open(page, "error", width);
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(slot(page, "skeleton").first()).toBeVisible();
    const loading = await landmarks(page);
    await page.clock.resume();
    await expect(page.getByText("Refund a customer")).toBeVisible();
    expect(await landmarks(page)).toEqual(loading);
  });
}

test("Refresh goes from stale through loading to ready, and focus follows", async ({ page }) => {
  await page.clock.install();
  await open(page, "stale");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("button", { name: "Refresh" }).press("Enter");
  await expect(slot(page, "announcement")).toHaveText(/Loading/);
  await expect(slot(page, "title")).toBeFocused();
  await page.clock.resume();
  await expect(page.getByText("Cancel an order")).toBeVisible();
});

test("Show all stays in the window, also from a frame that grows to fit", async ({ page }) => {
  const pressAtTheEdge = async (root) => {
    const button = slot(root, "show-all");
    await button.evaluate((element) => element.scrollIntoView({ block: "end" }));
    await button.press("Enter");
    await expect(button).toHaveText("Show fewer");
    await expect(button).toBeFocused();
    return button;
  };
  await open(page, "long-list", 360);
  await page.setViewportSize({ width: 360, height: 400 });
  await expect(await pressAtTheEdge(page)).toBeInViewport({ ratio: 1 });

  await page.evaluate(() => {
    const frame = Object.assign(document.createElement("iframe"), { src: location.href });
    frame.onload = () => {
      const content = frame.contentDocument.querySelector("main");
      new ResizeObserver(() => (frame.height = content.offsetHeight + 100)).observe(content);
    };
    document.body.replaceChildren(frame);
  });
  const frame = page.frameLocator("iframe");
  await frame.locator("html[data-ready]").waitFor();
  const button = await pressAtTheEdge(frame);
  await expect
    .poll(() => button.evaluate(() => document.body.offsetHeight <= innerHeight))
    .toBe(true);
  await expect(button).toBeInViewport({ ratio: 1 });
});

test("lays the groups out by the container's width, not the window's", async ({ page }) => {
  const columns = async () => new Set((await boxesOf(slot(page, "group"))).map(({ x }) => x)).size;
  await open(page, "ready");
  expect(await columns()).toBe(3);
  await open(page, "first-run-sheet");
  expect(await columns()).toBe(1);
});

test("mirrors in right-to-left", async ({ page }) => {
  await open(page, "right-to-left");
  const [auto, ask, never] = await boxesOf(slot(page, "group"));
  expect(auto.x).toBeGreaterThan(ask.x);
  expect(ask.x).toBeGreaterThan(never.x);
});

for (const forcedColors of ["none", "active"]) {
  test.describe(`forced colours: ${forcedColors}`, () => {
    test.use({ forcedColors });

    test("reaches every control by keyboard, with a visible ring", async ({ page }) => {
      await open(page, "ready");
      const controls = await page.getByRole("button").all();
      expect(controls).toHaveLength(9);
      for (const control of controls) {
        await page.keyboard.press("Tab");
        await expect(control).toBeFocused();
        await expect(control).toHaveCSS("outline-style", "solid");
        await expect(control).toHaveCSS("outline-width", "2px");
      }
      await page.keyboard.press("Enter");
      await expect(page.getByText("onEnable()")).toBeVisible();
      await page.keyboard.press("Shift+Tab");
      await page.keyboard.press("Space");
      await expect(page.getByText("Stops here")).toBeVisible();
    });
  });
}

test("reflows at 320 px with 200% text", async ({ page }) => {
  for (const name of [
    "long-strings",
    "stale",
    "flagged-disclaimer",
    "right-to-left",
    "long-list",
  ]) {
    await open(page, name, 320);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    expect(await findOverflow(page), name).toEqual([]);
    const cutOff = await page
      .locator("[data-upfront] :is(p, button, li, h2, h3):not(.sr-only)")
      .evaluateAll((all) =>
        all
          .filter((part) => {
            const panel = part.closest("[data-upfront]").getBoundingClientRect();
            const { left, right, width } = part.getBoundingClientRect();
            const spills = width > 0 && (left < panel.left || right > panel.right);
            return spills || (part.localName !== "li" && part.scrollWidth > part.clientWidth + 1);
          })
          .map((part) => part.textContent),
      );
    expect(cutOff, name).toEqual([]);
  }
});

test("animates only when motion is welcome", async ({ page }) => {
  const running = () => page.evaluate(() => document.getAnimations().length);
  await open(page, "loading");
  expect(await running()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(running).toBeGreaterThan(0);
});

test("takes the dark theme from a class or an attribute on any ancestor", async ({ page }) => {
  await open(page, "ready");
  const panel = slot(page, "capability-statement");
  const background = () => panel.evaluate((element) => getComputedStyle(element).backgroundColor);
  const light = await background();
  await page.locator("main").evaluate((main) => main.classList.add("dark"));
  const dark = await background();
  expect(dark).not.toBe(light);
  await page.goto("examples/capability-statement/ready/?theme=dark");
  expect(await background()).toBe(dark);
});
