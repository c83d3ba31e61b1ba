import { diffArrays } from "diff";
import { isText, type Outline } from "./outline.ts";

/** An element, or a run of adjacent text nodes. */
export interface Child {
  first: Outline;
  nodes: Outline[];
  kind: string;
  text: string;
}

export interface Gap {
  removed: Child[];
  added: Child[];
}

export type Alignment = (Gap | { approved: Child; current: Child })[];

const textOf = ({ text, children }: Outline): string => text + children.map(textOf).join(" ");

function sharesHalfItsWords(a: Child, b: Child): boolean {
  const [own, other] = [new Set(a.text.split(/\s+/)), new Set(b.text.split(/\s+/))];
  return [...own].filter((word) => other.has(word)).length * 2 >= own.size;
}

export function childrenOf({ children }: Outline): Child[] {
  const runs: Outline[][] = [];
  for (const node of children) {
    const run = runs.at(-1);
    if (isText(node) && run?.every(isText)) run.push(node);
    else runs.push([node]);
  }
  return runs.flatMap((nodes) => {
    const [first] = nodes;
    if (!first || first.name === "head") return [];
    // An element that gains or loses a shadow root or a frame's document is replaced whole.
    const scope = first.children.find(({ name }) => /^#(shadow|frame)$/.test(name))?.name;
    const kind = `${first.name} ${first.attributes["data-slot"]} ${scope}`;
    return { first, nodes, kind, text: nodes.map(textOf).join("") };
  });
}

export function isSameContent(a: Child, b: Child): boolean {
  return a.kind === b.kind && a.text === b.text;
}

/** From the surest sign that two children are one, to the least. */
const LIKENESSES: ((a: Child, b: Child) => boolean)[] = [
  (a, b) => isSameContent(a, b) && a.first.attributes.class === b.first.attributes.class,
  isSameContent,
  (a, b) => a.kind === b.kind && sharesHalfItsWords(a, b),
  (a, b) => a.kind === b.kind,
];

/** Pairs the children of one element in two recordings, in order, and leaves the rest as gaps. */
export function align(removed: Child[], added: Child[], likenesses = LIKENESSES): Alignment {
  const [comparator, ...looser] = likenesses;
  if (removed.length + added.length === 0) return [];
  if (!comparator || removed.length === 0 || added.length === 0) return [{ removed, added }];

  const [before, after] = [[...removed], [...added]];
  const alignment: Alignment = [];
  let gap: Gap = { removed: [], added: [] };
  const closeGap = () => {
    alignment.push(...align(gap.removed, gap.added, looser));
    gap = { removed: [], added: [] };
  };
  for (const step of diffArrays(removed, added, { comparator })) {
    const olds = step.added ? [] : before.splice(0, step.count);
    const kept = step.removed ? [] : after.splice(0, step.count);
    if (step.added || step.removed) {
      gap.removed.push(...olds);
      gap.added.push(...kept);
      continue;
    }
    closeGap();
    alignment.push(...olds.map((approved, at) => ({ approved, current: kept[at] ?? approved })));
  }
  closeGap();
  return alignment;
}
