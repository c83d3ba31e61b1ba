import { resourcesOf, TOOL } from "../format/reach.ts";
import { placeIn } from "../format/read.ts";
import { VISIBILITIES, type Risk, type Visibility } from "../format/types.ts";
import type { DecidingRule, Tier, Tool } from "../model.ts";
import { grantLayers, visibilityLayers } from "./access.ts";
import { always, clausesIn, layerOf, PASS, type Clause, type Layer } from "./clause.ts";
import {
  clausesInForce,
  nearRulesFor,
  rulesFor,
  type CompiledRule,
  type Target,
} from "./compile.ts";
import { surelyMatches } from "./compare.ts";
import { chainLayers } from "./delegation.ts";
import { combinedRisk, controlFor, needsPerson } from "./risk.ts";
import { hasParentSegment } from "./spelling.ts";
import { resolveCapability, type PreparedContext, type ResolvedCapability } from "./capability.ts";

// The one place where a policy gets its meaning: `decide` evaluates these layers for a call, and
// `describe` lists their cases.

const NO_POLICY = always("ask", "default", "No policy was given, so a person is asked first");
const NO_TOOL = always("never", "unknown-tool", "The agent has no such tool");
const UNRESOLVED_PATH = always(
  "never",
  "default",
  'Its resource has ".." in its path, so no rule can tell where it leads',
);

const DEFAULTS: Record<Tier, string> = {
  auto: "No rule matches, and the policy allows what it does not mention",
  ask: "No rule matches, and the policy asks about what it does not mention",
  never: "No rule allows this",
};

function defaultClause({ agent: { policy, host } }: PreparedContext): Clause {
  if (policy?.default) {
    const rule = placeIn(policy, ["default"]);
    return always(policy.default, "default", DEFAULTS[policy.default], { rule });
  }
  if (host) return PASS;
  return policy ? always("never", "default", DEFAULTS.never) : NO_POLICY;
}

/** What a call of a tool gets when no rule matches. */
function toolFallback(
  prepared: PreparedContext,
  { name, tools, settings, requires }: ResolvedCapability,
): Clause {
  const { policy } = prepared.agent;
  if (!policy) return tools.every((tool) => tool.approval) ? PASS : defaultClause(prepared);
  if (!settings.disposition && requires.length === 0) return defaultClause(prepared);

  const reason = requires.length > 0 ? "It has the access that it needs" : "It is always available";
  const declared = settings.disposition ?? settings.requires;
  return always("auto", "disposition", reason, {
    rule: declared && placeIn(policy, ["capabilities", name]),
  });
}

/** The rules that surely apply. One that matches only part of a list of resources does not. */
function sureRulesFor(
  { compiled }: PreparedContext,
  target: Target,
  identities: readonly string[],
): CompiledRule[] {
  const rules = rulesFor(compiled, target, identities);
  if (target.resource.startsWith(TOOL)) return rules;
  return rules.filter(({ source }) => surelyMatches(resourcesOf(source))(target.resource));
}

function ruleLayer(
  prepared: PreparedContext,
  target: Target,
  identities: readonly string[],
  isDelegate: boolean,
  fallback: Clause,
): Layer {
  // Rules for everyone reach a delegate through its delegator.
  const rules = sureRulesFor(prepared, target, identities).filter(
    ({ source }) => !isDelegate || source.principal,
  );
  const clauses = clausesInForce(rules, prepared.now);
  // A tool that is always available must not run freely past an auto rule's limit or its expiry.
  const isBounded = rules.some(({ source }) => source.tier === "auto");
  const [principal] = identities;
  if (isBounded && !prepared.agent.host) {
    return { clauses, fallback: defaultClause(prepared), principal };
  }
  return { clauses, fallback: isDelegate ? PASS : fallback, principal };
}

/** A rule that a resource only nearly fits can restrict the call, and cannot allow it. */
function otherSpellingsLayer(
  prepared: PreparedContext,
  target: Target,
  identities: readonly string[],
): Layer {
  const { compiled, now } = prepared;
  const sure = sureRulesFor(prepared, target, identities);
  const near = nearRulesFor(compiled, target, identities).filter((rule) => !sure.includes(rule));
  const clauses = clausesInForce(near, now).filter(({ tier }) => tier !== "auto");
  return { clauses, fallback: PASS, principal: identities[0] };
}

const APPROVALS: Record<NonNullable<Tool["approval"]>, [Tier, string]> = {
  auto: ["auto", "Its own settings let it run without asking"],
  sometimes: ["auto", "Its own code decides at run time whether to ask"],
  ask: ["ask", "Its own settings need a person to approve it"],
  never: ["never", "Its own settings refuse it"],
};

/** What a tool's own SDK does with a call. */
export function approvalClause({ approval, origin, name }: Tool): Clause | undefined {
  if (!approval) return undefined;
  const [tier, reason] = APPROVALS[approval];
  return always(tier, "tool-approval", reason, { rule: origin && { name, origin } });
}

