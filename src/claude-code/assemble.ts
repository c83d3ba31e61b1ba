import { at } from "../policy/core/input-error.ts";
import type { Tier, Tool } from "../policy/core/model.ts";
import { listsNoTools, type Server } from "./files/mcp-config.ts";
import { mergeSettings, type MergedSettings } from "./files/merge-settings.ts";
import type { Settings } from "./files/settings.ts";
import type { Skill, ToolList } from "./files/skill.ts";
import { subagentMode, type Subagent } from "./files/subagent.ts";
import { nameListedTools } from "./listed-tools.ts";
import { resolvePath, type Places } from "./match/paths.ts";
import { redact } from "./redact.ts";
import { noSuchTool, reviewRule, type Finding } from "./review-rule.ts";
import { RuleSet, type WrittenRule } from "./rule-set.ts";
import type { Mode, Setup } from "./setup.ts";
import type { ShieldPolicy } from "./shield/policy.ts";
import { asHostName } from "../policy/core/qualified-name.ts";

/** The files of one run, each read by itself. */
export interface HostFiles {
  settings: Settings[];
  skills: Skill[];
  subagent?: Subagent;
  shield?: ShieldPolicy & { file: string };
  servers: Server[];
}

/** Puts the files together as Claude Code does, keeping only the rules that it consults. */
export function assemble(
  files: HostFiles,
  tools: readonly Tool[],
  places: Places,
): { setup: Setup; warnings: string[] } {
  const { skills, subagent } = files;
  const settings = mergeSettings(files.settings);
  const { sandbox } = settings;
  const mode = subagentMode(subagent?.mode, settings.mode);
  const removals = [...skills, subagent].flatMap((file) => rulesOf(file?.disallowed, "never"));
  const written = [
    ...settings.rules,
    ...skills.flatMap(({ allowed }) => rulesOf(allowed, "auto", { isFromSkill: true })),
    ...removals,
  ];

  const servers = files.servers.filter(({ name }) => !settings.disabledServers.includes(name));
  const listed = nameListedTools(tools, [
    ...[...written, ...(subagent?.tools?.entries ?? [])].map(({ tool }) => tool),
    ...servers.map(({ name }) => `mcp__${asHostName(name)}`),
  ]);
  const unlisted = servers.filter(({ name }) => !listed.hasServer(asHostName(name)));
  const warnings = [settings, ...skills, subagent, files.shield, listed].flatMap(
    (file) => file?.warnings ?? [],
  );
  if (unlisted[0]) warnings.push(at(unlisted[0].origin, listsNoTools(unlisted)));

  const rules = written.flatMap((rule): WrittenRule[] => {
    const finding =
      (rule.kind && removals.includes(rule) ? PATTERN_IN_REMOVAL : undefined) ??
      reviewRule(rule, listed) ??
      overruled(rule, mode, !!sandbox);
    if (!finding) return [rule];
    // The shield may still let through what an entry of a skill fails to pre-approve.
    const problem = rule.isFromSkill
      ? finding.problem.replace("has no effect", "pre-approves nothing")
      : finding.problem;
    warnings.push(at(rule.origin, `${redact(rule.text) || "An empty rule"} ${problem}`));
    return finding.counts ? [{ ...rule, hasNoRow: finding.hasNoRow }] : [];
  });

  for (const { text, tool, kind } of subagent?.tools?.entries ?? []) {
    const why = noSuchTool(tool, listed);
    const problem = why ? `has no effect: ${why}` : kind && WHOLE_TOOL;
    if (problem) warnings.push(at(subagent?.tools?.origin, `${redact(text)} ${problem}`));
  }

  const setup: Setup = {
    rules: new RuleSet(rules, places),
    mode,
    restrictions: settings.restrictions,
    places,
    extraFolders: settings.extraFolders.map((written) => ({
      written,
      path: resolvePath(written, places),
    })),
    sandbox,
    subagent,
    shield: shieldList(files, settings, warnings),
    listed: listed.byName,
    listedNames: listed.listedNames,
    unlistedServers: unlisted.map(({ name }) => asHostName(name)),
  };
  return { setup, warnings: [...new Set(warnings)] };
}

const WHOLE_TOOL =
  "is assumed to give the whole tool, because Claude Code is not known to apply a pattern here. Put the pattern in a rule of the settings.";
const PATTERN_IN_REMOVAL: Finding = {
  problem:
    "is left out of the statement: this list removes whole tools. Put the pattern in a deny rule of the settings.",
  counts: false,
};

function rulesOf(
  list: ToolList | undefined,
  tier: Tier,
  rest: Partial<WrittenRule> = {},
): WrittenRule[] {
  return list?.entries.map((entry) => ({ ...entry, ...rest, tier, origin: list.origin })) ?? [];
}

const RUNS_ANY_CODE =
  /^(python3?|node|deno|ruby|perl|php|bash|sh|npx|bunx|(npm|pnpm|yarn|bun) run)[ :]?\*$/;

/** A valid rule that the mode or the sandbox makes Claude Code ignore. */
function overruled(
  { tool, tier, kind, pattern }: WrittenRule,
  mode: Mode,
  isSandboxed: boolean,
): Finding | undefined {
  if (isSandboxed && tool === "Bash" && tier === "ask" && !kind) {
    const problem =
      "has no effect: commands in the sandbox run without asking. Set sandbox.autoAllowBashIfSandboxed to false.";
    return { problem, counts: false };
  }
  const isBroad =
    tool === "Agent" ||
    tool === "Monitor" ||
    (tool === "Bash" && (!kind || RUNS_ANY_CODE.test(pattern)));
  if (mode.name !== "auto" || tier !== "auto" || !isBroad) return undefined;
  return {
    problem: "has no effect: auto mode drops broad allow rules, and its classifier decides.",
    counts: false,
  };
}

/** Without a shield that blocks, a skill's list only pre-approves. */
function shieldList(
  { shield, skills }: HostFiles,
  { hooksDisabledBy }: MergedSettings,
  warnings: string[],
): ToolList | undefined {
  const isBlocking = shield?.enabled && shield.mode === "block";
  if (shield && skills.length === 0) {
    warnings.push(
      at(
        shield,
        "The shield enforces a skill's list, and no skill was given. Pass the SKILL.md too.",
      ),
    );
  }
  const lists = skills.flatMap(({ allowed, file }) => {
    if (allowed?.entries.length) return [allowed];
    warnings.push(
      at(
        allowed?.origin ?? { file },
        "The skill lists no allowed-tools, so it pre-approves nothing and the shield would block nothing.",
      ),
    );
    return [];
  });
  const [first] = lists;
  if (!first || lists.length < skills.length) return undefined;
  if (!isBlocking) {
    const state = !shield ? "pass its policy file too" : "it is not blocking now";
    warnings.push(
      at(
        first.origin,
        `allowed-tools pre-approves tools and forbids none. Only the shield forbids the others: ${state}.`,
      ),
    );
    return undefined;
  }
  if (hooksDisabledBy) {
    const message = "disableAllHooks stops the shield's hook, so it forbids nothing.";
    warnings.push(at({ file: hooksDisabledBy }, message));
    return undefined;
  }
  if (lists.length > 1) {
    warnings.push(
      at(
        shield,
        "One skill is active at a time, so only what none of these skills lists is shown as never.",
      ),
    );
  }
  return { entries: lists.flatMap(({ entries }) => entries), origin: first.origin };
}
