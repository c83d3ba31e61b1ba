// What a pull request's run uploaded. Its code wrote these files, so they may hold anything.
import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isPlainPng } from "./png.js";

const LARGEST_FILE = 1_000_000;
const PICTURED_CAUSES = 5;

/** @typedef {{ cause: number, side: string, name: string, bytes: Buffer }} Crop */

/** @type {(file: string) => Buffer | undefined} */
const readPlainFile = (file) => {
  try {
    const stats = lstatSync(file);
    return stats.isFile() && stats.size <= LARGEST_FILE ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
};

/**
 * The summary, made inert: a word joiner keeps it from mentioning anyone, and from holding a
 * picture, a disguised link or any HTML but the markers for crops.
 * @type {(folder: string) => string | undefined}
 */
export const readSummary = (folder) => {
  const bytes = readPlainFile(join(folder, "summary.md"));
  const active = /@|<(?!!-- crops \d -->)|\](?=[(:[])/g;
  return bytes && new TextDecoder().decode(bytes).replace(active, "$&\u2060");
};

/**
 * The crops that are pictures, each named by its content.
 * @type {(folder: string) => Crop[]}
 */
export const readCrops = (folder) =>
  Array.from({ length: PICTURED_CAUSES }, (_, index) => index + 1).flatMap((cause) =>
    ["before", "after"].flatMap((side) => {
      const bytes = readPlainFile(join(folder, "review-files", `cause-${cause}-${side}.png`));
      if (!bytes || !isPlainPng(bytes)) return [];
      const name = `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.png`;
      return { cause, side, name, bytes };
    }),
  );
