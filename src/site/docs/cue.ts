import { findExample } from "../../examples/catalog.ts";
import { checkSlot } from "../examples/markup.ts";
import { link, patternOf } from "../links.ts";

/** What a line of guidance does to the live example beside it, when the reader chooses it. */
export interface Cue {
  /** The name of the example to show. */
  example: string;
  /** Slots to press first, in order. */
  press?: string[];
  /** The slot to outline. */
  outline?: string;
  /** An attribute of the outlined part to spell out. */
  attribute?: string;
  /** Spells out what the live region says. */
  announcement?: boolean;
  /** Draws it 320 px wide, with text at 200%. */
  reflow?: boolean;
}

/** A cue as the page gets it, with its example found. */
export interface PageCue extends Partial<Cue> {
  frame?: { src: string; title: string };
}

/** The attributes of a button that plays the cue. The build fails on an unknown example or part. */
export async function cueButton(pageId: string, cue: Cue): Promise<Record<string, string>> {
  const example = findExample(`${patternOf(pageId)}/${cue.example}`);
  const firstSlot = cue.press?.[0] ?? cue.outline;
  if (firstSlot) await checkSlot(example, firstSlot);

  const frame = { src: link(example.path), title: `${example.title}, live example` };
  return { type: "button", "aria-pressed": "false", "data-cue": JSON.stringify({ ...cue, frame }) };
}
