import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";

const STAMPS = ".cache/built-from";
const NOT_SOURCE = /(^|\/)(node_modules|lib|dist|examples|fixtures|test-support)$|\.(test|spec)\./;

/** @type {(path: string) => string[]} */
const sourceFilesIn = (path) => {
  if (NOT_SOURCE.test(path) || !existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((entry) => sourceFilesIn(`${path}/${entry}`));
};

/** What `upfront-ui` is made from. */
export const UI_SOURCES = [
  ...["components", "scripts/package", "skills", "package.json", "package-lock.json"],
  ...["claude-code", "cli", "elements", "policy", "stores"].map((folder) => `src/${folder}`),
];

/**
 * Runs `make`, unless `output` exists and was made from the same sources.
 * @type {(sources: string[], output: string, make: () => unknown) => Promise<void>}
 */
export const unlessUnchanged = async (sources, output, make) => {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(sourceFilesIn)) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  const digest = hash.digest("hex");
  const stamp = `${STAMPS}/${basename(output)}`;
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  // Removed first, so that a build that is interrupted runs again.
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
};
