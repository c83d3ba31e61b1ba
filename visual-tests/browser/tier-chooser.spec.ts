import { findOverflow } from "../../gate/audit/page-checks.ts";
import { expect, openExample, test } from "./test-support/site.ts";

const change = (page) => page.getByRole("button", { name: "Change: Draft a reply" });

test("returns focus to a row's Change button after it moves, and after Escape", async ({
  page,
}) => {
  await openExample(page, "tier-chooser/dialog");
  await change(page).press("Enter");
  await expect(page.getByRole("dialog", { name: "Draft a reply" })).toBeFocused();
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("list", { name: "Never does" })).toContainText("Changed by you");
  await expect(page.getByRole("status")).toHaveText("“Draft a reply” moved to “Never does”.");
  await expect(change(page)).toBeFocused();

  for (const key of ["Enter", "Tab", "ArrowUp", "Escape"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(change(page)).toBeFocused();

  await change(page).dblclick();
  await expect(page.getByRole("radio", { name: "Never does" })).toBeChecked();
  await page.getByRole("radio", { name: "Does on its own" }).check();
  await page.getByRole("button", { name: "Save" }).dblclick();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("Changed by you")).toHaveCount(0);
});

test("fits the chooser in 320 px with 200% text", async ({ page }) => {
  await openExample(page, "tier-chooser/dialog", 320);
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await page.getByRole("button", { name: "Change: Refund a customer" }).click();
  expect(await findOverflow(page)).toEqual([]);
  const dialog = page.getByRole("dialog");
  expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(dialog).toBeHidden();
});
