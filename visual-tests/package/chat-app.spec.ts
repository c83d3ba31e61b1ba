import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { findAccessibilityFaults } from "../../gate/audit/axe.ts";
import { personUsing, server } from "./test-support/chat-app.ts";

test.skip(process.platform === "win32", "The server is stopped by its process group.");

// The tests share one shop, so each starts from what the one before it left. Each has a new tab.
test.describe.configure({ mode: "serial" });
test.beforeAll(() => (test.setTimeout(900_000), server.start()));
test.afterAll(() => server.stop());

let errors;
test.beforeEach(async ({ page }) => {
  errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(server.url);
});
test.afterEach(() => expect(errors).toEqual([]));

const UNREACHABLE = "The server could not be reached.";

test("the statement comes first, and Enable says when the server is down", async ({ page }) => {
  const { button, log } = personUsing(page);
  await expect(page.getByText("Up to $100 in total per ticket")).toBeVisible();
  expect((await page.request.post(`${server.url}api/chat`, { data: {} })).status()).toBe(403);

  await page.route("**/api/settings", (route) => route.abort());
  await button("Enable agent").click();
  await expect(page.getByText(UNREACHABLE).first()).toBeVisible();
  await expect(page.getByText("out of date")).toHaveCount(0);

  await page.unrouteAll();
  await button("Enable agent").dblclick();
  await expect(log).toBeAttached();
});

test("an older card's approval runs once, and the conversation goes on", async ({ page }) => {
  const { say, button, reply } = personUsing(page);
  await say("Refund $80", "Refund $80 for order 1042");
  await say("Where is my order?", "You have had $0 back.");
  expect(await findAccessibilityFaults(page)).toEqual([]);
  await button(/^Approve/).dblclick();
  await expect(reply).toContainText(/Refund \$80 for order 1042.*That’s done\./);
  await expect(reply).toBeFocused();
  await page.reload();
  await say("Where is my order?", "You have had $80 back.");
});

test("after an approval whose reply is lost, a reload shows the receipt", async ({ page }) => {
  const { say, button, reply } = personUsing(page);
  await say("Refund $2", "Refund $2 for order 1042");
  const ran = new Promise((resolve) =>
    page.route("**/api/chat", (route) => route.fetch().then(resolve), { times: 1 }),
  );
  await button(/^Approve/).click();
  await ran;
  await page.reload();
  await expect(reply.locator("[data-slot=action-receipt]")).toContainText("Done");
  await say("Where is my order?", "You have had $82 back.");
});

test("an approval that finds the server stopped can be given again", async ({ page }) => {
  const { say, button, reply } = personUsing(page);
  await say("Refund $3", "Refund $3 for order 1042");
  await server.stop();
  await button(/^Approve/).click();
  await expect(reply).toContainText("could not confirm your answer");

  await server.start();
  await page.reload();
  await expect(reply).toContainText("could not confirm your answer");
  await expect(reply).not.toContainText("Running");
  await button(/^Approve/).click();
  await expect(reply).toContainText("That’s done.");
  await say("Where is my order?", "You have had $85 back.");
});

test("a decline runs nothing, and its note reaches the model", async ({ page }) => {
  const { say, button, reply } = personUsing(page);
  await say("Refund $15", "Refund $15 for order 1042");
  await button(/note/i).click();
  await reply.getByRole("textbox").fill("I want a new lamp instead");
  await button(/^Decline/).click();
  await expect(reply).toContainText("I have your note: “I want a new lamp instead”");
  await expect(reply).toContainText("Declined by Ada");
  await say("Where is my order?", "You have had $85 back.");
});

test("a call over the total, or a never call, asks nobody", async ({ page }) => {
  const { say, button } = personUsing(page);
  await say("Refund $1,000", /Refund \$1,000 for order 1042.*\$15 of \$100 left/);
  await say("Refund $1,00", "How much?");
  await say("Delete my account", "A rule forbids this.");
  await expect(button(/^Approve/)).toHaveCount(0);
});

