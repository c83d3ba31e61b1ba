import type { ElementState, RecordedDocument, RecordedNode } from "../record/markup.ts";

/** A node of a recording, numbered so that two recordings can be paired and patched. */
export interface Outline {
  /** Parents have lower numbers than their children. */
  id: number;
  /** A tag, or `#text`. A shadow root is its host's `#shadow` child, and a frame's document is `#frame`. */
  name: string;
  attributes: Record<string, string>;
  state: ElementState;
  text: string;
  children: Outline[];
  /** What the recording has for an element or a text. */
  recorded?: RecordedNode;
}

export const isText = ({ name }: Outline): boolean => name === "#text";
export const isElement = ({ name }: Outline): boolean => !name.startsWith("#");

export function outlineOf({ root }: RecordedDocument): Outline {
  let next = 0;
  const create = (name: string): Outline => ({
    id: next++,
    name,
    attributes: {},
    state: {},
    text: "",
    children: [],
  });
  const scope = (name: string, nodes: RecordedNode[]) => ({
    ...create(name),
    children: nodes.map(read),
  });
  const read = (recorded: RecordedNode): Outline => {
    if (typeof recorded === "string") return { ...create("#text"), text: recorded, recorded };
    const { tag, attributes = {}, state = {}, shadow, frame, children = [] } = recorded;
    return {
      ...create(tag),
      attributes,
      state,
      recorded,
      // The shadow root comes first, because slotted children inherit from their slots.
      children: [
        ...(shadow ? [scope("#shadow", shadow.children)] : []),
        ...(frame ? [scope("#frame", [frame.root])] : []),
        ...children.map(read),
      ],
    };
  };
  return read(root);
}

/** Each node's ancestors, from the root down to the node itself, by the node's number. */
export function listAncestors(root: Outline): Map<number, Outline[]> {
  const paths = new Map<number, Outline[]>();
  const visit = (node: Outline, above: Outline[]) => {
    const path = [...above, node];
    paths.set(node.id, path);
    for (const child of node.children) visit(child, path);
  };
  visit(root, []);
  return paths;
}
