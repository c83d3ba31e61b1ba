import { append } from "../../policy/core/collections.ts";
import { STRICTNESS } from "../../policy/core/tiers.ts";
import type { Entry } from "../entry.ts";
import { blockedByShield, missingFromSubagent } from "../judge/call.ts";
import { READ_ONLY_VERDICT } from "../judge/command.ts";
import {
  acceptedEdit,
  byRule,
  isInWorkingFolders,
  judgeSubjects,
  type HostVerdict,
} from "../judge/verdict.ts";
import { resolvePath } from "../match/paths.ts";
import { compileScope } from "../match/scope.ts";
import type { Rule } from "../rule-set.ts";
import type { Setup } from "../setup.ts";
import { entriesFor } from "../shield/verdict.ts";
import { EDIT_TOOLS, familyOf, READ_TOOLS } from "../tool-names.ts";
import { commandText, reachOf, type Reach } from "./command-words.ts";
import { folderPhrase, phraseOf, WORKING_FOLDER, type Phrase } from "./limits.ts";

/** Stands for a tool that no file names. */
export const ANY_OTHER = "*";

/** Some of a tool's calls, and the most freely that any of them runs. */
export interface Use {
  verdict: HostVerdict;
  /** Its row, where the tool's own would not do. */
  text?: string;
  phrases: Phrase[];
  /** For commands, what they could do in another tool's place. */
  reach?: readonly Reach[];
  /** The rule that names these calls. */
  from?: Rule;
  /** Stricter rules that take some of them away. */
  exceptions?: Phrase[];
}

export interface ToolUses {
  /** The calls that rules or the host single out. */
  named: Use[];
  /** Every other call. */
  rest: HostVerdict;
  /** The tool is missing from a list that allows only what it names. */
  isShutOut: boolean;
}

/** Whether a use's rule is beaten by a stricter one, or by the host. */
export function isShadowed({ from, verdict }: Use): boolean {
  if (!from) return false;
  return verdict.by ? verdict.by.tier !== from.tier : from.tier === "auto";
}

/** Divides a tool's calls by how they are treated. */
export function usesOf(setup: Setup, tool: string): ToolUses {
  const entries = setup.shield && entriesFor(setup.shield.entries, tool);
  const shutOut =
    missingFromSubagent(setup, tool) ??
    (entries?.length === 0
      ? blockedByShield(setup, "The skill does not list this tool.")
      : undefined);
  if (shutOut) return { named: [], rest: shutOut, isShutOut: true };

  const isFileTool = READ_TOOLS.includes(tool) || EDIT_TOOLS.includes(tool);
  const rest = judgeSubjects(setup, tool, isFileTool ? ["/"] : []);
  const named = isFileTool ? fileUses(setup, tool, rest) : commandUses(setup, tool, rest);
  const uses = { named: named.concat(ruleUses(setup, tool)), rest, isShutOut: false };
  const isWhole = (entry: Entry): boolean => !entry.kind || entry.pattern === "//**";
  return entries && !entries.some(isWhole) ? withinList(setup, entries, uses) : uses;
}

function useOf(entry: Entry | Rule, verdict: HostVerdict): Use {
  const text = entry.kind === "command" ? commandText(entry.pattern) : undefined;
  const restricts = "tier" in entry && entry.tier !== "auto";
  return { verdict, text, phrases: [phraseOf(entry, restricts)], reach: reachOf(entry.pattern) };
}

function ruleUses(setup: Setup, tool: string): Use[] {
  const uses: Use[] = [];
  const exceptions = new Map<Rule, Phrase[]>();
  setup.rules.scoped(tool).forEach((rule) => {
    if (rule.hasNoRow) return;
    const subjects = rule.scope?.asSubjects ?? [];
    const isSideEffect = rule.tool === "Edit" && READ_TOOLS.includes(tool);
    if (isSideEffect && isInWorkingFolders(setup, subjects[0] ?? "")) return;
    const covering = setup.rules.covering(tool, subjects);
    // A pattern with a character class does not fit itself.
    const use = useOf(rule, judgeSubjects(setup, tool, subjects, covering.concat(rule)));
    use.from = rule;
    rule.exceptions?.forEach((pattern) =>
      append(exceptions, rule, phraseOf({ ...rule, pattern }, true)),
    );
    uses.push(use);
    covering.forEach((wider) => {
      if (STRICTNESS[wider.tier] >= STRICTNESS[rule.tier]) return;
      append(exceptions, wider, phraseOf(rule, true));
    });
  });
  uses.forEach((use) => (use.exceptions = use.from && exceptions.get(use.from)));

  setup.rules.params(tool).forEach((rule) => {
    if (rule.hasNoRow) return;
    const whole = judgeSubjects(setup, tool, []);
    const verdict = whole.by?.tier === "never" ? whole : byRule(setup, rule);
    uses.push({ ...useOf(rule, verdict), from: rule });
  });
  return uses;
}

