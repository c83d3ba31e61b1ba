import { rm, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { digestOf } from "../../policy/core/digest.ts";

const TRIES = 200;
const PAUSE_MS = 50;

/** Runs `work` while no other process works on the same receipt of the file. */
export async function whileLocked<Result>(
  file: string,
  receiptId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const lock = `${file}.${digestOf(receiptId).slice(0, 16)}.lock`;
  for (let tries = 1; !(await create(lock)); tries++) {
    // A dead process can't be told from a slow one, so the lock is never taken by force.
    if (tries === TRIES) {
      throw new Error(
        `${lock} belongs to another process, so the receipt was not changed. If that process has died, delete the lock.`,
      );
    }
    await setTimeout(PAUSE_MS);
  }
  return work().finally(() => rm(lock, { force: true }));
}

async function create(path: string): Promise<boolean> {
  try {
    await writeFile(path, "", { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
