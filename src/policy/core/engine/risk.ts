import { RISK_LEVELS, type Risk, type RiskFactors } from "../format/types.ts";
import type { Control } from "../model.ts";

/** In step with the levels of risk: low runs, and critical needs a step-up. */
const CONTROLS: readonly Control[] = ["run", "preview", "confirm", "step-up"];

export function strongerControl(a: Control, b: Control): Control {
  return CONTROLS.indexOf(b) > CONTROLS.indexOf(a) ? b : a;
}

const factorsOf = (risk: Risk): RiskFactors =>
  typeof risk === "string" ? { sensitivity: risk } : risk;

/** The highest factor picks the control, and what cannot be undone takes the next one up. */
export function controlFor(risk: Risk | undefined): Control {
  if (risk === undefined) return "run";
  const { sensitivity, externalImpact, money, socialImpact, reversible } = factorsOf(risk);
  const levels = [sensitivity, externalImpact, money, socialImpact];
  const highest = Math.max(...levels.map((level) => RISK_LEVELS.indexOf(level ?? "low")));
  return CONTROLS[highest + (reversible === false ? 1 : 0)] ?? "step-up";
}

/** The highest of these risks made irreversible, if another of them is and that raises its control. */
export function combinedRisk(risks: readonly Risk[]): Risk | undefined {
  if (!risks.some((risk) => typeof risk === "object" && risk.reversible === false))
    return undefined;
  const rank = (risk: Risk): number => CONTROLS.indexOf(controlFor(risk));
  const strongestAlone = Math.max(...risks.map(rank));
  return risks
    .map((risk): Risk => ({ ...factorsOf(risk), reversible: false }))
    .find((risk) => rank(risk) > strongestAlone);
}

export function needsPerson(control: Control): boolean {
  return control === "confirm" || control === "step-up";
}
