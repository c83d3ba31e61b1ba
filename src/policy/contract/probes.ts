import type { Limit } from "../core/format/types.ts";
import { append, toList } from "../core/collections.ts";
import type { Call } from "../core/model.ts";
import { inputOf, instanceOf, OTHER, valuesAround } from "../statement/inputs.ts";
import type { RelevantPolicy } from "./relevant-policy.ts";

/** One way in which calls can differ, with a value from each side of every boundary in it. */
export interface Dimension {
  field: keyof Call;
  /** For `input`, which one. */
  input?: string;
  values: unknown[];
}

/** A name that fits each pattern, and one that is likely to fit none. */
const instancesOf = (patterns: readonly string[], outsider = OTHER): string[] =>
  patterns.length > 0 ? [...patterns, outsider].map(instanceOf) : [];

const dimension = (field: keyof Call, values: readonly unknown[]): Dimension => ({
  field,
  values: [undefined, ...new Set(values)],
});

/** The ways in which the policies treat calls of one action differently. */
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
  const inputs = choices.flatMap(([{ input }, value]) => (input ? [[input, value] as const] : []));
  const fields = choices.map(([{ field }, value]) => [field, value]);
  return { ...base, ...Object.fromEntries(fields), input: inputOf(inputs) };
}