const RISK_NEEDS_APPROVAL = {
  tier: "ask",
  cause: "risk",
  reason: "Its risk needs a person to approve it",
} as const;

function intrinsicLayers(
  { compiled }: PreparedContext,
  { name, tools, settings }: ResolvedCapability,
  ruleLayers: readonly Layer[],
): Layer[] {
  const layers = tools.flatMap((tool) => approvalClause(tool) ?? []).map(layerOf);
  const weigh = (risk: Risk, rule?: DecidingRule): void => {
    const control = controlFor(risk);
    if (control === "run") return;
    const clause = needsPerson(control)
      ? { ...RISK_NEEDS_APPROVAL, conditions: [], control, risk, rule }
      : always("auto", "risk", "Its risk calls for a preview", { control, risk, rule });
    layers.push(layerOf(clause));
  };
  if (settings.risk) weigh(settings.risk, placeIn(compiled.policy, ["capabilities", name, "risk"]));
  tools.forEach(({ risk }) => risk && weigh(risk));

  // One place may give the level, and another say that the action cannot be undone.
  const own = [settings, ...tools].flatMap(({ risk }) => risk ?? []);
  const together = combinedRisk(own);
  if (together) weigh(together, placeIn(compiled.policy, ["capabilities", name, "risk"]));
  const clauses = clausesIn(ruleLayers).flatMap((clause): Clause[] => {
    const risk = clause.risk && clause.tier !== "never" && combinedRisk([...own, clause.risk]);
    if (!risk) return [];
    const control = controlFor(risk);
    const isRaised = clause.tier === "auto" && needsPerson(control);
    return [{ ...clause, ...(isRaised && RISK_NEEDS_APPROVAL), source: undefined, control, risk }];
  });
  return clauses.length > 0 ? [...layers, { clauses, fallback: PASS }] : layers;
}

/** Every check that a call of a tool must pass. */
export function toolLayers(prepared: PreparedContext, capability: ResolvedCapability): Layer[] {
  const { agent, compiled } = prepared;
  const { name, settings } = capability;
  const target = { operation: "execute", resource: TOOL + name } as const;
  const layers: Layer[] = [];

  if (capability.disposition === "control_plane_owned") {
    const rule = placeIn(compiled.policy, ["capabilities", name]);
    const clause = settings.disposition
      ? always("never", "disposition", "The platform does this, and no agent tool exists for it", {
          rule,
          note: settings.note ?? "Done by the platform, not by the agent",
        })
      : { ...NO_TOOL, rule };
    layers.push(layerOf(clause));
  } else if (capability.tools.length === 0 && !agent.host && !agent.hasUnlistedTools) {
    return [layerOf(NO_TOOL)];
  }

  const fallback = toolFallback(prepared, capability);
  // With no policy, nothing says which grants are missing.
  const needsGrants = capability.requires.length > 0 && (agent.policy ?? prepared.context.grants);
  const chain = chainLayers(prepared, target, (identities, isDelegate) => {
    const own = visibilityLayers(
      prepared,
      capability,
      identities,
      isDelegate ? "usable" : "hidden",
    );
    if (!isDelegate && needsGrants) own.push(...grantLayers(prepared, capability, identities));
    own.push(ruleLayer(prepared, target, identities, isDelegate, fallback));
    return own;
  });
  return layers.concat(chain, intrinsicLayers(prepared, capability, chain));
}

export function visibilityIn(layers: readonly Layer[]): Visibility {
  const levels = layers.map(({ fallback }) => fallback.visibility);
  return VISIBILITIES.find((level) => levels.includes(level)) ?? "usable";
}

/** Every check that an operation on any resource must pass. */
export function resourceLayers(
  prepared: PreparedContext,
  { operation, resource }: Target,
): Layer[] {
  if (hasParentSegment(resource)) return [layerOf(UNRESOLVED_PATH)];
  const capability = resource.startsWith(TOOL)
    ? resolveCapability(prepared.agent, resource.slice(TOOL.length))
    : undefined;
  if (capability && operation === "execute") return toolLayers(prepared, capability);

  const target = { operation, resource: capability ? TOOL + capability.name : resource };
  let fallback = defaultClause(prepared);
  if (fallback === PASS) fallback = always("never", "default", DEFAULTS.never);
  const layers: Layer[] = [];
  if (capability && (operation === "discover" || operation === "read")) {
    const visibility = visibilityIn(toolLayers(prepared, capability));
    const isShown =
      visibility !== "hidden" && (operation === "discover" || visibility !== "listed");
    fallback = always(isShown ? "auto" : "never", "visibility", `The tool is ${visibility}`);
    layers.push(layerOf(capability.tools.length > 0 ? fallback : NO_TOOL));
  }
  return layers.concat(
    chainLayers(prepared, target, (identities, isDelegate) => [
      ruleLayer(prepared, target, identities, isDelegate, fallback),
      ...(capability ? [] : [otherSpellingsLayer(prepared, target, identities)]),
    ]),
  );
}
