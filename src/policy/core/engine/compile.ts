import { resourcesOf } from "../format/reach.ts";
import { placeIn } from "../format/read.ts";
import type { Delegation, Grant, Operation, Policy, Rule } from "../format/types.ts";
import { append, toList } from "../collections.ts";
import type { DecidingRule, Tier } from "../model.ts";
import { stricter } from "../tiers.ts";
import type { Clause } from "./clause.ts";
import { conditionsOf, outside } from "./conditions.ts";
import { PatternIndex } from "./pattern-index.ts";
import { controlFor, needsPerson } from "./risk.ts";
import { readingsOf, spellingsOf } from "./spelling.ts";

/** An operation on a resource. */
export interface Target {
  operation: Operation;
  resource: string;
}

export interface CompiledRule {
  source: Rule;
  position: number;
  /** Its own clause, then one for `otherwise`. */
  clauses: readonly Clause[];
}

export interface PolicyEntry<T> {
  entry: T;
  rule?: DecidingRule;
}

interface RulesByPrincipal {
  everyone: CompiledRule[];
  byPrincipal?: PatternIndex<CompiledRule[]>;
}

/** A policy, indexed so that a decision reads only the rules that can affect it. */
export interface Compiled {
  policy: Policy;
  rules: Map<Operation, PatternIndex<RulesByPrincipal>>;
  /** The rules on resources, under every other spelling of each resource. */
  rulesBySpelling: Compiled["rules"];
  grants: Map<string, PolicyEntry<Grant>[]>;
  delegationsTo: Map<string, PolicyEntry<Delegation>[]>;
  groupsOf: Map<string, string[]>;
}

/** `person:` and `user:` are one kind. */
export function canonical(principal: string): string {
  return principal.startsWith("person:") ? `user:${principal.slice("person:".length)}` : principal;
}

export function asGrant(grant: Grant | string): Grant {
  return typeof grant === "string" ? { grant } : grant;
}

export const REASONS: Record<Tier, string> = {
  auto: "A rule allows this",
  ask: "A rule needs a person to approve this",
  never: "A rule forbids this",
};

function compileRule(policy: Policy, source: Rule, position: number): CompiledRule {
  const place = placeIn(policy, ["rules", position]);
  const rule = source.id ? { ...place, name: source.id } : place;
  const control = source.risk && controlFor(source.risk);
  const conditions = conditionsOf(source, source.tier === "auto", policy);
  const clause = (written: Tier, when: Clause["conditions"], note?: string): Clause => {
    const tier = control && needsPerson(control) ? stricter(written, "ask") : written;
    const { approval, risk } = source;
    const cause = tier === written ? "rule" : "risk";
    const reason = REASONS[tier];
    return { tier, cause, reason, conditions: when, rule, source, note, control, risk, approval };
  };
  const clauses = [clause(source.tier, conditions, source.note)];
  if (source.otherwise && conditions.length > 0) {
    clauses.push({ ...clause(source.otherwise, [outside(conditions)]), isOtherwise: true });
  }
  return { source, position, clauses };
}

const noRules = (): RulesByPrincipal => ({ everyone: [] });

function addRule(rule: CompiledRule, rules: RulesByPrincipal): void {
  const { principal } = rule.source;
  if (!principal) return void rules.everyone.push(rule);
  rules.byPrincipal ??= new PatternIndex();
  for (const name of toList(principal)) rules.byPrincipal.at(canonical(name), () => []).push(rule);
}

function indexRules(
  rules: readonly CompiledRule[],
  spell: (resource: string) => readonly string[],
): Compiled["rules"] {
  const byOperation: Compiled["rules"] = new Map();
  rules.forEach((rule) => {
    const { source } = rule;
    toList<Operation>(source.operation ?? "execute").forEach((operation) => {
      let index = byOperation.get(operation);
      if (!index) byOperation.set(operation, (index = new PatternIndex()));
      resourcesOf(source)
        .flatMap(spell)
        .forEach((resource) => addRule(rule, index.at(resource, noRules)));
    });
  });
  return byOperation;
}

const cache = new WeakMap<Policy, Compiled>();

export function compile(policy: Policy): Compiled {
  const known = cache.get(policy);
  if (known) return known;

  const rules = policy.rules?.map((rule, position) => compileRule(policy, rule, position)) ?? [];
  const compiled: Compiled = {
    policy,
    rules: indexRules(rules, (resource) => [resource]),
    rulesBySpelling: indexRules(
      rules.filter(({ source }) => source.resource),
      spellingsOf,
    ),
    grants: new Map(),
    delegationsTo: new Map(),
    groupsOf: new Map(),
  };
  policy.grants?.map(asGrant).forEach((entry, index) => {
    append(compiled.grants, entry.grant, { entry, rule: placeIn(policy, ["grants", index]) });
  });
  policy.delegations?.forEach((entry, index) => {
    const rule = placeIn(policy, ["delegations", index]);
    append(compiled.delegationsTo, canonical(entry.to), { entry, rule });
  });
  for (const [group, members] of Object.entries(policy.members ?? {})) {
    for (const member of members) append(compiled.groupsOf, canonical(member), canonical(group));
  }
  cache.set(policy, compiled);
  return compiled;
}

/** A principal, and every group that it is in, directly or not. */
export function identitiesOf({ groupsOf }: Compiled, principal: string): string[] {
  const identities = new Set([principal]);
  for (const identity of identities) groupsOf.get(identity)?.forEach((it) => identities.add(it));
  return [...identities];
}

export function isCurrent({ expires }: { expires?: string }, now: number): boolean {
  return expires === undefined || now < Date.parse(expires);
}

export function clausesInForce(rules: readonly CompiledRule[], now: number): Clause[] {
  return rules.flatMap(({ source, clauses }) => (isCurrent(source, now) ? clauses : []));
}

/** The rules on a target for any of these identities, in the order of the file. */
export function rulesFor(
  { rules }: Pick<Compiled, "rules">,
  { operation, resource }: Target,
  identities: readonly string[],
): CompiledRule[] {
  const found = (rules.get(operation)?.find(resource) ?? []).flatMap(({ everyone, byPrincipal }) =>
    byPrincipal ? everyone.concat(...identities.flatMap((it) => byPrincipal.find(it))) : everyone,
  );
  return [...new Set(found)].sort((a, b) => a.position - b.position);
}

/** The rules that would be on a target if its resource were spelled another way. */
export function nearRulesFor(
  { rulesBySpelling }: Compiled,
  { operation, resource }: Target,
  identities: readonly string[],
): CompiledRule[] {
  return readingsOf(resource).flatMap((reading) =>
    rulesFor({ rules: rulesBySpelling }, { operation, resource: reading }, identities),
  );
}
