import { isRecord } from "../policy/core/collections.ts";
import type { Host } from "../policy/core/model.ts";
import { BUILT_INS } from "./built-ins.ts";
import { argument } from "./match/scope.ts";
import { mcpParts } from "../policy/core/qualified-name.ts";
import { SHELL_TOOLS } from "./tool-names.ts";

/** The input that a built-in tool's patterns are matched against, where a call must give one. */
const SUBJECTS = new Map([
  ...SHELL_TOOLS.map((tool) => [tool, "command"] as const),
  ...["Read", "Edit", "Write"].map((tool) => [tool, "file_path"] as const),
  ["NotebookEdit", "notebook_path"],
  ["WebFetch", "url"],
  ["Skill", "skill"],
]);

/** A warning for a call written by hand that would miss its rules, and so get a misleading tier. */
export function reviewCall(host: Host, tool: string, input: unknown): string[] {
  const [name = tool] = host.namesOf(tool);
  if (!mcpParts(name) && !BUILT_INS.has(name) && !host.tools.some((known) => known.name === name)) {
    return [
      `"${tool}" is not a known tool of Claude Code, so it was judged as any other tool. Give a name alone, such as Bash, and the rest as the input.`,
    ];
  }
  const key = SUBJECTS.get(name);
  if (!key || !isRecord(input) || Object.keys(input).length === 0) return [];
  const value = argument(input, key);
  if (value !== undefined && (key !== "url" || URL.canParse(value))) return [];
  const lacking = key === "url" ? 'a "url" that begins with its scheme' : `"${key}"`;
  return [`Patterns for ${name} are matched against ${lacking}, which the input does not have.`];
}
