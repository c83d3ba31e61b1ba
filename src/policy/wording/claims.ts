import { findProblem } from "./problems.ts";
import { COMMITTING } from "./verbs.ts";

/** An effect that a description states anywhere in its text. */
export type Claim =
  | "deletes"
  | "mentionsDeleting"
  | "takesMore"
  | "permanent"
  | "irreversible"
  | "overwrites"
  | "notifies"
  | "runsCode"
  | "publishes"
  | "costs";

/** The verb as something that the tool does, which leaves out "use another tool to delete". */
const does = (verbs: string): string =>
  String.raw`(?:^|[.:;,!*(\n-] ?|\b(?:will|can|may|also|and|or|then|it|this|tool|supports|by) )(?:\w{4}\w*ly )?(?:be )?(?:${verbs})\b(?!-)`;

const CLAIMS: Record<Claim, RegExp> = {
  // A bare "delete" is often what the reader might do next, so it counts only if the tool writes.
  mentionsDeleting: new RegExp(
    `${does("delet(?:e|ing)|eras(?:e|ing)|destroy|wipe|purge")}|(?:^|[.!] |is )destructive`,
    "g",
  ),
  deletes: new RegExp(
    does("deletes|erases|destroys|wipes|purges") +
      String.raw`|\b(?:by|(?:will|can|it|this) also|will) (?:remov|delet|eras)(?:es?|ing)\b|[,;] remov(?:ing|es)\b|\b(?:will be|are|is) (?:then |also |permanently )?(?:deleted|erased|destroyed|wiped)\b|\balso removes\b|\bwill be (?:lost|removed)\b`,
    "g",
  ),
  takesMore:
    /\b(?:delet|remov)[^.\n]{1,80}?\b(?:and|including|along with|as well as) (?:all|its|their|any) /g,
  permanent: /permanently (?:delet|remov|eras)/g,
  irreversible: /(?:can ?not|can't) be (?:undone|recovered|reversed)|irreversibl/g,
  overwrites: new RegExp(
    `${does("overwrit(?:es?|ing|ten)")}| replaces (?:that|all|any|the (?:current|existing|entire)) |, replacing |, or replace (?:it|one)\\b`,
    "g",
  ),
  notifies: new RegExp(
    does(
      String.raw`(?:sends?|emails|notifies|forwards) (?:an? |the )?(?:\w+ )?(?:e-?mails?|sms|notifications?|invit\w+|customers?|attendees|copy)`,
    ),
    "g",
  ),
  runsCode:
    /\b(?:execut|run|evaluat)\w* (?:arbitrary|any) (?:\w+ )?(?:code|javascript|python|commands?|scripts?)\b/g,
  publishes: /\bmak(?:es|ing) (?:it|them|the \w+) public/g,
  costs:
    /\b(?:incurs? (?:\w+ )?(?:costs?|charges?|fees?)|costs? (?:real )?money|will be (?:charged|billed))/g,
};

const DENIAL =
  /(?:\b(?:not|never|cannot|without|instead of)|n't)\b[^.;:\n]*$|\b(?:nothing|no \w+) .?$/;

const isDenied = (text: string, at: number): boolean =>
  DENIAL.test(text.slice(Math.max(0, at - 40), at + 1));

function affirmed(text: string, pattern: RegExp): RegExpExecArray[] {
  return Array.from(text.matchAll(pattern)).filter((match) => !isDenied(text, match.index));
}

/** Whether a lower-case description makes a claim, and does not only deny it. */
export function claims(description: string, claim: Claim): boolean {
  return affirmed(description, CLAIMS[claim]).length > 0;
}

const FURTHER_STEP = new RegExp(
  String.raw`(, or| optionally| and| then| also| will| automatically| immediately) (delete|${[...COMMITTING].join("|")})s? (it|them|(?:an?|the|your) [a-z]+(?: (?!(?:to|for|in|on|if|and|or|with|from|by|at|as|when|that|after\w*)\b)[a-z]+)?)\b`,
  "g",
);

const WRITING_STEP =
  /^[^.\n]*?(,? or| and| then) (create|update|edit|save|write|move|rename|close|archive)s? (it|them|one|an? [a-z]+(?=$|[.,;]| (?:to|for|in|on|if) ))/;

/** A step that writes, in the first sentence of a tool whose row only reads. */
export function writingStep(row: string, description: string): string | undefined {
  const [, link = "", verb = "", object = ""] = WRITING_STEP.exec(description.slice(0, 240)) ?? [];
  if (
    verb === "" ||
    row.includes(verb) ||
    /\b(?:not|never|without)\b/.test(description.slice(0, description.indexOf(verb)))
  )
    return undefined;
  return `${link.endsWith("or") ? ", or" : " and"} ${verb} ${object}`;
}

/** A serious step such as " and send it", which was cut from the row or stood in a later sentence. */
export function furtherStep(row: string, description: string): string | undefined {
  for (const [, link, verb = "", object = ""] of affirmed(description, FURTHER_STEP)) {
    const step = `${verb} ${object}`;
    if (!row.includes(verb) && !findProblem(step))
      return `${link === ", or" ? link : " and"} ${step}`;
  }
  return undefined;
}
