import { baseVerb, isClearVerb, reads } from "./verbs.ts";
import { wordSet, wordsIn } from "./words.ts";

/** Where a sentence turns to examples, formats or advice, which are for the model. */
const ASIDE =
  /[:;] | [-–—] |—|,? (?:including|such as|for example|e\.g|so that|(?:and|then) returns?|returning|with (?:optional|support for))\b|, (?:this|use|always|optionally|with) /gi;

const NARROWING = wordSet("only not never except unless without permanently");

/** Whether the words that a cut takes away tell this tool from another, or say more that it does. */
function losesMeaning(whole: string, kept: string, nameWords: readonly string[]): boolean {
  const left = new Set(wordsIn(kept));
  return wordsIn(whole).some((word) => {
    const verb = baseVerb(word) ?? "";
    const writes = isClearVerb(verb) && !reads(verb) && !/^(?:use|includ)/.test(word);
    return !left.has(word) && (nameWords.includes(word) || NARROWING.has(word) || writes);
  });
}

/** The imperative sentence, then each shorter form of it that means the same. */
export function trimmings(order: string, nameWords: readonly string[]): string[] {
  const bare = order.replace(/ \([^()]*\)/g, "");
  const cuts = Array.from(bare.matchAll(ASIDE), ({ index }) => bare.slice(0, index)).reverse();
  return [order, bare, ...cuts].filter((kept) => !losesMeaning(order, kept, nameWords));
}
