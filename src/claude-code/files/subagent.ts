import type { SourceFile } from "../../policy/core/document.ts";
import { at, InputError } from "../../policy/core/input-error.ts";
import { parseEntry } from "../entry.ts";
import { modeNamed, MODES, type Mode } from "../setup.ts";
import { fieldNamed, wordOf, type Field } from "./frontmatter.ts";
import { misspelt, readToolList, type ToolList } from "./skill.ts";

export interface Subagent {
  file: string;
  /** The only tools that it has. They are not pre-approved. Absent, it has them all. */
  tools: ToolList | undefined;
  disallowed: ToolList | undefined;
  mode: Mode | undefined;
  warnings: string[];
}

/** The host gives these to a subagent with a memory, whatever its list says. */
const MEMORY_TOOLS = ["Read", "Write", "Edit"];

export async function readSubagent(file: SourceFile, fields: readonly Field[]): Promise<Subagent> {
  for (const key of ["name", "description"]) {
    if (fields.some((field) => field.key === key && field.source.trim() !== "")) continue;
    throw new InputError(`The subagent has no ${key}, so Claude Code skips it. Add one.`, {
      file: file.name,
      line: 1,
    });
  }
  const warnings = [
    ...misspelt(fields, /^(allow(ed)?[-_]?)?tools?$/i, "tools"),
    ...misspelt(fields, /^disallowed[-_]?tools$/i, "disallowedTools"),
  ];

  let tools = await readToolList(fields, "tools");
  if (tools?.entries.length === 0) {
    warnings.push(
      at(
        tools.origin,
        "Claude Code may treat an empty tools list as no list, so the subagent is assumed to have every tool. Name its tools.",
      ),
    );
    tools = undefined;
  }

  const memory = fields.find(({ key }) => key === "memory");
  if (tools && memory && /^(user|project|local)$/.test(wordOf(memory) ?? "")) {
    const { entries } = tools;
    const added = MEMORY_TOOLS.filter((name) => !entries.some(({ tool }) => tool === name));
    tools = { ...tools, entries: [...entries, ...added.map(parseEntry)] };
    if (added.length > 0) {
      const message = `memory also gives the subagent ${new Intl.ListFormat("en-GB").format(added)}, which its tools leave out. Remove memory to limit it to its list.`;
      warnings.push(at(memory.origin, message));
    }
  }

  const field = fieldNamed(fields, "permissionMode");
  const name = modeNamed(wordOf(field));
  if (field && !name) {
    warnings.push(
      at(field.origin, `permissionMode is not one of ${MODES.join(", ")}, so it has no effect.`),
    );
  }
  return {
    file: file.name,
    tools,
    disallowed: await readToolList(fields, "disallowedTools"),
    mode: field &&
      name && { name, rule: { name: `permissionMode: ${name}`, origin: field.origin } },
    warnings,
  };
}

/** A parent's mode wins if it runs calls without asking, as a parent with no mode may. */
export function subagentMode(own: Mode | undefined, parent: Mode): Mode {
  if (!own || ["bypassPermissions", "acceptEdits", "auto"].includes(parent.name)) return parent;
  return parent.name === "unset" && own.name !== "bypassPermissions" ? parent : own;
}
