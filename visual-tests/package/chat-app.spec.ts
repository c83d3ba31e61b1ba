import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { inApps } from "./test-support/apps.ts";

test.skip(process.platform === "win32", "The server is killed by its process group.");

let kill;
test.afterEach(() => kill?.());

/** Starts the app, and gives its address. `kill` then ends it with no warning. */
async function start(port, command, ...args) {
  const env = { ...process.env, PORT: port, CHAT_DATA: inApps("chat-data") };
  const child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  kill = async () => {
    kill = undefined;
    if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    await closed;
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return (child.stdout.resume(), url);
  }
  throw new Error(`${command} ended before it served the app.`);
}

test("the chat app, from its statement to an undo, across a restart", async ({ page }) => {
  test.setTimeout(900_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const url = await start("0", "npm", "run", "chat");
  const button = (name) => page.getByRole("button", { name });
  const reply = page.locator(".assistant").last();
  async function say(text, answer) {
    // Nothing is sent while a reply is still coming in.
    await expect(page.getByRole("log")).toHaveAttribute("aria-busy", "false");
    await page.getByRole("textbox", { name: "Message" }).fill(text);
    await page.keyboard.press("Enter");
    await expect(reply).toContainText(answer);
  }

  await test.step("the statement comes first", async () => {
    await page.goto(url);
    await expect(page.getByText("Up to $100 in total per ticket")).toBeVisible();
    expect((await page.request.post(`${url}api/chat`, { data: {} })).status()).toBe(403);
    await button("Enable agent").click();
  });

  await test.step("an automatic call leaves a receipt", async () => {
    await say("Send it to 3 Mill Lane", "That’s done.");
    await expect(reply).toContainText("Send order 1042 to 3 Mill Lane");
  });

  await test.step("an approval outlives the server, and runs once", async () => {
    await say("Refund $80", "Refund $80 for order 1042");
    await kill();
    await start(new URL(url).port, process.execPath, "chat-app/server/main.ts");
    await page.reload();
    const answer = page.waitForRequest("**/api/chat");
    await button(/^Approve/).click();
    await expect(reply).toContainText("That’s done.");

    const again = await page.request.post(`${url}api/chat`, {
      data: (await answer).postDataJSON(),
    });
    expect(await again.text()).not.toContain("tool-output-available");
  });

  await test.step("a decline runs nothing", async () => {
    await say("Refund $15", "Refund $15 for order 1042");
    await button(/^Decline/).click();
    await expect(reply).toContainText("I have left it as it is.");
    await expect(reply).toContainText("Declined by Ada");
  });

  await test.step("a call past the total, or a never call, is put to nobody", async () => {
    await say("Refund $60", /\$20.* left/);
    await say("Delete my account", "A rule forbids this.");
    await expect(button(/^Approve/)).toHaveCount(0);
  });

  await test.step("an undo puts the shop's data back", async () => {
    await say("Where is my order?", "3 Mill Lane. You have had $80 back.");
    await button(/^Undo/).click();
    await expect(page.locator(".assistant").first()).toContainText("Undone");
    await say("Where is my order?", "12 Elm Street. You have had $80 back.");
  });
  expect(errors).toEqual([]);
});
