import type { BlockedCall } from "../../policy/index.ts";
import { SHIELD_OFF } from "../../claude-code/shield/policy.ts";
import { InputError, messageOf } from "../../policy/core/input-error.ts";
import { print, printJson } from "../terminal.ts";
import { readState, loadPolicy, type ShieldState, type ToolCall } from "./state.ts";
import type { Flags, Invocation } from "./invocation.ts";
import { reportLines, reportOf, type Report } from "./report.ts";

const HELP = `Usage: upfront hook [--skill FILE] [--policy FILE] [--advisory]
       upfront hook --status [--tool NAME [--input JSON]] [--json]

The shield: a PreToolUse hook that blocks a call outside the active skill's
allowed-tools. It reads the host's event on standard input, and is off until
the policy file says "enabled": true.

  --skill FILE    The active SKILL.md, or its folder. Otherwise CLAUDE_SKILL_PATH,
                  or else the SKILL.md in the project that changed last
  --policy FILE   By default state/capability-policy.json in the working folder
  --advisory      Report what would be blocked and block nothing. Needs no policy
  --status        Print the policy, the active skill and its list
  --tool NAME     With --status, also judge a call of this tool
  --input JSON    The input of that call
  --json          Print the status as JSON

Exit 2 means that the call is blocked. On any error of its own it warns and exits 0.`;

const FAIL_SAFE =
  "A malformed policy, an error in the shield, or a missing skill (unless fail_on_missing_skill is true) blocks nothing.";

/** Answers a person, or the skill that explains the shield. It blocks nothing, so it exits 0. */
export async function printStatus(invocation: Invocation): Promise<0> {
  const { flags, policyFile } = invocation;
  if (flags.help) {
    print(HELP.split("\n"));
    return 0;
  }

  const problems: string[] = [];
  const orElse =
    <T>(fallback: T) =>
    (error: unknown): T => {
      problems.push(messageOf(error));
      return fallback;
    };
  const call = callOf(flags);
  const policy = await loadPolicy(invocation).catch(orElse(SHIELD_OFF));
  const unread: ShieldState = {
    policy,
    policyFile,
    call,
    found: undefined,
    skill: undefined,
    breach: undefined,
    warnings: [],
  };
  const state = await readState(invocation, policy, call).catch(orElse(unread));
  const report = reportOf({ ...state, warnings: [...problems, ...state.warnings] });
  const summary =
    problems.length > 0 ? "checks nothing until an error is fixed" : summaryOf(report, flags);

  if (flags.json) printJson({ summary, ...report, blocked: blockedCallOf(report, flags) });
  else {
    const strictness = `Fail on missing skill: ${report.failOnMissingSkill}`;
    print([`capability-shield — ${summary}`, ...reportLines(report), strictness, FAIL_SAFE]);
  }
  return 0;
}

function callOf({ tool, input }: Flags): ToolCall | undefined {
  if (tool === undefined) {
    if (input === undefined) return undefined;
    throw new InputError("--input needs --tool, to say which tool it is for.");
  }
  try {
    return { tool, input: JSON.parse(input ?? "{}") };
  } catch {
    throw new InputError(`--input is not valid JSON. Write it as in '{"command":"git status"}'.`);
  }
}

function summaryOf({ enabled, mode, tool, breach }: Report, flags: Flags): string {
  if (!enabled && !flags.advisory) return "is off";
  if (tool === null) return mode === "advisory" ? "only reports" : "is on";
  if (!breach) return "lets this call through";
  return mode === "advisory" ? "reports this call" : "blocks this call";
}

/** The call as a blocked notice takes it, if the hook would block or report it. */
function blockedCallOf(report: Report, flags: Flags): BlockedCall | null {
  const { enabled, mode, tool, skill, allowedTools, breach } = report;
  if (!breach || tool === null || !(enabled || flags.advisory)) return null;
  const call = { mode: mode === "block" ? "blocked" : "advisory", capability: tool } as const;
  if (!skill) {
    return { ...call, reason: { code: "no-skill" }, allowed: [], change: { kind: "name-skill" } };
  }
  const { name, file } = skill;
  return {
    ...call,
    detail: breach.detail ?? undefined,
    reason: { code: "skill", text: breach.reason },
    skill: { name, file },
    allowed: allowedTools.map((pattern) => ({ pattern })),
    change: breach.add.length > 0 ? { kind: "add-to-skill", entries: breach.add, file } : undefined,
  };
}
