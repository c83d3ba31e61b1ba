import type { Tool } from "upfront-ui/policy";
import { digestOf } from "../../../policy/core/digest.ts";
import type { RowTerms } from "../draft.ts";

// Comments at the end of a policy record each tool as it was accepted. They go wherever the file
// goes, and the guard ignores them. The number after `reviewed/` is the format's version.
const HEADING = "# The playground uses these lines to tell which tools changed after their review.";
const VERSION_1_HEADING =
  "# The tools as they were reviewed, by which the playground tells what has changed.";
const LINE = /^# reviewed\/(?:1|2 (?<rows>[0-9a-f]{16})) (?<tool>[0-9a-f]{16}) (?<key>\S+)\s*$/;

export interface ReviewComment {
  /** A digest of the tool's description, inputs and hints. */
  tool: string;
  /** A digest of the tiers and conditions of its rows. Version 1 has none. */
  rows?: string;
}

const shortDigest = (data: unknown): string => digestOf(data).slice(0, 16);
const toolDigests = new WeakMap<Tool, string>();

export function toolDigest(tool: Tool): string {
  const { description, inputSchema, annotations } = tool;
  const digest = toolDigests.get(tool) ?? shortDigest([description, inputSchema, annotations]);
  toolDigests.set(tool, digest);
  return digest;
}

export const rowsDigest = (rows: readonly RowTerms[]): string =>
  shortDigest(rows.map(({ tier, condition = "" }) => `${tier} ${condition}`).sort());

/** A tool's name as it is written in a comment, where it must not contain a space or a line break. */
export const commentKey = (name: string): string => encodeURI(name.toWellFormed());

export function splitComments(text: string): {
  body: string;
  comments: Map<string, ReviewComment>;
} {
  const comments = new Map<string, ReviewComment>();
  const lines = text.split(/\r\n?|\n/).filter((line) => {
    const { rows, tool, key } = LINE.exec(line)?.groups ?? {};
    if (tool && key) comments.set(key, { tool, rows });
    return !tool && line !== HEADING && line !== VERSION_1_HEADING;
  });
  return { body: lines.join("\n"), comments };
}

export function joinComments(body: string, comments: ReadonlyMap<string, ReviewComment>): string {
  if (comments.size === 0) return body;
  const lines = Array.from(
    comments,
    ([key, { tool, rows }]) => `# reviewed/${rows ? `2 ${rows}` : "1"} ${tool} ${key}\n`,
  );
  return `${body.trimEnd()}\n\n${HEADING}\n${lines.join("")}`;
}
