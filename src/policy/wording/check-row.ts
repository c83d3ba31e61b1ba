import { isDisclaimer } from "../../../components/shared/wording.ts";
import { imperative, verbIndex } from "./imperative.ts";
import { actsAsVerb, baseVerb, isNounLike, isVerb } from "./verbs.ts";
import { capitalise } from "./words.ts";

export interface RowNote {
  problem: string;
  suggestion: string;
}

const ADVICE = 'Say what the agent does, verb first, as in "Refund a customer".';

const SUBJECT =
  /^(?:(?:the|this|our|your) )?(?:(?:ai|agent|assistant|bot|tool|it|i|we) )*(?:(?:can ?not|can't|can|could|may|might|will|won't|does not|doesn't|do not|don't|is able to|is allowed to|able to|ability to|permission to|not|never|always|also) )*/i;

/** The second word of a label such as "Order cancellation". */
const TOPIC = /^(?:access|cancellation|creation|deletion|handling|management|processing)$/;

function leadsWithVerb(text: string): boolean {
  const words = text
    .toLowerCase()
    .split(" ", 4)
    .map((word) => word.replace(/[,.:/].*/, ""));
  const [first = "", next, third] = words.slice(verbIndex(words));
  // "Email is sent" and "Refund of an order" begin with nouns.
  if (/^(?:is|are|of|will|can)$/.test(next ?? "")) return false;
  if (first === "access" && next === "to") return false;
  if (isNounLike(first) && first !== "request" && third === undefined && TOPIC.test(next ?? ""))
    return false;
  if (isVerb(first)) return !(isNounLike(first) && /^(?:is|are)$/.test(third ?? ""));
  return !baseVerb(first) && !/[^s]s$/.test(first) && actsAsVerb(first, next);
}

/** What is wrong with an English row that a person wrote, if anything, and a better way to put it. */
export function checkRow(text: string): RowNote | undefined {
  const row = text.replace(/\s+/g, " ").replace(/’/g, "'").trim().replace(/\.$/, "");
  const note = (problem: string): RowNote => ({ problem, suggestion: ADVICE });
  if (row === "") return note("It is empty.");
  if (isDisclaimer(row)) return note("It reads as a disclaimer, not as something the agent does.");
  if (/^Use the .+ tool$/.test(row)) return note("It names the tool, and not what it does.");
  // The verbs are English, so a row in another script cannot be judged.
  if (leadsWithVerb(row) || /^[^\P{L}\p{Script=Latin}]/u.test(row)) return undefined;

  const order = imperative(row.replace(SUBJECT, ""));
  const suggestion = order && leadsWithVerb(order) ? `Try "${capitalise(order)}".` : ADVICE;
  return { problem: "It does not begin with a verb.", suggestion };
}
