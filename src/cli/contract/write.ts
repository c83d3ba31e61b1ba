import { wordingsToReview } from "../../policy/contract/drift.ts";
import { InputError } from "../../policy/core/input-error.ts";
import { MAX_BYTES, writeAll } from "../files.ts";
import type { CheckReport } from "./check.ts";
import { readIfPresent, regenerate, type Request } from "./regenerate.ts";

/** Writes every generated file, or none if the sources have a problem. */
export async function write(request: Request): Promise<CheckReport & { files: string[] }> {
  const { folder, stored } = request;
  const { contract, files, ...outcome } = await regenerate(request);
  if (outcome.problems.length > 0) return { ...outcome, files: [] };

  for (const [name, text] of files) {
    if (Buffer.byteLength(text) > MAX_BYTES) {
      throw new InputError(
        `It would be over the size limit of ${MAX_BYTES / 1e6} MB and could not be checked, so nothing was written. Split the sources between contracts.`,
        { file: name },
      );
    }
    const existing = await readIfPresent(folder, name);
    if (!existing?.text.trim() || existing.text.includes("DO NOT EDIT")) continue;
    throw new InputError(
      "It has no do-not-edit header, so it may be someone's own work, and nothing was written. Move or delete it.",
      { file: name },
    );
  }
  await writeAll(folder, files);
  if (stored) outcome.warnings.push(...wordingsToReview(stored, contract));
  return { ...outcome, counts: contract.counts, files: [...files.keys()] };
}
