import * as v from "valibot";
import type { Path } from "../document.ts";
import { isRecord, own, toList } from "../collections.ts";
import { TOOL, toolNamesOf } from "./reach.ts";
import { policySchema } from "./schema.ts";
import type { CapabilitySettings, Delegation, Limit, Policy, Rule, Total } from "./types.ts";

/** What is wrong with a policy. The message goes on from the path: "rules[0].tier must be ...". */
export interface Fault {
  path: Path;
  message: string;
}

const RESERVED_KEYS = ["__proto__", "constructor", "prototype"];

/** The first fault of a policy, in its shape or its meaning. */
export function findFault(value: unknown): Fault | undefined {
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
  return findShapeFault(policySchema, value) ?? meaningFault(value as Policy);
}

export function findShapeFault(schema: v.GenericSchema, value: unknown): Fault | undefined {
  const { issues } = v.safeParse(schema, value);
  return issues && shapeFault(issues, []);
}

type Issue = v.GenericIssue;

const isUnknownKey = (issue: Issue): boolean => issue.expected === "never";

function shapeFault(issues: readonly [Issue, ...Issue[]], parent: Path): Fault {
  // A misspelt field is also a missing one, and the spelling is the cause.
  const [first] = issues;
  const owner = first.path?.at(-1)?.input;
  const issue = issues.find((it) => isUnknownKey(it) && it.path?.at(-1)?.input === owner) ?? first;
  const path = [...parent, ...(issue.path ?? []).map(({ key }) => key as string | number)];

  // Of a union's branches, the one that got inside the value is the one that was meant.
  const [inner, ...more] = issue.issues?.filter((it) => it.path || it.kind === "validation") ?? [];
  if (inner) return shapeFault([inner, ...more], path);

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

/** The fault of the first item that has one. */
function firstFault<T>(
  items: readonly T[] | undefined,
  faultOf: (item: T, index: number) => Fault | undefined,
): Fault | undefined {
  let fault: Fault | undefined;
  items?.some((item, index) => (fault = faultOf(item, index)));
  return fault;
}

function meaningFault(policy: Policy): Fault | undefined {
  const { rules, delegations, capabilities = {}, aliases = {}, samples } = policy;
  const ids = new Set<string>();
  const idFault = ({ id }: Rule, index: number): Fault | undefined => {
    if (id === undefined) return undefined;
    if (!ids.has(id)) return void ids.add(id);
    return { path: ["rules", index, "id"], message: `"${id}" is used twice. Rename one.` };
  };
  return (
    firstFault(
      rules,
      (it, index) => ruleFault(policy, it, ["rules", index]) ?? idFault(it, index),
    ) ??
    firstFault(delegations, (it, index) => delegationFault(policy, it, ["delegations", index])) ??
    firstFault(Object.entries(capabilities), ([name, it]) => capabilityFault(policy, name, it)) ??
    firstFault(Object.entries(policy.members ?? {}), ([group, members]) => {
      if (![group, ...members].some((name) => name.includes("*"))) return undefined;
      return { path: ["members", group], message: "must name each principal in full, without *." };
    }) ??
    firstFault(Object.entries(aliases), ([alias, target]) => {
      if (own(aliases, target) === undefined) return undefined;
      const message = `points to "${target}", another alias. Name the tool.`;
      return { path: ["aliases", alias], message };
    }) ??
    firstFault(samples, ({ steps }, index) => {
      const step = steps.findIndex((it) => !it.tool && !(it.operation && it.resource));
      if (step < 0) return undefined;
      const path = ["samples", index, "steps", step];
      return { path, message: "needs a tool, or an operation and a resource." };
    })
  );
}

function ruleFault(policy: Policy, rule: Rule, path: Path): Fault | undefined {
  if (!rule.tool && !rule.resource) {
    return { path, message: 'names no tool or resource. For every tool, write tool: "*".' };
  }
  if (!rule.operation && toList(rule.resource).some((name) => !name.startsWith(TOOL))) {
    return {
      path,
      message: "names a resource but no operation. Add one, such as operation: read.",
    };
  }
  const message = rule.total && totalFault(rule.total, rule);
  if (message) return { path: [...path, "total"], message };
  const isConditional = toList(rule.limit).length > 0 || rule.purpose || rule.scope || rule.data;
  if (rule.otherwise && !isConditional && !rule.total) {
    return {
      path: [...path, "otherwise"],
      message: "needs a limit, total, purpose, scope or data to be outside of.",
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
  return reachFault(policy, rule, path);
}

function delegationFault(policy: Policy, delegation: Delegation, path: Path): Fault | undefined {
  const fault = reachFault(policy, delegation, path);
  if (fault || !`${delegation.from}${delegation.to}`.includes("*")) return fault;
  return { path, message: "must name both principals in full, without *." };
}

function capabilityFault(
  policy: Policy,
  name: string,
  settings: CapabilitySettings,
): Fault | undefined {
  const path = ["capabilities", name];
  const fault = aliasFault(policy, [name], path);
  if (fault) return fault;
  if (name.includes("*")) return { path, message: "must be one name. Only rules take a *." };
  if (settings.disposition !== "always_agent_tool" || !settings.requires?.length) return undefined;
  return { path, message: "needs a grant, so its disposition is optional_agent_tool." };
}

function reachFault(policy: Policy, entry: Rule | Delegation, path: Path): Fault | undefined {
  const fault = policy.aliases && aliasFault(policy, toolNamesOf(entry), path);
  if (fault || !entry.limit) return fault;
  return firstFault(toList(entry.limit), (limit, index) => {
    const message = limitFault(limit);
    if (!message) return undefined;
    const place = Array.isArray(entry.limit) ? ["limit", index] : ["limit"];
    return { path: [...path, ...place], message };
  });
}

function limitFault(limit: Limit): string | undefined {
  const { max, min, above, below, maxItems, is, isNot, matches } = limit;
  if ((max ?? min ?? above ?? below ?? maxItems ?? is ?? isNot ?? matches) === undefined) {
    return "sets no condition. Add max, min, above, below, maxItems, is, isNot or matches.";
  }
  if (max !== undefined && below !== undefined) return "has both max and below. Keep one.";
  if (min !== undefined && above !== undefined) return "has both min and above. Keep one.";
  const [low, high] = [min ?? above ?? -Infinity, max ?? below ?? Infinity];
  if (low > high || (low === high && (above ?? below) !== undefined)) {
    return "leaves no number between its bounds. Check their order.";
  }
  if (limit.minorUnits && !limit.currency) return "has minorUnits but no currency. Add one.";
  return undefined;
}

function totalFault(total: Total, { tier }: Rule): string | undefined {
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

function aliasFault(policy: Policy, tools: readonly string[], path: Path): Fault | undefined {
  return firstFault(tools, (tool) => {
    const target = own(policy.aliases, tool);
    if (target === undefined) return undefined;
    const message = `classifies "${tool}" on its own, but it is an alias of "${target}". Name "${target}" instead.`;
    return { path, message };
  });
}
