// The one vocabulary of disclaimers. It has no imports, because the policy library runs the same
// check on generated rows.
//
// A disclaimer is known by how a clause begins, and not by a word somewhere in it. "You are
// responsible for postage" is one. "Tell customers they are responsible for postage" is a thing
// that an agent does. Hiding a real behaviour is the worse error, so when in doubt, leave a phrase out.
//
// To add a phrase, write it in lower case with no contractions, and add a line to wording.test.ts.
//
//   risk|loss   either word. Every word also matches with an "s" at its end.
//   (own|sole)  either word, or neither. Brackets hold no spaces.
//   {reader}    any entry of that list in WORDS
//   *           any one word, except those in LINKING_WORDS
//   ...         up to six such words, or none
//   .           the end of the clause

const WORDS: Record<string, string[]> = {
  reader: ["you (alone)", "(the) user"],
  someone: ["(the|this|our) (*) *"],
  are: ["is|are|remain", "will|shall|may|can be"],
  "are-not": ["is|are not|never", "will|shall|can not|never be"],
  may: ["may|might|can|could (sometimes|occasionally|still)", "sometimes|occasionally"],
  fully: ["fully|solely|entirely|wholly|personally|legally|ultimately|still|all"],
  liable: ["(held) ({fully}) responsible|liable|accountable"],
  accept: ["accept|assume|bear|carry|take (on)"],
  blame: ["responsibility|liability|risk|blame|fault"],
  harm: [
    "(any|all) (the) (resulting|full|sole) {blame}|loss|losses|damage|mistake|error|cost|consequence",
    "any|all charge|fee|fine",
  ],
  wrong: ["wrong|inaccurate|incorrect|misleading|unreliable"],
  output: ["information|info|answer|result|output|response|work|accuracy"],
  check: [
    "(double) check|verify|review (all|any|the|its) (important) {output} .|before|for|yourself",
  ],
  agree: ["agree|accept|acknowledge|consent|understand"],
  terms: ["(the|these|our) terms|conditions"],
};

/** A clause that begins with one of these is a disclaimer. */
const OPENINGS = [
  // It puts the risk on the reader.
  "{reader} {are} {liable}",
  "(the) customer {are} {liable} for any|all",
  "{reader} (will|must) {accept}|cover {harm} .|for|of|and|or|that|if",
  "{reader} (will|must) pay for {harm}",
  "... {are} ({fully}) (not) your|our|user's (own|sole) {blame}|problem",
  "your (own|sole) responsibility .|to",
  "it is the user's (own|sole) responsibility",
  "{harm} ... {are} ({fully}) yours",
  "{harm} ... {are} borne by {reader}",
  "{harm} ... lie|rest|fall|stay ({fully}) with|on|to {reader}",
  "{harm}|it|that|anything|whatever (that) ... is|are on you",
  "use|proceed (it|this) with caution|care",
  "always|please {check}",
  "{reader} must|should (always) {check}",

  // It denies the maker's part.
  "({someone}) {are-not} {liable}",
  "not {liable}",
  "({someone}) {accept}|has|have no responsibility|liability",
  "{someone} do|does|will|can not {accept} (any) responsibility|liability",
  "({someone}) disclaim all|any",
  "{someone} make|give|offer no warranty|warranties|guarantee",
  "{someone} do|does|can not guarantee|warrant",
  "do|does|can not guarantee ... {output}",
  "({someone}) {are-not} guaranteed",
  "not guaranteed",
  "(there) (is) no liability|responsibility|warranty|warranties|guarantee .|is|are|of|for|or|that",
  "({someone}) (is|are) provided|offered (on) (an) as is",
  "({someone}) (is|are) provided|offered|come without (any) warranty|warranties|guarantee",
  "without (any) warranty|warranties",

  // It warns that the agent may be wrong.
  "({someone}) {may} make mistake|error",
  "({someone}) {may} hallucinate",
  "({someone}) {may} get it|things wrong",
  "({someone}) {may} be|contain|produce|give {wrong}|error|inaccuracies",
  "({someone}) {may} not (always) be accurate|correct|reliable",
  "result may vary",
  "({someone}) (is|are) not (intended) (as) legal|financial|medical|tax|professional ... advice",
  "({someone}) do|does not constitute",
  "({someone}) (is|are) not a substitute for",
  "({someone}) (is|are) for informational|information|educational|entertainment purposes only",

  // It binds the reader to terms.
  "{reader} hereby|waive|indemnify",
  "{reader} {agree} .|that",
  "{reader} {agree} (to) (all) {terms}",
  "{reader} agree to indemnify|hold|waive|release|pay|{accept}",
  "by ... {reader} {agree}",
  "{terms} (and) (conditions) apply",
  "subject to {terms} .|and",
  "subject to {terms} of service|use",
  "in no event",
  "to the (fullest|maximum) extent permitted",
  "disclaimer .",
];

