import { wildcard } from "../../policy/core/engine/wildcard.ts";
import type { Entry } from "../entry.ts";
import { splitCommandLine, type Part } from "../match/command-line.ts";
import { allowParts, programOf, setsOnlyHarmlessVariables } from "../match/commands.ts";
import { isInside, resolvePath, type Places } from "../match/paths.ts";
import { argument, compileScope, subjectOf } from "../match/scope.ts";
import { currentName, EDIT_TOOLS, familyOf, READ_TOOLS, SHELL_TOOLS } from "../tool-names.ts";

/** Why a call is outside a skill's list. */
export interface Breach {
  /** A plain sentence that does not quote the call. */
  reason: string;
  /** The command, path, host or name at problem. */
  detail?: string;
  /** The narrowest entries that would let the call through, where there are any. */
  remedy: string[];
}

/** The entries that say anything about a tool. A bare name lists that tool and no other. */
export function entriesFor(list: readonly Entry[], tool: string): Entry[] {
  return list.filter((entry) =>
    entry.kind && entry.kind !== "param"
      ? familyOf(entry.tool).includes(tool)
      : wildcard(entry.tool)(tool),
  );
}

/** Checks a call against a skill's `allowed-tools`. A call that is within the list gives nothing. */
export function findBreach(
  list: readonly Entry[],
  call: { tool: string; input: unknown },
  places: Places,
): Breach | undefined {
  const tool = currentName(call.tool);
  const entries = entriesFor(list, tool);
  const fits = (entry: Entry, subject: string | undefined): boolean =>
    subject !== undefined && compileScope(entry, places).fits(subject);
  const fitsParam = (entry: Entry): boolean =>
    // Matched whole, a command would carry any other after it.
    entry.param !== "command" && fits(entry, argument(call.input, entry.param ?? ""));
  if (entries.some((entry) => !entry.kind || (entry.kind === "param" && fitsParam(entry)))) {
    return undefined;
  }

  const scoped = entries.filter((entry) => entry.kind !== "param");
  const unlisted = entries.length === 0 && { reason: "The skill does not list this tool." };
  if (SHELL_TOOLS.includes(tool)) {
    const command = argument(call.input, "command") ?? "";
    const breach = commandBreach(list, scoped, { tool, command }, places);
    return breach && { ...breach, ...unlisted };
  }
  const subject = subjectOf(tool, call.input, places);
  if (scoped.some((entry) => fits(entry, subject))) return undefined;
  const pattern = patternFor(tool, subject, places);
  return {
    reason: "The skill lists this tool only for other uses.",
    ...(pattern && { detail: subject }),
    remedy: [pattern ? `${ruleNameFor(tool)}(${pattern})` : tool],
    ...unlisted,
  };
}

function commandBreach(
  list: readonly Entry[],
  entries: readonly Entry[],
  { tool, command }: { tool: string; command: string },
  places: Places,
): Breach | undefined {
  if (command.trim() === "")
    return { reason: "The skill lists only certain commands.", remedy: [] };
  if (entries.some(({ pattern }) => pattern === command.trim())) return undefined;
  const line = splitCommandLine(command, tool);
  const { byPart, writes } = allowParts(entries, line);
  const outside = line.parts.filter((part, at) => !byPart[at] && !isOnlyRedirect(part));
  if (outside[0]) {
    return {
      reason: "Every command in the line must be listed, and one is not.",
      detail: outside[0].text,
      remedy: [...new Set(outside.map((part) => `${tool}(${commandPatternFor(part)})`))],
    };
  }
  if (!line.isReadable || line.parts.length === 0) {
    const reason = "It is unclear which commands the line would run. Write it more simply.";
    return { reason, detail: command, remedy: [] };
  }

  const writers = [...entriesFor(list, "Write"), ...entriesFor(list, "Edit")];
  if (writers.some((entry) => !entry.kind)) return undefined;
  for (const { path, isCertain } of writes) {
    const call = { tool: "Write", input: { file_path: path } };
    const breach = isCertain ? findBreach(list, call, places) : { remedy: [] };
    const reason = "The line redirects into a file that the skill may not write.";
    if (breach) return { reason, detail: path, remedy: breach.remedy };
  }
  return undefined;
}

function isOnlyRedirect({ words, assignments }: Part): boolean {
  return words.length === 0 && assignments.length === 0;
}

/** The host reads a path only on Read and Edit, which stand for their whole families. */
function ruleNameFor(tool: string): string {
  return READ_TOOLS.includes(tool) ? "Read" : EDIT_TOOLS.includes(tool) ? "Edit" : tool;
}

/** The words that say what a command does. Those of `gh pr` or `npm run` alone say too little. */
const SUBCOMMAND =
  /^(gh [a-z-]+|(npm|pnpm|yarn) run|docker compose|git|npm|pnpm|yarn|cargo|go|docker|kubectl) (?!(run|exec|dlx|compose)( |$))[a-z][\w:-]*(?= |$)/;

/** A subcommand with any arguments, such as `git push *`; any other command exactly. */
function commandPatternFor(part: Part): string {
  const [subcommand] = SUBCOMMAND.exec(programOf(part).join(" ")) ?? [];
  return subcommand && setsOnlyHarmlessVariables(part)
    ? `${subcommand} *`
    : [...part.assignments, ...part.words].join(" ");
}

function patternFor(tool: string, subject: string | undefined, places: Places): string | undefined {
  if (subject === undefined) return undefined;
  if (tool === "WebFetch") return `domain:${subject}`;
  if (tool === "Agent" || tool === "Skill") return subject;
  if (![...READ_TOOLS, ...EDIT_TOOLS].includes(tool)) return undefined;
  const cwd = resolvePath(".", places);
  const pattern =
    isInside(subject, cwd) && cwd !== "/" ? `.${subject.slice(cwd.length)}` : `/${subject}`;
  return pattern === "." ? "./**" : pattern.replace(/[*?[\\]/g, "\\$&");
}
