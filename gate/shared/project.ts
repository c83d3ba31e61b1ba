import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";

/** 64 bits of SHA-256: enough to tell contents apart. It is not a defence against an attacker. */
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
