import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Source } from "../../sources/watched.ts";
import { serveReview } from "./server.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

export async function serveUntilStopped(source: Source, signal: AbortSignal): Promise<void> {
  const review = await serveReview(source);
  console.log(`Open ${review.url}\nIt updates as files change. Ctrl+C stops it.`);
  if (process.stdout.isTTY) {
    // If there is no program to open it, the user has the address above.
    spawn(OPENERS[process.platform] ?? "xdg-open", [review.url], {
      stdio: "ignore",
      detached: true,
    })
      .on("error", () => {})
      .unref();
  }
  if (!signal.aborted) await once(signal, "abort");
  await review.close();
}
