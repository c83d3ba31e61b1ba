import * as v from "valibot";
import { DISPOSITIONS } from "../core/format/types.ts";
import type { Document, SourceFile } from "../core/document.ts";
import { InputError } from "../core/input-error.ts";
import { parseJson } from "../readers/json.ts";
import { isRecord } from "../core/collections.ts";

export const JSON_FILE = "capability-contract.json";
export const MARKDOWN_FILE = "capability-contract.md";
/** What a live server last listed, so that a check needs no server. */
export const SNAPSHOT_FILE = "capability-contract.tools.json";

export const NOTICE = "DO NOT EDIT. Change the sources, then run `upfront contract`.";

/** Goes up whenever a release words the same tools and rules differently. */
export const WORDING = 2;

export const tierSchema = v.picklist(["auto", "ask", "never"]);
export const dispositionSchema = v.picklist(DISPOSITIONS);

const behaviourSchema = v.looseObject({
  tier: tierSchema,
  text: v.string(),
  limit: v.optional(v.string()),
  /** The exact condition, where a person has worded the limit. */
  condition: v.optional(v.string()),
});

const rowSchema = v.looseObject({
  id: v.string(),
  kind: v.picklist(["capability", "heading", "case"]),
  title: v.string(),
  group: v.string(),
  sourceAnchor: v.string(),
  primaryDisposition: v.string(),
  requiredGrants: v.array(v.string()),
  /** A capability's rows in the statement, or the steps of a case. */
  behaviours: v.array(behaviourSchema),
  /** Changes whenever a tool's definition does. */
  digest: v.optional(v.string()),
  /** The tool's description, where a person has worded its rows. */
  reviewedDescription: v.optional(v.string()),
});

const aliasSchema = v.looseObject({
  name: v.string(),
  foldedInto: v.optional(v.string()),
  sourceAnchor: v.string(),
});

const countsSchema = v.record(v.string(), v.number());

// Unknown fields pass here, so that a later check can name the row that was edited by hand.
const contractSchema = v.looseObject({
  $comment: v.optional(v.string()),
  version: v.literal(1),
  /** The `WORDING` that it was written with. The first contracts have none. */
  wording: v.optional(v.number()),
  sources: v.array(v.string()),
  /** The name under which the snapshot's server is known to rules. */
  server: v.optional(v.string()),
  fingerprint: v.string(),
  counts: countsSchema,
  groups: v.array(v.looseObject({ name: v.string(), counts: countsSchema })),
  rows: v.array(rowSchema),
  aliases: v.array(aliasSchema),
  /** The policy as it stood, so that a later one can be compared with it call by call. */
  policy: v.optional(v.unknown()),
  /** In the shape that its `HostFormat` gives. */
  host: v.optional(v.unknown()),
});

export type Behaviour = v.InferOutput<typeof behaviourSchema>;
export type ContractRow = v.InferOutput<typeof rowSchema>;
export type AliasRow = v.InferOutput<typeof aliasSchema>;
export type Contract = v.InferOutput<typeof contractSchema>;

/** How a contract keeps the rules of an agent host, and compares two sets of them. */
export interface HostFormat {
  schema: v.GenericSchema;
  /** Built-in tools that the first contracts have no row for. */
  laterTools: readonly string[];
  /** Sentences that say how `after` allows more. Both have passed `schema`. */
  moreFreedom(before: unknown, after: unknown): string[];
}

/** Checks a document's version and shape. `remedy` ends the message about a wrong shape. */
export function readVersioned<Schema extends v.GenericSchema>(
  schema: Schema,
  document: Document,
  { kind, remedy }: { kind: string; remedy: string },
): v.InferOutput<Schema> {
  const { value } = document;
  const version = isRecord(value) ? value.version : undefined;
  if (version !== 1) {
    const problem =
      typeof version === "number"
        ? `has version ${version}, which this release does not know. Upgrade upfront-ui.`
        : `needs the field "version" with the number 1. ${remedy}`;
    throw new InputError(`The ${kind} was not read: it ${problem}`, document.originOf(["version"]));
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;

  const [{ path = [], expected, input, kind: check, message }] = result.issues;
  const keys = path.map(({ key }) => key as string | number);
  let problem = check === "validation" ? `must ${message}` : `must be ${expected}`;
  if (input === undefined) problem = "is missing";
  if (expected === "never") problem = "is not a known field";
  throw new InputError(
    `The ${kind} was not read: ${keys.join(".")} ${problem}. ${remedy}`,
    document.originOf(keys),
  );
}

export function readContract(file: SourceFile, hostFormat: HostFormat): Contract {
  const remedy = "Restore the file, or delete it and run `upfront contract FILE...` again.";
  let document: Document;
  try {
    document = parseJson(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The parser's message says to fix the file by hand, which is wrong for a generated file.
    const problem = "The contract was not read: it is not valid JSON, as after a merge conflict.";
    throw new InputError(`${problem} ${remedy}`, error.origin);
  }
  const schema = v.looseObject({ ...contractSchema.entries, host: v.optional(hostFormat.schema) });
  return readVersioned(schema, document, { kind: "contract", remedy });
}
