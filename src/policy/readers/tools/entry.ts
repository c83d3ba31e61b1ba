import type { Path } from "../../core/document.ts";
import { InputError } from "../../core/input-error.ts";
import { isRecord } from "../../core/collections.ts";
import type { Origin, Tool } from "../../core/model.ts";

/** One value of a tool list, with its place in the file. */
export interface Entry {
  value: unknown;
  path: Path;
  locate(path: Path): Origin | undefined;
}

/** A value given in code, which has no file. */
export function entryOf(value: unknown): Entry {
  return { value, path: [], locate: () => undefined };
}

export function fieldsOf({ value }: Entry): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

export function child(entry: Entry, key: string): Entry {
  return { value: fieldsOf(entry)[key], path: [...entry.path, key], locate: entry.locate };
}

/** The items of a list, or a lone value as the only item. */
export function itemsOf(entry: Entry): Entry[] {
  const { value, path, locate } = entry;
  if (value === undefined || value === null) return [];
  if (!Array.isArray(value)) return [entry];
  return value.map((item, index) => ({ value: item, path: [...path, index], locate }));
}

export function originOf({ locate, path }: Entry): Origin | undefined {
  return locate(path);
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

export function recordOf(value: unknown): Record<string, unknown> | undefined {
  return isRecord(value) ? value : undefined;
}

export function textsOf(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : undefined;
}

export function refuse(entry: Entry, problem: string, remedy: string): InputError {
  const position = entry.path.findLast((key) => typeof key === "number");
  const subject = position === undefined ? "The tool" : `Tool ${position + 1}`;
  return new InputError(
    `${subject} ${problem}, so the list was not read. ${remedy}`,
    originOf(entry),
  );
}

/** The name, description and schema, which every format has under one key or another. */
export function basicTool(entry: Entry, schema: unknown, nameKey: string = "name"): Tool {
  const fields = fieldsOf(entry);
  const name = textOf(fields[nameKey]);
  if (name === undefined) throw refuse(entry, `has no "${nameKey}"`, "Give it one, as text.");
  return {
    name,
    title: textOf(fields.title),
    description: textOf(fields.description),
    inputSchema: recordOf(schema),
    origin: originOf(entry),
  };
}
