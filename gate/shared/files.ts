import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hash } from "./project.ts";

/** The files among these paths, by name, in one order on every system. */
export function readFiles(folder: string, paths: string[]): Map<string, Buffer> {
  const names = paths.map((path) => path.replaceAll("\\", "/")).sort();
  return new Map(
    names
      .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
}

export function hashFiles(folder: string, paths: string[]): string {
  return hash(...[...readFiles(folder, paths)].flat());
}

export function hashFolder(folder: string): string {
  return hashFiles(folder, globSync("**/*", { cwd: folder }));
}

/** Globs for all that the site's shots are built from. */
export const SOURCES = [
  "{components,content,public,src}/**",
  "*.config.{mjs,ts}",
  "visual-tests/site-shots.yml",
];

export function listSources(globs: string[] = SOURCES): string[] {
  return globSync(globs, { exclude: ["**/*.test.*"] });
}
