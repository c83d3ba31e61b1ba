import { findAccessibilityFaults } from "../../gate/audit/axe.ts";
import { findPageFaults } from "../../gate/audit/page-checks.ts";
import { expect, test } from "./test-support/site.ts";

const MAX_TABS = 60;

async function open(page) {
  await page.goto("walkthrough/");
  await page.locator("[data-slot=walkthrough][data-ready]").waitFor();
  return {
    button: (name) => page.getByRole("button", { name, exact: true }),
    pattern: (slot) => page.locator(`section[data-slot=${slot}]`),
    ticket: page.getByRole("region", { name: "Ticket", exact: true }),
    level: (name) => page.getByRole("list", { name, exact: true }),
  };
}

/** Reaches a control with Tab or Shift+Tab alone, from wherever the focus is, and presses a key. */
async function press(control, key = "Enter") {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  for (let tabs = 0; tabs < MAX_TABS; tabs++) {
    const move = await control.evaluate((target) => {
      if (target === document.activeElement) return undefined;
      const position = document.activeElement.compareDocumentPosition(target);
      return position & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    });
    if (!move) return keyboard.press(key);
    await keyboard.press(move);
  }
  throw new Error(`The keyboard did not reach ${control}.`);
}

async function expectAccessible(page) {
  await expect(page.locator("body :focus")).toHaveCount(1);
  expect([...(await findAccessibilityFaults(page)), ...(await findPageFaults(page))]).toEqual([]);
}

test("the whole walkthrough works by keyboard at 360 px, and passes axe at every step", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { button, pattern, ticket, level } = await open(page);
  const [statement, request] = [pattern("capability-statement"), pattern("approval-request")];
  const receipt = pattern("action-receipt");
  const step = (title, body) =>
    test.step(title, async () => {
      await press(button("Next step"));
      await expect(page.getByRole("heading", { name: title })).toBeFocused();
      await body();
      await expectAccessible(page);
    });

  await expect(page.getByText("choice of calls is scripted")).toBeVisible();
  await expect(statement).toContainText("Up to $2,000");
  await press(statement.getByRole("button", { name: /^Enable/ }));
  await expect(page.getByText("Agent enabled")).toBeVisible();
  await expectAccessible(page);

  await step("Pick a goal", async () => {
    await press(page.getByRole("radio", { name: "Resolve a ticket" }), "Space");
    await expect(level("Usable")).not.toContainText("Refund a customer");
    await page.keyboard.press("ArrowDown");
    await expect(level("Usable")).toContainText("Refund a customer");
    await expect(level("Usable")).not.toContainText("Track deliveries");
  });

  await step("Watch a call run", async () => {
    await press(button("Let the agent tag it"));
    await expect(receipt).toHaveAttribute("data-status", "done");
    await expect(ticket).toContainText("damaged goods");
  });

  await step("Approve a refund", async () => {
    const verify = async (code) => {
      await press(button("Verify and approve"));
      await expect(page.getByRole("textbox", { name: "Code" })).toBeFocused();
      await expectAccessible(page);
      await page.keyboard.type(`${code}\n`);
    };
    await press(button("Let the agent refund it"));
    await expect(request).toContainText("Refund $80 to Ada Okafor");
    await expectAccessible(page);
    await verify("1111");
    await expect(request).toContainText("We could not check that it's you");
    await expect(ticket).toContainText("Refunded$0");
    await verify("2468");
    await expect(receipt).toContainText("Maya Chen, after an identity check");
    await expect(ticket).toContainText("Refunded$80");
  });

  await step("See a large refund blocked", async () => {
    await press(button("Let the agent try"));
    await expect(pattern("blocked-notice")).toContainText("from 2,000 to 4,800");
    await expect(ticket).toContainText("Refunded$80");
  });

  await step("Undo from a receipt", async () => {
    await press(page.getByRole("button", { name: /^Undo:/ }));
    await expect(ticket).toContainText("TagsNone");
  });

  await step("Revoke an approval", async () => {
    await press(button("Let the agent email her"));
    await press(page.getByRole("radio", { name: /This action only/ }), "ArrowDown");
    await press(button("Approve"));
    await expect(receipt).toHaveCount(1);
    await press(button("Let the agent email her"));
    await expect(page.getByText("Scripted call")).toHaveCount(2);
    await expect(receipt).toContainText("similar actions for the same purpose");
    await expect(request).toHaveCount(1);
    await expectAccessible(page);
    await press(button("Revoke approval"));
    await expect(request).toHaveAttribute("data-status", "revoked");
    await press(button("Let the agent email her"));
    await press(button("Decline"));
    await expect(receipt).toHaveAttribute("data-status", "refused");
  });

  await step("Switch a tool on", async () => {
    await press(statement.getByRole("button", { name: /^Change/ }).first());
    await expect(page.getByRole("heading", { name: "MCP servers" })).toBeFocused();
    await press(page.getByRole("switch", { name: /store-credit/ }), "Space");
    await expect(statement).toHaveAttribute("data-status", "stale");
    await expect(statement).toContainText("Its server is switched off");
    await expectAccessible(page);
    await press(statement.getByRole("button", { name: /^Refresh/ }));
    await expect(statement).toContainText("Up to $100");
    await expect(statement).not.toContainText("Its server is switched off");
  });

  await step("Sign in as someone else", async () => {
    await expect(level("Inspectable")).toContainText("See past payments");
    await expect(level("Listed")).toContainText("Export an account");
    await press(page.getByRole("combobox", { name: "Signed in as" }), "End");
    await expect(level("Inspectable")).toContainText("Refund a customer");
    await expect(level("Listed")).toContainText("See past payments");
    await expect(page.getByText("Export an account")).toHaveCount(0);
    await expectAccessible(page);
    await page.keyboard.press("ArrowUp");
    await expect(level("Usable")).toContainText("Export an account");
  });

  await step("Audit what happened", async () => {
    await expect(page.getByRole("region", { name: "What this agent did" })).toContainText(
      "6 actions",
    );
  });
});

