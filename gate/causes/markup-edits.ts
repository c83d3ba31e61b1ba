import { isDeepStrictEqual } from "node:util";
import { align, childrenOf, isSameContent, type Child, type Gap } from "./align.ts";
import type { Alteration, Patch, Twins } from "./apply-edits.ts";
import {
  attributeEdit,
  gapEdit,
  moveEdit,
  stateEdit,
  textEdit,
  visibilityEdit,
} from "./markup-wording.ts";
import type { Edit } from "./model.ts";
import { isElement, isText, type Outline } from "./outline.ts";
import { placeOf } from "./parts.ts";

interface MarkupDifference {
  edits: (Alteration & { patches: Patch[] })[];
  twins: Twins;
  /** Each `style` attribute that changed, by its element's current number. */
  restyled: Map<number, string>;
}

const GLOBAL_ATTRIBUTE =
  /^(role|aria-.*|id|slot|part|hidden|inert|popover|lang|dir|title|tabindex)$/;

/** Some attributes act only through styles, which are compared as they compute. */
function isOnlyForStyles({ name }: Outline, attribute: string): boolean {
  const isCustomElement = name.includes("-");
  return (
    /^(class|style|data-.*)$/.test(attribute) ||
    (isCustomElement && !GLOBAL_ATTRIBUTE.test(attribute))
  );
}

/** Lists the edits that turn the approved markup into the current, each with its patches. */
export function diffMarkup(approvedRoot: Outline, currentRoot: Outline): MarkupDifference {
  const difference: MarkupDifference = { edits: [], twins: new Map(), restyled: new Map() };

  const visit = (approved: Outline, current: Outline, above: Outline[]) => {
    const path = [...above, current];
    const add = (edit: Edit, patches: Patch[], at = path) =>
      difference.edits.push({ ...edit, ...(edit.part && { place: placeOf(at) }), patches });

    difference.twins.set(approved.id, current.id);
    if (approved.attributes.style !== current.attributes.style)
      difference.restyled.set(current.id, current.attributes.style ?? "");
    for (const name of Object.keys({ ...approved.attributes, ...current.attributes })) {
      const [from, to] = [approved.attributes[name], current.attributes[name]];
      if (from === to || isOnlyForStyles(current, name)) continue;
      add(attributeEdit(path, name, from, to), [{ set: approved.id, name, value: to }]);
    }
    if (!isDeepStrictEqual(approved.state, current.state)) {
      add(stateEdit(path, approved.state, current.state), [
        { set: approved.id, state: current.state },
      ]);
    }

    const patchesFor = ({ removed, added }: Gap, next: Child | undefined): Patch[] => [
      ...removed.flatMap(({ nodes }) => nodes.map(({ id }) => ({ remove: id }))),
      ...added.flatMap(({ nodes }) =>
        nodes.map((insert) => ({
          insert,
          parent: approved.id,
          before: next?.first.id,
        })),
      ),
    ];
    const alignment = align(childrenOf(approved), childrenOf(current));
    const gaps = alignment.filter((step) => "added" in step);
    const isMoved = findMoved(gaps);

    alignment.forEach((step, index) => {
      if ("added" in step) {
        const next = alignment.slice(index).find((later) => "approved" in later)?.approved;
        const movedChild = [...step.removed, ...step.added].find(isMoved);
        add(movedChild ? moveEdit(path, movedChild) : gapEdit(path, step), patchesFor(step, next));
        return;
      }
      const [before, after] = [step.approved, step.current];
      const replacement = () => patchesFor({ removed: [before], added: [after] }, before);
      if (isText(after.first)) {
        if (piecesOf(before) !== piecesOf(after))
          add(textEdit(path, before.text, after.text), replacement());
      } else if (Boolean(before.first.state.withheld) !== Boolean(after.first.state.withheld)) {
        // A recording leaves out the content of what is not shown, so it all comes or goes at once.
        const at = [...path, after.first];
        add(visibilityEdit(at, !after.first.state.withheld), replacement(), at);
      } else {
        visit(before.first, after.first, path);
      }
    });
  };
  visit(approvedRoot, currentRoot, []);
  return difference;
}

/** An element that left one place and came to another, among the same siblings. */
function findMoved(gaps: Gap[]): (child: Child) => boolean {
  const removed = gaps.flatMap((gap) => gap.removed);
  const added = gaps.flatMap((gap) => gap.added);
  return (child) =>
    isElement(child.first) &&
    [removed, added].every((side) => side.some((other) => isSameContent(child, other)));
}

/** Text that is split elsewhere is shaped differently. */
function piecesOf({ nodes }: Child): string {
  return JSON.stringify(nodes.map(({ text }) => text).filter(Boolean));
}
