export interface Picture {
  png: Buffer;
  /** A hash of the decoded pixels, so that it does not depend on the PNG's encoder. */
  pixels: string;
}

export interface Capture extends Picture {
  height: number;
  blank: boolean;
  /** The accessibility tree, as text. */
  tree: string;
}

type Comparable = Pick<Capture, "pixels" | "tree">;

export function isSameCapture(a: Comparable, b: Comparable): boolean {
  return a.pixels === b.pixels && a.tree === b.tree;
}
