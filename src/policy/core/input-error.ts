import type { Origin } from "./model.ts";

/** `file:line`, or the file alone. */
export function formatOrigin({ file, line }: Origin): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** Puts `file:line: ` before a message that has a place. */
export function at(origin: Origin | undefined, message: string): string {
  return origin ? `${formatOrigin(origin)}: ${message}` : message;
}

/** An error in a file or an argument. The message starts with `file:line: ` where that is known. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly origin: Origin | undefined;

  constructor(message: string, origin?: Origin) {
    super(at(origin, message));
    this.origin = origin;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
