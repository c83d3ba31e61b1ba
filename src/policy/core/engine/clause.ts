import type { ApprovalTerms, Risk, Rule, Visibility } from "../format/types.ts";
import type { Cause, Control, DecidingRule, Tier } from "../model.ts";
import { STRICTNESS } from "../tiers.ts";
import { allMet, type Condition, type CallValues } from "./conditions.ts";
import { say, type Language } from "./language.ts";
import { strongerControl } from "./risk.ts";

/** A tier under conditions. Rules, grants, delegations and risk all come down to clauses. */
export interface Clause {
  tier: Tier;
  cause: Cause;
  /** A sentence without its full stop, as the conditions may follow it. */
  reason: string;
  conditions: readonly Condition[];
  rule?: DecidingRule;
  /** The rule as it was written. */
  source?: Rule;
  /** It is the rule's `otherwise`, so it applies outside the rule's conditions. */
  isOtherwise?: boolean;
  /** For the row, where the reader needs to know why. */
  note?: string;
  control?: Control;
  risk?: Risk;
  approval?: ApprovalTerms;
  visibility?: Visibility;
}

/** One check that a call must pass. The strictest clause that applies decides, or else the fallback. */
export interface Layer {
  clauses: readonly Clause[];
  fallback: Clause;
  /** Whose rules these are: the caller, or one of its delegators. */
  principal?: string;
}

export interface Evaluation {
  clause: Clause;
  /** The clause decided because it was unclear whether the call met its conditions. */
  isUnclear: boolean;
  control: Control;
  risk?: Risk;
}

export function always(tier: Tier, cause: Cause, reason: string, more?: Partial<Clause>): Clause {
  return { tier, cause, reason, conditions: [], ...more };
}

export function layerOf(fallback: Clause): Layer {
  return { clauses: [], fallback };
}

export function clausesIn(layers: readonly Layer[]): readonly Clause[] {
  return layers.flatMap((it) => it.clauses);
}

/** The fallback of a layer that can only restrict. */
export const PASS = always("auto", "default", "Nothing restricts this");

/** In the same tier, a rule explains a decision better than a check that merely passed. */
export function beats(a: Clause, b: Clause): boolean {
  if (a.tier !== b.tier) return STRICTNESS[a.tier] > STRICTNESS[b.tier];
  return b === PASS || (a.tier !== "never" && a.source !== undefined && b.source === undefined);
}

export function evaluate(layers: readonly Layer[], call: CallValues): Evaluation {
  const evaluation: Evaluation = { clause: PASS, isUnclear: false, control: "run" };
  const weigh = (clause: Clause, isUnclear: boolean): void => {
    if (clause.control && strongerControl(evaluation.control, clause.control) === clause.control) {
      evaluation.control = clause.control;
      evaluation.risk = clause.risk;
    }
    const isSurer = evaluation.isUnclear && !isUnclear && clause.tier === evaluation.clause.tier;
    if (beats(clause, evaluation.clause) || (isSurer && clause.source)) {
      evaluation.clause = clause;
      evaluation.isUnclear = isUnclear;
    }
  };

  layers.forEach(({ clauses, fallback }) => {
    let matched = false;
    clauses.forEach((clause) => {
      const truth = allMet(clause.conditions, call);
      if (truth) matched = true;
      if (truth === true) weigh(clause, false);
      if (truth === undefined && (clause.tier !== "auto" || clause.control)) weigh(clause, true);
    });
    if (!matched) weigh(fallback, false);
  });
  return evaluation;
}

/** The rule's own words for the conditions of this clause, if it has any. */
export function wordingOf({ source, isOtherwise, conditions, cause }: Clause): string | undefined {
  if (conditions.length === 0 || cause === "total") return undefined;
  return isOtherwise ? source?.otherwiseLimitText : source?.limitText;
}

export function reasonOf(
  clause: Clause,
  language: Language,
  { isUnclear = false, schema }: { isUnclear?: boolean; schema?: unknown } = {},
): string {
  const { reason, conditions } = clause;
  const wording = wordingOf(clause)?.replace(/\.$/, "");
  const limits = new Set(conditions.map((it) => wording ?? say(language, it.words(schema))));
  const sentence = say(language, reason) + (limits.size > 0 ? `: ${[...limits].join(", ")}` : "");
  if (!isUnclear) return `${sentence}.`;
  return `${say(language, "{reason}, and the call does not rule that out", { reason: sentence })}.`;
}
