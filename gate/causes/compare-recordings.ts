import { runInPage } from "../capture/devtools.ts";
import { readMarkup, type Baseline } from "../record/recording.ts";
import type { Replayer } from "../record/replayer.ts";
import { groupBy } from "../shared/group-by.ts";
import { applyEdits, type Alteration, type Twins } from "./apply-edits.ts";
import { expandShorthands, findTokens, findTwins, matchStyles, measureBoxes } from "./in-page.ts";
import { readStyles, readValues, type Box, type StyleChange } from "./in-page.ts";
import { diffMarkup } from "./markup-edits.ts";
import { listAncestors, outlineOf, type Outline } from "./outline.ts";
import { canFollow, findFollowedTrigger, findTriggers, isPlacement, type Boxes } from "./popups.ts";
import { findDeclared, orderProperties } from "./properties.ts";
import { describeStyles, overrideOf, type NamedChange } from "./style-edits.ts";

export interface Recordings {
  approved: Baseline;
  current: Baseline;
}

/** The move of a popup that only followed its trigger. It belongs to whatever moved the trigger. */
export interface Follower extends Alteration {
  trigger: number;
  /** Where the trigger is in the current page. */
  triggerBox: Box | undefined;
}

/** Everything that differs between two recordings, whether it shows or not. */
export interface Difference {
  /** The approved recording, with the files of both, since an edit may bring in an image or a font. */
  start: Baseline;
  twins: Twins;
  alterations: Alteration[];
  followers: Follower[];
  isRightToLeft: boolean;
}

export async function compareRecordings(
  replayer: Replayer,
  { approved, current }: Recordings,
): Promise<Difference> {
  const start = { ...approved, files: new Map([...approved.files, ...current.files]) };
  const [before, after] = [outlineOf(readMarkup(approved)), outlineOf(readMarkup(current))];
  const ancestors = listAncestors(after);
  const { edits, twins, restyled } = diffMarkup(before, after);
  const numbered = { isNumbered: true };
  const ownNumbers = new Map([...ancestors.keys()].map((id) => [id, id]));
  const numberedCurrent = applyEdits(current, ownNumbers, [], numbered);

  await replayer.load(numberedCurrent);
  const { names, variables } = findDeclared(approved, current);
  const longhands = await runInPage(replayer.page, expandShorthands, names);
  const properties = orderProperties(variables, longhands);
  const styles = await runInPage(replayer.page, readStyles, findTwins, readValues, properties);

  await replayer.load(applyEdits(start, twins, edits, numbered));
  // In the current window, lengths that are relative to the window compute alike.
  const { width, height, fixedWindow } = current.record;
  if (!fixedWindow) await replayer.camera.resize(width, height);
  const changes = await runInPage(
    replayer.page,
    matchStyles,
    findTwins,
    readValues,
    properties,
    styles,
  );

  // The styles of what was added are part of its addition.
  const additions = new Map(
    edits.flatMap((edit) =>
      edit.patches.flatMap((it) => ("insert" in it ? [[it.insert.id, edit] as const] : [])),
    ),
  );
  const byAddition = groupBy(changes, ({ id }) =>
    ancestors
      .get(id)
      ?.map((node) => additions.get(node.id))
      .find(Boolean),
  );

  const ownChanges = byAddition.get(undefined) ?? [];
  const placed = ownChanges.filter((it) => isPlacement(it, restyled)).map(({ id }) => id);
  const triggers = findTriggers(ancestors);
  const { named, boxes } = await lookCloser(
    replayer,
    { approved: applyEdits(start, twins, [], numbered), current: numberedCurrent },
    ownChanges,
    placed.length > 0 ? [...placed, ...triggers] : [],
  );
  // A popup's arrow is placed by the same script.
  const triggerOf = (change: StyleChange) =>
    isPlacement(change, restyled)
      ? (ancestors.get(change.id) ?? [])
          .filter(({ id }) => placed.includes(id))
          .map(({ id }) => findFollowedTrigger(id, outside(id, triggers, ancestors), boxes))
          .find((trigger) => trigger !== undefined && canFollow(change, trigger, boxes))
      : undefined;
  const byTrigger = groupBy(named, triggerOf);

  return {
    start,
    twins,
    alterations: [
      ...describeMinHeight(approved, current),
      ...edits.map((edit) => ({ ...edit, overrides: byAddition.get(edit)?.map(overrideOf) ?? [] })),
      ...describeStyles(byTrigger.get(undefined) ?? [], ancestors),
    ],
    followers: [...byTrigger].flatMap(([trigger, moves]) =>
      trigger === undefined
        ? []
        : describeStyles(moves, ancestors).map((edit) => ({
            ...edit,
            trigger,
            triggerBox: boxes.current.get(trigger),
          })),
    ),
    isRightToLeft: [...ancestors.values()].some((path) => path.at(-1)?.attributes.dir === "rtl"),
  };
}

function outside(popup: number, ids: number[], ancestors: Map<number, Outline[]>): number[] {
  return ids.filter((id) => !ancestors.get(id)?.some((node) => node.id === popup));
}

/** Opens each side as it was recorded, to name the tokens behind the changes and to measure elements. */
async function lookCloser(
  replayer: Replayer,
  numbered: Recordings,
  changes: StyleChange[],
  measured: number[],
): Promise<{ named: NamedChange[]; boxes: Boxes }> {
  const unnamed = changes.filter(({ property }) => !property.startsWith("--"));
  const look = async (side: Baseline) => {
    if (unnamed.length + measured.length === 0) return { boxes: new Map(), tokens: new Map() };
    await replayer.load(side);
    const boxes = await runInPage(replayer.page, measureBoxes, findTwins, measured);
    const tokens = await runInPage(replayer.page, findTokens, findTwins, readValues, unnamed);
    return { boxes: new Map(boxes), tokens: new Map(unnamed.map((it, at) => [it, tokens[at]])) };
  };
  const [before, after] = [await look(numbered.approved), await look(numbered.current)];
  return {
    named: changes.map((change) => ({
      ...change,
      fromToken: before.tokens.get(change),
      toToken: after.tokens.get(change),
    })),
    boxes: { approved: before.boxes, current: after.boxes },
  };
}

function describeMinHeight(approved: Baseline, current: Baseline): Alteration[] {
  const [from, to] = [approved.record.minHeight, current.record.minHeight];
  const wording = `the shot's minimum height ${from}px → ${to}px`;
  return from === to ? [] : [{ key: wording, wording, minHeight: to }];
}
