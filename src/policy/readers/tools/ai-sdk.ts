import { InputError } from "../../core/input-error.ts";
import { isRecord, own } from "../../core/collections.ts";
import type { Tool } from "../../core/model.ts";
import { builtInTool } from "./built-in.ts";
import {
  child,
  entryOf,
  fieldsOf,
  originOf,
  recordOf,
  refuse,
  textOf,
  type Entry,
} from "./entry.ts";

export interface AiSdkOptions {
  /** AI SDK 7: what you pass to `generateText`, `streamText` or the agent. It beats `needsApproval`. */
  toolApproval?: unknown;
}

const STATUSES: Record<string, Tool["approval"]> = {
  "not-applicable": "auto",
  approved: "auto",
  "user-approval": "ask",
  denied: "never",
};

function approvalOf(name: string, needsApproval: unknown, toolApproval: unknown): Tool["approval"] {
  const setting = isRecord(toolApproval) ? own(toolApproval, name) : toolApproval;
  if (typeof (setting ?? needsApproval) === "function") return "sometimes";
  if (setting === undefined || setting === null) return needsApproval ? "ask" : "auto";

  const approval = own(STATUSES, String(recordOf(setting)?.type ?? setting));
  if (approval) return approval;
  throw new InputError(
    `toolApproval has an unknown status for "${name}", so the tools were not read. Use ${Object.keys(STATUSES).join(", ")} or a function.`,
  );
}

interface Schema {
  jsonSchema?: unknown;
  shape?: object;
  "~standard"?: { jsonSchema?: { input(options: object): unknown } };
}

/** Reads a schema without importing the SDK or the schema's own library. It may be a promise. */
export function jsonSchemaOf(given: unknown): object | undefined {
  const isLazy = typeof given === "function" && !("~standard" in given);
  const schema = (isLazy ? given() : given) as Schema | null | undefined;
  const standard = schema?.["~standard"];
  if (standard?.jsonSchema) {
    const libraryOptions = { unrepresentable: "any" };
    return recordOf(standard.jsonSchema.input({ target: "draft-07", libraryOptions }));
  }
  // Zod 3 has no JSON Schema of its own, but the names of its inputs are worth having.
  if (schema?.shape) {
    const properties = Object.fromEntries(Object.keys(schema.shape).map((key) => [key, {}]));
    return { type: "object", properties };
  }
  return standard ? undefined : recordOf(schema?.jsonSchema ?? schema);
}

export function readAiSdkTools(record: Entry, { toolApproval }: AiSdkOptions = {}): Tool[] {
  return Object.keys(fieldsOf(record)).map((name) => {
    const entry = child(record, name);
    if (!isRecord(entry.value))
      throw refuse(entry, `"${name}" is not an object`, "Make it with tool().");
    const {
      type,
      id,
      title,
      description,
      inputSchema,
      parameters,
      needsApproval,
      execute,
      isProviderExecuted,
    } = entry.value;
    const approval = approvalOf(name, needsApproval, toolApproval);

    if (type === "provider" || type === "provider-defined") {
      const tool = { ...builtInTool(entry, (textOf(id) ?? name).replace(/^[^.]*\./, "")), name };
      const providerRun = isProviderExecuted ?? (tool.providerRun && !execute);
      // The SDK's approval settings do not reach a tool that the provider runs.
      return providerRun
        ? { ...tool, approval: "auto", providerRun: true }
        : { name, description: tool.description, approval };
    }
    const schema = jsonSchemaOf(inputSchema ?? parameters);
    return {
      name,
      title: textOf(title),
      description: textOf(description),
      inputSchema: schema instanceof Promise ? undefined : recordOf(schema),
      approval,
      origin: originOf(entry),
    };
  });
}

/** Reads a Vercel AI SDK 6 or 7 tool set, with its approval settings. */
export function fromAiSdk(tools: object, options?: AiSdkOptions): Tool[] {
  if (isRecord(tools) && !(tools instanceof Promise))
    return readAiSdkTools(entryOf(tools), options);
  throw new InputError(
    "This is not an AI SDK tool set, so it was not read. Pass the record of tools by name.",
  );
}
