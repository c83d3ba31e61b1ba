import { locateChange } from "../capture/pictures.ts";
import { isSameCapture, type Capture, type Picture } from "../capture/types.ts";
import type { Result } from "../judge/result.ts";
import type { Replayer } from "../record/replayer.ts";
import { groupBy } from "../shared/group-by.ts";
import { hash, messageOf } from "../shared/project.ts";
import { applyEdits, type Alteration } from "./apply-edits.ts";
import { compareRecordings, type Recordings } from "./compare-recordings.ts";
import type { CauseKind, EditPlace, Reason } from "./model.ts";

/** Each trial draws the page again. A shot with more edits than this has been redesigned. */
const MAX_TRIALS = 24;

type Look = Picture & { tree: string };

/** A reason that needs no working out. */
export function plainReason(kind: CauseKind, wording: string): Reason {
  return { kind, key: hash(wording), places: [], wordings: [wording] };
}

const UNEXPLAINED = plainReason("unexplained", "Not explained by the markup or the styles");

/** Says why a shot is red. Findings are not reasons: they are listed separately. */
export async function findReasons(replayer: Replayer, result: Result): Promise<Reason[]> {
  const { subject, verdict, recordings, approved, current } = result;
  if (verdict === "new") return [plainReason("new", `New shots of ${subject}`)];
  if (verdict === "unusable") return [plainReason("unusable", "The baseline is unusable")];
  if (verdict !== "changed") return [];
  if (!recordings || !approved || !current) return [UNEXPLAINED];
  try {
    return await experiment(replayer, recordings, approved, current);
  } catch (error) {
    // Causes only explain, so the verdict stands.
    return [plainReason("unexplained", `Not explained: ${messageOf(error).split("\n")[0]}`)];
  }
}

/**
 * Edits the approved recording into the current one, and proves the list of edits both ways:
 * together they draw the current shot, and without any one of them the shot would differ.
 */
async function experiment(
  replayer: Replayer,
  recordings: Recordings,
  approved: Look,
  current: Capture,
): Promise<Reason[]> {
  const difference = await compareRecordings(replayer, recordings);
  const { start, twins, alterations, followers, isRightToLeft } = difference;
  const drawWith = async (made: Alteration[]): Promise<Look> =>
    made.length + followers.length === 0
      ? approved
      : replayer.capture(applyEdits(start, twins, [...made, ...followers]));
  const whole = await drawWith(alterations);

  let kept = alterations;
  const shown: { key: string; place: EditPlace; edits: Alteration[] }[] = [];
  const trials = groupBy(alterations, ({ key, place }) => `${key} ${place}`);
  for (const [index, edits] of [...trials.values()].entries()) {
    const others = kept.filter((it) => !edits.includes(it));
    const without = index < MAX_TRIALS ? await drawWith(others) : undefined;
    if (without && isSameCapture(without, whole)) {
      kept = others;
      continue;
    }
    const { key, part, place = part ?? "" } = edits[0] as Alteration;
    const region = without && (await locateChange(without.png, whole.png))?.start;
    shown.push({ key, place: { id: hash(place), part, region }, edits });
  }

  const reasons = [...groupBy(shown, ({ key }) => key)].map(([key, found]): Reason => {
    const edits = found.flatMap((it) => it.edits);
    return {
      kind: "edit",
      key: hash(key),
      places: found.map(({ place }) => place),
      wordings: [...new Set(edits.map(({ wording }) => wording))],
      themed: edits[0]?.themed,
      isRightToLeft,
      hasForcedColors: Boolean(start.record.media.forcedColors),
    };
  });
  if (isSameCapture(whole, current)) return reasons.length > 0 ? reasons : [UNEXPLAINED];
  const region = (await locateChange(whole.png, current.png))?.start;
  return [{ ...UNEXPLAINED, places: [{ id: "", region }] }, ...reasons];
}
