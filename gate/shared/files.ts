import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { hash } from "./project.ts";

/** The files that match, with forward slashes and in the same order on every system. */
export function listFiles(
  folder: string,
  globs: string | string[],
  ignore: string[] = [],
): string[] {
  return globSync(globs, { cwd: folder, ignore, expandDirectories: false }).sort();
}

/** Reads the paths that are files, in the same order on every system. */
export function readFiles(folder: string, paths: string[]): Map<string, Buffer> {
  return new Map(
    paths
      .toSorted()
      // On Node 20, `statSync` throws for a path through a file even with `throwIfNoEntry: false`.
      .filter((name) => existsSync(join(folder, name)) && statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
}

export function hashFiles(folder: string, paths: string[]): string {
  return hash(...paths.toSorted().map((path) => hash(...[...readFiles(folder, [path])].flat())));
}

export function hashFolder(folder: string): string {
  return hashFiles(folder, listFiles(folder, "**/*"));
}

export function writeFile(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** Reads a file of the cache. One that is missing, or was cut short, gives `undefined`. */
export function readCached<Value>(file: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}
