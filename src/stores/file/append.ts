import { mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";

/** Appends lines and flushes them to disk. Lines that arrive during a flush are written together next. */
export function createAppender(file: string): (line: string) => Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  let batch: { lines: string[]; flushed: Promise<void> } | undefined;

  return (line) => {
    if (!batch) {
      const lines: string[] = [];
      const flushed = previous.then(() => {
        batch = undefined;
        return flush(file, lines);
      });
      previous = flushed.catch(() => undefined);
      batch = { lines, flushed };
    }
    batch.lines.push(line);
    return batch.flushed;
  };
}

async function flush(file: string, lines: string[]): Promise<void> {
  // The first line break ends any half-written line that a killed process left.
  const bytes = Buffer.from(`\n${lines.join("\n")}\n`);
  const firstCreated = await mkdir(dirname(file), { recursive: true });
  const handle = await open(file, "a", 0o600);
  try {
    const isNew = (await handle.stat()).size === 0;
    if (isNew) await syncFolders(dirname(file), dirname(firstCreated ?? file));
    // One write, because appendFile splits a large one and another process could get in between.
    const { bytesWritten } = await handle.write(bytes);
    if (bytesWritten < bytes.length) {
      throw new Error(
        `${file} has only part of the last receipt. Check that its disk has free space.`,
      );
    }
    await handle.datasync();
  } finally {
    await handle.close();
  }
}

/** A new file survives a power cut only if the folders that contain it are flushed too. */
async function syncFolders(folder: string, top: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
  if (folder !== top) await syncFolders(dirname(folder), top);
}
