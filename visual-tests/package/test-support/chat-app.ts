import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { inApps } from "./apps.ts";

/** The chat app's server. The first start is `npm run chat`, and later ones keep its port and data. */
export const server = {
  url: undefined,
  /** Ends the server with no warning. */
  stop: async () => {},
  async start() {
    const [port, command, ...args] = server.url
      ? [new URL(server.url).port, process.execPath, "chat-app/server/main.ts"]
      : ["0", "npm", "run", "chat"];
    const env = { ...process.env, PORT: port, CHAT_DATA: inApps("chat-data") };
    const child = spawn(command, args, {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const closed = once(child, "close");
    server.stop = async () => {
      server.stop = async () => {};
      if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
      await closed;
    };
    for await (const line of createInterface({ input: child.stdout })) {
      const [url] = /http:\S+/.exec(line) ?? [];
      if (url) return void ((server.url = url), child.stdout.resume());
    }
    throw new Error(`${command} ended before it served the app.`);
  },
};

/** What a person does in the app. */
export function personUsing(page) {
  const log = page.getByRole("log");
  const reply = page.locator(".assistant").last();
  return {
    log,
    reply,
    button: (name) => page.getByRole("button", { name }),
    go: (name) => page.getByRole("link", { name }).click(),
    async say(text, answer) {
      await expect(log).toHaveAttribute("aria-busy", "false");
      const replies = await page.locator(".assistant").count();
      await page.getByRole("textbox", { name: "Message" }).fill(text);
      await page.keyboard.press("Enter");
      await expect(page.locator(".assistant").nth(replies)).toContainText(answer);
      await expect(log).toHaveAttribute("aria-busy", "false");
    },
  };
}
