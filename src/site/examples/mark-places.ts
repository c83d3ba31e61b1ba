/** A rectangle in an example's window, in pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const NUMBER_SIZE = 18;
const NUMBER_GAP = 8;
// Text runs right to the sides of its box, but its line height leaves space above and below.
const OUTLINE_GAP = { x: 7, y: 2 };

export const outlineAround = ({ x, y, width, height }: Box): Box => ({
  x: x - OUTLINE_GAP.x,
  y: y - OUTLINE_GAP.y,
  width: width + 2 * OUTLINE_GAP.x,
  height: height + 2 * OUTLINE_GAP.y,
});

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** What a number must not cover: each line of text, each control and each icon. */
export function contentBoxes(page: Document): Box[] {
  const things = page.body.querySelectorAll("button, input, select, textarea, svg");
  const boxes: Box[] = [...things].map((thing) => thing.getBoundingClientRect());
  const texts = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  const range = page.createRange();
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement?.closest(".sr-only")) continue;
    range.selectNode(texts.currentNode);
    boxes.push(...range.getClientRects());
  }
  return boxes;
}

/** The nearest free place for a part's number: before the part, above it, after it or below it. */
export function placeNumber(part: Box, taken: Box[], pageWidth: number): Box {
  const at = (x: number, y: number): Box => ({ x, y, width: NUMBER_SIZE, height: NUMBER_SIZE });
  const firstLine = part.y + 1;
  const inMargin = at(1, firstLine);
  const places = [
    at(part.x - NUMBER_GAP - NUMBER_SIZE, firstLine),
    at(part.x, part.y - NUMBER_SIZE - 2),
    at(part.x + part.width + NUMBER_GAP, firstLine),
    at(part.x, part.y + part.height + 2),
  ];
  const isFree = (place: Box) =>
    place.x > 0 &&
    place.y > 0 &&
    place.x + NUMBER_SIZE < pageWidth &&
    !taken.some((box) => overlap(box, place));
  return places.find(isFree) ?? inMargin;
}
