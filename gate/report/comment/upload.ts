// What a pull request's run uploaded. Its code wrote these files, so they may contain anything.
import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PICTURED_CAUSES } from "../summary.ts";
import { isPlainPng } from "./png.ts";

const LARGEST_FILE = 1_000_000;

export interface Crop {
  cause: number;
  side: string;
  name: string;
  bytes: Buffer;
}

function readPlainFile(file: string): Buffer | undefined {
  try {
    const stats = lstatSync(file);
    return stats.isFile() && stats.size <= LARGEST_FILE ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The summary, made inert: a word joiner keeps it from mentioning anyone, and from holding a
 * picture, a disguised link or any HTML but the markers for crops.
 */
export function readSummary(folder: string): string | undefined {
  const bytes = readPlainFile(join(folder, "summary.md"));
  const active = /@|<(?!!-- crops \d -->)|\](?=[(:[])/g;
  return bytes && new TextDecoder().decode(bytes).replace(active, "$&\u2060");
}

/** The crops that are pictures, each named by its content. */
export function readCrops(folder: string): Crop[] {
  return Array.from({ length: PICTURED_CAUSES }, (_, index) => index + 1).flatMap((cause) =>
    ["before", "after"].flatMap((side) => {
      const bytes = readPlainFile(join(folder, "review-files", `cause-${cause}-${side}.png`));
      if (!bytes || !isPlainPng(bytes)) return [];
      const name = `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.png`;
      return { cause, side, name, bytes };
    }),
  );
}
