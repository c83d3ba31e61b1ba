import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Engine } from "../../shared/engines.ts";
import { AstroBuilder } from "./builder.ts";
import { serveReview } from "./server.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

export async function serveUntilStopped(filters: string[], engines: Engine[]): Promise<void> {
  const review = await serveReview(filters, new AstroBuilder(), engines);
  console.log(`Open ${review.url}\nIt follows the source as you save. Ctrl+C stops it.`);
  if (process.stdout.isTTY) {
    // Where nothing opens it, the address above will do.
    spawn(OPENERS[process.platform] ?? "xdg-open", [review.url], {
      stdio: "ignore",
      detached: true,
    })
      .on("error", () => {})
      .unref();
  }
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  await review.close();
}
