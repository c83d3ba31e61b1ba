import { PatternIndex } from "../policy/core/engine/pattern-index.ts";
import { append, own, toList } from "../policy/core/collections.ts";
import type { Host } from "../policy/core/model.ts";
import { toolNamesOf } from "../policy/core/format/reach.ts";
import { adoptPolicy, placeIn } from "../policy/core/format/read.ts";
import type { CapabilitySettings, Delegation, Policy, Rule } from "../policy/core/format/types.ts";

/**
 * A host renames a server's `refund` to `mcp__shop__refund`. This makes all that a policy says of
 * the first hold for the second, so that adding a skill or settings switches no rule off.
 */
export function inHostNames(policy: Policy, host: Host): Policy {
  const { rules, delegations, capabilities, aliases } = policy;
  const renamed = new Map<string, string[]>();
  host.listedNames.forEach((listed, name) => append(renamed, listed, name));

  const fitting = new PatternIndex<string[]>();
  const hostNames = (pattern: string): string[] => fitting.at(pattern, () => []);
  // A lone * fits every name as it is.
  const patternsOf = (entry: Rule | Delegation): string[] =>
    toolNamesOf(entry).filter((pattern) => pattern !== "*");
  [...(rules ?? []), ...(delegations ?? [])].flatMap(patternsOf).forEach(hostNames);
  for (const [name, names] of renamed) {
    if (own(aliases, name) === undefined) fitting.find(name).forEach((list) => list.push(...names));
  }
  const extended = <T extends Rule | Delegation>(entry: T): T => {
    const more = patternsOf(entry)
      .flatMap(hostNames)
      .filter((name) => !own(aliases, name));
    return more.length > 0 ? { ...entry, tool: [...toList(entry.tool), ...more] } : entry;
  };

  const written = new Map<unknown, string>();
  const rekeyed = <T>(record: Record<string, T>, valueOf: (value: T, key: string) => T) =>
    Object.fromEntries(
      Object.entries(record).flatMap(([key, value]) => {
        const names = renamed.get(key)?.filter((name) => !Object.hasOwn(record, name)) ?? [];
        for (const name of names) written.set(name, key);
        return (names.length > 0 ? names : [key]).map((name) => [name, valueOf(value, key)]);
      }),
    );

  const translated: Policy = {
    ...policy,
    ...(rules && { rules: rules.map(extended) }),
    ...(delegations && { delegations: delegations.map(extended) }),
    ...(capabilities && { capabilities: rekeyed(capabilities, withOwnGrant) }),
    ...(aliases && { aliases: rekeyed(aliases, (target) => renamed.get(target)?.[0] ?? target) }),
  };
  return adoptPolicy(translated, (path) =>
    placeIn(
      policy,
      path.map((key, depth) => (depth === 1 && written.get(key)) || key),
    ),
  );
}

/** An optional tool that names no grant needs the one of its own name, as the policy wrote it. */
function withOwnGrant(settings: CapabilitySettings, name: string): CapabilitySettings {
  const isImplied = settings.disposition === "optional_agent_tool" && !settings.requires?.length;
  return isImplied ? { ...settings, requires: [name] } : settings;
}
