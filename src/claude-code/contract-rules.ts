import * as v from "valibot";
import type { HostFormat } from "../policy/contract/format.ts";
import { LATER_BUILT_INS } from "./built-ins.ts";
import { redact } from "./redact.ts";
import type { Mode } from "./setup.ts";

// Saved rules can hold tokens, and a contract is checked in.
const texts = v.array(v.pipe(v.string(), v.transform(redact)));

/** Claude Code's rules as the contract keeps them. Each of `rules` is its tier, then its text. */
const hostRulesSchema = v.object({
  rules: texts,
  mode: v.string(),
  folders: texts,
  sandbox: v.boolean(),
  subagent: v.nullable(v.union([texts, v.literal("all")])),
  shield: v.nullable(texts),
  servers: texts,
  exceptions: v.optional(texts),
  restrictions: v.optional(texts),
});

type HostRules = v.InferOutput<typeof hostRulesSchema>;

/** From the least freedom to the most. With no mode set, a session may start in auto. */
const MODES: readonly string[] = [
  "dontAsk",
  "plan",
  "default",
  "acceptEdits",
  "unset",
  "auto",
  "bypassPermissions",
] satisfies Mode["name"][];

function added(before: readonly string[] = [], after: readonly string[] = []): string[] {
  const known = new Set(before);
  return after.filter((item) => !known.has(item));
}

function rulesOf({ rules }: HostRules, ...tiers: string[]): string[] {
  return rules.flatMap((rule) => {
    const [tier = "", ...words] = rule.split(" ");
    return tiers.includes(tier) ? words.join(" ") : [];
  });
}

/** `null` and "all" restrict nothing. */
function listChanges(
  owner: string,
  before: HostRules["subagent"],
  after: HostRules["subagent"],
): string[] {
  if (!Array.isArray(before)) return [];
  if (!Array.isArray(after)) return [`${owner} no longer limits the agent to a list of tools.`];
  return added(before, after).map((entry) => `${owner} now lets the agent use ${entry}.`);
}

/** Each change to Claude Code's rules that allows more, unless another rule still stops it. */
function hostFreedom(before: HostRules, after: HostRules): string[] {
  const isLooserMode = MODES.indexOf(after.mode) > MODES.indexOf(before.mode);
  return [
    ...added(rulesOf(before, "auto"), rulesOf(after, "auto")).map(
      (rule) => `A new rule lets ${rule} run without asking.`,
    ),
    ...added(rulesOf(after, "never"), rulesOf(before, "never")).map(
      (rule) => `The rule that denied ${rule} is gone.`,
    ),
    ...added(rulesOf(after, "ask", "never"), rulesOf(before, "ask")).map(
      (rule) => `The ask rule for ${rule} is gone.`,
    ),
    ...added(before.exceptions, after.exceptions).map((it) => `A new ! rule takes out ${it}.`),
    ...added(after.restrictions, before.restrictions).map((name) => `${name} is no longer on.`),
    ...(isLooserMode
      ? [`The mode is now ${after.mode}, which allows more than ${before.mode}.`]
      : []),
    ...added(before.folders, after.folders).map((folder) => `It can now work in ${folder}.`),
    ...(after.sandbox && !before.sandbox
      ? ["Commands in the sandbox now run without asking."]
      : []),
    ...listChanges("The subagent's file", before.subagent, after.subagent),
    ...listChanges("The shield", before.shield, after.shield),
    ...added(before.servers, after.servers).map((server) => `It has a new server, ${server}.`),
  ];
}

export const claudeCodeFormat: HostFormat = {
  schema: hostRulesSchema,
  laterTools: Object.keys(LATER_BUILT_INS),
  moreFreedom: hostFreedom,
};
