import { isSameCapture } from "../capture/types.ts";
import { locateChange } from "../capture/pictures.ts";
import { hash, messageOf } from "../shared/project.ts";
import type { Baseline } from "../record/recording.ts";
import { approvedMinHeight, type Replayer } from "../record/replayer.ts";
import type { Tabs } from "../sources/tabs.ts";
import type { Capture, Picture } from "../capture/types.ts";
import type { Result } from "../judge/result.ts";
import type { Subject } from "../shared/types.ts";
import { runInPage } from "../capture/devtools.ts";
import { alterPage, expandShorthands, readOutline, walkStyles, type Patch } from "./in-page.ts";
import { diffMarkup, type MarkupDifference } from "./markup-edits.ts";
import type { CauseKind, Edit, Reason } from "./model.ts";
import { linesOf } from "./parts.ts";
import { findDeclared, orderProperties } from "./properties.ts";
import { describeStyles } from "./style-edits.ts";

/** Each trial draws the page again. Past this many, a shot has been redesigned, not edited. */
const MAX_TRIALS = 24;

/** An edit, with the means to make it to the approved recording. */
interface Alteration extends Edit {
  patches?: Patch[];
  css?: string;
  minHeight?: number;
}

type Look = Picture & { tree: string };

/** A reason that needs no working out. */
export function plainReason(kind: CauseKind, wording: string): Reason {
  return { kind, key: hash(wording), places: [], wordings: [wording] };
}

const UNEXPLAINED = plainReason("unexplained", "Not explained by the markup or the styles");

/** Says why a shot is red. Faults are not reasons: they are listed in their own right. */
export async function findReasons(tabs: Tabs, subject: Subject, result: Result): Promise<Reason[]> {
  const { verdict, recordings, approved, current } = result;
  if (verdict === "new") return [plainReason("new", `New shots of ${subject.id}`)];
  if (verdict === "unusable") return [plainReason("unusable", "The baseline is unusable")];
  if (verdict !== "changed") return [];
  if (!recordings || !approved || !current) return [UNEXPLAINED];
  try {
    return await experiment(await tabs.replayer(), subject, recordings, approved, current);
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
  subject: Subject,
  recordings: { approved: Baseline; current: Baseline },
  approved: Look,
  current: Capture,
): Promise<Reason[]> {
  const { camera } = replayer;
  // An edit may bring in a picture or a font that only the current recording has.
  const files = new Map([...recordings.approved.files, ...recordings.current.files]);
  const start = { ...recordings.approved, files };
  const oldMinHeight = approvedMinHeight(start.record, subject);
  const { alterations, twins } = await listAlterations(
    replayer,
    subject,
    start,
    recordings.current,
  );

  const drawWith = async (made: Alteration[]): Promise<Look> => {
    if (made.length === 0) return approved;
    const patches = made.flatMap((it) => it.patches ?? []);
    const css = made.map((it) => it.css ?? "").join("\n");
    const minHeight = made.find((it) => it.minHeight !== undefined)?.minHeight ?? oldMinHeight;
    await replayer.open(start, minHeight, (page) =>
      runInPage(page, alterPage, patches, twins, css),
    );
    return camera.capture();
  };

  // The page that is open has every edit, but focus, scroll and hover were put back before them.
  await camera.pose(start.record, subject.minHeight);
  let whole: Look = await camera.capture();
  if (!isSameCapture(whole, current)) whole = await drawWith(alterations);

  const reasons: Reason[] = [];
  if (!isSameCapture(whole, current)) {
    reasons.push({
      ...UNEXPLAINED,
      places: [{ id: "", region: (await locateChange(whole.png, current.png))?.start }],
    });
  }
  let kept = alterations;
  for (const [index, [key, edits]] of [...Map.groupBy(alterations, (it) => it.key)].entries()) {
    const others = kept.filter((it) => it.key !== key);
    const without = index < MAX_TRIALS ? await drawWith(others) : undefined;
    if (without && isSameCapture(without, whole)) {
      kept = others;
      continue;
    }
    const region = without && (await locateChange(without.png, whole.png))?.start;
    reasons.push({
      kind: "edit",
      key: hash(key),
      places: [...new Set(edits.map(({ part }) => part))].map((part) => ({
        id: part ?? "",
        part,
        region,
      })),
      wordings: [...new Set(edits.map(({ wording }) => wording))],
      themed: edits[0]?.themed,
    });
  }
  return reasons.length > 0 ? reasons : [UNEXPLAINED];
}

/** Lists every difference, whether it shows or not, and leaves the approved page open with all made. */
async function listAlterations(
  replayer: Replayer,
  subject: Subject,
  approved: Baseline,
  current: Baseline,
): Promise<{ alterations: Alteration[]; twins: [number, number][] }> {
  const { page } = replayer.camera;
  const { names, variables } = findDeclared(approved, current);
  const properties = orderProperties(variables, await runInPage(page, expandShorthands, names));
  await replayer.open(current, subject.minHeight);
  const outline = await runInPage(page, readOutline);
  const { styles } = await runInPage(page, walkStyles, properties);

  let markup: MarkupDifference = { edits: [], twins: [] };
  await replayer.open(approved, subject.minHeight, async () => {
    markup = diffMarkup(await runInPage(page, readOutline), outline);
    await runInPage(
      page,
      alterPage,
      markup.edits.flatMap((it) => it.patches),
      markup.twins,
      "",
    );
  });
  // Lengths that are relative to the window must compute alike.
  await replayer.camera.resize(current.record.width, current.record.height);
  const { changes } = await runInPage(page, walkStyles, properties, styles);

  // The styles of what was added are part of its addition.
  const lines = linesOf(outline);
  const additions = new Map(
    markup.edits.flatMap((edit) =>
      edit.patches.flatMap((it) => ("insert" in it ? [[it.insert.id, edit] as const] : [])),
    ),
  );
  const additionOf = (id: number) =>
    lines
      .get(id)
      ?.map((node) => additions.get(node.id))
      .find(Boolean);
  const byAddition = Map.groupBy(changes, ({ id }) => additionOf(id));

  const [from, to] = [approvedMinHeight(approved.record, subject), subject.minHeight];
  const wording = `the shot's minHeight ${from}px → ${to}px`;
  const alterations: Alteration[] = [
    ...(from === to ? [] : [{ key: wording, wording, minHeight: to }]),
    ...markup.edits.map((edit) => ({
      ...edit,
      css: (byAddition.get(edit) ?? []).map(({ rule }) => rule).join("\n"),
    })),
    ...describeStyles(byAddition.get(undefined) ?? [], lines),
  ];
  return { alterations, twins: markup.twins };
}
