import { buildStatement, readAgent, type Agent, type Statement } from "upfront-ui/policy";
import { describeByTool } from "../../../policy/statement/describe.ts";
import { messageOf } from "../../../policy/core/input-error.ts";
import { recognise, type Recognised } from "../../../policy/readers/recognise.ts";
import type { Draft, DraftFile } from "../draft.ts";
import { reviewOf, type PolicyFile, type Review } from "../review/entries.ts";

/** What the files came to. It is empty until they have first been read. */
export interface Reading {
  files?: readonly DraftFile[];
  statement?: Statement;
  review?: Review;
  problem?: string;
}

// An edit replaces one file, so the others need not be parsed again.
const known = new WeakMap<DraftFile, Promise<Recognised>>();

export function contentsOf(file: DraftFile): Promise<Recognised> {
  const contents =
    known.get(file) ??
    recognise(file, async () => (await import("../../../claude-code/index.ts")).claudeCode);
  known.set(file, contents);
  return contents;
}

/** The agent that `upfront statement` makes of the same files. Blank ones are still being written. */
export async function agentOf(
  files: readonly DraftFile[],
): Promise<{ agent: Agent; policies: PolicyFile[] }> {
  const lists = [];
  const rest = [];
  const policies = [];
  for (const file of files.filter(({ text }) => text.trim())) {
    const contents = await contentsOf(file);
    if ("tools" in contents && contents.tools.length > 0) lists.push(contents.tools);
    else rest.push(file);
    if ("policy" in contents) policies.push({ file, policy: contents.policy });
  }
  const agent = await readAgent(rest, lists.length > 0 ? { tools: lists.flat() } : {});
  return { agent, policies };
}

export async function readFiles(draft: Pick<Draft, "files" | "earlierTools">): Promise<Reading> {
  const { files, earlierTools = [] } = draft;
  if (files.every(({ text }) => !text.trim())) {
    return { problem: "Paste or drop a tool list or a rules file." };
  }
  try {
    const { agent, policies } = await agentOf(files);
    const statement = buildStatement(agent);
    return {
      files,
      statement,
      review: reviewOf(
        agent,
        describeByTool(agent, { now: Date.now() }).rows,
        policies,
        earlierTools,
      ),
    };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
