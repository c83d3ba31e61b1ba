import * as v from "valibot";
import { version2Schema, type Baseline, type Files } from "./recording.ts";
import { migrate, version1Schema } from "./version-1.ts";

export const VERSIONS = [1, 2];

/** A shot's record as it is on disk, in any version. */
export const recordSchema = v.variant("version", [version1Schema, version2Schema]);

export type StoredRecord = v.InferOutput<typeof recordSchema>;

/** The names of the files that are stored with a record. */
export function storedFiles({ markup, assets }: StoredRecord): string[] {
  return [markup, ...assets];
}

/** A stored baseline in the current version, so that nothing else has to know of older ones. */
export function openBaseline(record: StoredRecord, files: Files): Baseline {
  return record.version === 1 ? migrate(record, files) : { record, files };
}
