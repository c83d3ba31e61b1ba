// The one place where a call's value is compared with a rule's value.
import type { Scalar } from "../format/types.ts";
import { hasParentSegment, plainSpelling, readingsOf, spellingsOf } from "./spelling.ts";
import { anyWildcard, wildcard } from "./wildcard.ts";

/** `undefined` means that the call leaves it unclear. That never allows, and always restricts. */
export type Truth = boolean | undefined;

export const BETWEEN_ADDRESSES = /[\s,;]+/;

/** How a tool may split one string into several values, by what the pattern looks like. */
const LIST_KINDS = [
  { name: "commands", pattern: /^[a-z][\w.-]* /, separator: /[;&|<>`\r\n]|\$\(/ },
  { name: "addresses", pattern: /.@/, separator: BETWEEN_ADDRESSES },
  { name: "URLs", pattern: /:\/\//, separator: /[\r\n]|[\s,;|](?=\w+:\/\/)/ },
  // A host name ends at any of these characters, so "other.example/a.acme.com" has two.
  { name: "hosts", pattern: /^\*(\.[\w-]+){2,}$/, separator: /[\s,;|/\\?#:](?<=\w\.\w{1,24}.)/s },
  { name: "paths", pattern: /\//, separator: /[\r\n]|[,;](?=[^,;]*\/)/ },
];

const hostOf = (url: string): string => /:\/\/([^/\\?#]*)/.exec(url)?.[1] ?? "";
const countAtSigns = (text: string): number => text.split("@").length;

/** Like `wildcard`, but a `*` stays inside one address, or inside the host of a URL. */
function matchesOneValue(pattern: string): (text: string) => boolean {
  const [matches, matchesHost] = [wildcard(pattern), wildcard(hostOf(pattern))];
  // In "http://localhost:1@other.example", what comes before the @ is a user name.
  const isOnHost = (host: string): boolean =>
    matchesHost(host) && countAtSigns(host) === countAtSigns(hostOf(pattern));
  return (text) =>
    matches(text) &&
    (!pattern.includes("://") || isOnHost(hostOf(text))) &&
    (!/.@/.test(pattern) || countAtSigns(text) === countAtSigns(pattern));
}

/** Whether a text matches for certain: if it contains several values, each of them must match. */
export function surelyMatches(patterns: readonly string[]): (text: string) => boolean {
  const tests = patterns.map(matchesOneValue);
  const separators = patterns.map((pattern) => {
    const { separator } = LIST_KINDS.find((kind) => kind.pattern.test(pattern)) ?? {};
    return separator && !separator.test(pattern) ? separator : undefined;
  });
  const matchesAny = (item: string): boolean => tests.some((test) => test(item));
  return (text) =>
    tests.some((test, index) => {
      const separator = separators[index];
      const items = separator ? text.split(separator).map((item) => item.trim()) : [text];
      if (items.length === 1) return test(text);
      return items.some(test) && items.filter(Boolean).every(matchesAny);
    });
}

export function matchesAnyOf(patterns: readonly string[]): (value: unknown) => Truth {
  const matches = surelyMatches(patterns);
  const mayMatch = anyWildcard([...patterns, ...patterns.flatMap(spellingsOf)]);
  return (value) => {
    if (typeof value !== "string" || hasParentSegment(value)) return undefined;
    return matches(value) || ([value, ...readingsOf(value)].some(mayMatch) ? undefined : false);
  };
}

/** "yes" may be read as true, and "007" as 7. */
function asNumber(text: string): number {
  if (/^(true|yes|on)$/.test(text)) return 1;
  if (/^(false|no|off)$/.test(text)) return 0;
  return text === "" ? NaN : Number(text);
}

export function isOneOf(listed: readonly Scalar[]): (value: unknown) => Truth {
  const texts = listed.map(String);
  const numbers = texts.map((text) => asNumber(plainSpelling(text)));
  // In a listed value, `*` is an ordinary character.
  const literal = (text: string): string => text.replaceAll("*", "\0");
  const mayEqual = anyWildcard(texts.map(literal).flatMap(spellingsOf));
  const mayBe = (reading: string): boolean =>
    mayEqual(literal(reading)) || numbers.some((number) => number === asNumber(reading));
  return (value) => {
    if (listed.includes(value as Scalar)) return true;
    if (typeof value === "object") return undefined;
    return readingsOf(String(value)).some(mayBe) ? undefined : false;
  };
}
