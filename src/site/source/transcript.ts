import { load } from "js-yaml";
import { readFileSync } from "node:fs";
import { z } from "zod";

/** The Orca whose words the transcripts hold. Another release words roles differently. */
export const ORCA_VERSION = "43";

const passage = z.strictObject({
  title: z.string(),
  /** Such as `capability-statement/ready`. */
  example: z.string(),
  /** A step with no key is what follows by itself. */
  steps: z.array(z.strictObject({ key: z.string().optional(), says: z.array(z.string()) })),
});
const transcript = z.strictObject({ version: z.literal(1), passages: z.array(passage) });

export type Passage = z.infer<typeof passage>;

export const transcriptFile = (pattern: string): string => `content/transcripts/${pattern}.yaml`;

/** What Orca says of a pattern, as the screen reader's test wrote it down. */
export function readTranscript(pattern: string): Passage[] {
  const filename = transcriptFile(pattern);
  const { data, error } = transcript.safeParse(load(readFileSync(filename, "utf8"), { filename }));
  if (data) return data.passages;
  throw new Error(`${filename} is not a transcript of version 1.\n${z.prettifyError(error)}`);
}
