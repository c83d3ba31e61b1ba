import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { canonicalJson } from "../core/canonical-json.ts";

/** Not `crypto.randomUUID`, which a page served over plain HTTP does not have. */
export function randomId(): string {
  return bytesToHex(randomBytes(16));
}

/** The same id for the same data. It can be stored where the data, with its secrets, can't. */
export function digestOf(data: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalJson(data))));
}
