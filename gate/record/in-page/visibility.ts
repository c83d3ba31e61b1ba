import type { Dom } from "../../capture/dom.ts";

/**
 * - `shown`: in the picture, or in the accessibility tree that is stored with it.
 * - `masked`: under a mask.
 * - `unseen`: it takes up room, but it is invisible or outside the captured element.
 * - `absent`: it takes up no room.
 */
export type Visibility = "shown" | "masked" | "unseen" | "absent";

/** Runs in the page. Returns a function that says whether the shot shows a node. */
export function visibilityReader({
  find,
  parentOf,
  boxOf,
}: Dom): (node: Element | Text) => Visibility {
  /** A test of whether a node is one of these elements, or is drawn inside one. */
  const within = (elements: Element[]) => {
    const known = new Map<Node, boolean>(elements.map((element) => [element, true]));
    const test = (node: Element | Text | undefined): boolean => {
      if (!node || elements.length === 0) return false;
      if (!known.has(node)) known.set(node, test(parentOf(node)));
      return known.get(node) ?? false;
    };
    return test;
  };

  const [subject] = find("[data-gate-subject]");
  const area = subject && boxOf(subject);
  const isMasked = within(find("[data-gate-mask]"));
  const isInSubject = within([subject ?? document.documentElement]);
  const isInHiddenFrame = within(
    find("iframe").filter((frame) => !frame.checkVisibility({ visibilityProperty: true })),
  );
  const labelled = find(
    subject ? "[aria-labelledby], input, select, textarea" : "[aria-labelledby]",
  );
  const isLabel = within(
    labelled
      .filter((element) => isInSubject(element) && !isMasked(element) && element.checkVisibility())
      .flatMap((element) => [
        ...(element.ariaLabelledByElements ?? []),
        ...((element as HTMLInputElement).labels ?? []),
      ]),
  );

  const touchesArea = ({ left, right, top, bottom }: DOMRect) =>
    !area || (left < area.right && right > area.left && top < area.bottom && bottom > area.top);
  const isRendered = (element: Element | undefined): boolean => {
    if (!element) return false;
    if (element.checkVisibility()) return true;
    return getComputedStyle(element).display === "contents" && isRendered(parentOf(element));
  };

  const known = new Map<Element, Visibility>();
  const ofElement = (element: Element): Visibility => {
    const visibility = known.get(element) ?? judge(element);
    known.set(element, visibility);
    return visibility;
  };
  const judge = (element: Element): Visibility => {
    const isSvg = element.namespaceURI === "http://www.w3.org/2000/svg";
    if (isMasked(element)) return isRendered(element) ? "masked" : "absent";
    // Any other drawing may use these, even when their own is not displayed.
    const isDefinition = isSvg && element.closest("defs, symbol, svg [id]");
    if (isDefinition || isLabel(element) || element.localName === "meta") return "shown";
    // These have no box of their own, but their parent draws with them.
    const isPart = isSvg
      ? element.parentElement?.closest("svg")
      : element.matches("select *, picture > source");
    if (isPart && element.parentElement) return ofElement(element.parentElement);
    if (!isRendered(element)) return "absent";
    const { visibility, display } = getComputedStyle(element);
    if (visibility !== "visible" || isInHiddenFrame(element)) return "unseen";
    if (isInSubject(element) || display === "contents" || element.localName === "picture") {
      return "shown";
    }
    return touchesArea(boxOf(element)) ? "shown" : "unseen";
  };

  const ofText = (text: Text): Visibility => {
    const parent = parentOf(text);
    const isUnslotted = text.parentElement?.shadowRoot && !text.assignedSlot;
    const isFallback = text.parentElement?.matches("details:not([open]), canvas, video, audio");
    if (!parent || isUnslotted || isFallback) return "absent";
    const visibility = ofElement(parent);
    if (visibility === "absent" || visibility === "masked" || isLabel(text)) return visibility;
    if (isInSubject(text) || parent.closest("svg, select")) return visibility;
    // Text can overflow its parent, or be in a part of a large parent that is far from the area.
    if (getComputedStyle(parent).visibility !== "visible" || isInHiddenFrame(text)) return "unseen";
    const range = new Range();
    range.selectNode(text);
    return touchesArea(boxOf(parent, range.getBoundingClientRect())) ? "shown" : "unseen";
  };

  return (node) => ("tagName" in node ? ofElement(node) : ofText(node));
}
