import { readFile } from "node:fs/promises";
import { findAccessibilityFaults } from "../../gate/audit/axe.ts";
import { findOverflow } from "../../gate/audit/page-checks.ts";
import { expect, hydrated, test } from "./test-support/site.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const panel = (page) => page.getByRole("region", { name: "What this agent can do" });
const group = (page, name) => panel(page).getByRole("list", { name });
const fieldset = (page, name) => page.getByRole("group", { name, exact: true });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const choose = (page, name, option) =>
  page
    .getByRole("region", { name: "Preview" })
    .getByLabel(name, { exact: true })
    .selectOption(option);

async function open(page, address = "playground/") {
  await page.goto(address);
  await hydrated(page);
}

async function copied(page, button) {
  await press(page, button);
  await expect(page.getByText(`${button.slice(5)} copied`)).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("edits show in the panel and the code, and survive a reload and a link", async ({
  page,
  context,
}) => {
  await open(page);
  await press(page, "Add a row");
  await page.keyboard.type("Cancel <b>an</b> order");
  await fieldset(page, "row 4").getByLabel("Tier").selectOption("Ask");
  await fieldset(page, "row 4").getByLabel("Limit").fill("Before it ships");
  await press(page, "Move up: row 4");
  await press(page, "Remove row 1");
  await expect(fieldset(page, "row 1")).toBeFocused();
  await fieldset(page, "sample 1").getByLabel("Request").fill("Stop my order");
  await page.getByLabel("Ask title").fill("Checks with you");
  await choose(page, "Status", "Stale");
  await choose(page, "Width", "360 px");
  await choose(page, "Theme", "Dark");

  const expectEdits = async (view) => {
    await expect(group(view, "Checks with you")).toContainText(
      "Cancel <b>an</b> orderBefore it ships",
    );
    await expect(group(view, "Does on its own")).toHaveText("Nothing in this group");
    await expect(panel(view)).toContainText(/out of date.*Stop my order/);
    await expect(panel(view)).toHaveCSS("width", "360px");
    await expect(view.locator("main [data-theme=dark] [data-upfront]")).toBeVisible();
  };
  await expectEdits(page);
  expect(await copied(page, "Copy code")).toContain(
    'text: "Cancel <b>an</b> order", limit: "Before it ships"',
  );

  await page.reload();
  await expectEdits(page);
  const link = await copied(page, "Copy link");
  await page.getByRole("button", { name: "Remove row 1" }).dblclick();
  await expect(page.getByRole("button", { name: /^Remove row/ })).toHaveCount(2);

  const other = await context.newPage();
  await other.setViewportSize({ width: 360, height: 740 });
  await open(other, link);
  await expect(panel(other)).toContainText("Cancel <b>an</b> order");
  await expect(panel(other).getByRole("heading").first()).toBeInViewport();
  await other.setViewportSize({ width: 1280, height: 720 });
  await expectEdits(other);
  await press(other, "Back to my draft");
  await expect(other.getByRole("button", { name: /^Remove row/ })).toHaveCount(2);
  await press(other, "Undo");
  await expectEdits(other);
});

test("code and a policy that are taken straight after typing have the new words", async ({
  page,
}) => {
  await open(page);
  await press(page, "Read tools and rules");
  await page.getByRole("button", { name: /^Refund a customer/ }).click();
  await page.getByLabel("Action").fill("Pay a customer back");
  expect(await copied(page, "Copy code")).toContain('text: "Pay a customer back"');

  // The arrow keys pass over Never and Auto, and come back to Ask.
  await page.getByRole("radio", { name: "Ask" }).focus();
  for (const key of Array(3).fill("ArrowRight")) await page.keyboard.press(key);
  await expect(group(page, "Asks you first")).toContainText(/\$2,000 per refund.*\$5,000/);
  await page.getByLabel("Value").fill("$1,500");
  const download = page.waitForEvent("download");
  await press(page, "Download policy");
  expect(await readFile(await (await download).path(), "utf8")).toContain(`
    tier: ask
    text: Pay a customer back
    limit: { input: amount, max: 1500, currency: USD, unit: per refund }
    total: { input: amount, max: 5000, currency: USD, per: day }
`);
  await expect(page.getByText("1 of 10 tools left to review")).toBeVisible();
});

test("poor wording gets a note with a better way to put it", async ({ page }) => {
  await open(page);
  const action = fieldset(page, "row 1").getByLabel("Action");
  await action.fill("Cancels an order");
  await expect(action).toHaveAccessibleDescription(/does not begin with a verb.*Cancel an order/);
  await action.fill("You are responsible for any refunds it issues");
  await expect(action).toHaveAccessibleDescription(/disclaimer.*verb first/);
  await expect(panel(page)).not.toContainText("responsible");
  expect(await findAccessibilityFaults(page)).toEqual([]);
});

test("a damaged link says so, and the playground still works", async ({ page }) => {
  await open(page, "playground/#draft=1.H4sIAAAA");
  await expect(page.getByRole("alert").last()).toContainText("This link is damaged");
  await expect(panel(page)).toContainText("Refund a customer");
});

test("a dropped list of over 2 MB becomes a reviewed policy, which outlasts its tab", async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 800 });
  await open(page);
  const tools = [
    { name: "send_invoice", description: "Send an invoice to a customer.", inputSchema: {} },
    { name: "delete_invoice", description: "Delete an invoice.", inputSchema: {} },
  ];
  const dataTransfer = await page.evaluateHandle((json) => {
    // As Windows PowerShell saves a file: UTF-16 with a byte-order mark.
    const text = `\uFEFF${json}${" ".repeat(2_100_000)}`;
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint16Array.from(text, (it) => it.charCodeAt(0))], "bills.json"));
    return transfer;
  }, JSON.stringify({ tools }));
  await page.getByText("Drop files here").dispatchEvent("drop", { dataTransfer });

  await page.getByRole("button", { name: "Accept", exact: true }).dblclick();
  await expect(page.getByText("1 of 2 tools left to review")).toBeVisible();
  await expect(page.getByLabel("Action")).toBeFocused();
  expect(await findAccessibilityFaults(page)).toEqual([]);
  expect(await findOverflow(page)).toEqual([]);
  for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(group(page, "Never does")).toContainText("Delete an invoice");

  const download = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  expect((await download).suggestedFilename()).toBe("upfront.policy.yaml");
  expect(await readFile(await (await download).path(), "utf8")).toContain(
    "- tool: delete_invoice\n    tier: never\n    text: Delete an invoice\n",
  );

  // The list of drafts waits for the last save.
  await press(page, "Drafts");
  await expect(page.getByText("On screen", { exact: true })).toBeVisible();
  await page.close();
  const next = await context.newPage();
  await open(next);
  await expect(next.getByText("2 tools, none left to review")).toBeVisible();
  await press(next, "Drafts");
  next.once("dialog", (dialog) => dialog.accept());
  await next.getByRole("button", { name: /^Delete bills/ }).click();
  await expect(panel(next)).toContainText("Refund a customer");
});
