import { load } from "js-yaml";
import { readFileSync } from "node:fs";
import * as v from "valibot";

/** The version of Orca that the transcripts come from. Other versions name roles differently. */
export const ORCA_VERSION = "43";

const passage = v.strictObject({
  title: v.string(),
  /** Such as `capability-statement/ready`. */
  example: v.string(),
  /** A step with no key records what Orca says without any key press. */
  steps: v.array(v.strictObject({ key: v.optional(v.string()), says: v.array(v.string()) })),
});
const transcript = v.strictObject({ version: v.literal(1), passages: v.array(passage) });

export type Passage = v.InferOutput<typeof passage>;

export const transcriptFile = (pattern: string): string => `content/transcripts/${pattern}.yaml`;

/** What Orca says of a pattern, as the screen reader's test wrote it down. */
export function readTranscript(pattern: string): Passage[] {
  const filename = transcriptFile(pattern);
  const result = v.safeParse(transcript, load(readFileSync(filename, "utf8"), { filename }));
  if (result.success) return result.output.passages;
  throw new Error(`${filename} is not a transcript of version 1.\n${v.summarize(result.issues)}`);
}
