import type { SourceFile } from "../../policy/core/document.ts";
import { at } from "../../policy/core/input-error.ts";
import type { Origin } from "../../policy/core/model.ts";
import { parseEntry, type Entry } from "../entry.ts";
import { fieldNamed, toolListOf, wordOf, type Field } from "./frontmatter.ts";

/** A list of tools in frontmatter. */
export interface ToolList {
  entries: Entry[];
  origin: Origin;
}

export interface Skill {
  name: string;
  file: string;
  /** Pre-approved by the host, and the only tools that the shield lets through. */
  allowed: ToolList | undefined;
  disallowed: ToolList | undefined;
  warnings: string[];
}

/** `folders` holds the values of `${CLAUDE_PROJECT_DIR}` and its like, where they are known. */
export async function readSkill(
  file: SourceFile,
  fields: readonly Field[],
  folders: Readonly<Record<string, string | undefined>> = {},
): Promise<Skill> {
  const allowed = await readToolList(fields, "allowed-tools");
  const substituted = (entry: Entry): Entry => ({
    ...entry,
    shown: entry.pattern,
    pattern: entry.pattern.replace(/\$\{(CLAUDE_\w+_(?:DIR|ROOT))\}/g, (variable, name: string) => {
      const folder = folders[name];
      if (folder === undefined) return variable;
      return entry.kind === "path" ? `/${folder}` : folder;
    }),
  });
  return {
    name: wordOf(fields.find(({ key }) => key === "name")) ?? nameFromPath(file.name),
    file: file.name,
    allowed: allowed && { ...allowed, entries: allowed.entries.map(substituted) },
    disallowed: await readToolList(fields, "disallowed-tools"),
    warnings: [
      ...misspelt(fields, /^(allow(ed)?[-_]?)?tools?$/i, "allowed-tools"),
      ...misspelt(fields, /^disallowed[-_]?tools$/i, "disallowed-tools"),
    ],
  };
}

export async function readToolList(
  fields: readonly Field[],
  key: string,
): Promise<ToolList | undefined> {
  const field = fieldNamed(fields, key);
  const texts = field && (await toolListOf(field));
  return texts && { entries: texts.flatMap(entriesOf), origin: field.origin };
}

/** People write `Bash(git add:*, git commit:*)` for two patterns. */
function entriesOf(text: string): Entry[] {
  const entry = parseEntry(text);
  const patterns = entry.pattern.split(/(?<=\*), */);
  if (entry.kind !== "command" || patterns.length === 1) return [entry];
  return patterns.map((pattern) => ({ ...entry, pattern, isUndocumented: true }));
}

/** A warning for each key that was surely meant as `key`, and that the host does not read. */
export function misspelt(fields: readonly Field[], lookalike: RegExp, key: string): string[] {
  return fields
    .filter((field) => field.key !== key && lookalike.test(field.key))
    .map((field) =>
      at(
        field.origin,
        `Claude Code ignores ${field.key} here, so it has no effect. Rename it to ${key}.`,
      ),
    );
}

function nameFromPath(path: string): string {
  const [file = "", folder] = path.split(/[\\/]/).reverse();
  return /^skill\.md$/i.test(file) && folder ? folder : file.replace(/\.md$/i, "");
}
