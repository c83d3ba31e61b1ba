import type { Origin } from "./model.ts";
import { InputError } from "./input-error.ts";

/** A file's name, as it should appear in messages, and its text. */
export interface SourceFile {
  name: string;
  text: string;
}

export type Path = readonly (string | number)[];

/** A parsed file that can say where each of its values is written. */
export interface Document {
  name: string;
  value: unknown;
  /** The place of a value, or of its nearest parent. The line is found only when it is read. */
  originOf(path: Path): Origin;
}

export const MAX_CHARACTERS = 32_000_000;
export const MAX_DEPTH = 100;

export function checkSize({ name, text }: SourceFile): void {
  if (text.length <= MAX_CHARACTERS) return;
  throw new InputError(
    `The file is over the size limit of ${MAX_CHARACTERS / 1e6} million characters, so it was not read. Split it, or check that it is the right file.`,
    { file: name },
  );
}

export function tooDeep(origin?: Origin): InputError {
  return new InputError(
    `Values are nested past the limit of ${MAX_DEPTH} levels, so they were not read. Flatten them.`,
    origin,
  );
}

export function isTooDeep(value: unknown, levelsLeft: number = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levelsLeft === 0) return true;
  for (const key in value) {
    if (isTooDeep((value as Record<string, unknown>)[key], levelsLeft - 1)) return true;
  }
  return false;
}

export function withoutByteOrderMark(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** Finding lines takes a second parse of the file, so it waits until one is read. */
export function lazyOrigin(file: string, findLine: () => number | undefined): Origin {
  return {
    file,
    get line() {
      return findLine();
    },
  };
}
