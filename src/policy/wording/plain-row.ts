import { findProblem, findMismatch } from "./problems.ts";
import { addHiddenEffects } from "./hidden-effects.ts";
import { imperative } from "./imperative.ts";
import { nameAsOrder } from "./name.ts";
import { firstSentence } from "./sentences.ts";
import { factsOf, type ToolFacts, type WordedTool } from "./tool-facts.ts";
import { trimmings } from "./trim.ts";
import { spellOutActions } from "./vague-verbs.ts";
import { baseVerb } from "./verbs.ts";
import { capitalise, wordSet, wordsIn } from "./words.ts";

export type { WordedTool };

/** A row in the tool's own words. */
export interface GeneratedRow {
  text: string;
  /** Why a person should write this row instead, as a clause that follows "because". */
  problem?: string | undefined;
}

const ONLY_IN_ENGLISH = wordSet("the and for with this that from your you of to all into");

export const isEnglish = (locale = "en"): boolean => /^en\b/i.test(locale);

const looksEnglish = (sentence: string): boolean =>
  wordsIn(sentence).some((word) => ONLY_IN_ENGLISH.has(word));

/** The longest form of a sentence that has no problem, or else the shortest, with its problem. */
function fromOrder(order: string, facts: ToolFacts): GeneratedRow {
  const forms = trimmings(spellOutActions(order, facts), facts.name.words);
  const text = forms.find((form) => !findProblem(form)) ?? forms.at(-1) ?? order;
  return { text, problem: findMismatch(text, facts) ?? findProblem(text) };
}

/** For a tool whose description names no action. */
function fromName(facts: ToolFacts): GeneratedRow {
  const { title, name } = facts;
  const order = imperative(title, name.words) ?? nameAsOrder(name);
  if (order) {
    // With its verb last or after a prefix, "sales_report" may be a thing and not an action.
    const isSure = baseVerb(wordsIn(title)[0] ?? "") ?? name.verbs[0] === name.words[0];
    const row = fromOrder(order, facts);
    return isSure ? row : { ...row, problem: row.problem ?? "it is only a guess from the name" };
  }
  return {
    text: `use the ${name.words.slice(0, 6).join(" ") || "unnamed"} tool`,
    problem: "neither its name nor its description says what it does",
  };
}

/** A sentence in another language stays as it is, so an effect cannot be added to it. */
function asWritten(sentence: string, facts: ToolFacts, problem?: string): GeneratedRow {
  const effects = addHiddenEffects(sentence, facts).replace(sentence, "…");
  const leftOut = effects === "…" ? undefined : `it may leave out an effect ("${effects}")`;
  return { text: sentence, problem: problem ?? leftOut };
}

/**
 * The row that tells a person what a tool does. It selects and trims the tool's own words and puts
 * the verb first. It swaps no word, and names a problem where that is not enough.
 */
export function plainRow(tool: WordedTool, locale?: string): GeneratedRow {
  const facts = factsOf(tool);
  const sentence = firstSentence(facts.description);
  if (sentence && !isEnglish(locale)) return asWritten(sentence, facts);

  const order = imperative(sentence, facts.name.words);
  if (sentence && !order && !looksEnglish(sentence)) {
    return asWritten(sentence, facts, "it does not begin with an English verb");
  }
  const { text, problem } = order ? fromOrder(order, facts) : fromName(facts);
  return { text: capitalise(addHiddenEffects(text, facts)), problem };
}
