// An attribute may contain a token, and a baseline is committed. So an attribute is stored only if
// the browser draws with it, the accessibility tree has it, or a style rule selects by it.
import { linkFingerprint } from "../capture/tree.ts";
import { groupBy } from "../shared/group-by.ts";
import { listElements, type RecordedElement } from "./markup.ts";
import type { Files } from "./recording.ts";
import { parseSheet, type AttributeTest } from "./style-sheet.ts";

const names = (list: string) => new Set(list.trim().split(/\s+/));

/** These decide an element's box, so even a withheld element keeps them. */
const STRUCTURAL = names(`
  class style id slot part exportparts type hidden open popover dir lang inert disabled multiple
  size rows cols colspan rowspan span width height align valign border cellpadding cellspacing
  frameborder data-slot data-gate-mask data-gate-subject data-gate-picture`);

const DRAWN = names(`
  role title alt label placeholder for tabindex contenteditable required readonly checked selected
  min max step low high optimum start reversed wrap list scope headers controls poster src srcset
  sizes media bgcolor background color face text link vlink hspace vspace nowrap noshade clear
  frame rules scrolling marginwidth marginheight popovertarget commandfor command`);

/** Attributes that are drawn on these elements alone. */
const DRAWN_ON: Record<string, RegExp> = {
  name: /^(slot|meta|details)$/,
  content: /^meta$/,
  value: /^(li|meter|progress)$/,
};

/** The tests that a baseline's CSS makes of attributes. */
export function listAttributeTests({ files }: { files: Files }): AttributeTest[] {
  const sheets = [...files].filter(([name]) => name.endsWith(".css"));
  return sheets.flatMap(([, css]) => parseSheet(`${css}`).flatMap((rule) => rule.attributes));
}

/** Drops every attribute under `root` that does not affect its picture or its accessibility tree. */
export function keepDrawnAttributes(root: RecordedElement, tests: AttributeTest[]): void {
  const testsOf = groupBy(tests, ({ name }) => name.toLowerCase());
  for (const element of listElements(root)) {
    const kept = Object.entries(element.attributes ?? {}).flatMap(([name, value]) => {
      const stored = storedValue(element, name, value, testsOf.get(name.toLowerCase()) ?? []);
      return stored === undefined ? [] : [[name, stored] as const];
    });
    // Script sets attributes in an order that varies.
    kept.sort(([a], [b]) => (a < b ? -1 : 1));
    if (kept.length > 0) element.attributes = Object.fromEntries(kept);
    else delete element.attributes;
  }
}

function storedValue(
  element: RecordedElement,
  name: string,
  value: string,
  tests: AttributeTest[],
): string | undefined {
  const isWithheld = element.state?.withheld;
  if (STRUCTURAL.has(name) || (name === "name" && element.tag === "slot")) return value;
  if (name === "href" && /^(a|area)$/.test(element.tag)) {
    const isDrawn = !isWithheld && tests.some(({ operator }) => operator === "attr()");
    if (isDrawn || value === "") return value;
    return leastThatMatches(value, tests, isWithheld ? "link" : linkFingerprint(value));
  }
  if (!isWithheld && isDrawn(element, name)) return value;
  if (!isWithheld && tests.some(({ operator }) => operator === "attr()")) return value;
  if (tests.length === 0) return undefined;
  // A word such as "light" or "closed" is a state, and makes the cause of a change easier to read.
  return /^([a-z]{0,10}|\d{1,3})$/.test(value) ? value : leastThatMatches(value, tests, "-");
}

function isDrawn({ tag, namespace, attributes }: RecordedElement, name: string): boolean {
  // SVG and MathML draw with nearly all of their attributes.
  if (namespace) return !/^(data-|on|nonce$|autofocus$)/.test(name);
  if (name.startsWith("aria-")) return true;
  // A custom element's other attributes are input for its script.
  if (tag.includes("-")) return /^(role|title|tabindex|contenteditable)$/.test(name);
  if (tag === "input" && name === "name") return attributes?.type === "radio";
  if (name === "src") return /^(img|input)$/.test(tag);
  return DRAWN.has(name) || (DRAWN_ON[name]?.test(tag) ?? false);
}

/** A value that selectors match as they match this one, made only of what they spell out. */
function leastThatMatches(value: string, tests: AttributeTest[], filler: string): string {
  const matched = (operators: RegExp, has: (part: string) => boolean) =>
    tests
      .flatMap((test) => (operators.test(test.operator ?? "") ? (test.value ?? []) : []))
      .filter((part) => has(part.toLowerCase()))
      .sort((a, b) => b.length - a.length);
  const text = value.toLowerCase();
  if (matched(/./, (part) => text === part).length > 0) return value;
  const [start = ""] = matched(/^\^=/, (part) => text.startsWith(part));
  const [dashed] = matched(/^\|=/, (part) => text.startsWith(`${part}-`));
  const [end = ""] = matched(/^\$=/, (part) => text.endsWith(part));
  const words = text.split(/\s+/);
  const inside = new Set([
    ...matched(/^\*=/, (part) => text.includes(part)),
    ...matched(/^~=/, (part) => words.includes(part)),
  ]);
  return [start || (dashed ? `${dashed}-` : ""), filler, ...inside, end].filter(Boolean).join(" ");
}
