import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hash } from "../shared/project.ts";

const PACKAGES = join(import.meta.dirname, "../../node_modules");

export const FONT_PATH = /^@fontsource[\w-]*\/[\w-]+\/files\/[\w-]+\.woff2$/;

interface Font {
  bytes: Buffer;
  hash: string;
}

const read = new Map<string, Font>();
let installed: string[] | undefined;

export function readPackagedFont(path: string): Font | undefined {
  const file = join(PACKAGES, path);
  if (!read.has(path) && existsSync(file)) {
    const bytes = readFileSync(file);
    read.set(path, { bytes, hash: hash(bytes) });
  }
  return read.get(path);
}

/** Finds the installed package file that a built font is a copy of, so that it need not be stored. */
export function findPackagedFont(bytes: Buffer): string | undefined {
  installed ??= globSync("@fontsource*/*/files/*.woff2", { cwd: PACKAGES })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
  return installed.find(
    (path) =>
      statSync(join(PACKAGES, path)).size === bytes.length &&
      readPackagedFont(path)?.bytes.equals(bytes),
  );
}
