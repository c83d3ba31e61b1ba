export type Root = Document | ShadowRoot;

/** The page as it is drawn, across open shadow roots and same-origin frames. */
export interface Dom {
  /** The document first, then every shadow root and frame in it, at any depth. */
  roots: Root[];
  find<Found extends Element = HTMLElement>(selector: string): Found[];
  /** What a node is drawn inside: its slot, its parent, its shadow host or its frame. */
  parentOf(node: Element | Text): Element | undefined;
  /** Where a rectangle in the node's own window is in the page's. By default, the element's box. */
  boxOf(node: Element, rectangle?: DOMRect): DOMRect;
}

/** Runs in the page. Pass it as an argument to any other function that does. */
export function readDom(): Dom {
  const roots: Root[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) {
      const isFrame = element.localName === "iframe";
      const inner = isFrame ? (element as HTMLIFrameElement).contentDocument : element.shadowRoot;
      if (inner) roots.push(inner);
    }
  }
  const frameOf = ({ ownerDocument: owner }: Element | Text) =>
    (owner !== document && owner.defaultView?.frameElement) || undefined;

  return {
    roots,
    find: <Found extends Element>(selector: string) =>
      roots.flatMap((root) => [...root.querySelectorAll<Found>(selector)]),
    parentOf: (node) =>
      node.assignedSlot ??
      node.parentElement ??
      (node.parentNode as Partial<ShadowRoot> | null)?.host ??
      frameOf(node),
    boxOf(node, rectangle = node.getBoundingClientRect()) {
      let { x, y } = rectangle;
      for (let frame = frameOf(node); frame; frame = frameOf(frame)) {
        const { left, top } = frame.getBoundingClientRect();
        const { paddingLeft, paddingTop } = getComputedStyle(frame);
        x += left + frame.clientLeft + parseFloat(paddingLeft);
        y += top + frame.clientTop + parseFloat(paddingTop);
      }
      return new DOMRect(x, y, rectangle.width, rectangle.height);
    },
  };
}
