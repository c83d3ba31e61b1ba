import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { writeFile } from "../shared/files.ts";
import type { Settings } from "../shared/settings.ts";
import { removeAbandonedFolders } from "../shared/temporary.ts";

/** The lock of a command that was killed expires after this long. */
const STALE = 20_000;
const RETRY = 200;

/**
 * Waits until no other gate command is working in this project. Two at once would rebuild the
 * site under each other, and mix their results.
 */
export async function withLock<Outcome>(
  { folders }: Settings,
  work: () => Promise<Outcome>,
  signal?: AbortSignal,
): Promise<Outcome> {
  writeFile(join(folders.cache, ".gitignore"), "*\n");
  const lockfilePath = join(folders.cache, "lock");
  // A laptop that sleeps misses the lock's updates, which is no reason to crash.
  const options = { lockfilePath, stale: STALE, update: 2000, onCompromised: () => {} };
  let release;
  for (let attempt = 0; !release; attempt++) {
    release = await lock(folders.cache, options).catch(async (error) => {
      if (error.code !== "ELOCKED") throw error;
      if (attempt === 0)
        console.log("Another gate command is running here. Waiting for it to end.");
      return sleep(RETRY, undefined, signal && { signal });
    });
  }
  try {
    for (const folder of [folders.cache, folders.baselines]) removeAbandonedFolders(folder);
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
