import { RISK_LEVELS, type Risk } from "../format/types.ts";
import type { Control } from "../model.ts";

/** In step with the levels of risk: low runs, and critical needs a step-up. */
const CONTROLS: readonly Control[] = ["run", "preview", "confirm", "step-up"];

export function strongerControl(a: Control, b: Control): Control {
  return CONTROLS.indexOf(b) > CONTROLS.indexOf(a) ? b : a;
}

/** The highest factor picks the control, and what cannot be undone takes the next one up. */
export function controlFor(risk: Risk | undefined): Control {
  if (risk === undefined) return "run";
  const factors = typeof risk === "string" ? { sensitivity: risk } : risk;
  const { sensitivity, externalImpact, money, socialImpact, reversible } = factors;
  const levels = [sensitivity, externalImpact, money, socialImpact];
  const highest = Math.max(...levels.map((level) => RISK_LEVELS.indexOf(level ?? "low")));
  return CONTROLS[highest + (reversible === false ? 1 : 0)] ?? "step-up";
}

export function needsPerson(control: Control): boolean {
  return control === "confirm" || control === "step-up";
}
