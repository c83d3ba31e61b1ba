import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { SourceFile } from "../core/document.ts";
import { InputError } from "../core/input-error.ts";

/** UTF-8, or UTF-16 by its mark. A guess at other bytes could change what a rule matches. */
export function decode(name: string, bytes: Uint8Array): SourceFile {
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  try {
    return { name, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const [before = ""] = new TextDecoder(encoding).decode(bytes).split("\uFFFD", 1);
    throw new InputError(
      `This is not valid ${encoding.toUpperCase()}, so it was not read. Save the file as UTF-8.`,
      { file: name, line: before.split("\n").length },
    );
  }
}
