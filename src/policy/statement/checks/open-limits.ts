import { toList } from "../../core/collections.ts";
import type { Path } from "../../core/document.ts";
import { prepareContext, resolveCapability } from "../../core/engine/capability.ts";
import { clausesIn, evaluate, type Layer } from "../../core/engine/clause.ts";
import { isCurrent } from "../../core/engine/compile.ts";
import { allMet, conditionsOf, type CallValues } from "../../core/engine/conditions.ts";
import { resourceLayers, toolLayers } from "../../core/engine/layers.ts";
import { fieldAt } from "../../core/engine/schema-path.ts";
import { TOOL, toolNamesOf } from "../../core/format/reach.ts";
import type { Limit, Rule } from "../../core/format/types.ts";
import type { Tool } from "../../core/model.ts";
import { inputOf, instanceOf, valuesAround } from "../inputs.ts";
import type { Checked, Problem } from "./problem.ts";

/**
 * A limit only says where its rule applies, but people read it as a cap. This finds the rules where
 * a call outside the limit runs without asking, although no rule says that it should.
 */
export function openLimitProblems(checked: Checked, rule: Rule, path: Path): Problem[] {
  const { tier, limit, otherwise } = rule;
  const mayBeOpen =
    tier === "ask"
      ? toList(limit).some(hasUpperBound)
      : tier === "auto" && checked.policy.default === "auto";
  if (!limit || otherwise || !mayBeOpen || !isCurrent(rule, checked.now)) return [];

  const targets = targetsOf(checked, rule).filter(({ layers }) => layers.every(hasAutoCase));
  const open = toList(limit).find(
    (each) =>
      (tier === "auto" || hasUpperBound(each)) &&
      targets.some((target) => runsOutside(checked, rule, each, target)),
  );
  if (!open) return [];
  const message = `limits "${open.input}", but a call ${tier === "ask" ? "over" : "outside"} that limit runs without asking. To give those calls a tier, add otherwise (never, ask or auto) or a rule that covers them.`;
  return [{ path, message, isUnsafe: true }];
}

function hasAutoCase({ clauses, fallback }: Layer): boolean {
  return [...clauses, fallback].some(({ tier }) => tier === "auto");
}

function hasUpperBound({ max, below, maxItems }: Limit): boolean {
  return (max ?? below ?? maxItems) !== undefined;
}

function isWithin(limit: Limit, value: unknown): boolean {
  const input = inputOf([[limit.input, value]]);
  return allMet(conditionsOf({ limit }, false, {}), { input }) === true;
}

const firstInstance = (patterns: Rule["purpose"]): string | undefined =>
  toList(patterns).map(instanceOf)[0];

/** A tool or resource that a rule is about, with the checks on it. */
interface Target {
  layers: Layer[];
  tool?: Tool;
}

/** The targets as they are for someone whom the rule is for, and who has every grant. */
function targetsOf(checked: Checked, rule: Rule): Target[] {
  const { agent, now, toolsMatching } = checked;
  const principal = firstInstance(toList(rule.principal).find((name) => name !== "*"));
  const forPrincipal = principal ? prepareContext(agent, { now, principal }) : checked;
  const tools = toolNamesOf(rule)
    .flatMap(toolsMatching)
    .map((tool) => {
      const capability = resolveCapability(agent, tool.name);
      const prepared = { ...forPrincipal, context: { now, grants: capability.requires } };
      return { tool, layers: toolLayers(prepared, capability) };
    });
  const resources = toList(rule.resource)
    .filter((name) => !name.startsWith(TOOL))
    .flatMap((resource) =>
      toList(rule.operation).map((operation) => ({
        layers: resourceLayers(forPrincipal, { operation, resource }),
      })),
    );
  return [...tools, ...resources];
}

function runsOutside(
  checked: Checked,
  rule: Rule,
  limit: Limit,
  { layers, tool }: Target,
): boolean {
  const sameInput = clausesIn(layers)
    .flatMap(({ source }) => toList(source?.limit))
    .filter(({ input }) => input === limit.input);
  if (!sameInput.includes(limit)) return false;

  // An ask rule is plainly a cap only at its upper end.
  const { input, max, below, maxItems } = limit;
  const cap = rule.tier === "ask" ? { input, max, below, maxItems } : limit;
  const isWhole = fieldAt(tool?.inputSchema, input)?.schema.type === "integer";
  const others = toList(rule.limit).map((it): [string, unknown] => [
    it.input,
    valuesAround([it]).find((value) => isWithin(it, value)),
  ]);

  return valuesAround(sameInput)
    .map((value) => (isWhole && typeof value === "number" ? Math.ceil(value) : value))
    .filter((value) => !isWithin(cap, value) && isSameKind(cap, value))
    .some((value) => {
      const call: CallValues = {
        input: inputOf([...others, [input, value]]),
        purpose: firstInstance(rule.purpose),
        scope: firstInstance(rule.scope),
        data: toList(rule.data).map(instanceOf),
      };
      const hostTier = (tool && checked.agent.host?.decide(tool.name, call.input).tier) ?? "auto";
      return hostTier === "auto" && runsByDefault(layers, call, rule, input);
    });
}

function isSameKind({ max, min, above, below, maxItems }: Limit, value: unknown): boolean {
  if (Array.isArray(value)) return maxItems !== undefined;
  return (max ?? min ?? above ?? below) === undefined
    ? maxItems === undefined
    : typeof value === "number";
}

/** Whether a call runs, although no rule on this input says so. */
function runsByDefault(layers: Layer[], call: CallValues, rule: Rule, input: string): boolean {
  // A rule on some other input stops only some of these calls, so it is left out.
  const sure = layers.map((layer) => ({
    ...layer,
    clauses: layer.clauses.filter(({ conditions }) => allMet(conditions, call) === true),
  }));
  const isIntended = clausesIn(sure).some(
    ({ source }) =>
      source && (rule.tier === "auto" || toList(source.limit).some((it) => it.input === input)),
  );
  return !isIntended && evaluate(sure, call).clause.tier === "auto";
}
