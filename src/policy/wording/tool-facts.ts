import { findInputs, listActions, type Input } from "./inputs.ts";
import { readName, type NameParts } from "./name.ts";
import { reads } from "./verbs.ts";

export interface WordedTool {
  name: string;
  title?: string | undefined;
  description?: string | undefined;
  inputSchema?: unknown;
  annotations?: object | undefined;
}

/** Everything that a tool says about itself. */
export interface ToolFacts {
  name: NameParts;
  title: string;
  description: string;
  lowerDescription: string;
  inputs: readonly Input[];
  actions: readonly (readonly string[])[];
  markedReadOnly: boolean;
  markedDestructive: boolean;
  /** Its name or its annotations say that it only reads, so its flags are filters. */
  onlyReads: boolean;
}

const REPORT = /^(?:info|details|status|stats|statistics|history|summary|overview|metrics)$/;

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

export function factsOf(tool: WordedTool): ToolFacts {
  const hints: { title?: unknown; readOnlyHint?: unknown; destructiveHint?: unknown } =
    tool.annotations ?? {};
  const description = textOf(tool.description);
  const lowerDescription = description.toLowerCase();
  const name = readName(tool.name);
  const inputs = findInputs(tool.inputSchema);
  const markedReadOnly = hints.readOnlyHint === true;
  const namedAsReading =
    name.verbs.length > 0 ? name.verbs.every(reads) : REPORT.test(name.words.at(-1) ?? "");
  return {
    name,
    title: textOf(tool.title) || textOf(hints.title),
    description,
    lowerDescription,
    inputs,
    actions: listActions(inputs),
    markedReadOnly,
    markedDestructive: hints.destructiveHint === true,
    onlyReads: markedReadOnly || namedAsReading,
  };
}
