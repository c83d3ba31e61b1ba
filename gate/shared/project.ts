import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";

/** Where the gate reads and writes, from the root of the project that it runs in. */
export const folders = {
  site: "dist",
  baselines: "visual-tests/baselines",
  cache: ".cache/gate",
  shots: ".cache/gate/shots",
  playwrightReport: "playwright-report/gate",
  shards: "playwright-report/shards",
  review: "visual-review",
};

/** 64 bits of SHA-256: these tell contents apart, and guard against no attacker. */
export function hash(...parts: (string | Buffer)[]): string {
  const digest = createHash("sha256");
  for (const part of parts) digest.update(part);
  return digest.digest("hex").slice(0, 16);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function messageOf(error: unknown): string {
  return stripVTControlCharacters(error instanceof Error ? error.message : String(error));
}

/** Returns a function that prints one numbered line for each finished piece of work. */
export function progress(total: number): (line: string) => void {
  let done = 0;
  return (line) =>
    console.log(`[${String(++done).padStart(String(total).length)}/${total}] ${line}`);
}
