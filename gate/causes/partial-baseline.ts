import { runInPage } from "../capture/devtools.ts";
import type { Baseline } from "../record/recording.ts";
import type { Replayer } from "../record/replayer.ts";
import { hash } from "../shared/project.ts";
import { applyEdits } from "./apply-edits.ts";
import { compareRecordings, type Recordings } from "./compare-recordings.ts";
import { findTwins, measureBoxes } from "./in-page.ts";
import { isSameBox } from "./popups.ts";

/** The approved baseline with only the edits of these reasons made, as this browser draws it. */
export async function makePartialBaseline(
  replayer: Replayer,
  recordings: Recordings,
  keys: string[],
): Promise<Baseline & { png: Buffer }> {
  const { start, twins, alterations, followers } = await compareRecordings(replayer, recordings);
  const edits = alterations.filter(({ key }) => keys.includes(hash(key)));

  // A popup moves with these edits if they are what puts its trigger in the new place.
  if (followers.length > 0) {
    await replayer.load(applyEdits(start, twins, edits, { isNumbered: true }));
    const triggers = followers.map(({ trigger }) => trigger);
    const boxes = new Map(await runInPage(replayer.page, measureBoxes, findTwins, triggers));
    edits.push(...followers.filter((it) => isSameBox(boxes.get(it.trigger), it.triggerBox)));
  }

  const edited = applyEdits(start, twins, edits);
  const { png, pixels, tree, height } = await replayer.capture(edited);
  return { ...edited, png, record: { ...edited.record, pixels, tree, height } };
}
