import { redact } from "../../claude-code/redact.ts";
import type { ShieldState } from "./state.ts";

const MAX_DETAIL = 300;

/** The fields of the shield's report, safe to show. `--status --json` prints them. */
export interface Report {
  enabled: boolean;
  mode: "block" | "advisory";
  failOnMissingSkill: boolean;
  policyFile: string;
  skill: { name: string; file: string; foundBy: string } | null;
  allowedTools: string[];
  /** The call that was asked about. */
  tool: string | null;
  /** Why it is outside the list, or null when it is not. */
  breach: { reason: string; detail: string | null; add: string[] } | null;
  warnings: string[];
}

export function reportOf(state: ShieldState): Report {
  const { policy, policyFile, found, skill, call, breach, warnings } = state;
  return {
    enabled: policy.enabled,
    mode: policy.mode,
    failOnMissingSkill: policy.failOnMissingSkill,
    policyFile,
    skill: skill && found ? { name: skill.name, file: skill.file, foundBy: found.by } : null,
    allowedTools: [...new Set(skill?.allowed?.entries.map(({ text }) => redact(text)))],
    tool: call ? shorten(call.tool) : null,
    breach: breach
      ? {
          reason: breach.reason,
          detail: breach.detail ? shorten(breach.detail) : null,
          add: breach.remedy.slice(0, 10).map(shorten),
        }
      : null,
    warnings,
  };
}

function shorten(text: string): string {
  // Masked before it is cut, because a secret that is cut short may not be recognised.
  const safe = redact(text.slice(0, MAX_DETAIL * 10));
  return safe.length > MAX_DETAIL ? `${safe.slice(0, MAX_DETAIL)}…` : safe;
}

export function reportLines(report: Report): string[] {
  const { skill, allowedTools, tool, breach } = report;
  const isBlocking = report.enabled && report.mode === "block";
  const blocked = isBlocking ? tool : `none (${tool} would be, if the shield were blocking)`;
  const noList = skill ? "none, so every call passes" : "none";
  return [
    `Policy enabled: ${report.enabled}`,
    `Policy file: ${report.policyFile}`,
    `Active SKILL.md: ${skill ? skill.file : "none in scope"}`,
    ...(skill ? [`Skill: ${skill.name} (found by ${skill.foundBy})`] : []),
    `Declared allowed-tools: ${allowedTools.join(", ") || noList}`,
    `Blocked tool: ${breach ? blocked : "none"}`,
    ...(breach ? [`Why: ${breach.reason}`] : []),
    ...(breach?.detail ? [`At fault: ${breach.detail}`] : []),
    ...(breach?.add.length
      ? [`To allow it, ask the skill's owner to add to allowed-tools: ${breach.add.join(", ")}`]
      : []),
    ...(breach && !skill ? ["To go on, name the skill with --skill or CLAUDE_SKILL_PATH."] : []),
    ...report.warnings.map((warning) => `Warning: ${warning}`),
  ];
}
