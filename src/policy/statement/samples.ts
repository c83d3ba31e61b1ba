import type { Sample, SampleStep } from "../../../components/capability-statement/types.ts";
import { toolLayers, visibilityIn } from "../core/engine/layers.ts";
import { prepareContext, resolveCapability } from "../core/engine/capability.ts";
import type { SampleAction, SampleRequest } from "../core/format/types.ts";
import type { Agent, Context, Decision, Row } from "../core/model.ts";
import { plainRow } from "../wording/plain-row.ts";
import { predict } from "./predict.ts";
import { operationSentence } from "./rows.ts";

function sentenceOf(
  agent: Agent,
  step: SampleAction,
  decision: Decision,
  rows: readonly Row[],
): string {
  const { tool, operation = "execute", resource = "*" } = step;
  const name = tool && resolveCapability(agent, tool).name;
  const candidates = rows.filter((row) =>
    name
      ? (row.toolIds ?? [row.toolId ?? row.id]).includes(name)
      : row.id.startsWith(`${operation}:`) && row.rule?.name === decision.rule?.name,
  );
  const inTier = candidates.filter(({ tier, policyTier = tier }) => policyTier === decision.tier);
  const row =
    inTier.find(({ rule }) => rule?.name === decision.rule?.name) ?? inTier[0] ?? candidates[0];
  return row?.text ?? (name ? plainRow({ name }).text : operationSentence(operation, resource));
}

/** Gives each step the tier that its call would get. A sample would give a hidden tool away, so one that calls it is left out. */
export function decideSamples(
  agent: Agent,
  requests: readonly SampleRequest[],
  context: Context,
  rows: readonly Row[],
): { samples: Sample[]; warnings: string[] } {
  const warnings: string[] = [];
  const prepared = prepareContext(agent, context);
  const isHidden = ({ tool }: SampleAction): boolean =>
    tool !== undefined &&
    visibilityIn(toolLayers(prepared, resolveCapability(agent, tool))) === "hidden";
  const shown = requests
    .map((sample, index) => ({ ...sample, id: sample.id ?? `sample-${index + 1}` }))
    .filter(({ steps }) => !steps.some(isHidden));
  const samples = shown.map(({ id, request, steps }) => ({
    id,
    request,
    steps: steps.map((step): SampleStep => {
      const decision = predict(agent, { ...context, ...step });
      const byPolicy = context.choices
        ? predict(agent, { ...context, ...step, choices: undefined })
        : decision;
      if (decision.cause === "unknown-tool" && !decision.rule) {
        warnings.push(
          `The sample "${request}" calls "${step.tool ?? step.resource}", which is not a tool, so that step shows as never. Check the spelling.`,
        );
      }
      return { text: step.text ?? sentenceOf(agent, step, byPolicy, rows), tier: decision.tier };
    }),
  }));
  return { samples, warnings };
}
