import type { Tool } from "upfront-ui/policy";
import { digestOf } from "../../../policy/core/digest.ts";

// A stamp records a tool as it was reviewed. Stamps stand in comments at the end of the policy, so
// they travel with the file and mean nothing to what enforces it. The 1 is the format's version.
const HEADING =
  "# The tools as they were reviewed, by which the playground tells what has changed.";
const LINE = /^# reviewed\/1 ([0-9a-f]{16}) (\S+)\s*$/;

const known = new WeakMap<Tool, string>();

export function stampOf(tool: Tool): string {
  const { description, inputSchema, annotations } = tool;
  const stamp = known.get(tool) ?? digestOf([description, inputSchema, annotations]).slice(0, 16);
  known.set(tool, stamp);
  return stamp;
}

/** A tool's name as it stands in a stamp's line, where it cannot end the comment. */
export const stampKey = (name: string): string => encodeURI(name.toWellFormed());

export function splitStamps(text: string): { body: string; stamps: Map<string, string> } {
  const stamps = new Map<string, string>();
  const lines = text.split(/\r\n?|\n/).filter((line) => {
    const [, stamp, key] = LINE.exec(line) ?? [];
    if (stamp && key) stamps.set(key, stamp);
    return !stamp && line !== HEADING;
  });
  return { body: lines.join("\n"), stamps };
}

export function joinStamps(body: string, stamps: ReadonlyMap<string, string>): string {
  if (stamps.size === 0) return body;
  const lines = Array.from(stamps, ([key, stamp]) => `# reviewed/1 ${stamp} ${key}\n`);
  return `${body.trimEnd()}\n\n${HEADING}\n${lines.join("")}`;
}
