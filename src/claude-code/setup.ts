import type { DecidingRule, Tool } from "../policy/core/model.ts";
import type { ToolList } from "./files/skill.ts";
import type { Places } from "./match/paths.ts";
import type { RuleSet } from "./rule-set.ts";

export const MODES = [
  "default",
  "acceptEdits",
  "plan",
  "auto",
  "dontAsk",
  "bypassPermissions",
] as const;
export type ModeName = (typeof MODES)[number];

/** What happens to a call that no rule matches. When `unset`, it depends on the account. */
export interface Mode {
  name: ModeName | "unset";
  rule?: DecidingRule;
  /** In plan mode, commands may go to the classifier of auto mode. */
  hasClassifier?: boolean;
}

export function modeNamed(name: unknown): ModeName | undefined {
  return name === "manual" ? "default" : MODES.find((mode) => mode === name);
}

/** Keys of `permissions` that only restrict. One is in force if any settings file turns it on. */
export const RESTRICTIONS = [
  "denyInsteadOfPrompting",
  "blockReadsOutsideWorkingDirectories",
  "blockWritesOutsideWorkingDirectories",
] as const;

/** The restrictions that are on, each with the place that says so. */
export type Restrictions = Partial<Record<(typeof RESTRICTIONS)[number], DecidingRule>>;

/** All that Claude Code goes by, once its files are merged. */
export interface Setup {
  rules: RuleSet;
  mode: Mode;
  restrictions: Restrictions;
  places: Places;
  /** The `additionalDirectories`, as written and as absolute paths. */
  extraFolders: { written: string; path: string }[];
  /** Set when commands run without asking because they are in the sandbox. */
  sandbox: DecidingRule | undefined;
  /** A subagent has no tools but those in its list, if it has a list. */
  subagent: { file: string; tools: ToolList | undefined } | undefined;
  /** The list that the shield enforces, when it is on. */
  shield: ToolList | undefined;
  /** The tools from tool lists, under the names that the host gives them. */
  listed: ReadonlyMap<string, Tool>;
  /** For each renamed tool, the name that it had. */
  listedNames: ReadonlyMap<string, string>;
  /** Servers that are configured, and whose tools were not given. */
  unlistedServers: string[];
}
