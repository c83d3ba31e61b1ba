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

const lettersOf = (name: string): string => splitName(name).join("");

/** Whether two names differ only in case, in separators or by one letter. */
export function isMisspellingOf(written: string, name: string): boolean {
  return isOneEditApart(lettersOf(written), lettersOf(name));
}

/** `refund`, for `billing.refund` or `mcp__shop__refund`. */
const withoutServer = (name: string): string => name.split(/\.|\/|__/).at(-1) ?? name;

interface Spelling {
  name: string;
  words: string[];
  /** The letters of its whole name, and of its name without the server. */
  forms: string[];
}

// Every name that matches no tool is compared with every tool.
const spellings = new WeakMap<readonly Tool[], Spelling[]>();

function spellingsIn(tools: readonly Tool[]): Spelling[] {
  const known =
    spellings.get(tools) ??
    tools.map(({ name }) => ({
      name,
      words: splitName(name),
      forms: [...new Set([name, withoutServer(name)])].map(lettersOf),
    }));
  spellings.set(tools, known);
  return known;
}

/** The tool that was probably meant by a name or pattern which matches none. It is not one of `except`. */
export function probablyMeant(
  tools: readonly Tool[],
  written: string,
  except: readonly Tool[] = [],
): string | undefined {
  const [letters, count, bare] = [
    lettersOf(written),
    splitName(written).length,
    withoutServer(written),
  ];
  const isMeant = ({ name, words, forms }: Spelling): boolean => {
    if (!written.includes("*"))
      return name === bare || forms.some((it) => isOneEditApart(letters, it));
    // A pattern is compared with as many words of the name as it has itself.
    const part = written.startsWith("*") ? words.slice(-count) : words.slice(0, count);
    return isOneEditApart(letters, part.join(""));
  };
  return spellingsIn(tools).find(
    (it) => isMeant(it) && !except.some(({ name }) => name === it.name),
  )?.name;
}

/** The end of a message about a misspelt tool. */
export function spellingRemedy(written: string, meant: string): string {
  const other = written.includes("*")
    ? "name that tool in full"
    : `add "${written}" to capabilities with noTool: true`;
  return `Did you mean "${meant}"? If you meant a tool that is not connected, ${other}.`;
}