function workingFolders({ places, extraFolders }: Setup): { path: string; phrase: Phrase }[] {
  return [
    { path: resolvePath(".", places), phrase: WORKING_FOLDER },
    ...extraFolders.map(({ path, written }) => ({ path, phrase: folderPhrase(written) })),
  ];
}

function differingFrom(rest: HostVerdict, uses: readonly Use[]): Use[] {
  return uses.filter(
    ({ verdict }) => verdict.tier !== rest.tier || verdict.isUnsure !== rest.isUnsure,
  );
}

/** The commands that Claude Code treats apart with no rule saying so. */
function commandUses(setup: Setup, tool: string, rest: HostVerdict): Use[] {
  if (rest.by || !familyOf("Bash").includes(tool)) return [];
  const edits = {
    verdict: acceptedEdit(setup),
    text: "Create, move, rewrite or delete files with commands",
    reach: reachOf("mv"),
    phrases: workingFolders(setup).map(({ phrase }) => phrase),
  };
  const reads = {
    verdict: READ_ONLY_VERDICT,
    text: "Look at files with commands that change nothing",
    reach: reachOf("cat"),
    phrases: [{ lead: "such as", item: "“ls”, “cat” and “git status”" }],
  };
  return differingFrom(rest, setup.mode.name === "acceptEdits" ? [edits, reads] : [reads]);
}

/** The folders that Claude Code treats apart with no rule saying so. */
function fileUses(setup: Setup, tool: string, rest: HostVerdict): Use[] {
  const nearby = differingFrom(
    rest,
    workingFolders(setup).map(({ path, phrase }) => ({
      verdict: judgeSubjects(setup, tool, [path]),
      phrases: [phrase],
    })),
  );
  const own = judgeSubjects(setup, tool, [`${resolvePath(".", setup.places)}/.git`]);
  const isStricter = (other: HostVerdict): boolean => STRICTNESS[own.tier] > STRICTNESS[other.tier];
  if (own.by || ![rest, ...nearby.map(({ verdict }) => verdict)].some(isStricter)) return nearby;
  return [
    ...nearby,
    {
      verdict: own,
      phrases: [
        { lead: "in", item: "“.git”, “.claude” and other settings of its own or of your tools" },
      ],
    },
  ];
}

/** With the shield on, only the skill's own patterns are left of a tool. */
function withinList(setup: Setup, entries: readonly Entry[], all: ToolUses): ToolUses {
  const grants = new Map(
    all.named.flatMap((use) =>
      use.from?.isFromSkill ? [[use.from.text + use.from.pattern, use] as const] : [],
    ),
  );
  const listed = entries
    .filter(({ kind, param }) => kind !== "unknown" && param !== "command")
    .flatMap((entry) => {
      const use = grants.get(entry.text + entry.pattern);
      if (!use) return useOf(entry, freest(all));
      // The rule that shadows an entry has no row here, so the entry needs one.
      return isShadowed(use) ? [use, useOf(entry, use.verdict)] : use;
    });

  const scopes = entries.map((entry) => compileScope(entry, setup.places));
  const narrowing = all.named.filter(
    ({ from }) =>
      from && from.tier !== "auto" && scopes.some(({ fits }) => from.scope?.asSubjects.every(fits)),
  );
  const rest = blockedByShield(setup, "The skill lists this tool only for other uses.");
  return { named: [...listed, ...narrowing], rest, isShutOut: false };
}

/** For an entry that the shield passes and that pre-approves nothing, so any rule may decide. */
function freest({ named, rest }: ToolUses): HostVerdict {
  const isFreer = (a: HostVerdict, b: HostVerdict): boolean =>
    STRICTNESS[a.tier] < STRICTNESS[b.tier];
  const most = named.reduce((best, { verdict }) => (isFreer(verdict, best) ? verdict : best), rest);
  return most === rest ? rest : { ...most, isUnsure: most.tier === "auto" };
}
