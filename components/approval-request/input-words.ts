import { asText } from "../shared/messages";
import { revealHidden } from "../shared/reveal-hidden";
import type { ApprovalRequestData } from "./data";

const ABBREVIATIONS = /\b(id|url|uri|api|html|cc|bcc)(s?)\b/g;

/** The schema's title for a field, or else its name as words: `calendarId` is "Calendar ID". */
export function titleOf(
  name: string,
  path: string,
  titles: ApprovalRequestData["inputTitles"],
): string {
  const words = name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .replace(/[_.-]+/g, " ")
    .trim()
    .toLowerCase()
    .replace(ABBREVIATIONS, (_, letters: string, plural: string) => letters.toUpperCase() + plural)
    .replace(/^./, (first) => first.toUpperCase());
  return asText(titles?.[path]) ?? revealHidden(words || JSON.stringify(name));
}

const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;

/**
 * A whole ISO date or time in the reader's locale, or undefined for any other text. Only a time
 * with an offset is an instant, so only that is converted to the reader's zone.
 */
export function formatIsoDate(
  text: string,
  { locale, timeZone }: { locale: string; timeZone: string },
): string | undefined {
  const [, day, time, seconds = "", offset] = ISO_DATE.exec(text) ?? [];
  const date = new Date(`${day}T${time ?? "00:00"}${seconds}${offset ?? "Z"}`);
  // `Date` would turn 31 February into a day in March.
  const isRealDay = day && (new Date(day).toJSON() as string | null)?.startsWith(day);
  if (!isRealDay || Number.isNaN(date.getTime())) return undefined;

  return new Intl.DateTimeFormat(locale, {
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    ...(time && { hour: "numeric", minute: "numeric" }),
    ...(date.getUTCSeconds() > 0 && { second: "numeric" }),
    ...(offset ? { timeZone, timeZoneName: "short" } : { timeZone: "UTC" }),
  })
    .format(date)
    .replace(/\s/g, " ");
}
