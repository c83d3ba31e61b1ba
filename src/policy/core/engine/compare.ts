// The one place where a call's value is compared with a rule's. A tool may read two spellings as
// one value, so a value that only nearly fits settles nothing.
import type { Scalar } from "../format/types.ts";
import { anyWildcard } from "./wildcard.ts";

/** `undefined` means that the call does not settle it. That never allows, and always restricts. */
export type Truth = boolean | undefined;

/** A path that climbs with ".." may end anywhere, however it starts. */
export function climbs(path: string): boolean {
  return /(^|[\\/:])\.\.([\\/]|$)/.test(path);
}

/** One spelling for all that differ in case, Unicode form, spaces, quotes or a path's separators. */
export function plainSpelling(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .normalize()
    .replace(/[\p{Cf}"'“”‘’]/gu, "")
    .trim()
    .replace(/[\\/]+/g, "/")
    .replace(/(^|[:/])(\s|\.\/)+/g, "$1");
}

/** All that a tool might take a value for: itself, a folder, or an address that it holds. */
export function readingsOf(value: string): string[] {
  const text = plainSpelling(value);
  const addresses = text.split(/[\s<>,;()[\]?]+/).filter((part) => part.includes("@"));
  return [text, ...addresses].flatMap((it) => [it, it.replace(/[./]$/, "")]);
}

export function fitsAny(patterns: readonly string[]): (value: unknown) => Truth {
  const [fits, nearlyFits] = [anyWildcard(patterns), anyWildcard(patterns.map(plainSpelling))];
  return (value) => {
    if (typeof value !== "string" || climbs(value)) return undefined;
    return fits(value) || (readingsOf(value).some(nearlyFits) ? undefined : false);
  };
}

/** "yes" may be read as true, and "007" as 7. */
function asNumber(text: string): string | number {
  if (/^(true|yes|on)$/.test(text)) return 1;
  if (/^(false|no|off)$/.test(text)) return 0;
  return text === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

export function isOneOf(listed: readonly Scalar[]): (value: unknown) => Truth {
  const near = new Set(listed.map((value) => asNumber(plainSpelling(String(value)))));
  return (value) => {
    if (listed.includes(value as Scalar)) return true;
    if (typeof value === "object") return undefined;
    return readingsOf(String(value)).some((it) => near.has(asNumber(it))) ? undefined : false;
  };
}