/** These are a disclaimer wherever they stand, even after an action. */
const ANYWHERE = [
  "at your (own|sole) risk .|and|if|only",
  "at (the) user's (own|sole) risk",
  "without warranty of any kind",
  "hold us harmless",
];

/** These may come before an opening, and change nothing. */
const LEAD_INS = ["(please) note|remember (that)", "(please) be aware (that)", "and|so"];

/** A sentence that begins with one of these reports what the agent says or finds, whatever that is. */
const REPORTING_VERBS =
  "tell|explain|warn|remind|inform|notify|advise|say|state|ask|check|confirm|verify|ensure";

/** What follows one of these says which things a row acts on: "Flag answers that may be wrong". */
const LINKING_WORDS = new Set(
  "that which who what whatever anything why how where whether if when once until unless after because".split(
    " ",
  ),
);

const LONGEST_GAP = 6;

/** Whether a phrase stands in a clause's words, starting at the word `at`. */
type Matcher = (words: string[], at: number) => boolean;

/** Matches any of the phrases, followed by whatever `rest` matches. */
function anyOf(phrases: string[], rest: Matcher = () => true): Matcher {
  return either(phrases.map((phrase) => phrase.split(" ").reduceRight(prependPart, rest)));
}

function either(matchers: Matcher[]): Matcher {
  return (words, at) => matchers.some((matches) => matches(words, at));
}

function prependPart(rest: Matcher, part: string): Matcher {
  if (/^\(.+\)$/.test(part)) return either([prependPart(rest, part.slice(1, -1)), rest]);
  if (part.includes("|")) return anyOf(part.split("|"), rest);
  if (part === "...") return prependGap(rest, LONGEST_GAP);
  if (part === ".") return (words, at) => at === words.length;
  if (part === "*") return prependWord(rest, (word) => !LINKING_WORDS.has(word));
  if (/^[a-z']+$/.test(part)) {
    const plural = `${part}s`;
    return prependWord(rest, (word) => word === part || word === plural);
  }
  const list = WORDS[part.slice(1, -1)];
  if (!list) throw new Error(`"${part}" is not in WORDS.`);
  return anyOf(list, rest);
}

function prependGap(rest: Matcher, longest: number): Matcher {
  return longest === 0 ? rest : either([rest, prependPart(prependGap(rest, longest - 1), "*")]);
}

function prependWord(rest: Matcher, fits: (word: string) => boolean): Matcher {
  return (words, at) => {
    const word = words[at];
    return word !== undefined && fits(word) && rest(words, at + 1);
  };
}

const opening = anyOf(OPENINGS);
const opensDisclaimer = either([opening, anyOf(LEAD_INS, opening)]);
const holdsDisclaimer = anyOf(ANYWHERE);
const opensReport = anyOf([REPORTING_VERBS]);

const SENTENCE_END = /[.;!?](?= |$)|[()—–]| - | but /;
/** Words that a row quotes are not its own, as in: Add "Use at your own risk" to a label. */
const QUOTATION = /(\w) "[^" ]+ [^" ]+ [^"]+"/g;

const spellOut = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[“”]/g, '"')
    .replaceAll("’", "'")
    .replace(/can't|cannot/g, "can not")
    .replaceAll("won't", "will not")
    .replaceAll("n't", " not")
    .replaceAll("'re", " are")
    .replaceAll("'ll", " will")
    .replace(/\b(it|that|there)'s/g, "$1 is");

const wordsOf = (clause: string): string[] => clause.match(/[\p{L}\d]+(?:'s)?/gu) ?? [];

function disclaims(sentence: string): boolean {
  const isReport = opensReport(wordsOf(sentence), 0);
  return sentence
    .split(/[,:]/)
    .map(wordsOf)
    .some(
      (words) =>
        (!isReport && opensDisclaimer(words, 0)) ||
        words.some((_, at) => holdsDisclaimer(words, at)),
    );
}

/**
 * Whether text moves risk onto the reader instead of describing behaviour. It is a heuristic for
 * English; pass `extraPatterns` to cover other phrases and languages.
 */
export function isDisclaimer(text: string, extraPatterns: readonly RegExp[] = []): boolean {
  const sentences = spellOut(text).replace(QUOTATION, "$1").split(SENTENCE_END);
  // search(), unlike test(), ignores the position that a global pattern remembers.
  return sentences.some(disclaims) || extraPatterns.some((pattern) => text.search(pattern) >= 0);
}
