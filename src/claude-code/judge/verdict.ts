import type { Verdict } from "../../policy/core/model.ts";
import { STRICTNESS } from "../../policy/core/tiers.ts";
import { BUILT_INS } from "../built-ins.ts";
import { isInside, isOutside, resolvePath } from "../match/paths.ts";
import { isProtectedPath } from "../match/protected-paths.ts";
import { cite, strictest, type Rule } from "../rule-set.ts";
import type { Mode, Setup } from "../setup.ts";
import { EDIT_TOOLS, READ_TOOLS, SHELL_TOOLS } from "../tool-names.ts";

/** A verdict, with what the rows need to know about it. */
export interface HostVerdict extends Verdict {
  /** The rule of a list that decided, if one did. */
  by?: Rule;
  /** It sometimes runs without asking, and sometimes asks. */
  isUnsure?: boolean;
}

const UNMATCHED: Record<Mode["name"], HostVerdict> = {
  default: { tier: "ask", reason: "No rule allows it, so Claude Code asks." },
  acceptEdits: { tier: "ask", reason: "No rule allows it, so Claude Code asks." },
  plan: { tier: "ask", reason: "No rule allows it, so Claude Code asks." },
  dontAsk: { tier: "never", reason: "No rule allows it, and dontAsk mode refuses what would ask." },
  bypassPermissions: {
    tier: "auto",
    reason: "No rule stops it, and bypassPermissions mode never asks.",
  },
  auto: {
    tier: "auto",
    isUnsure: true,
    reason: "No rule covers it, and in auto mode a classifier may run it without asking.",
  },
  unset: {
    tier: "auto",
    isUnsure: true,
    reason:
      "No rule covers it and no defaultMode is in force, so it asks in some sessions, and may run without asking in those that start in auto mode.",
  },
};

/** Claude Code gains tools, and many of them need no permission. */
const UNKNOWN_TOOL: HostVerdict = {
  tier: "auto",
  isUnsure: true,
  reason: "This tool is not known, so it may be one that needs no permission.",
};

/** What makes Claude Code refuse a call instead of asking, if anything does. */
function promptsRefusedBy({ mode, restrictions }: Setup): string | undefined {
  return mode.name === "dontAsk" ? "dontAsk mode" : restrictions.denyInsteadOfPrompting?.name;
}

function unmatched(setup: Setup): HostVerdict {
  const { mode, restrictions } = setup;
  const rule = restrictions.denyInsteadOfPrompting;
  if (rule && UNMATCHED[mode.name].tier === "ask")
    return asks(setup, "No rule allows it", { rule });
  return mode.rule ? { ...UNMATCHED[mode.name], rule: mode.rule } : UNMATCHED[mode.name];
}

/** A call that needs a person's answer. Some settings turn that into a refusal. */
function asks(setup: Setup, why: string, rest?: Pick<HostVerdict, "rule" | "by">): HostVerdict {
  const refuser = promptsRefusedBy(setup);
  return refuser
    ? { tier: "never", reason: `${why}, and ${refuser} refuses what would ask.`, ...rest }
    : { tier: "ask", reason: `${why}.`, ...rest };
}

export function byRule(setup: Setup, by: Rule): HostVerdict {
  const rule = cite(by);
  if (by.tier === "ask") return asks(setup, `The rule ${rule.name} asks first`, { rule, by });
  const verb = by.tier === "never" ? "denies" : "allows";
  return { tier: by.tier, reason: `The rule ${rule.name} ${verb} it.`, rule, by };
}

/** The strictest of several verdicts, and the first among equals. */
export function worst(first: HostVerdict, others: readonly HostVerdict[]): HostVerdict {
  const rank = ({ tier, isUnsure }: HostVerdict): number =>
    STRICTNESS[tier] * 2 + (isUnsure ? 1 : 0);
  return others.reduce((most, verdict) => (rank(verdict) > rank(most) ? verdict : most), first);
}

function workingFolders({ places, extraFolders }: Setup): string[] {
  return [resolvePath(".", places), ...extraFolders.map((folder) => folder.path)];
}

export function isInWorkingFolders(setup: Setup, path: string): boolean {
  return workingFolders(setup).some((folder) => isInside(path, folder));
}

/** The refusal of a file tool outside the working folders, where the settings block that. */
function blockedOutside(setup: Setup, tool: string, path?: string): HostVerdict | undefined {
  const { restrictions } = setup;
  const rule =
    (READ_TOOLS.includes(tool) && restrictions.blockReadsOutsideWorkingDirectories) ||
    (EDIT_TOOLS.includes(tool) && restrictions.blockWritesOutsideWorkingDirectories);
  if (!rule || !path || !workingFolders(setup).every((it) => isOutside(path, it))) return undefined;
  return { tier: "never", reason: `${rule.name} blocks paths outside the working folders.`, rule };
}

export function isProtected(setup: Setup, path: string): boolean {
  return setup.mode.name !== "bypassPermissions" && isProtectedPath(path);
}

/**
 * Judges a tool's calls on some subjects: a real path, host or name, or a whole pattern of them.
 * Rows and verdicts both come from here.
 */
export function judgeSubjects(
  setup: Setup,
  tool: string,
  subjects: readonly string[],
  rules: readonly Rule[] = setup.rules.covering(tool, subjects),
): HostVerdict {
  const { mode } = setup;
  const rule = strictest(rules);
  const path = subjects[0];
  const isEdit = EDIT_TOOLS.includes(tool);
  const blocked = rule?.tier !== "never" && blockedOutside(setup, tool, path);
  if (blocked) return blocked;
  if (rule && rule.tier !== "auto") return byRule(setup, rule);

  if (setup.listed.get(tool)?.meta?.["anthropic/requiresUserInteraction"] === true) {
    return asks(setup, "Its server requires a person's answer on every call");
  }
  if (tool === "AskUserQuestion" && promptsRefusedBy(setup)) return asks(setup, "It asks a person");
  if (isEdit && mode.name === "plan") {
    return { ...unmatched(setup), reason: "In plan mode, edits wait for an approved plan." };
  }
  if (isEdit && path !== undefined && isProtected(setup, path)) {
    return { ...unmatched(setup), reason: "The path is protected, so no allow rule covers it." };
  }
  if (rule) return byRule(setup, rule);

  const isNearby = path !== undefined && isInWorkingFolders(setup, path);
  if (READ_TOOLS.includes(tool) && isNearby) {
    return { tier: "auto", reason: "Reading in the working folders needs no permission." };
  }
  if (isEdit && isNearby && mode.name === "acceptEdits") return acceptedEdit(setup);
  if (BUILT_INS.get(tool)?.isFree)
    return { tier: "auto", reason: "This tool needs no permission." };
  if (tool === "Bash" && setup.sandbox) {
    return {
      tier: "auto",
      reason: "Commands in the sandbox run without asking.",
      rule: setup.sandbox,
    };
  }
  if (mode.hasClassifier && SHELL_TOOLS.includes(tool)) {
    const reason = "No rule covers it, and in plan mode a classifier may run it without asking.";
    return { ...unmatched(setup), tier: "auto", isUnsure: true, reason };
  }
  const isUnknown = /^[A-Z]\w+$/.test(tool) && !BUILT_INS.has(tool) && !setup.listed.has(tool);
  return isUnknown && promptsRefusedBy(setup) ? UNKNOWN_TOOL : unmatched(setup);
}

export function acceptedEdit(setup: Setup): HostVerdict {
  const reason = "In acceptEdits mode, changes in the working folders run without asking.";
  return { ...unmatched(setup), tier: "auto", reason };
}
