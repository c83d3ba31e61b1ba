import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { SECOND_RENDERER } from "../../gate/test-support/second-renderer.ts";

test("an example that is built alone matches the whole site's baselines, and Ctrl+C ends the command", async () => {
  const args = ["gate/cli/main.ts", "review", "--serve", "capability-statement/ready"];
  // Under another renderer every tab replays, and so has a server of its own to close.
  const env = { ...process.env, CHROME_FLAGS: SECOND_RENDERER };
  const command = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void command.kill("SIGKILL"));
  const [url] = /http\S+/.exec(await once(command.stdout, "data"));

  const { live, entries, unchanged } = await vi.waitUntil(
    async () => {
      const state = await (await fetch(`${url}review`)).json();
      return !state.live.activity && state;
    },
    { timeout: 150_000, interval: 200 },
  );
  expect([live.error, entries]).toEqual([undefined, []]);
  expect(unchanged).toContain("capability-statement/ready/360-dark");

  command.kill("SIGINT");
  await expect.poll(() => command.exitCode, { timeout: 20_000 }).toBe(0);
}, 180_000);
