/** American spellings as the manual's British ones. */
const SPELLINGS: [american: RegExp, british: string][] = [
  [/\b(col|behavi|neighb|fav|hon)or/g, "$1our"],
  [/\b(\w{3,})(?<!res|downs|overs)iz(e|ing|ation)/g, "$1is$2"],
  [/\b(label|cancel|model)(ed|ing)\b/g, "$1l$2"],
  [/\bcenter\b/g, "centre"],
  [/\bgray/g, "grey"],
  [/\blicense\b/g, "licence"],
  [/\bcatalog\b/g, "catalogue"],
];

/** Words that designers and engineers type, each with the term that the manual uses. */
const SYNONYMS: Record<string, string> = {
  a11y: "accessibility",
  breakpoint: "mobile",
  breakpoints: "mobile",
  responsive: "mobile",
  phone: "mobile",
  palette: "colour",
  font: "typography",
  fonts: "typography",
  typeface: "typography",
  corners: "radius",
  radii: "radius",
  iconography: "icons",
  i18n: "translation",
  l10n: "translation",
  localisation: "translation",
  internationalisation: "translation",
  bidi: "rtl",
  ssr: "server rendering",
  setup: "install",
  vrt: "visual review",
};

/** Rewrites a search so that it finds the manual's own spelling and terms. */
export function inTheManualsWords(query: string): string {
  const british = SPELLINGS.reduce(
    (text, [american, replacement]) => text.replace(american, replacement),
    query.toLowerCase(),
  );
  return british.replace(
    /\S+/g,
    (word) => (Object.hasOwn(SYNONYMS, word) && SYNONYMS[word]) || word,
  );
}