test("the same scripted call is refused when a trainee is signed in", async ({ page }) => {
  const { button, pattern } = await open(page);
  await page.getByRole("button", { name: /Approve a refund/ }).click();
  await button("Go to the statement").click();
  await page.getByRole("button", { name: /^Enable/ }).click();
  await page.getByRole("button", { name: /Approve a refund/ }).click();
  await page.getByRole("combobox", { name: "Signed in as" }).selectOption("user:sam");
  await button("Let the agent refund it").click();
  await expect(pattern("blocked-notice")).toContainText("inspected, but not used");
  await expect(pattern("approval-request")).toHaveCount(0);
});

test("the stale notice is in view, and a reload or a double click loses nothing", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const { button, pattern } = await open(page);
  const notice = pattern("capability-statement").locator("[data-slot=notice]");
  const credit = page.getByRole("switch", { name: /store-credit/ });
  await page.getByRole("button", { name: /^Enable/ }).click();
  await page.getByRole("button", { name: /Switch a tool on/ }).click();
  await page
    .getByRole("button", { name: /^Change/ })
    .first()
    .click();
  await credit.click();
  await expect(notice).toBeInViewport({ ratio: 1 });
  await expect(credit).toBeInViewport();

  await page.reload();
  await expect(page.getByText("Step 8 of 10")).toBeVisible();
  await expect(notice).toBeVisible();

  await button("Next step").click();
  await button("Next step").dblclick();
  await expect(page.getByText("Step 10 of 10")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Step 9 of 10")).toBeVisible();
});

test("its code is loaded on its own page only", async ({ page }) => {
  async function loadsIt(path) {
    await page.goto(path, { waitUntil: "networkidle" });
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const scripts = loaded
      .filter((url) => url.endsWith(".js"))
      .map(async (url) => (await page.request.get(url)).text());
    return (await Promise.all(scripts)).some((text) => text.includes("Scripted call"));
  }
  expect(await loadsIt("walkthrough/")).toBe(true);
  expect(await loadsIt("policy/guard/")).toBe(false);
  expect(await loadsIt("")).toBe(false);
});
