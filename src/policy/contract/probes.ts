import type { Limit } from "../core/format/types.ts";
import { append, toList } from "../core/collections.ts";
import type { Call } from "../core/model.ts";
import type { RelevantPolicy } from "./relevant-policy.ts";

/** One respect in which calls can differ, with a value from each side of every boundary in it. */
export interface Dimension {
  field: keyof Call;
  /** For `input`, which one. */
  input?: string;
  values: unknown[];
}

const OTHER = "other";
const instanceOf = (pattern: string): string => pattern.replaceAll("*", OTHER);

/** A name that fits each pattern, and one that is likely to fit none. */
const instancesOf = (patterns: readonly string[], outsider = OTHER): string[] =>
  patterns.length > 0 ? [...patterns, outsider].map(instanceOf) : [];

const dimension = (field: keyof Call, values: readonly unknown[]): Dimension => ({
  field,
  values: [undefined, ...new Set(values)],
});

function valuesAround(limits: readonly Limit[]): unknown[] {
  const bounds = limits
    .flatMap(({ max, min, above, below }) => [max, min, above, below])
    .filter((bound) => bound !== undefined)
    .sort((a, b) => b - a);
  const numbers = bounds.flatMap((bound, index) => {
    const next = bounds[index + 1] ?? bound - 2;
    return [...(index === 0 ? [bound + 1] : []), bound, (bound + next) / 2];
  });
  const others = limits.flatMap(({ is, isNot, matches, maxItems }) => {
    const named = [...toList(is), ...toList(isNot), ...toList(matches).map(instanceOf)];
    if (maxItems === undefined) return named;
    const item = named[0] ?? OTHER;
    // Past any real list, one more item tells nothing new.
    const lengths = [maxItems, maxItems + 1].map((length) => Math.min(length, 100_000));
    return [...named, ...lengths.map((length) => Array<unknown>(length).fill(item))];
  });
  return [...numbers, ...others, ...(others.length > 0 ? [OTHER] : [])];
}

/** What the policies tell apart among calls of one action. */
export function dimensionsOf(relevantParts: readonly RelevantPolicy[]): Dimension[] {
  const rules = relevantParts.flatMap((it) => it.rules ?? []);
  const delegations = relevantParts.flatMap((it) => it.delegations ?? []);
  const grants = relevantParts.flatMap((it) => it.grants ?? []);
  const requires = [...new Set(relevantParts.flatMap((it) => it.requires ?? []))];
  const entries = [...rules, ...delegations, ...grants];

  const named = [
    ...rules.flatMap((rule) => toList(rule.principal)),
    ...grants.flatMap((grant) => toList(grant.to)),
    ...delegations.map((delegation) => delegation.to),
    ...relevantParts.flatMap(({ settings }) =>
      typeof settings?.visibility === "object" ? Object.keys(settings.visibility) : [],
    ),
  ];
  const members = relevantParts.flatMap((it) => Object.values(it.members ?? {}).flat());
  // A lone * has no kind, and a call's principal needs one.
  const principals = (named.length > 0 ? [...named, ...members] : []).map((it) =>
    it === "*" ? "user:*" : it,
  );
  const limits = new Map<string, Limit[]>();
  for (const limit of [...rules, ...delegations].flatMap((entry) => toList(entry.limit))) {
    append(limits, limit.input, limit);
  }

  const purposes = entries.flatMap((entry) => toList(entry.purpose));
  const scopes = entries.flatMap((entry) => toList(entry.scope));
  const data = rules.flatMap((rule) => toList(rule.data));
  return [
    ...[...limits].map(([input, list]): Dimension => {
      return { field: "input", input, values: [...new Set(valuesAround(list)), undefined] };
    }),
    dimension("principal", instancesOf(principals, "user:*")),
    dimension(
      "onBehalfOf",
      delegations.map(({ from }) => from),
    ),
    dimension("purpose", instancesOf(purposes)),
    dimension("scope", instancesOf(scopes)),
    dimension(
      "now",
      entries.flatMap(({ expires }) => toList(expires)),
    ),
    dimension(
      "data",
      instancesOf(data).map((name) => [name]),
    ),
    dimension("grants", requires.length > 0 ? [requires] : []),
  ];
}

/** Every way to take one value from each dimension, the plainest calls first. */
export function* combinations(dimensions: readonly Dimension[]): Generator<[Dimension, unknown][]> {
  const last = dimensions.at(-1);
  if (!last) return yield [];
  for (const value of last.values) {
    for (const rest of combinations(dimensions.slice(0, -1))) {
      yield value === undefined ? rest : [...rest, [last, value]];
    }
  }
}

export function callOf(base: Call, choices: readonly [Dimension, unknown][]): Call {
  const call: Call & Record<string, unknown> = { ...base, input: Object.create(null) };
  for (const [{ field, input }, value] of choices) {
    const path = [field, ...(input?.split(".") ?? [])];
    const key = path.pop() ?? field;
    let parent: Record<string, unknown> = call;
    for (const step of path) {
      if (typeof parent[step] !== "object") parent[step] = Object.create(null);
      parent = parent[step] as Record<string, unknown>;
    }
    parent[key] = value;
  }
  return call;
}
