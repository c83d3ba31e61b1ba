import { actsAsVerb, baseVerb, isNounLike } from "./verbs.ts";
import { DETERMINERS, isConjunction, wordSet } from "./words.ts";

/** Words before the verb that only introduce it. */
const LEAD_INS = [
  /^[\w ]{2,24} \| /,
  /^(?:purpose|description|summary): /i,
  /^use (?:this|it)(?: tool| function)? to /i,
  /^(?:this|the|an?) (?:tool|function|endpoint) (?:that |which |will |can |to |for )?/i,
  /^(?:allows?|enables?|lets?) (?:you|users?|the user) (?:to )?/i,
];

const NOT_AN_OBJECT = wordSet("of is are was will can must");
/** These describe a tool's input or output, unless the tool is named for them. */
const DESCRIBING = wordSet("accept contain include provide receive require return take");

/** How many words stand before the verb: one in "Permanently delete". */
export const verbIndex = ([first = ""]: readonly string[]): number =>
  /^(?:\w+ly|bulk|batch)$/i.test(first) && !baseVerb(first) ? 1 : 0;

/**
 * The sentence in the imperative ("Sends mail" gives "send mail"), if it is about an action. Only the
 * form of its verbs changes.
 */
export function imperative(
  sentence: string,
  nameWords: readonly string[] = [],
): string | undefined {
  const words = LEAD_INS.reduce((text, lead) => text.replace(lead, ""), sentence).split(" ");
  const at = verbIndex(words);
  const written = (words[at] ?? "").toLowerCase().replace(",", "");
  const next = words[at + 1] ?? "";
  const isUnlisted = !written.endsWith("s") && actsAsVerb(written, next);
  const verb = baseVerb(written) ?? (isUnlisted ? written : undefined);
  if (verb === undefined || NOT_AN_OBJECT.has(next)) return undefined;

  const isInflected = verb !== written;
  const isNamed = nameWords.includes(verb);
  if (DESCRIBING.has(verb) && isInflected && !isNamed) return undefined;
  // "Provide the address" tells the model what to send.
  if (/^(?:provide|pass|specify|supply)$/.test(verb) && !isNamed) return undefined;
  // "Reports by date" and "Order history" begin with nouns.
  if (isNounLike(verb) && nameWords.length > 0 && !DETERMINERS.has(next)) {
    if (!isNamed && !isConjunction(next)) return undefined;
  }

  // A later verb follows the first: "Gets a label or creates it", but "Lists files and labels".
  const isLaterVerb = (index: number): boolean =>
    isInflected &&
    /^(?:and|or|then)$|,$/.test(words[index - 1] ?? "") &&
    (index <= at + 2 ||
      words.slice(at, index - 1).every((word) => word.endsWith(",")) ||
      DETERMINERS.has(words[index + 1] ?? ""));
  const inBaseForm = (word: string): string => word.replace(/^\w+/, (it) => baseVerb(it) ?? it);
  return words
    .map((word, index) => {
      if (index <= at) return inBaseForm(word.toLowerCase());
      return isLaterVerb(index) ? inBaseForm(word) : word;
    })
    .join(" ");
}
