import * as v from "valibot";
import type { Path } from "../document.ts";
import { isRecord, own, toList } from "../collections.ts";
import { TOOL, toolNamesOf } from "./reach.ts";
import { policySchema } from "./schema.ts";
import type { CapabilitySettings, Delegation, Limit, Policy, Rule, Total } from "./types.ts";

/** What is wrong with a policy. The message continues from the path: "rules[0].tier must be ...". */
export interface Problem {
  path: Path;
  message: string;
}

const RESERVED_KEYS = ["__proto__", "constructor", "prototype"];

/** The first problem of a policy, in its shape or its meaning. */
export function findProblem(value: unknown): Problem | undefined {
  if (isRecord(value) && value.version !== 1) {
    const known = "This release reads version 1.";
    const message =
      typeof value.version === "number"
        ? `${value.version} is unknown. ${known} Upgrade upfront-ui, or set version: 1.`
        : "must be the number 1. Write version: 1 at the top.";
    return { path: ["version"], message };
  }
  for (const field of ["capabilities", "aliases", "members", "templates"]) {
    const names = isRecord(value) ? value[field] : undefined;
    // The validator lets a list pass for a record, and skips these keys without checking them.
    if (Array.isArray(names))
      return { path: [field], message: "must be keyed by name, not a list." };
    const reserved = RESERVED_KEYS.find((key) => isRecord(names) && Object.hasOwn(names, key));
    if (reserved)
      return { path: [field, reserved], message: "is a reserved name. Use a rule for it." };
  }
  return findShapeProblem(policySchema, value) ?? meaningProblem(value as Policy);
}

export function findShapeProblem(schema: v.GenericSchema, value: unknown): Problem | undefined {
  const { issues } = v.safeParse(schema, value);
  return issues && shapeProblem(issues, []);
}

type Issue = v.GenericIssue;

const isUnknownKey = (issue: Issue): boolean => issue.expected === "never";

function shapeProblem(issues: readonly [Issue, ...Issue[]], parent: Path): Problem {
  // A misspelt field is also a missing one, and the spelling is the cause.
  const [first] = issues;
  const owner = first.path?.at(-1)?.input;
  const issue = issues.find((it) => isUnknownKey(it) && it.path?.at(-1)?.input === owner) ?? first;
  const path = [...parent, ...(issue.path ?? []).map(({ key }) => key as string | number)];

  // Of a union's branches, the one that got inside the value is the one that was meant.
  const [inner, ...more] = issue.issues?.filter((it) => it.path || it.kind === "validation") ?? [];
  if (inner) return shapeProblem([inner, ...more], path);

  if (issue.kind === "validation") return { path, message: `must ${issue.message}.` };
  if (isUnknownKey(issue) && /^\d+$/.test(String(path.at(-1)))) {
    // In `{ max: 2,000 }`, YAML takes the digits after the comma for a field.
    return { path: path.slice(0, -1), message: "has a comma in a number. Write it as in 2000." };
  }
  if (isUnknownKey(issue)) {
    return { path, message: "is not a field of a policy. Check its spelling, or remove it." };
  }
  if (issue.input === undefined) return { path, message: "is missing. Add it." };
  const expected = (issue.expected ?? "").replace(/[()]/g, "").split(" | ");
  const choices = [...new Set(expected)].map((kind) => own(KINDS, kind) ?? kind).join(" or ");
  return {
    path,
    message: `must be ${choices}, not ${own(KINDS, issue.received) ?? issue.received}.`,
  };
}

const KINDS = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  Array: "a list",
  Object: "a set of fields",
  null: "empty",
};

/** The problem of the first item that has one. */
function firstProblem<T>(
  items: readonly T[] | undefined,
  problemOf: (item: T, index: number) => Problem | undefined,
): Problem | undefined {
  let problem: Problem | undefined;
  items?.some((item, index) => (problem = problemOf(item, index)));
  return problem;
}

function meaningProblem(policy: Policy): Problem | undefined {
  const { rules, delegations, capabilities = {}, aliases = {}, samples } = policy;
  const ids = new Set<string>();
  const idProblem = ({ id }: Rule, index: number): Problem | undefined => {
    if (id === undefined) return undefined;
    if (!ids.has(id)) return void ids.add(id);
    return { path: ["rules", index, "id"], message: `"${id}" is used twice. Rename one.` };
  };
  return (
    firstProblem(
      rules,
      (it, index) => ruleProblem(policy, it, ["rules", index]) ?? idProblem(it, index),
    ) ??
    firstProblem(delegations, (it, index) =>
      delegationProblem(policy, it, ["delegations", index]),
    ) ??
    firstProblem(Object.entries(capabilities), ([name, it]) =>
      capabilityProblem(policy, name, it),
    ) ??
    firstProblem(Object.entries(policy.members ?? {}), ([group, members]) => {
      if (![group, ...members].some((name) => name.includes("*"))) return undefined;
      return { path: ["members", group], message: "must name each principal in full, without *." };
    }) ??
    firstProblem(Object.entries(aliases), ([alias, target]) => {
      if (own(aliases, target) === undefined) return undefined;
      const message = `points to "${target}", another alias. Name the tool.`;
      return { path: ["aliases", alias], message };
    }) ??
    firstProblem(samples, ({ steps }, index) => {
      const step = steps.findIndex((it) => !it.tool && !(it.operation && it.resource));
      if (step < 0) return undefined;
      const path = ["samples", index, "steps", step];
      return { path, message: "needs a tool, or an operation and a resource." };
    })
  );
}

