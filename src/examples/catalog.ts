import { globSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { splitHeader, type Header } from "./header.ts";

export interface Example extends Header {
  pattern: string;
  name: string;
  title: string;
  /** The source file, from the project's root. */
  file: string;
  /** The example's own page, from the site's root, with no leading slash. */
  path: string;
  /** The file without its header: what readers see and copy. */
  code: string;
}

export const EXAMPLE_GLOB = "components/*/examples/*.tsx";

/** The one list behind the docs, the stories and the gate. */
export function listExamples(): Example[] {
  return readExamples(EXAMPLE_GLOB);
}

function readExamples(glob: string): Example[] {
  return globSync(glob)
    .map((file) => readExample(file.replaceAll("\\", "/")))
    .sort(
      (a, b) =>
        a.pattern.localeCompare(b.pattern) || a.order - b.order || a.name.localeCompare(b.name),
    );
}

function readExample(file: string): Example {
  const pattern = basename(dirname(dirname(file)));
  const name = basename(file, ".tsx");
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) {
    throw new Error(`${file}: an example's name becomes its URL, so write it like long-list.tsx.`);
  }
  const { header, code } = splitHeader(file, readFileSync(file, "utf8"));
  const title = header.title ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
  return { ...header, pattern, name, title, file, path: `examples/${pattern}/${name}/`, code };
}

/** A pattern's examples, in the order of its page. */
export function examplesOf(pattern: string): Example[] {
  const examples = readExamples(EXAMPLE_GLOB.replace("*", pattern));
  if (examples.length > 0) return examples;
  throw new Error(`Expected examples in components/${pattern}/examples/, and found none.`);
}

/** The example with an id such as `capability-statement/ready`. */
export function findExample(id: string): Example {
  const [pattern = "", name] = id.split("/");
  const examples = examplesOf(pattern);
  const example = examples.find((candidate) => candidate.name === name);
  if (example) return example;
  throw new Error(`There is no example ${id}. Found ${examples.map((e) => e.name).join(", ")}.`);
}
