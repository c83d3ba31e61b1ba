export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The lower-case words of a name in any convention: snake, kebab, dotted, camel or spaced. */
export function splitName(name: string): string[] {
  // A title has spaces, so a capital inside a word belongs to it: "HubSpot".
  const spaced = name.includes(" ")
    ? name
    : name.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3 $2$4");
  return wordsIn(spaced);
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const isConjunction = (word: string | undefined): boolean => word === "and" || word === "or";

export const orList = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} or ${items.at(-1)}` : items.join("");

export const DETERMINERS =
  wordSet(`a an the all any each every some no one two three its your my our
  their this that these those another other several many both more it them you me us itself yourself
  what which who whether how where when why if everything anything something someone anyone`);

export const PREPOSITIONS = wordSet(`about across after against along among around as at before
  behind between by during for from in inside into like near of off on onto out outside over per since
  through to toward under until up down back via with within without`);
