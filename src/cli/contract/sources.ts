import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import type { ContractSources } from "../../policy/contract/build.ts";
import { parseCases } from "../../policy/contract/case-rows.ts";
import { outline, type Outline } from "../../policy/contract/outline.ts";
import type { Document, SourceFile } from "../../policy/core/document.ts";
import type { Tool } from "../../policy/core/model.ts";
import { readAgent } from "../../policy/index.ts";
import { readSource } from "../files.ts";

const SOURCE = /^(?!capability-contract\.).+\.(json|ya?ml|md)$/i;
const MARKDOWN = /\.(md|markdown)$/i;

/** A path as the contract writes it: from its own folder, and the same on every system. */
export function nameIn(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/") || ".";
}

const statOf = (path: string) => (existsSync(path) ? statSync(path) : undefined);

function filesUnder(folder: string): string[] {
  if (!statOf(folder)?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : SOURCE.test(entry.name) ? [path] : [];
    });
}

/** A skill's folder stands for its SKILL.md, and any other for the sources under it. */
function expand(path: string): string[] {
  if (!statOf(path)?.isDirectory()) return [path];
  const skill = join(path, "SKILL.md");
  return existsSync(skill) ? [skill] : filesUnder(path);
}

/** The Markdown in a skill's references folder, and whatever else of its own that it links to. */
function referencesOf(skill: string, { links }: Outline): string[] {
  if (basename(skill).toLowerCase() !== "skill.md") return [];
  const home = dirname(skill);
  const linked = links
    .map((link) => resolve(home, link.replace(/[#?].*/s, "")))
    .filter((path) => path.startsWith(home + sep) && statOf(path)?.isFile());
  return [...filesUnder(join(home, "references")), ...linked].filter(
    (path) => MARKDOWN.test(path) && SOURCE.test(basename(path)),
  );
}

/** Reads a contract's sources, which are named from its folder. */
export async function readSources(
  folder: string,
  names: readonly string[],
  tools: readonly Tool[] | undefined,
): Promise<Pick<ContractSources, "agent" | "outlines" | "cases">> {
  const agentFiles: SourceFile[] = [];
  const outlines: Outline[] = [];
  const cases: Document[] = [];

  const given = new Set(names.flatMap((name) => expand(resolve(folder, name))));
  const paths = new Set(given);
  for (const path of paths) {
    const file = await readSource(path, nameIn(folder, path));
    if (MARKDOWN.test(path)) {
      const headings = outline(file);
      outlines.push(headings);
      if (headings.hasRules && given.has(path)) agentFiles.push(file);
      for (const reference of referencesOf(path, headings)) paths.add(reference);
      continue;
    }
    const document = await parseCases(file);
    if (document) cases.push(document);
    else agentFiles.push(file);
  }
  // The real working and home folders are left out, so that every machine writes one contract.
  return { agent: await readAgent(agentFiles, { tools }), outlines, cases };
}
