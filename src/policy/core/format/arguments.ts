import * as v from "valibot";
import { isRecord } from "../collections.ts";
import { InputError } from "../input-error.ts";
import type { Action, Agent, Context, Tool } from "../model.ts";
import { findShapeProblem } from "./problems.ts";
import { formatPath } from "./read.ts";
import { definitions, principal } from "./schema.ts";

// What code passes beside a policy is checked like the policy itself. A misspelt risk, principal
// or operation would match no rule, and so slip past the one that was written for it.

const { step, grant, delegation, risk } = definitions;
const texts = v.optional(v.array(v.string()));

const choices = v.pipe(
  v.unknown(),
  v.check(
    (value) => isRecord(value) && !(value instanceof Map),
    "be a plain object of tiers by row id",
  ),
  v.record(v.string(), v.nullish(v.picklist(["auto", "ask", "never"]))),
);

const toolSchema = v.object({
  approval: v.optional(v.picklist(["auto", "sometimes", "ask", "never"])),
  requires: texts,
  risk: v.optional(risk),
});

const contextSchema = v.object({
  principal: v.optional(principal),
  onBehalfOf: v.optional(principal),
  purpose: v.optional(v.string()),
  scope: v.optional(v.string()),
  grants: v.optional(v.array(v.union([v.string(), grant]))),
  delegations: v.optional(v.array(delegation)),
  choices: v.nullish(choices),
});

const actionSchema = v.object({
  tool: v.optional(v.string()),
  operation: step.entries.operation,
  resource: step.entries.resource,
  data: texts,
});

export function check(schema: v.GenericSchema, value: unknown, subject: string): void {
  const problem = findShapeProblem(schema, value);
  if (!problem) return;
  const name = formatPath(problem.path) || "it";
  throw new InputError(`${subject} was refused: ${name} ${problem.message}`);
}

export function checkTool(tool: Tool): void {
  check(toolSchema, tool, `The tool "${tool.name}"`);
}

export function checkAgent(agent: Agent): void {
  if (Array.isArray(agent?.tools) && Array.isArray(agent.warnings)) return;
  throw new InputError(
    "This is not an agent, so there are no rules to apply. Pass what defineAgent returns, or await readAgent.",
  );
}

export function checkContext(context: Context): void {
  check(contextSchema, context, "The context");
}

export function checkAction(action: Action): void {
  check(actionSchema, action, "The call");
  const { tool, operation, resource } = action;
  if ((operation === undefined) !== (resource === undefined)) {
    throw new InputError(
      "The call has an operation or a resource without the other, so it was not decided. Give both.",
    );
  }
  if (tool === undefined && resource === undefined) {
    throw new InputError(
      "The call names nothing to judge, so it was not decided. Give a tool, or an operation and a resource.",
    );
  }
}
