import { buildStatement, readAgent, type Agent, type Statement } from "upfront-ui/policy";
import { messageOf } from "../../../policy/core/input-error.ts";
import { recognise, type Recognised } from "../../../policy/readers/recognise.ts";
import { policyErrors } from "../../../policy/statement/checks/policy-errors.ts";
import type { Draft, DraftFile } from "../draft.ts";
import { reviewOf, type PolicyFile, type Review } from "../review/entries.ts";
import type { ReviewHistory } from "../review/subjects.ts";

/** The result of reading the files. It is empty until they have been read once. */
export interface Reading {
  files?: readonly DraftFile[];
  statement?: Statement;
  review?: Review;
  /** The errors that would stop a guard from starting with this policy. */
  errors?: string[];
  /** Why the files could not be read at all. */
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

/** The same agent that `upfront statement` reads from these files. Empty files are skipped. */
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

type Source = Pick<Draft, "files"> & ReviewHistory;

async function read(source: Source): Promise<Reading> {
  const { files } = source;
  if (files.every(({ text }) => !text.trim())) {
    return { problem: "Paste or drop a tool list or a policy." };
  }
  try {
    const { agent, policies } = await agentOf(files);
    return {
      files,
      statement: buildStatement(agent),
      review: reviewOf(agent, policies, source),
      errors: policyErrors(agent).map(messageOf),
    };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

// The preview, the next edit and Copy code all ask for the same reading.
let last: { inputs: unknown[]; reading: Promise<Reading> } | undefined;

export function readFiles(source: Source): Promise<Reading> {
  const inputs = [source.files, source.earlierTools, source.reviewedRows];
  if (!last?.inputs.every((input, index) => input === inputs[index]))
    last = { inputs, reading: read(source) };
  return last.reading;
}
