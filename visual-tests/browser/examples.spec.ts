import { readFileSync } from "node:fs";
import { findExample, listExamples } from "../../src/examples/catalog.ts";
import { findAccessibilityFaults } from "../../gate/audit/axe.ts";
import { innerWidthOf, liveRoot, loadOnly, state } from "./test-support/frames.ts";
import { expect, openExample, test } from "./test-support/site.ts";

const PAGE = "patterns/capability-statement/";

test.use({ viewport: { width: 1280, height: 720 } });

const desktopOf = (page, name) => liveRoot(state(page, name).locator("iframe").last());

test("a view goes into the address, and both Back and a link restore it", async ({ page }) => {
  await loadOnly(page, "stale");
  const stale = state(page, "stale");
  const expectView = async () => {
    await expect(page.getByRole("heading", { name: "Stale" })).toBeInViewport();
    const root = await desktopOf(page, "stale");
    await expect(root).toHaveAttribute("data-theme", "dark");
    expect(await innerWidthOf(root)).toBe(480);
  };

  await page.goto(`${PAGE}#example-stale`);
  await stale.getByRole("slider").fill("472");
  await stale.getByRole("slider").press("ArrowRight");
  await stale.getByRole("button", { name: "Dark", pressed: false }).click();
  await expect(page).toHaveURL(`${PAGE}?example=stale&width=480&theme=dark`);

  await stale.getByRole("link", { name: "Open alone" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("banner")).toContainText("Stale");
  expect((await page.getByRole("main").boundingBox()).width).toBe(480);
  await page.goBack();
  await expectView();

  const shared = page.url();
  await page.goto("about:blank");
  await page.goto(shared);
  await expectView();

  await page.getByRole("banner").getByRole("combobox").selectOption("dark");
  await page.getByRole("banner").getByRole("combobox").selectOption("light");
  await expect(await desktopOf(page, "stale")).toHaveAttribute("data-theme", "light");
  await expect(page).toHaveURL(`${PAGE}?example=stale&width=480&theme=light`);
});

test("Copy link reopens what was on screen, for a reader who prefers the other theme", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await loadOnly(page, "stale", "error");
  await page.goto(`${PAGE}#example-stale`);
  await state(page, "stale").getByRole("slider").fill("480");
  await state(page, "stale").getByRole("button", { name: "Outline" }).click();
  await state(page, "error").getByRole("button", { name: "Dark" }).click();
  await expect(page).toHaveURL(
    `${PAGE}?example=error&theme=dark&example=stale&width=480&theme=light&outline=on`,
  );
  await page.reload();
  await expect(await desktopOf(page, "error")).toHaveAttribute("data-theme", "dark");

  await state(page, "stale").getByRole("button", { name: "Copy link" }).dblclick();
  await expect(state(page, "stale").getByRole("status")).toHaveText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("heading", { name: "Stale" })).toBeInViewport();
  const root = await desktopOf(page, "stale");
  await expect(root).toHaveAttribute("data-theme", "light");
  expect(await innerWidthOf(root)).toBe(480);
  await expect(root.locator(".mark-outline").first()).toBeVisible();
});

test("the Code dialog is modal", async ({ page }) => {
  await loadOnly(page);
  await page.goto(`${PAGE}#example-stale`);
  const opener = state(page, "stale").getByRole("button", { name: "Code" });
  const dark = await state(page, "stale").getByRole("button", { name: "Dark" }).boundingBox();
  const dialog = page.getByRole("dialog", { name: "Code for Stale" });

  await opener.dblclick();
  for (let presses = 0; presses < 6; presses++) {
    await page.keyboard.press("Tab");
    await expect(page.locator("body :focus:not(dialog, dialog *)")).toHaveCount(0);
  }
  await dialog.getByRole("button", { name: "Close" }).focus();
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();

  await opener.click();
  await page.mouse.click(dark.x + 5, dark.y + 5);
  await expect(dialog).toBeHidden();
  await expect(
    state(page, "stale").getByRole("button", { name: "Dark", pressed: false }),
  ).toBeVisible();
});

test("the picker shows one example, by anchor or by choice, and gives its code", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await loadOnly(page, "tool-ids");
  await page.goto(`${PAGE}#example-long-list`);
  await expect(page.getByRole("heading", { name: "Long list" })).toBeInViewport();

  await page.getByRole("link", { name: "Tool ids", exact: true }).press("Enter");
  await expect(page).toHaveURL(`${PAGE}?example=tool-ids&theme=light`);
  await expect(await desktopOf(page, "tool-ids")).toContainText("billing.refund");
  await expect(state(page, "long-list")).toBeHidden();

  await state(page, "tool-ids").getByRole("button", { name: "Code" }).click();
  await page.getByRole("dialog").getByRole("button", { name: /Copy/ }).click();
  const { code } = findExample("capability-statement/tool-ids");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(code.trimEnd());

  await page.goBack();
  await expect(state(page, "long-list")).toBeVisible();
});

