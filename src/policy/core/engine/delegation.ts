import { resourcesOf } from "../format/reach.ts";
import type { Delegation } from "../format/types.ts";
import { InputError } from "../input-error.ts";
import { append, toList } from "../collections.ts";
import { surelyMatches } from "./compare.ts";
import { always, layerOf, type Clause, type Layer } from "./clause.ts";
import {
  canonical,
  clausesInForce,
  identitiesOf,
  isCurrent,
  rulesFor,
  type PolicyEntry,
  type Target,
} from "./compile.ts";
import { say } from "./language.ts";
import { conditionsOf } from "./conditions.ts";
import type { PreparedContext } from "./capability.ts";

/** One principal's own layers. A delegate's can only restrict what it was handed. */
export type OwnLayers = (identities: readonly string[], isDelegate: boolean) => Layer[];

const LONGEST_CHAIN = 100;

function refusal(reason: string, rule?: Clause["rule"]): Clause {
  return always("never", "delegation", reason, {
    rule,
    note: "Needs access that has not been given",
  });
}

function delegationsTo(
  { compiled, context }: PreparedContext,
  principal: string,
): PolicyEntry<Delegation>[] {
  const atRunTime = (context.delegations ?? []).filter(({ to }) => canonical(to) === principal);
  return [
    ...(compiled.delegationsTo.get(principal) ?? []),
    ...atRunTime.map((entry) => ({ entry })),
  ];
}

function covers(delegation: Delegation, { operation, resource }: Target): boolean {
  const [resources, operations] = [resourcesOf(delegation), toList(delegation.operation)];
  return (
    (resources.length === 0 || surelyMatches(resources)(resource)) &&
    (operations.length === 0 || operations.includes(operation))
  );
}

/**
 * The layers of a principal and of everyone above it. A call must pass them all, which is why a
 * delegate never has more than its delegator, and loses a right at the same moment.
 */
export function chainLayers(
  prepared: PreparedContext,
  target: Target,
  ownLayers: OwnLayers,
): Layer[] {
  const { compiled, context, now } = prepared;
  const { onBehalfOf } = context;
  const layers: Layer[] = [];
  const progress = new Map<string, "open" | "done">();

  function visit(principal: string, depth: number, onBehalfOf?: string): void {
    if (depth > LONGEST_CHAIN) {
      throw new InputError(
        `A chain of delegations is over the limit of ${LONGEST_CHAIN} links, so nothing was decided. Shorten it.`,
      );
    }
    const state = progress.get(principal);
    if (state === "open") layers.push(layerOf(refusal("The delegations form a circle")));
    if (state) return;

    // A person keeps their own rights. An agent has only the rights that were delegated to it.
    const isAgent = principal.startsWith("agent:") || principal.startsWith("service:");
    const received = isAgent || onBehalfOf ? delegationsTo(prepared, principal) : [];
    const isDelegate = received.length > 0 || onBehalfOf !== undefined;
    layers.push(...ownLayers(identitiesOf(compiled, principal), isDelegate));
    progress.set(principal, isDelegate ? "open" : "done");
    if (!isDelegate) return;

    const covering = received.filter(
      ({ entry }) => covers(entry, target) && (!onBehalfOf || canonical(entry.from) === onBehalfOf),
    );
    const byDelegator = new Map<string, Clause[]>();
    for (const { entry, rule } of covering.filter(({ entry }) => isCurrent(entry, now))) {
      const tier = entry.tier ?? "auto";
      const reason = say(
        compiled.policy,
        `{name} delegated this${tier === "ask" ? ", with approval" : ""}`,
        { name: entry.from },
      );
      const clause = always(tier, "delegation", reason, {
        conditions: conditionsOf(entry, true, compiled.policy),
        rule,
      });
      append(byDelegator, canonical(entry.from), clause);
    }
    if (byDelegator.size === 0) {
      const reason = covering[0] ? "Its delegation has expired" : "No delegation covers this";
      layers.push(layerOf(refusal(reason, covering[0]?.rule)));
    }
    for (const [delegator, clauses] of byDelegator) {
      layers.push({
        clauses,
        fallback: refusal("This is outside its delegation", clauses[0]?.rule),
      });
      const handingOn = { operation: "delegate", resource: target.resource } as const;
      const rules = rulesFor(compiled, handingOn, identitiesOf(compiled, delegator));
      const forbidding = clausesInForce(rules, now).find(({ tier }) => tier === "never");
      if (forbidding) {
        layers.push(
          layerOf(
            refusal(
              say(compiled.policy, "A rule forbids {name} to delegate this", { name: delegator }),
              forbidding.rule,
            ),
          ),
        );
      }
      visit(delegator, depth + 1);
    }
    progress.set(principal, "done");
  }

  visit(prepared.principal, 0, onBehalfOf === undefined ? undefined : canonical(onBehalfOf));
  return layers;
}