function ruleProblem(policy: Policy, rule: Rule, path: Path): Problem | undefined {
  if (!rule.tool && !rule.resource) {
    return { path, message: 'names no tool or resource. For every tool, write tool: "*".' };
  }
  if (!rule.operation && toList(rule.resource).some((name) => !name.startsWith(TOOL))) {
    return {
      path,
      message: "names a resource but no operation. Add one, such as operation: read.",
    };
  }
  const message = rule.total && totalProblem(rule.total, rule);
  if (message) return { path: [...path, "total"], message };
  const isConditional = toList(rule.limit).length > 0 || rule.purpose || rule.scope || rule.data;
  if (rule.otherwise && !isConditional && !rule.total) {
    return {
      path: [...path, "otherwise"],
      message:
        "needs a limit, total, purpose, scope or data, because it is the tier of the calls that do not meet them. Add one, or remove otherwise.",
    };
  }
  if (rule.limitText && !isConditional && !rule.total) {
    const message = "has no condition to describe. Add a limit, total, purpose, scope or data.";
    return { path: [...path, "limitText"], message };
  }
  if (rule.otherwiseLimitText && !rule.otherwise) {
    const message = "describes the otherwise row, and the rule has no otherwise. Add one.";
    return { path: [...path, "otherwiseLimitText"], message };
  }
  return reachProblem(policy, rule, path);
}

function delegationProblem(
  policy: Policy,
  delegation: Delegation,
  path: Path,
): Problem | undefined {
  const problem = reachProblem(policy, delegation, path);
  if (problem || !`${delegation.from}${delegation.to}`.includes("*")) return problem;
  return { path, message: "must name both principals in full, without *." };
}

function capabilityProblem(
  policy: Policy,
  name: string,
  settings: CapabilitySettings,
): Problem | undefined {
  const path = ["capabilities", name];
  const problem = aliasProblem(policy, [name], path);
  if (problem) return problem;
  if (name.includes("*")) return { path, message: "must be one name. Only rules take a *." };
  if (settings.disposition !== "always_agent_tool" || !settings.requires?.length) return undefined;
  return { path, message: "needs a grant, so its disposition is optional_agent_tool." };
}

function reachProblem(policy: Policy, entry: Rule | Delegation, path: Path): Problem | undefined {
  const problem = policy.aliases && aliasProblem(policy, toolNamesOf(entry), path);
  if (problem || !entry.limit) return problem;
  return firstProblem(toList(entry.limit), (limit, index) => {
    const message = limitProblem(limit);
    if (!message) return undefined;
    const place = Array.isArray(entry.limit) ? ["limit", index] : ["limit"];
    return { path: [...path, ...place], message };
  });
}

function limitProblem(limit: Limit): string | undefined {
  const { max, min, above, below, maxItems, is, isNot, matches } = limit;
  if ((max ?? min ?? above ?? below ?? maxItems ?? is ?? isNot ?? matches) === undefined) {
    return "sets no condition. Add max, min, above, below, maxItems, is, isNot or matches.";
  }
  if (max !== undefined && below !== undefined) return "has both max and below. Keep one.";
  if (min !== undefined && above !== undefined) return "has both min and above. Keep one.";
  const [low, high] = [min ?? above ?? -Infinity, max ?? below ?? Infinity];
  if (low > high || (low === high && (above ?? below) !== undefined)) {
    return "has bounds that no number can meet. Check that the lower bound is below the upper one.";
  }
  if (limit.minorUnits && !limit.currency) return "has minorUnits but no currency. Add one.";
  return undefined;
}

function totalProblem(total: Total, { tier }: Rule): string | undefined {
  if (tier === "never")
    return "is on a never rule, which allows no call. Move it to one that does.";
  if (total.input === undefined) {
    if (total.currency) return "has a currency but no input to add up. Name one.";
    if (!Number.isInteger(total.max)) return "counts calls, so its max must be a whole number.";
  }
  if (total.minorUnits && !total.currency) return "has minorUnits but no currency. Add one.";
  if (total.purposeLabel && total.per !== "purpose") {
    return "has a purposeLabel, but is not per purpose. Remove it.";
  }
  return undefined;
}

function aliasProblem(policy: Policy, tools: readonly string[], path: Path): Problem | undefined {
  return firstProblem(tools, (tool) => {
    const target = own(policy.aliases, tool);
    if (target === undefined) return undefined;
    const message = `names "${tool}", which is an alias of "${target}" and can't have rules of its own. Name "${target}" instead.`;
    return { path, message };
  });
}
