import { mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";

/** Appends lines durably. Those that arrive during one flush share the next. */
export function createAppender(file: string): (line: string) => Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  let gathering: { lines: string[]; flushed: Promise<void> } | undefined;

  return (line) => {
    if (!gathering) {
      const lines: string[] = [];
      const flushed = previous.then(() => {
        gathering = undefined;
        return flush(file, lines);
      });
      previous = flushed.catch(() => undefined);
      gathering = { lines, flushed };
    }
    gathering.lines.push(line);
    return gathering.flushed;
  };
}

async function flush(file: string, lines: string[]): Promise<void> {
  // The leading break ends any line that a killed writer, in whatever process, left open.
  const bytes = Buffer.from(`\n${lines.join("\n")}\n`);
  const firstCreated = await mkdir(dirname(file), { recursive: true });
  const handle = await open(file, "a", 0o600);
  try {
    const isNew = (await handle.stat()).size === 0;
    if (isNew) await syncFolders(dirname(file), dirname(firstCreated ?? file));
    // One write, because appendFile splits a large one and another process could get in between.
    const { bytesWritten } = await handle.write(bytes);
    if (bytesWritten < bytes.length) {
      throw new Error(`${file} took only part of a receipt. Check that its disk has room.`);
    }
    await handle.datasync();
  } finally {
    await handle.close();
  }
}

/** A new file outlasts a power cut only once the folders that name it are flushed too. */
async function syncFolders(folder: string, top: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
  if (folder !== top) await syncFolders(dirname(folder), top);
}
