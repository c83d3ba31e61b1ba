import { inWholeUnits } from "../../../policy/core/engine/limit-words.ts";

export interface Amount {
  number: number;
  /** The code of the currency that was typed with the number. */
  currency?: string;
}

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
const SYMBOLS: Record<string, string> = {
  $: "USD",
  "€": "EUR",
  "£": "GBP",
  "¥": "JPY",
  "₹": "INR",
};

const PARTS = /^(?<before>[^\d.,-]*?) ?(?<digits>-?[\d.,' ]*\d) ?(?<after>[^\d.,]*)$/;
/** 2000, 49.50, 2,000.50, 2 000 and 1,00,000. */
const DECIMAL_POINT = /^-?(\d*|[1-9]\d{0,2}([,' ]\d{2,3})*[,' ]\d{3})(\.\d+)?$/;
/** 49,50, 1.234,50 and 2 000,50. */
const DECIMAL_COMMA = /^-?(\d+|[1-9]\d{0,2}([. ]\d{3})+),\d\d$/;
/** 2.000 is 2 or 2000, depending on the country. */
const UNCLEAR_POINT = /^-?[1-9]\d{0,2}\.\d\d0$/;

const NOT_A_NUMBER = "Enter an amount, such as 50, $49.50 or 2,000.";

function symbolOf(currency: string): string | undefined {
  return new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
  })
    .formatToParts(0)
    .find(({ type }) => type === "currency")?.value;
}

/** The code for "usd" or "$". Many currencies share a symbol, so the `expected` one comes first. */
export function currencyOf(text: string, expected?: string): string | undefined {
  if (expected && symbolOf(expected) === text) return expected;
  if (Object.hasOwn(SYMBOLS, text)) return SYMBOLS[text];
  return CURRENCIES.has(text.toUpperCase()) ? text.toUpperCase() : undefined;
}

/** Reads an amount as people type it. Returns a message if it is unfinished, or could be misread. */
export function readAmount(text: string, expected?: string): Amount | string {
  const { before, digits, after } = PARTS.exec(text.trim().replace(/\s+/g, " "))?.groups ?? {};
  if (!digits) return NOT_A_NUMBER;

  const marks = [before, after].flatMap((mark) => mark || []);
  let currency: string | undefined;
  for (const mark of marks.toReversed()) {
    const found = currencyOf(mark, currency ?? expected);
    if (!found)
      return `“${mark}” is not a currency. Write the number in full, and put any other word under Unit.`;
    const other = currency ?? expected;
    if (other && other !== found)
      return `This names two currencies, ${found} and ${other}. Keep one.`;
    currency = found;
  }

  if (UNCLEAR_POINT.test(digits)) {
    return `${digits} could be read in two ways. Write ${digits.replace(".", "")} or ${Number(digits)}.`;
  }
  if (DECIMAL_POINT.test(digits)) return { number: Number(digits.replace(/[,' ]/g, "")), currency };
  // On its own, "2,00" may be the start of "2,000".
  const isCommaCertain = /[. ]/.test(digits) || (currency ?? expected) === "EUR";
  if (!DECIMAL_COMMA.test(digits) || !isCommaCertain) return NOT_A_NUMBER;
  return { number: Number(digits.replace(/[. ]/g, "").replace(",", ".")), currency };
}

/** An amount in a currency's smallest unit, such as cents. */
export const inMinorUnits = (amount: number, currency: string): number =>
  Math.round(amount / inWholeUnits(1, { currency, minorUnits: true }));
