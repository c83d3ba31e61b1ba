import type { ApprovalTerms, Risk, Rule, Visibility } from "../format/types.ts";
import type { Cause, Control, DecidingRule, Tier } from "../model.ts";
import { STRICTNESS } from "../tiers.ts";
import { allHold, type Condition, type CallValues } from "./conditions.ts";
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
  /** It holds outside its rule's conditions. */
  isOtherwise?: boolean;
  /** For the row, where the reader needs to know why. */
  note?: string;
  control?: Control;
  risk?: Risk;
  approval?: ApprovalTerms;
  visibility?: Visibility;
}

/** One check that a call must pass. The strictest clause that holds counts, else the fallback. */
export interface Layer {
  clauses: readonly Clause[];
  fallback: Clause;
  /** Whose rules these are: the caller, or one of its delegators. */
  principal?: string;
}

export interface Evaluation {
  clause: Clause;
  /** The clause decided because the call did not settle its conditions. */
  doubted: boolean;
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

/** Between equals, a rule explains a decision better than a check that merely passed. */
export function beats(a: Clause, b: Clause): boolean {
  if (a.tier !== b.tier) return STRICTNESS[a.tier] > STRICTNESS[b.tier];
  return b === PASS || (a.tier !== "never" && a.source !== undefined && b.source === undefined);
}

export function evaluate(layers: readonly Layer[], call: CallValues): Evaluation {
  const evaluation: Evaluation = { clause: PASS, doubted: false, control: "run" };
  const weigh = (clause: Clause, doubted: boolean): void => {
    if (clause.control && strongerControl(evaluation.control, clause.control) === clause.control) {
      evaluation.control = clause.control;
      evaluation.risk = clause.risk;
    }
    const isSurer = evaluation.doubted && !doubted && clause.tier === evaluation.clause.tier;
    if (beats(clause, evaluation.clause) || (isSurer && clause.source)) {
      evaluation.clause = clause;
      evaluation.doubted = doubted;
    }
  };

  layers.forEach(({ clauses, fallback }) => {
    let matched = false;
    clauses.forEach((clause) => {
      const truth = allHold(clause.conditions, call);
      if (truth) matched = true;
      if (truth === true) weigh(clause, false);
      if (truth === undefined && (clause.tier !== "auto" || clause.control)) weigh(clause, true);
    });
    if (!matched) weigh(fallback, false);
  });
  return evaluation;
}

export function reasonOf(
  { reason, conditions }: Pick<Clause, "reason" | "conditions">,
  language: Language,
  { doubted = false, schema }: { doubted?: boolean; schema?: unknown } = {},
): string {
  const limits = new Set(conditions.map((condition) => say(language, condition.words(schema))));
  const sentence = say(language, reason) + (limits.size > 0 ? `: ${[...limits].join(", ")}` : "");
  if (!doubted) return `${sentence}.`;
  return `${say(language, "{reason}, and the call does not rule that out", { reason: sentence })}.`;
}
