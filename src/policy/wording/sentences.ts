/** How much of a description can hold the row, which bounds the work for each tool. */
const OPENING = 600;

const HEADING = /^(?:purpose|what it does|description|summary|overview|about this tool):?$/i;
/** A description in sections says what the tool does under this heading, wherever it stands. */
const PURPOSE = /\n\W{0,12}(?:purpose|what it does)\W{0,4}\n/i;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs))[.!?](?:\s|$)|[\r\n。]/;
const MARKUP = /<\/?[a-z_]{1,20}>|\*\*|`|\p{Extended_Pictographic}|\uFE0F|\p{Cf}/gu;

/** The first sentence of a description, without its markup. */
export function firstSentence(description: string): string {
  const start = description.slice(0, OPENING).search(PURPOSE) + 1;
  const sentences = description
    .slice(start, start + OPENING)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(MARKUP, "")
    .replace(/^[ \t]*\d{1,2}[.)] /gm, "")
    // A line that is only wrapped goes on in lower case.
    .replace(/([a-z,]) ?\r?\n[ \t]*(?=[a-z])/g, "$1 ")
    .split(SENTENCE_END)
    .map((sentence) => sentence.replace(/[\s\p{Cc}]+/gu, " ").replace(/^[ #*>-]+| $/g, ""));
  return sentences.find((sentence) => sentence !== "" && !HEADING.test(sentence)) ?? "";
}
