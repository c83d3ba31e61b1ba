import * as v from "valibot";
import { principal as principalSchema } from "../core/format/schema.ts";
import { predict } from "../statement/predict.ts";
import type { Document, SourceFile } from "../core/document.ts";
import { at, formatOrigin } from "../core/input-error.ts";
import { parseJson } from "../readers/json.ts";
import { isRecord } from "../core/collections.ts";
import { parseYaml } from "../readers/yaml.ts";
import type { Agent, Context } from "../core/model.ts";
import { classify, stemOf, type Catalog, type Findings } from "./classify.ts";
import { dispositionSchema, readVersioned, tierSchema } from "./format.ts";

// A case may carry fields for the harness that runs it. In a step, a stray field is a misspelling.
const casesSchema = v.looseObject({
  group: v.optional(v.string()),
  cases: v.array(
    v.looseObject({
      id: v.union([v.string(), v.number()]),
      request: v.string(),
      group: v.optional(v.string()),
      principal: v.optional(principalSchema),
      purpose: v.optional(v.string()),
      scope: v.optional(v.string()),
      grants: v.optional(v.array(v.string())),
      disposition: v.optional(dispositionSchema),
      steps: v.optional(
        v.array(
          v.strictObject({
            tool: v.string(),
            input: v.optional(v.record(v.string(), v.unknown())),
            expect: v.optional(tierSchema),
          }),
        ),
        [],
      ),
    }),
  ),
});

/** The parsed file, if it contains eval cases. */
export async function parseCases(file: SourceFile): Promise<Document | undefined> {
  if (!/\bcases["']?\s*:/.test(file.text)) return undefined;
  const document = /\.json$/i.test(file.name) ? parseJson(file) : await parseYaml(file);
  return isRecord(document.value) && "cases" in document.value ? document : undefined;
}

/** A row for each eval case. The rules decide each step, and must agree with what it expects. */
export function caseRows(
  document: Document,
  catalog: Catalog,
  agent: Agent,
  { now }: Context,
): Findings {
  const { cases, group = stemOf(document.name) } = readVersioned(casesSchema, document, {
    kind: "list of eval cases",
    remedy: "Correct it.",
  });
  const problems: string[] = [];

  const rows = cases.map((each, index) => {
    const { principal, purpose, scope, grants, disposition, steps } = each;
    const id = `eval:${each.id}`;
    const report = (problem: string, ...path: (string | number)[]): void => {
      problems.push(at(document.originOf(["cases", index, ...path]), `${id} ${problem}`));
    };

    const behaviours = steps.map(({ tool, input, expect }, step) => {
      const call = { tool, input, principal, purpose, scope, grants, now };
      const { tier, reason } = predict(agent, call);
      if (!catalog.has(tool)) {
        report(`calls "${tool}", which is not a capability. Check the spelling.`, "steps", step);
      } else if (expect && expect !== tier) {
        const problem = `expects ${expect} for ${tool}, but the rules say ${tier}. ${reason} Change the case or the rules.`;
        report(problem, "steps", step);
      }
      return { tier, text: tool };
    });

    const classification = classify(steps.flatMap(({ tool }) => catalog.get(tool) ?? []));
    const { primaryDisposition } = classification;
    if (steps.length === 0 && !disposition) report("has no steps and no disposition. Add either.");
    if (steps.length > 0 && disposition && disposition !== primaryDisposition) {
      report(`says ${disposition}, but its steps make it ${primaryDisposition}. Change one.`);
    }
    return {
      id,
      kind: "case" as const,
      title: each.request,
      group: each.group ?? group,
      sourceAnchor: formatOrigin(document.originOf(["cases", index])),
      ...classification,
      primaryDisposition: disposition ?? primaryDisposition,
      behaviours,
    };
  });
  return { rows, problems };
}
