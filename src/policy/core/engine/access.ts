import { TOOL } from "../format/reach.ts";
import { placeIn } from "../format/read.ts";
import { VISIBILITIES, type Visibility } from "../format/types.ts";
import { toList } from "../collections.ts";
import { anyWildcard } from "./wildcard.ts";
import { always, layerOf, type Clause, type Layer } from "./clause.ts";
import { asGrant, canonical, clausesInForce, isCurrent, rulesFor } from "./compile.ts";
import { say } from "./language.ts";
import { conditionsOf } from "./conditions.ts";
import type { PreparedContext, ResolvedCapability } from "./capability.ts";

function isAmong(patterns: readonly string[], identities: readonly string[]): boolean {
  return identities.some(anyWildcard(patterns.map(canonical)));
}

/** A layer for each grant that is missing, or that applies only to some purpose or scope. */
export function grantLayers(
  { compiled, context, now }: PreparedContext,
  { name, requires, settings }: ResolvedCapability,
  identities: readonly string[],
): Layer[] {
  return requires.flatMap((grant) => {
    const atRunTime = (context.grants ?? []).map(asGrant).filter((entry) => entry.grant === grant);
    const given = [
      ...(compiled.grants.get(grant) ?? []),
      ...atRunTime.map((entry) => ({ entry, rule: undefined })),
    ].filter(({ entry }) => !entry.to || isAmong(toList(entry.to), identities));

    const clauses = given
      .filter(({ entry }) => isCurrent(entry, now))
      .map(({ entry, rule }) =>
        always(
          "auto",
          "grant",
          say(compiled.policy, 'The grant "{grant}" allows this', { grant }),
          {
            conditions: conditionsOf(entry, true, compiled.policy),
            rule,
          },
        ),
      );
    if (clauses.some(({ conditions }) => conditions.length === 0)) return [];

    const why = clauses[0]
      ? "does not cover this"
      : given[0]
        ? "has expired"
        : "has not been given";
    const declared = settings.requires ?? settings.disposition;
    const reason = say(compiled.policy, `It needs the grant "{grant}", which ${why}`, { grant });
    const fallback = always("never", "grant", reason, {
      note: "Needs access that has not been given",
      rule: given[0]?.rule ?? (declared && placeIn(compiled.policy, ["capabilities", name])),
    });
    return [{ clauses, fallback }];
  });
}

const WITHHELD: Record<Exclude<Visibility, "usable">, string> = {
  hidden: "It is hidden from this principal",
  listed: "It is listed, but not available for use",
  inspectable: "It can be inspected, but not used",
};

function withheld(visibility: Visibility, rule?: Clause["rule"]): Layer[] {
  if (visibility === "usable") return [];
  const more = { visibility, rule, note: "Not available to this agent" };
  return [layerOf(always("never", "visibility", WITHHELD[visibility], more))];
}

/** A layer if the principal gets less than the use of a tool. `unnamed` is for those left out. */
export function visibilityLayers(
  { compiled, now }: PreparedContext,
  { name, tools, settings }: ResolvedCapability,
  identities: readonly string[],
  unnamed: Visibility,
): Layer[] {
  if (tools.length > 0 && tools.every((tool) => tool.hidden)) return withheld("hidden");

  if (compiled.rules.has("discover")) {
    const target = { operation: "discover", resource: TOOL + name } as const;
    const hiding = clausesInForce(rulesFor(compiled, target, identities), now).find(
      ({ tier, conditions }) => tier === "never" && conditions.length === 0,
    );
    if (hiding) return withheld("hidden", hiding.rule);
  }

  const { visibility } = settings;
  if (!visibility) return [];
  const levels =
    typeof visibility === "string"
      ? [visibility]
      : Object.entries(visibility).flatMap(([who, level]) =>
          isAmong([who], identities) ? [level] : [],
        );
  const level = VISIBILITIES.findLast((candidate) => levels.includes(candidate)) ?? unnamed;
  return withheld(level, placeIn(compiled.policy, ["capabilities", name, "visibility"]));
}
