import { align, childrenOf, isSameContent, type Child, type Gap } from "./align.ts";
import type { Outline, Patch } from "./in-page.ts";
import { attributeEdit, gapEdit, moveEdit, textEdit } from "./markup-wording.ts";
import type { Edit } from "./model.ts";

export interface MarkupEdit extends Edit {
  patches: Patch[];
}

export interface MarkupDifference {
  edits: MarkupEdit[];
  /** The number of each element that both pages have: in the approved one, and in the current. */
  twins: [number, number][];
}

/** Styles are compared as they compute, and the theme is part of the pose. */
const NOT_MARKUP = /^(class|style)$/;
const isIgnored = ({ name }: Outline, attribute: string) =>
  NOT_MARKUP.test(attribute) ||
  name === "astro-island" ||
  (name === "html" && attribute === "data-theme");

/** Lists the edits that turn the approved markup into the current, each with its patches. */
export function diffMarkup(approvedRoot: Outline, currentRoot: Outline): MarkupDifference {
  const edits: MarkupEdit[] = [];
  const twins: [number, number][] = [];

  const visit = (approved: Outline, current: Outline, above: Outline[]) => {
    const line = [...above, current];
    twins.push([approved.id, current.id]);
    for (const name of Object.keys({ ...approved.attributes, ...current.attributes })) {
      const [from, to] = [approved.attributes[name], current.attributes[name]];
      if (from === to || isIgnored(current, name)) continue;
      const patches = [{ set: approved.id, name, value: to ?? null }];
      edits.push({ ...attributeEdit(line, name, from, to), patches });
    }

    const patchesFor = ({ removed, added }: Gap, next: Child | undefined): Patch[] => [
      ...removed.flatMap(({ nodes }) => nodes.map(({ id }) => ({ remove: id }))),
      ...added.flatMap(({ nodes }) =>
        nodes.map((insert) => ({
          insert,
          parent: approved.id,
          before: next?.nodes[0]?.id ?? null,
        })),
      ),
    ];
    const alignment = align(childrenOf(approved), childrenOf(current));
    const gaps = alignment.filter((step) => "added" in step);
    const moved = findMoved(gaps);

    alignment.forEach((step, index) => {
      if ("added" in step) {
        const next = alignment.slice(index).find((later) => "approved" in later)?.approved;
        const traveller = [...step.removed, ...step.added].find(moved);
        const edit = traveller ? moveEdit(line, traveller) : gapEdit(line, step);
        edits.push({ ...edit, patches: patchesFor(step, next) });
      } else if (step.current.first.namespace) {
        visit(step.approved.first, step.current.first, line);
      } else if (piecesOf(step.approved) !== piecesOf(step.current)) {
        const patches = patchesFor(
          { removed: [step.approved], added: [step.current] },
          step.approved,
        );
        edits.push({ ...textEdit(line, step.approved.text, step.current.text), patches });
      }
    });
  };
  visit(approvedRoot, currentRoot, []);
  return { edits, twins };
}

/** An element that left one place and came to another, among the same siblings. */
function findMoved(gaps: Gap[]): (child: Child) => boolean {
  const removed = gaps.flatMap((gap) => gap.removed);
  const added = gaps.flatMap((gap) => gap.added);
  return (child) =>
    child.first.namespace !== null &&
    [removed, added].every((side) => side.some((other) => isSameContent(child, other)));
}

/** Text that is split elsewhere is shaped differently. */
function piecesOf({ nodes }: Child): string {
  return JSON.stringify(nodes.map(({ text }) => text).filter(Boolean));
}
