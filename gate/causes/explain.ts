import { printable } from "../judge/explain.ts";
import { count } from "../shared/project.ts";
import { tallyCauses } from "./group.ts";
import type { Cause } from "./model.ts";

/** "2 causes, 214 shots", then each cause with its clearest shot. */
export function explainCauses(causes: Cause[]): string {
  const lines = causes.map(
    ({ summary, shots, clearest }) =>
      `  ${printable(summary)}\n    ${count(shots.length, "shot")}, clearest in ${clearest}`,
  );
  return [tallyCauses(causes), ...lines].join("\n");
}
