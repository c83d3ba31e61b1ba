import { wildcard } from "../../policy/core/engine/wildcard.ts";
import { resolvePath } from "../match/paths.ts";
import { argument, subjectOf } from "../match/scope.ts";
import type { Setup } from "../setup.ts";
import { findBreach } from "../shield/verdict.ts";
import { EDIT_TOOLS, READ_TOOLS, SHELL_TOOLS } from "../tool-names.ts";
import { judgeCommand } from "./command.ts";
import { byRule, judgeSubjects, worst, type HostVerdict } from "./verdict.ts";

/** What Claude Code, with the shield if it is on, does with one call. */
export function judgeCall(setup: Setup, tool: string, input: unknown): HostVerdict {
  const missing = missingFromSubagent(setup, tool);
  if (missing) return missing;
  const { shield, places } = setup;
  const breach = shield && findBreach(shield.entries, { tool, input }, places);
  if (breach) return blockedByShield(setup, breach.reason);

  const params = setup.rules.params(tool).filter(({ param = "", scope }) => {
    const value = argument(input, param);
    return value !== undefined && scope?.fits(value);
  });
  return worst(
    judgeInput(setup, tool, input),
    params.map((rule) => byRule(setup, rule)),
  );
}

function judgeInput(setup: Setup, tool: string, input: unknown): HostVerdict {
  if (SHELL_TOOLS.includes(tool))
    return judgeCommand(setup, tool, argument(input, "command") ?? "");
  const subject = subjectOf(tool, input, setup.places);
  if (subject !== undefined) return judgeSubjects(setup, tool, [subject]);
  // Asked about a file tool with no file, answer for the working folder as a whole.
  const isFileTool = READ_TOOLS.includes(tool) || EDIT_TOOLS.includes(tool);
  return judgeSubjects(setup, tool, isFileTool ? [resolvePath(".", setup.places)] : []);
}

export function missingFromSubagent({ subagent }: Setup, tool: string): HostVerdict | undefined {
  if (subagent && tool === "AskUserQuestion") {
    return { tier: "never", reason: "Claude Code gives no subagent this tool." };
  }
  const list = subagent?.tools;
  if (!list || list.entries.some((entry) => wildcard(entry.tool)(tool))) return undefined;
  const rule = { name: "tools", origin: list.origin };
  return { tier: "never", reason: "The subagent's tools do not include it.", rule };
}

export function blockedByShield({ shield }: Setup, why: string): HostVerdict {
  const rule = { name: "allowed-tools", ...(shield && { origin: shield.origin }) };
  return { tier: "never", reason: `The shield blocks it. ${why}`, rule };
}
