import { contentBoxes, outlineAround, placeNumber, type Box } from "./mark-places.ts";

/** Something that the guidance points at in a live example. */
export interface Mark {
  /** It marks the first element in view with this `data-slot`. */
  slot: string;
  number?: number;
  isOutlined?: boolean;
  /** An attribute, or a live region's `announcement`, to spell out because it can't be seen. */
  read?: string;
}

const REVEAL_MARGIN = 24;

export const findPart = (page: Document, slot: string): HTMLElement | undefined =>
  [...page.querySelectorAll<HTMLElement>(`[data-slot="${slot}"]`)].find(
    (part) => part.getClientRects().length > 0,
  );

/** Draws marks over an example and keeps them in place. The example's own markup is not touched. */
export class MarkLayer {
  readonly #page: Document;
  readonly #layer: HTMLElement;
  readonly #onReading: (reading: string) => void;
  #marks: Mark[] = [];
  #needsReveal = false;

  constructor(page: Document, onReading: (reading: string) => void) {
    this.#page = page;
    this.#onReading = onReading;
    // The layer is outside the body, so that drawing it does not trigger the observers below.
    this.#layer = page.documentElement.appendChild(page.createElement("div"));
    Object.assign(this.#layer, { className: "mark-layer", popover: "manual", ariaHidden: "true" });

    const draw = () => this.#draw();
    new ResizeObserver(draw).observe(page.body);
    new MutationObserver(draw).observe(page.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    // A sheet slides in, and then scrolls by itself.
    page.body.addEventListener("transitionend", draw);
    page.body.addEventListener("scroll", draw, { capture: true });
  }

  /** Also scrolls the frame to the first outline, once its part is there. */
  show(marks: Mark[]): void {
    this.#marks = marks;
    this.#needsReveal = true;
    this.#draw();
  }

  #draw(): void {
    this.#layer.replaceChildren();
    const view = this.#page.defaultView;
    if (!view) return;
    // Showing the layer again puts it above any dialog that the example has opened since.
    this.#layer.togglePopover(false);
    this.#layer.togglePopover(this.#marks.length > 0);

    const found = this.#marks.flatMap((mark) => {
      const part = findPart(this.#page, mark.slot);
      return part ? [{ ...mark, part }] : [];
    });
    const taken = found.some(({ number }) => number) ? contentBoxes(this.#page) : [];

    for (const { slot, number, isOutlined, part } of found) {
      const box = part.getBoundingClientRect();
      if (isOutlined) this.#add("mark-outline", slot, outlineAround(box));
      if (number) {
        const place = placeNumber(box, taken, this.#page.documentElement.clientWidth);
        taken.push(place);
        this.#add("mark-number", slot, place).textContent = `${number}`;
      }
    }
    const outlined = found.find(({ isOutlined }) => isOutlined);
    if (outlined && this.#needsReveal) {
      reveal(view, outlined.part.getBoundingClientRect());
      this.#needsReveal = false;
    }
    this.#onReading(
      found.flatMap(({ part, read }) => (read ? readingOf(part, read) : [])).join(" "),
    );
  }

  #add(className: string, slot: string, { x, y, width, height }: Box): HTMLElement {
    const pixels = { left: x, top: y + this.#page.documentElement.scrollTop, width, height };
    const mark = this.#layer.appendChild(this.#page.createElement("div"));
    mark.className = className;
    mark.dataset.marks = slot;
    for (const [name, value] of Object.entries(pixels)) mark.style.setProperty(name, `${value}px`);
    return mark;
  }
}

function readingOf(part: HTMLElement, read: string): string {
  if (read !== "announcement") return `${read}="${part.getAttribute(read)}"`;
  return part.textContent ? `Announced: “${part.textContent}”` : "Nothing announced yet";
}

/** Scrolls the frame alone: `scrollIntoView` would move the page around it too. */
function reveal(view: Window, { y, height }: Box): void {
  if (y >= 0 && y + height <= view.innerHeight) return;
  view.scrollBy({ top: y - Math.max(REVEAL_MARGIN, (view.innerHeight - height) / 2) });
}
