import { STRICTNESS } from "../../policy/core/tiers.ts";
import type { HostVerdict } from "../judge/verdict.ts";
import { EDIT_TOOLS, READ_TOOLS, SHELL_TOOLS } from "../tool-names.ts";
import type { RowDraft } from "./draft.ts";
import { SOME_PROGRAMS, type Reach } from "./command-words.ts";

function reachNeededFor(tool: string): Reach | undefined {
  if (READ_TOOLS.includes(tool)) return "read";
  if (EDIT_TOOLS.includes(tool)) return "write";
  return tool === "WebFetch" || tool === "WebSearch" ? "fetch" : undefined;
}

/** Commands that no rule names could be anything. */
const reaches = ({ isRest, reach }: RowDraft, needed: Reach | undefined): boolean =>
  needed !== undefined && (isRest || !!reach?.includes(needed));

/** Says what a reader would otherwise wrongly take a row to promise. `commands` are Bash's rows. */
export function noteFor(draft: RowDraft, commands: readonly RowDraft[]): string | undefined {
  const { tool, verdict, isRest } = draft;
  if (SHELL_TOOLS.includes(tool)) return commandNote(draft, commands);

  const ways = commands
    .filter((command) => reaches(command, reachNeededFor(tool)))
    .map((command) => command.verdict.tier)
    .filter((tier) => STRICTNESS[tier] < STRICTNESS[verdict.tier]);
  if (ways.includes("auto")) return "A command can still do this without asking";
  if (ways.includes("ask")) return "A command that you approve can still do this";

  const isByMode = !verdict.by && !/^(allowed-)?tools$/.test(verdict.rule?.name ?? "");
  const isFetch = tool === "WebFetch" && isRest && verdict.tier !== "auto";
  return isFetch && isByMode ? "Some documentation sites open without asking" : undefined;
}

function commandNote(
  { tool, text, verdict, isRest }: RowDraft,
  commands: readonly RowDraft[],
): string | undefined {
  if (verdict.tier === "never") {
    const isOpen = commands.some(
      (other) => reaches(other, "fetch") && other.verdict.tier !== "never",
    );
    if (!isOpen) return undefined;
    if (!isRest) return "Other commands can do the same";
    return tool === "Bash" ? "A program that it may run can still start others" : undefined;
  }
  if (verdict.tier === "ask" && !isRest && commands.some((other) => isWayRound(other, verdict))) {
    return "Other commands can do the same without asking";
  }
  if (tool === "PowerShell" && isRest) return "Only where PowerShell is switched on";
  const isUnknown = verdict.tier === "auto" && text === SOME_PROGRAMS;
  return isUnknown ? "A program can read, change or send your files" : undefined;
}

/** Whether an auto row can run anything, or is the wider pattern that a rule was carved out of. */
function isWayRound(command: RowDraft, { by }: HostVerdict): boolean {
  const { verdict } = command;
  const isWider = by?.scope?.asSubjects.every((subject) => verdict.by?.scope?.fits(subject));
  return verdict.tier === "auto" && (reaches(command, "fetch") || isWider === true);
}
