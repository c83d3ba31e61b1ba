import type { parseArgs } from "node:util";

export const OPTIONS = {
  skill: { type: "string" },
  policy: { type: "string" },
  advisory: { type: "boolean" },
  status: { type: "boolean" },
  tool: { type: "string" },
  input: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

/** What the hook was started with. */
export interface Invocation {
  flags: Flags;
  /** The host's event, or nothing when standard input held no JSON. */
  event: unknown;
  /** The agent's working folder. */
  cwd: string;
  policyFile: string;
}
