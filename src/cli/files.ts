import { createReadStream, readFileSync, statSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MAX_CHARACTERS, type SourceFile } from "../policy/core/document.ts";
import { InputError } from "../policy/core/input-error.ts";
import { decode } from "../policy/readers/decode.ts";

export const MAX_BYTES = MAX_CHARACTERS;

const ADVICE: Record<string, string> = {
  ENOENT: "Check the path.",
  EISDIR: "It is a folder: name a file in it.",
  EACCES: "Check its permissions.",
  EEXIST: "Nothing was overwritten: choose another name with --out.",
};

/** Turns a file system error into a message. Any other error is passed on as it is. */
function fileError(error: unknown, verb: "read" | "written", file: string): unknown {
  const { errno = 1, syscall } = error as NodeJS.ErrnoException;
  const [code, cause] = getSystemErrorMap().get(errno) ?? [];
  if (!code) return error;
  const isInsideFile = code === "ENOTDIR" || (code === "EEXIST" && syscall === "mkdir");
  const message = isInsideFile
    ? `It could not be ${verb}, because a folder in its path is a file. Check the path.`
    : `It could not be ${verb} (${cause}). ${ADVICE[code] ?? ""}`.trim();
  return new InputError(message, { file });
}

function tooLarge(file: string): InputError {
  return new InputError(
    `The file is over the size limit of ${MAX_BYTES / 1e6} MB, so it was not read. Split it, or check that it is the right file.`,
    { file },
  );
}

async function readBytes(path: string, name: string): Promise<Buffer> {
  const stats = path === "-" ? undefined : statSync(path);
  if (stats?.isFile()) {
    if (stats.size > MAX_BYTES) throw tooLarge(name);
    return readFileSync(path);
  }
  // A pipe has no size to ask for, and may never end.
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stats ? createReadStream(path) : process.stdin) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file as text, or standard input for `-`. */
export async function readSource(
  path: string,
  name: string = path === "-" ? "stdin" : path,
): Promise<SourceFile> {
  try {
    return decode(name, await readBytes(path, name));
  } catch (error) {
    throw fileError(error, "read", name);
  }
}

/** Writes a new file whole, or leaves none: half a policy would still parse. */
export async function createFile(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, "", { flag: "wx" });
    await writeFile(path, text).catch(async (error: unknown) => {
      await rm(path);
      throw error;
    });
  } catch (error) {
    throw fileError(error, "written", path);
  }
}

/** Replaces files, given by name, only once every one of them has been written in full. */
export async function writeAll(folder: string, files: ReadonlyMap<string, string>): Promise<void> {
  const staged = (name: string): string => join(folder, `${name}.tmp`);
  let current = folder;
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, text] of files) await writeFile(staged((current = name)), text);
    for (const name of files.keys()) await rename(staged((current = name)), join(folder, name));
  } catch (error) {
    await Promise.allSettled([...files.keys()].map((name) => rm(staged(name))));
    throw fileError(error, "written", current);
  }
}
