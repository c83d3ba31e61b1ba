// Control characters drive a terminal, and direction overrides reorder what a reader sees.
// eslint-disable-next-line no-control-regex
const UNSAFE = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
// JSON.stringify escapes the first 32 itself.
const UNSAFE_IN_JSON = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

const spellOut = (unsafe: string): string =>
  `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** One line of someone else's text, with whatever a terminal would act on spelled out. */
export function printable(text: string): string {
  return text.replace(UNSAFE, spellOut);
}

/** Indented JSON that is safe to print. The escapes parse back to the same values. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(UNSAFE_IN_JSON, spellOut);
}

export function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join("\n"));
}

export function printJson(value: unknown): void {
  console.log(printableJson(value));
}

export function printError(lines: readonly string[]): void {
  if (lines.length > 0) console.error(lines.map(printable).join("\n"));
}

export function printWarnings(warnings: readonly string[]): void {
  printError(warnings.map((warning) => `warning: ${warning}`));
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}
