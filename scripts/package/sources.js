import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

/**
 * The patterns that exist: each folder of components/ that has an index, but for the shared parts.
 * @type {() => string[]}
 */
export const listPatterns = () =>
  readdirSync("components")
    .filter((folder) => folder !== "shared" && existsSync(`components/${folder}/index.ts`))
    .sort();

/** @type {(path: string) => string} */
export const fromRoot = (path) => path.replace(`${process.cwd().replaceAll("\\", "/")}/`, "");

/**
 * The file that a relative import leads to. Both paths start at the project's root.
 * @type {(importer: string, specifier: string) => string}
 */
export const resolveImport = (importer, specifier) => {
  const stem = posix.join(posix.dirname(importer), specifier).replace(/\.tsx?$/, "");
  const file = [`${stem}.ts`, `${stem}.tsx`, `${stem}/index.ts`].find(existsSync);
  if (file) return file;
  throw new Error(`${importer} imports ${specifier}, which is not a TypeScript file.`);
};

/**
 * Everything that the entries import, each file after those it needs.
 * @type {(...entries: string[]) => { files: string[], packages: string[] }}
 */
export const importsOf = (...entries) => {
  const seen = new Set();
  /** @type {string[]} */
  const files = [];
  /** @type {Set<string>} */
  const packages = new Set();

  /** @type {(file: string) => void} */
  const visit = (file) => {
    if (seen.has(file)) return;
    seen.add(file);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      if (fileName.startsWith(".")) visit(resolveImport(file, fileName));
      else packages.add(fileName.split("/", fileName.startsWith("@") ? 2 : 1).join("/"));
    }
    files.push(file);
  };
  entries.forEach(visit);
  return { files, packages: [...packages].sort() };
};
