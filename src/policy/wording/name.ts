import { isClearVerb, isVerb } from "./verbs.ts";
import { isConjunction, splitName, wordSet } from "./words.ts";

/** A tool's name or title, read as verbs and their object. */
export interface NameParts {
  words: string[];
  verbs: string[];
  /** What follows the verbs, or what stands before them when nothing follows. */
  object: string[];
}

const HTTP_METHODS = wordSet("post put");
const LONGEST_NAME = 128;

export function readName(name: string): NameParts {
  const words = splitName(name.slice(0, LONGEST_NAME));
  if (words[0] === "api") words.shift();
  // A name made from a route begins with its method, which is not the action: "post search".
  if (HTTP_METHODS.has(words[0] ?? "") && isClearVerb(words[1] ?? "")) words.shift();

  // A word that can only be a verb wins: "issue_voucher" issues, but "issue_delete" deletes.
  const start = words.findIndex(words.some(isClearVerb) ? isClearVerb : isVerb);
  if (start < 0) return { words, verbs: [], object: words };

  let end = start + 1;
  while (isConjunction(words[end]) && isVerb(words[end + 1] ?? "")) end += 2;
  const object = end < words.length ? words.slice(end) : words.slice(0, start);
  return { words, verbs: words.slice(start, end), object };
}

/** "orders.cancel" as "cancel orders". */
export function nameAsOrder({ verbs, object }: NameParts): string | undefined {
  return verbs.length > 0 ? [...verbs, ...object].join(" ") : undefined;
}
