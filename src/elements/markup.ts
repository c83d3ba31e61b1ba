// Reads props from text: an attribute, or a <script type="application/json"> inside the element.
import type { Kind } from "./definition.ts";

/** Returned in place of JSON that could not be read. The error has already been reported. */
export const UNREADABLE = Symbol("unreadable JSON");

function report(element: Element, problem: string): typeof UNREADABLE {
  console.error(`<${element.localName}>: ${problem}`, element);
  return UNREADABLE;
}

function parseJson(element: Element, source: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return report(element, `${source} is not valid JSON, so it is not used. ${error}`);
  }
}

export function fromText(element: Element, attribute: string, kind: Kind, text: string): unknown {
  // Server templates print a boolean as "true" or "True", and "false" or "False".
  if (kind === "boolean") return text.toLowerCase() !== "false";
  if (kind === "number") return Number(text);
  return kind === "json" ? parseJson(element, `The value of "${attribute}"`, text) : text;
}

export const jsonChildText = (element: Element): string | undefined =>
  element.querySelector(':scope > script[type="application/json"]')?.textContent;

/** Returns nothing if the text is not an object in JSON, and reports why. */
export function parseJsonChild(
  element: Element,
  text: string,
): Record<string, unknown> | undefined {
  const source = 'The <script type="application/json"> inside it';
  const props = parseJson(element, source, text);
  if (props instanceof Object && !Array.isArray(props)) return { ...props };
  if (props !== UNREADABLE) report(element, `${source} must contain an object of props.`);
  return undefined;
}
