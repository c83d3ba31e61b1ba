import type { Page } from "@playwright/test";
import { runInPage } from "../capture/devtools.ts";
import { locateChange } from "../capture/pictures.ts";
import { readDom } from "../capture/dom.ts";
import type { Picture } from "../capture/types.ts";
import type { Finding } from "../shared/finding.ts";
import { count } from "../shared/project.ts";
import { listSuspects, listUnrecordable } from "./in-page/unrecorded.ts";
import { visibilityReader } from "./in-page/visibility.ts";
import { listElements } from "./markup.ts";
import { readMarkup, type Baseline } from "./recording.ts";
import type { Replayer } from "./replayer.ts";

const REMEDY = "Hide it with `mask`, or compare it by its picture alone with `pictureOnly`.";

/**
 * Says why a recording cannot stand for the live page that it was made of, if it cannot.
 * Otherwise a regression in what it lost would pass. If `live` is still open, it says what was lost.
 */
export async function verifyRecording(
  replayer: Replayer,
  live: Page | undefined,
  baseline: Baseline,
  capture: Picture,
): Promise<Finding | undefined> {
  const unrecordable = live
    ? await runInPage(live, listUnrecordable, readDom, visibilityReader)
    : [];
  if (unrecordable.length > 0) {
    const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
      new Set(unrecordable),
    );
    return { rule: "replay", message: `The gate cannot record ${names}. ${REMEDY}` };
  }

  const replay = await replayer.draw(baseline);
  const lost = replay.pixels !== capture.pixels && (await locateChange(replay.png, capture.png));
  if (!lost) return undefined;
  const suspects = live ? await runInPage(live, listSuspects, readDom) : [];
  const cause =
    suspects.length > 0
      ? `A recording cannot keep ${suspects.join(", or ")}.`
      : "The gate cannot tell why. Look for something that script draws there.";
  const { x, y } = lost.bounds;
  return {
    rule: "replay",
    message: `Its recording differs from the live page in ${count(lost.pixels, "pixel")}, from x ${x}, y ${y}, so it could not be checked on another machine. ${cause} ${REMEDY}`,
  };
}

/**
 * Says why a change may be a false alarm, when the baseline was approved on a machine that draws
 * differently. Script measures text and writes the result into the page, and a replay has the
 * approver's measurements.
 */
export function doubtAbout(approved: Baseline, current: Baseline): string | undefined {
  const [before, after] = [approved, current].map(withoutMeasurements);
  if (!before || !after || before.markup !== after.markup) return undefined;
  const differs = (kind: "lengths" | "pictures") => `${before[kind]}` !== `${after[kind]}`;
  if (differs("lengths")) {
    return "This may be a false alarm. The baseline was approved on a machine that draws differently, and only sizes or positions that script sets have changed. Script may have measured text in a font that the gate does not replace, so give that text a web font.";
  }
  if (differs("pictures")) {
    return "This may be a false alarm. The baseline was approved on a machine that draws differently, and only a canvas or a `pictureOnly` part has changed. Those are compared with the approver's pixels. Use `mask` if they differ by machine.";
  }
  return undefined;
}

function withoutMeasurements(baseline: Baseline) {
  const markup = readMarkup(baseline);
  const lengths: unknown[] = [];
  const pictures: unknown[] = [];
  for (const { attributes = {}, state = {} } of listElements(markup.root)) {
    // A framework numbers its ids in the order that it meets them.
    for (const name of Object.keys(attributes)) {
      if (/^(id|for|aria-(labelledby|describedby|controls|owns))$/.test(name))
        attributes[name] = "";
    }
    if (attributes.style) {
      attributes.style = attributes.style.replace(/-?[\d.]+px/g, (it) => (lengths.push(it), "0px"));
    }
    lengths.push(state.scroll, state.size, state.lines);
    pictures.push(state.drawing, state.picture);
    Object.assign(state, { scroll: 0, size: 0, lines: 0, drawing: 0, picture: 0 });
  }
  return { markup: JSON.stringify(markup), lengths, pictures };
}