test("undoing the older of two address changes keeps the newer one", async ({ page }) => {
  const { say, button, log } = personUsing(page);
  await say("Send it to 3 Mill Lane", "That’s done.");
  await say("Send it to 9 Dock Road", "That’s done.");
  await button(/^Undo/).first().click();
  await expect(log.getByText("Undone by Ada")).toHaveCount(1);
  await say("Where is my order?", "on its way to 9 Dock Road.");

  await page.route("**/api/undo", (route) => route.abort(), { times: 1 });
  await button(/^Undo/).click();
  await expect(log).toContainText(UNREACHABLE);
  await button(/^Undo/).click();
  await expect(log.getByText("Undone by Ada")).toHaveCount(2);
  await say("Where is my order?", "on its way to 12 Elm Street.");
});

test("a message that gets no reply can be sent again, and a new conversation is empty", async ({
  page,
}) => {
  const { button, log, reply } = personUsing(page);
  await page.route("**/api/chat", (route) => route.abort(), { times: 1 });
  await button("Where is my order?").click();
  await button("Try again").click();
  await expect(reply).toContainText("Your desk lamp");

  await button("New conversation").click();
  await expect(log).toBeEmpty();
  await page.reload();
  await expect(log).toBeEmpty();
});

test("an auto call whose reply is lost gets its receipt, and nothing to try again", async ({
  page,
}) => {
  const { say, button } = personUsing(page);
  await page.route("**/api/chat", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await say("Send it to 5 Quay Side", /5 Quay Side/);
  await expect(button("Try again")).toHaveCount(0);
  await page.reload();
  await button(/^Undo/).click();
  await say("Where is my order?", "on its way to 12 Elm Street.");
});

test("a person tightens a row, sees it enforced, and takes it back", async ({ page }) => {
  const { say, button, go, reply } = personUsing(page);
  async function choose(tier) {
    await go("Settings");
    await button("Change: Change a delivery address").click();
    await page.getByRole("radio", { name: tier }).check();
    await button("Save").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }

  await choose("Asks you first");
  await page.reload();
  await expect(page.getByText("Changed by you")).toBeVisible();
  expect(await findAccessibilityFaults(page)).toEqual([]);
  await page.goBack();
  await say("Send it to 3 Mill Lane", "Needs your approval");

  // The open request was made before this choice, and the choice still stops it.
  await choose("Never does");
  await go("Chat");
  await button(/^Approve/).click();
  await expect(reply).toContainText("You chose never to allow this.");
  await say("Where is my order?", "on its way to 12 Elm Street.");

  await choose("Does on its own");
  await expect(page.getByText("Changed by you")).toHaveCount(0);
  await go("Chat");
  await say("Send it to 3 Mill Lane", "That’s done.");
});

test("a new tool stops the chat until the person has reviewed it", async ({ page }) => {
  const { say, button, go, reply } = personUsing(page);
  await say("Where is my order?", "Your desk lamp");
  await page.request.post(`${server.url}api/demo`, { data: { isConnected: true } });
  await page.getByRole("textbox", { name: "Message" }).fill("Track it");
  await page.keyboard.press("Enter");
  await expect(page.getByText("This list is out of date")).toBeVisible();
  await expect(page.getByText("Text you a tracking link")).toHaveCount(0);

  await button("Refresh").click();
  const marked = page.getByRole("listitem").filter({ has: page.getByText("New", { exact: true }) });
  await expect(marked).toHaveText([/Text you a tracking link/]);
  await button("Agree and continue").click();
  await button("Try again").click();
  await expect(reply).toContainText(/Text you a tracking link.*That’s done\./);

  await go("Settings");
  await button("Remove it").click();
  await button("Refresh").click();
  await expect(page.getByText("Removed from the list")).toBeVisible();
});

test("the settings page costs an app at most 40 lines", () => {
  const files = ["chat-app/server/settings.ts", "chat-app/client/settings.tsx"];
  const lines = files.flatMap((file) => readFileSync(file, "utf8").trimEnd().split("\n"));
  expect(lines.length).toBeLessThanOrEqual(40);
});
