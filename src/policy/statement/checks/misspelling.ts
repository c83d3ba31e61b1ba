import type { Tool } from "../../core/model.ts";
import { splitName } from "../../wording/words.ts";

/** One letter added, dropped, replaced or swapped. `get`/`set` and `v1`/`v2` are other names. */
function isOneEditApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at), b.slice(at)];
  if (/^\d/.test(restA) || /^\d/.test(restB)) return false;
  const isSwapped = restA === restB.charAt(1) + restB.charAt(0) + restB.slice(2);
  const isReplaced = at > 0 && restA.slice(1) === restB.slice(1);
  return isSwapped || isReplaced || restA.slice(1) === restB || restA === restB.slice(1);
}

/** Whether two names differ only in case, in separators or by one letter. */
export function isMisspellingOf(written: string, name: string): boolean {
  return isOneEditApart(splitName(written).join(""), splitName(name).join(""));
}

/** `refund`, for `billing.refund` or `mcp__shop__refund`. */
const withoutServer = (name: string): string => name.split(/\.|\/|__/).at(-1) ?? name;

/** The part of a tool's name that the words around a pattern's `*` would stand for. */
function comparablePart(pattern: string, name: string): string {
  const count = splitName(pattern).length;
  const words = splitName(name);
  return (pattern.startsWith("*") ? words.slice(-count) : words.slice(0, count)).join(" ");
}

/** The tool that was probably meant by a name or pattern which matches none. */
export function probablyMeant(tools: readonly Tool[], written: string): string | undefined {
  const isMeant = (name: string): boolean =>
    written.includes("*")
      ? isMisspellingOf(written, comparablePart(written, name))
      : isMisspellingOf(written, withoutServer(name)) ||
        isMisspellingOf(written, name) ||
        withoutServer(written) === name;
  return tools.find(({ name }) => isMeant(name))?.name;
}

/** The end of a message about a misspelt tool. */
export function spellingRemedy(written: string, meant: string): string {
  const other = written.includes("*")
    ? "name that tool in full"
    : `add "${written}" to capabilities with noTool: true`;
  return `Did you mean "${meant}"? If you meant a tool that is not connected, ${other}.`;
}
