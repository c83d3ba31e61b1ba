// Props may come from JSON or untyped code, so nothing here trusts their types.
import type { ActionSummary, Party, RuleReference } from "./action";
import type { CallLabels } from "./action-props";
import { asText, type Translate } from "./messages";

/** The items of a list, without the empty ones. */
export function itemsOf<Item>(list: readonly Item[] | undefined): Item[] {
  return [list].flat().filter((item): item is Item => item != null);
}

export const textsOf = (list: readonly unknown[] | undefined): string[] =>
  itemsOf(list).flatMap((item) => asText(item) ?? []);

export const isOneOf = <Key extends string>(
  table: Record<Key, unknown>,
  key: unknown,
): key is Key => typeof key === "string" && Object.hasOwn(table, key);

export const nameOf = (party: Party | undefined): string | undefined =>
  asText(party?.name) ?? asText(party?.id) ?? asText(party);

/** "Support agent, for Maya Chen". */
export function actorOf(call: ActionSummary, t: Translate<CallLabels>): string {
  return [call.actor, ...itemsOf(call.onBehalfOf)]
    .map((party) => nameOf(party) ?? t("unnamed"))
    .reduce((actor, name) => t("onBehalfOf", { actor, name }));
}

/** "refund-limit · policy.yaml:24", or as much of that as is known. */
export function placeOf(rule: RuleReference | undefined): string | undefined {
  const file = asText(rule?.file) && textsOf([rule?.file, rule?.line]).join(":");
  return textsOf([rule?.id, file]).join(" · ") || undefined;
}

/** A limit or an amount with all of its decimals, because rounding would misstate the call. */
export function formatNumber(
  value: number,
  locale: string,
  currency?: string,
  options?: Intl.NumberFormatOptions,
): string {
  const format = (style?: Intl.NumberFormatOptions): string =>
    value
      .toLocaleString(locale, { ...style, maximumFractionDigits: 8, ...options })
      .replace(/\s/g, "\u00a0");
  const isNumber = typeof value === "number";
  if (isNumber && /^[a-z]{3}$/i.test(`${currency}`)) return format({ style: "currency", currency });
  // A currency that is not an ISO code, or an amount that is not a number, is shown as it came.
  return [isNumber ? format() : asText(value), asText(currency)].filter(Boolean).join(" ");
}
