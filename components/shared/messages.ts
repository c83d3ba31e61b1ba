import { revealHidden } from "./reveal-hidden";
import { isDisclaimer } from "./wording";

declare const process: { env: { NODE_ENV?: string } };

/**
 * Text with `{name}` placeholders. One that takes `{count}` may instead give a form for each
 * plural category of its language. Messages are plain data, so they can come from JSON.
 */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Translate<Labels> = (
  key: keyof Labels,
  values?: Record<string, string | number>,
) => string;

interface Language<Labels> {
  labels?: Partial<Labels>;
  locale?: string;
  timeZone?: string;
  disclaimerPatterns?: readonly RegExp[];
}

export interface Formatter<Labels> {
  t: Translate<Labels>;
  /** The `locale` prop if it is valid, and otherwise the default. */
  locale: string;
  /** The `timeZone` prop if it is valid, and otherwise the default. */
  timeZone: string;
  /** The time as an ISO string and in words, or undefined for an invalid date. */
  time: (value: unknown) => { iso: string; text: string } | undefined;
}

const trimmed = (value: unknown): string | undefined =>
  ((typeof value === "string" || typeof value === "number") && `${value}`.trim()) || undefined;

/**
 * A value as text that is safe to show, or undefined if it is blank or not text. All text from a
 * pattern's data goes through here, because a model or a tool may have written it.
 */
export function asText(value: unknown): string | undefined {
  const text = trimmed(value);
  return text && revealHidden(text);
}

/** Like `asText`, but also undefined for a disclaimer. */
export const asPlainText = (value: unknown, patterns?: readonly RegExp[]): string | undefined =>
  asText(unlessDisclaimer(value, patterns));

function unlessDisclaimer(value: unknown, patterns?: readonly RegExp[]): string | undefined {
  const text = trimmed(value);
  const extraPatterns = [patterns].flat().filter((pattern) => pattern instanceof RegExp);
  return text && isDisclaimer(text, extraPatterns) ? undefined : text;
}

/**
 * An invalid label, locale or time zone falls back to its own default, and leaves the others as
 * they are. In development, each adds a line to `problems`.
 */
export function createFormatter<Labels extends Record<keyof Labels, Message>>(
  defaults: Labels,
  language: Language<Labels>,
  problems?: string[],
): Formatter<Labels> {
  if (process.env.NODE_ENV !== "production") problems?.push(...labelProblems(defaults, language));

  const validOr = (fallback: string, prop: "locale" | "timeZone"): string => {
    try {
      const value = language[prop] ?? fallback;
      return dateFormat({ [prop]: value }).resolvedOptions()[prop];
    } catch (error) {
      if (process.env.NODE_ENV !== "production") {
        problems?.push(`${prop} is not valid, so ${fallback} is used (${error}).`);
      }
      return fallback;
    }
  };
  const locale = validOr("en-US", "locale");
  const timeZone = validOr("UTC", "timeZone");
  const dates = dateFormat({ locale, timeZone });
  const plurals = new Intl.PluralRules(locale);

  return {
    locale,
    timeZone,
    t(key, values = {}) {
      const formOf = (message?: Message) =>
        typeof message === "string"
          ? message
          : (message?.[plurals.select(Number(values.count))] ?? message?.other);
      // A label is the developer's own text, so it keeps any direction controls that it has.
      const own = unlessDisclaimer(formOf(language.labels?.[key]), language.disclaimerPatterns);
      return `${own ?? formOf(defaults[key])}`.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
        (values[name] ?? placeholder).toLocaleString(locale),
      );
    },
    time(value) {
      const date = value instanceof Date ? value : parseIso(asText(value));
      const iso = date.toJSON() as string | null;
      // Engines disagree on which kind of space goes before "AM".
      return iso ? { iso, text: dates.format(date).replace(/\s/g, " ") } : undefined;
    },
  };
}

// The defaults are fixed, not the machine's, so that server and browser agree. That includes the
// language that stands in for one that the engine does not have.
const dateFormat = ({ locale = "en-US", timeZone = "UTC" }) =>
  new Intl.DateTimeFormat([locale, "en-US"], {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
    timeZoneName: "short",
    timeZone,
  });

/** Reads ISO dates only, and a time with no offset as UTC. `Date` would use the machine's zone. */
const parseIso = (text = "") =>
  new Date(
    /^\d{4}-\d\d-\d\d([T ][\d:.Z+-]+)?$/.test(text) ? text.replace(/[T ][\d:.]+$/, "$&Z") : NaN,
  );

function labelProblems<Labels extends Record<keyof Labels, Message>>(
  defaults: Labels,
  { labels, disclaimerPatterns }: Language<Labels>,
): string[] {
  const problems = Object.entries<Message | undefined>(labels ?? {}).flatMap(([key, message]) => {
    const forms =
      message instanceof Object ? [message.other, ...Object.values(message)] : [message];
    const isUsable =
      key in defaults && forms.every((form) => asPlainText(form, disclaimerPatterns));
    return isUsable || message === undefined
      ? []
      : `labels.${key} is unknown, empty or a disclaimer, so it is not used.`;
  });
  const patterns: unknown = disclaimerPatterns ?? [];
  if (!Array.isArray(patterns) || !patterns.every((pattern) => pattern instanceof RegExp)) {
    problems.push("disclaimerPatterns is not an array of RegExp.");
  }
  return problems;
}
