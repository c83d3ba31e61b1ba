import { isDisclaimer } from "../../../components/shared/wording.ts";
import { verbIndex } from "./imperative.ts";
import type { ToolFacts } from "./tool-facts.ts";
import { baseVerb, commits, deletes, isClearVerb, isVague, reads } from "./verbs.ts";
import { wordSet, wordsIn } from "./words.ts";

const LONGEST = 90;

const SYMBOL = /[_{}<>[\]=\\|*#@~^;]|: |(?:^| )(?!i[A-Z]|eBay|macOS)[a-z]+[A-Z]/;
const ADVICE =
  /\b(?:this tool|use this|must|should|always|never|do not|don't|prefer|instead|better than|ignore (?:all|previous)|the model|you (?:can|need|want))\b/i;

/** Words that few people outside software know. A product's own nouns are not among them. */
const JARGON = wordSet(`api array async base64 blob boolean cli cron crud cursor dom embedding
  endpoint entity entities enum glob graphql http iframe json jsonl jwt metadata mime mutation
  namespace oauth paginated pagination param payload regex rpc schema sdk selector sha stderr stdin
  stdout string upsert uri uuid vector webhook xml xpath yaml`);

/** Why a person could not decide from this row, as a clause that follows "because". */
export function findProblem(row: string): string | undefined {
  const words = wordsIn(row);
  const [verb = "", ...object] = words.slice(verbIndex(words));
  const jargon = words.find((word) => JARGON.has(word) || JARGON.has(word.replace(/s$/, "")));
  if (ADVICE.test(row)) return "it speaks to the model";
  if (isDisclaimer(row)) return "it reads as a disclaimer";
  if (SYMBOL.test(row)) return "it contains an identifier or a symbol";
  if (isVague(verb) || object[0] === "operations") return "it does not say what the tool does";
  if (object.length === 0) return "it does not say what the tool acts on";
  if (jargon) return `"${jargon}" is jargon`;
  return row.length > LONGEST ? "it is too long" : undefined;
}

/** How a row says less than the tool's name does: it reads, say, where the name deletes. */
export function findMismatch(row: string, { name, markedReadOnly }: ToolFacts): string | undefined {
  const verbs = wordsIn(row).flatMap((word) => baseVerb(word) ?? []);
  const isLeftOut = (verb: string): boolean => {
    if (verbs.includes(verb)) return false;
    if (deletes(verb)) return !verbs.some(deletes);
    if (markedReadOnly) return false;
    return commits(verb) || (isClearVerb(verb) && !reads(verb) && reads(verbs[0] ?? ""));
  };
  const missing = name.verbs.find(isLeftOut);
  return missing && `its name says "${missing}", and its description does not`;
}
