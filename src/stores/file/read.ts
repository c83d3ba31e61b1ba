import { open } from "node:fs/promises";
import type { Receipt } from "../../../components/action-receipt/data.ts";

const VERSION = 1;
const OPENING = '{"version":';

/** Every state of every receipt in the file, oldest first. A missing file has none. */
export async function* readReceipts(
  file: string,
  warn: (message: string) => void,
): AsyncGenerator<Receipt> {
  const handle = await open(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (!handle) return;

  try {
    let number = 0;
    for await (const raw of linesOf(handle.createReadStream({ encoding: "utf8" }))) {
      const place = `${file}:${++number}`;
      // After a power cut, the unwritten end of a file can read as zeros.
      const line = raw.replaceAll("\0", " ").trim();
      if (line === "") continue;
      const value = parse(line);
      if (value === undefined && OPENING.startsWith(line.slice(0, OPENING.length))) {
        warn(`${place} is half a receipt, probably from a crash during a write. It was skipped.`);
      } else {
        yield checked(value, place);
      }
    }
  } finally {
    await handle.close();
  }
}

/** Not `readline`, which also breaks at U+2028, a character that JSON leaves unescaped. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished;
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function checked(value: unknown, place: string): Receipt {
  const { version, id, result } = (value ?? {}) as Partial<Receipt>;
  if (version !== undefined && version !== VERSION) {
    throw new Error(
      `${place} is a receipt of version ${JSON.stringify(version)}, and this release reads version ${VERSION}. Update upfront-ui to read it.`,
    );
  }
  if (version === undefined || typeof id !== "string" || typeof result?.status !== "string") {
    throw new Error(
      `${place} is not a receipt, so the file can't be read. The store needs a UTF-8 file of its own, with one receipt a line: check the path, or remove the line.`,
    );
  }
  return value as Receipt;
}
