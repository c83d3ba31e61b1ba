import { expect, it } from "vitest";
import { revealHidden } from "./reveal-hidden";

it.each([
  ["a direction override", "report\u202efdp.exe", String.raw`report\u202efdp.exe`],
  ["an override in Hebrew", "שלח\u202d 19", String.raw`שלח\u202d 19`],
  ["an isolate", "a\u2067b\u2069", String.raw`a\u2067b\u2069`],
  ["an isolate that is left open", "שלח \u2066abc", String.raw`שלח \u2066abc`],
  ["an override in an isolate", "א\u2068\u202eb\u2069", String.raw`א\u2068\u202eb\u2069`],
  ["marks that swap numbers", "Pay \u200f1 \u061c900", String.raw`Pay \u200f1 \u061c900`],
  ["a zero-width space", "pay\u200bpal", String.raw`pay\u200bpal`],
  ["a joiner in English", "pay\u200dpal", String.raw`pay\u200dpal`],
  ["a message in tag characters", "Hi\u{e0041}", String.raw`Hi\u{e0041}`],
  ["a message in variation selectors", "😀\ufe0f\ufe0f\ufe01", "😀\ufe0f\\ufe0f\\ufe01"],
  ["a blank letter", "a\u3164b", String.raw`a\u3164b`],
  ["a terminal escape", "\u001b[8m", String.raw`\u001b[8m`],
  ["a paragraph separator", "a\u2029b", String.raw`a\u2029b`],
  ["a pile of accents", `a${"\u0301".repeat(6)}`, `a${"\u0301".repeat(5)}\\u0301`],
])("writes out %s", (_, text, expected) => {
  expect(revealHidden(text)).toBe(expected);
  expect(revealHidden(expected)).toBe(expected);
});

it("removes the marks that would swap numbers in the English part of a mixed text", () => {
  expect(revealHidden("דן: pay \u200f1 \u200f900 now")).toBe("דן: pay 1 900 now");
});

it.each([
  ["Arabic with a formatted amount", "استرداد \u200f1,900.00\u00a0US$"],
  ["Hebrew with a phone number", "התקשר אל \u200e+972 50 123"],
  ["Hebrew with an isolated name", "שלח אל \u2068Ada O.\u2069 עכשיו"],
  ["Persian with a non-joiner", "می\u200cخواهم"],
  ["Hindi with a joiner", "क्\u200dष"],
  ["emoji", "👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3"],
  ["the flag of Wales", "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}"],
  ["lines, tabs and a soft hyphen", "Rück\u00aderstattung\r\n\tfolgt"],
])("leaves %s as it is", (_, text) => {
  expect(revealHidden(text)).toBe(text);
});
