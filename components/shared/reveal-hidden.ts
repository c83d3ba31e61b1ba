const RIGHT_TO_LEFT =
  /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_MARKS = /[\u061c\u200e\u200f]/g;

/** Characters that can't be seen or that reorder text, and accents piled high enough to cover it. */
const HIDDEN = /(?![\t\n\r\xad])[\p{Cc}\p{DI}\u2028\u2029\ufff9-\ufffb]|(?<=\p{M}{5})\p{M}/u;

/** A joiner or variant of a letter or an emoji, as Persian and Hindi need, or a keycap or a flag. */
const SPELLING =
  /(?<=[^\0-\x7f\p{DI}])(?:[\ufe0e\ufe0f]\u200d?|[\u200c\u200d])|\ufe0f(?=\u20e3)|🏴\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}/u;

/** A direction mark, or a closed isolate that keeps a name or a number in its own order. */
const PUNCTUATION =
  /[\u061c\u200e\u200f]|[\u2066\u2068](?:\u200c|(?![\p{C}\p{DI}]|\p{M}{6}).)*\u2069/u;

const hiddenExcept = (...allowed: RegExp[]): RegExp =>
  new RegExp(`(${allowed.map(({ source }) => source).join("|")})|${HIDDEN.source}`, "gu");

const IN_ANY_TEXT = /* @__PURE__ */ hiddenExcept(SPELLING);
const IN_RIGHT_TO_LEFT_TEXT = /* @__PURE__ */ hiddenExcept(SPELLING, PUNCTUATION);

/**
 * Writes out, as `\u202e`, each character that could hide or reorder the text around it. The
 * invisible characters that real writing needs are kept.
 */
export function revealHidden(text: string): string {
  return RIGHT_TO_LEFT.test(text)
    ? withoutStrayMarks(text).replace(IN_RIGHT_TO_LEFT_TEXT, writeOut)
    : text.replace(IN_ANY_TEXT, writeOut);
}

/** Between left-to-right words, a direction mark could swap two numbers. */
const withoutStrayMarks = (text: string): string =>
  text.replace(/\P{L}+/gu, (gap, start: number) =>
    RIGHT_TO_LEFT.test(text.slice(Math.max(start - 2, 0), start + gap.length + 2))
      ? gap
      : gap.replace(DIRECTION_MARKS, ""),
  );

function writeOut(character: string, allowed?: string): string {
  const code = Number(character.codePointAt(0)).toString(16).padStart(4, "0");
  return allowed ?? (code.length > 4 ? `\\u{${code}}` : `\\u${code}`);
}
