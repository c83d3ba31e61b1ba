import { examplesOf } from "../../src/examples/catalog.ts";
import { findOverflow } from "../../gate/audit/page-checks.ts";
import { expect, openExample, test } from "./test-support/site.ts";

const PATTERNS = ["approval-request", "action-receipt", "blocked-notice"];
const slot = (page, name) => page.locator(`[data-slot="${name}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const columnsOf = (locator) => locator.evaluateAll((all) => all.map((it) => it.offsetLeft));
const facets = (page) => columnsOf(page.locator('[data-slot="facets"] > *'));

async function tabTo(page, control) {
  await page.keyboard.press("Tab");
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
  await expect(control).toHaveCSS("outline-width", "2px");
}

for (const forcedColors of ["none", "active"]) {
  test.describe(`forced colours: ${forcedColors}`, () => {
    test.use({ forcedColors });

    test("chooses a scope, approves and revokes by keyboard, with a visible ring", async ({
      page,
    }) => {
      await openExample(page, "approval-request/scope", 360);
      await expect(page.locator("body")).toBeFocused();
      await tabTo(page, button(page, "Exact call"));
      await tabTo(page, page.getByRole("radio", { name: /This action only/ }));
      await page.keyboard.press("ArrowDown");
      await tabTo(page, button(page, "Approve"));
      await page.keyboard.press("Enter");
      await expect(slot(page, "announcement")).toHaveText(/^Approved/);
      await expect(slot(page, "title")).toBeFocused();
      await expect(slot(page, "scope")).toContainText("Resolve ticket 4821");

      await tabTo(page, button(page, "Exact call"));
      await tabTo(page, button(page, "Revoke approval"));
      await page.keyboard.press("Space");
      await expect(slot(page, "status")).toHaveText("Revoked");
      await expect(slot(page, "title")).toBeFocused();
    });

    test("opens and undoes a receipt by keyboard, with a visible ring", async ({ page }) => {
      await openExample(page, "action-receipt/list", 360);
      const toggles = await page.getByRole("button", { name: /^Details/ }).all();
      expect(toggles).toHaveLength(4);
      for (const toggle of toggles.slice(0, 3)) await tabTo(page, toggle);
      await tabTo(page, page.getByRole("button", { name: /^Undo/ }));
      await page.keyboard.press("Enter");
      await expect(page.getByRole("heading", { name: /^Tag ticket/ })).toBeFocused();
      await tabTo(page, toggles[3]);
      await page.keyboard.press("Space");
      await expect(page.getByText("Undone by Maya Chen")).toBeVisible();
    });
  });
}

test("a real double click approves once, and a held Enter key too", async ({ page }) => {
  // This example never answers, so its buttons come back a second after each press.
  await page.clock.install();
  await openExample(page, "approval-request/no-preview");
  const approve = button(page, "Approve");
  const clickOnward = async (options) => {
    await page.mouse.down(options);
    await page.mouse.up(options);
  };
  const comeBack = async () => {
    await page.clock.runFor(1500);
    await expect(approve).toBeEnabled();
  };
  await page.clock.pauseAt(Date.now() + 60_000);

  await approve.hover();
  await clickOnward({ clickCount: 1 });
  await expect(approve).toBeDisabled();
  await comeBack();
  await clickOnward({ clickCount: 2 });
  await expect(approve).toBeEnabled();

  await page.keyboard.down("Enter");
  await expect(approve).toBeDisabled();
  await comeBack();
  await page.keyboard.down("Enter");
  await expect(approve).toBeEnabled();
});

test("all four patterns stand on the same three columns", async ({ page }) => {
  await openExample(page, "capability-statement/ready");
  const columns = await columnsOf(slot(page, "group"));
  expect(new Set(columns).size).toBe(3);
  for (const pattern of PATTERNS) {
    await openExample(page, `${pattern}/${examplesOf(pattern)[0].name}`);
    expect(await facets(page), pattern).toEqual(columns);
  }
});

for (const pattern of PATTERNS) {
  test.describe(pattern, () => {
    test("follows its container's width, and the direction of the page", async ({ page }) => {
      await openExample(page, `${pattern}/right-to-left`);
      const [first, second, third] = await facets(page);
      expect(first).toBeGreaterThan(second);
      expect(second).toBeGreaterThan(third);
      await page.addStyleTag({ content: "main { width: 400px }" });
      expect(new Set(await facets(page)).size).toBe(1);
    });

    test("keeps every state whole at 320 px with 200% text", async ({ page }) => {
      for (const { name } of examplesOf(pattern)) {
        await openExample(page, `${pattern}/${name}`, 320);
        await page.addStyleTag({ content: "html { font-size: 200% }" });
        const closed = page
          .getByRole("button", { expanded: false })
          .and(page.locator("[aria-controls]"));
        while (await closed.count()) await closed.first().dispatchEvent("click");

        expect(await findOverflow(page), name).toEqual([]);
        const spilling = await page
          .locator("[data-upfront] :is(p, dt, dd, code, label, button, h2, h3, h4):not(.sr-only)")
          .evaluateAll((all) =>
            all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent),
          );
        expect(spilling, name).toEqual([]);
      }
    });
  });
}

test("turns a chevron smoothly only when motion is welcome", async ({ page }) => {
  await openExample(page, "action-receipt/done");
  const chevron = slot(page, "exact-call").locator("svg");
  await expect(chevron).toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(chevron).not.toHaveCSS("transition-duration", "0s");
});

test("the compact forms fit a 420 px conversation, and open to the rest", async ({ page }) => {
  const panel = page.locator('[data-variant="compact"]').first();
  const expectHeight = async (most) => {
    const { width, height } = await panel.boundingBox();
    expect(width).toBe(420);
    expect(height, await panel.innerText()).toBeLessThanOrEqual(most);
  };

  await openExample(page, "approval-request/compact");
  await expectHeight(220);
  for (const [answer, status] of [
    ["Approve", "Approved by Maya Chen"],
    ["Decline", "Declined by Maya Chen"],
  ]) {
    await button(page, answer).click();
    await expect(slot(page, "status")).toHaveText(status);
    await expectHeight(72);
    await button(page, "Start again").click();
  }

  for (const [id, most, rest] of [
    ["action-receipt/compact", 72, "receipt-7f3a"],
    ["blocked-notice/compact", 140, "policy.yaml:24"],
    ["blocked-notice/total", 140, "policy.yaml:24"],
  ]) {
    await openExample(page, id);
    await expectHeight(most);
    await expect(panel).not.toContainText(rest);
    await tabTo(page, panel.getByRole("button").first());
    await slot(page, "details-toggle").press("Enter");
    await expect(panel.getByText(rest).first()).toBeVisible();
  }
});
