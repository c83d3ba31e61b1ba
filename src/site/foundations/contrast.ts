import { wcagContrast } from "culori";

interface ColourPair {
  front: string;
  back: string;
  /** WCAG 2.2 AA asks 4.5 of text, and 3 of a control's edge or focus ring. */
  minimum: 3 | 4.5;
}

const text = (front: string, ...backs: string[]): ColourPair[] =>
  backs.map((back) => ({ front, back, minimum: 4.5 }));

/** Each colour that the patterns draw on another. */
export const COLOUR_PAIRS: ColourPair[] = [
  ...text("text", "surface", "surface-sunken", "ask-soft", "never-soft"),
  ...text("text-muted", "surface", "surface-sunken"),
  ...["auto", "ask", "never", "done"].flatMap((tone) => text(tone, `${tone}-soft`, "surface")),
  ...text("on-action", "action", "action-hover"),
  { front: "border-strong", back: "surface", minimum: 3 },
  { front: "focus", back: "surface", minimum: 3 },
];

/** The WCAG 2 contrast ratio. It is rounded down, so that it never claims too much. */
export const contrastOf = (front: string, back: string): number =>
  Math.floor(wcagContrast(front, back) * 10) / 10;