test("in a frame, results stay in view, the frame grows, and Ctrl+K opens search", async ({
  page,
}) => {
  await loadOnly(page, "first-run-sheet", "ready");
  await page.goto(`${PAGE}#example-first-run-sheet`);
  const sheet = await desktopOf(page, "first-run-sheet");
  await sheet.getByRole("button", { name: "Enable agent" }).click();
  await expect(sheet.getByText("The support agent is on.")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(sheet.getByText("The support agent stays off.")).toBeInViewport({ ratio: 1 });

  const ready = await desktopOf(page, "ready");
  await page.getByRole("heading", { name: "Ready" }).evaluate((title) => title.scrollIntoView());
  await ready.getByRole("button", { name: /^Change: Look up/ }).click();
  await expect(state(page, "ready").getByText('onEditPermissions("orders")')).toBeInViewport();
  await ready.getByRole("button", { name: "Refund a damaged order" }).click();
  await expect.poll(() => ready.evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);

  await page.keyboard.press("Control+k");
  await expect(page.getByRole("dialog", { name: "Search" })).toBeVisible();
});

test("Start again keeps the focus and clears the last callback", async ({ page }) => {
  const again = page.getByRole("button", { name: "Start again" });
  await openExample(page, "capability-statement/stale");
  await page.getByRole("button", { name: "Refresh" }).click();
  await page.getByRole("button", { name: "Enable agent" }).click();
  await again.press("Enter");
  await expect(page.getByRole("button", { name: "Refresh" })).toBeVisible();
  await expect(again).toBeFocused();
  await expect(page.locator("output")).toBeEmpty();

  await openExample(page, "approval-request/confirm");
  await page.getByRole("button", { name: "Decline" }).click();
  await again.press("Enter");
  await expect(page.getByRole("button", { name: "Decline" })).toBeVisible();
  await expect(again).toBeFocused();
});

test("the example page styles a demo button, and leaves a team's own button alone", async ({
  page,
}) => {
  await openExample(page, "capability-statement/loading");
  await page.getByRole("main").evaluate((main) => {
    main.insertAdjacentHTML("beforeend", "<button>Ours</button><output>Total</output>");
  });
  await expect(page.getByText("Finish loading")).toHaveCSS("border-top-style", "dashed");
  await expect(page.getByText("Ours")).toHaveCSS("border-top-width", "0px");
  await expect(page.getByText("Ours")).toHaveCSS("padding-left", "0px");
  await expect(page.getByText("Total")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("an example opened alone leads back, and is bare when asked for by theme", async ({
  page,
}) => {
  await page.goto("examples/capability-statement/long-list/?theme=light");
  await expect(page.getByRole("link")).toHaveCount(0);

  await page.goto("examples/capability-statement/long-list/");
  expect(await findAccessibilityFaults(page)).toEqual([]);
  await loadOnly(page);
  await page.getByRole("link", { name: "Back to Capability statement" }).click();
  await expect(page.getByRole("heading", { name: "Long list" })).toBeInViewport();
});

test("the theming guide's CSS passes axe, however the theme is switched", async ({ page }) => {
  // The shadcn block needs a shadcn theme, and is scanned with one in the package's tests.
  const blocks = [
    ...readFileSync("content/guides/theming.mdx", "utf8").matchAll(/```css\n([^`]+)/g),
  ];
  await openExample(page, "capability-statement/ready");
  await page.addStyleTag({ content: blocks.map(([, css]) => css).join("\n") });
  const enable = page.getByRole("button", { name: "Enable agent" });

  for (const [theme, className, action] of [
    ["light", "", "rgb(11, 92, 173)"],
    ["dark", "", "rgb(142, 197, 255)"],
    ["", "dark", "rgb(142, 197, 255)"],
  ]) {
    await page.locator("html").evaluate(
      (html, [theme, className]) => {
        html.dataset.theme = theme;
        html.className = className;
      },
      [theme, className],
    );
    await expect(enable).toHaveCSS("background-color", action);
    expect(await findAccessibilityFaults(page), theme || className).toEqual([]);
  }
});

test("/examples.json lists every example with a page that exists", async ({ request, siteUrl }) => {
  const listed = await (await request.get("examples.json")).json();
  expect(listed).toHaveLength(listExamples().length);
  for (const entry of listed) {
    expect(Object.keys(entry)).toEqual(["pattern", "name", "title", "url"]);
    expect((await request.get(new URL(entry.url, siteUrl).href)).status()).toBe(200);
  }
});
