/** Something that the guidance points at in a live example. */
export interface Mark {
  /** It marks the first element in view with this `data-slot`. */
  slot: string;
  number?: number;
  isOutlined?: boolean;
  /** An attribute, or a live region's `announcement`, to spell out because it can't be seen. */
  read?: string;
}

const OUTLINE_GAP = 4;
const NUMBER_ROOM = 24;
const REVEAL_MARGIN = 24;

export const findPart = (page: Document, slot: string): HTMLElement | undefined =>
  [...page.querySelectorAll<HTMLElement>(`[data-slot="${slot}"]`)].find(
    (part) => part.getClientRects().length > 0,
  );

/** Draws marks over an example and keeps them in place. The example's own markup is not touched. */
export class MarkLayer {
  readonly #page: Document;
  readonly #layer: HTMLElement;
  #marks: Mark[] = [];
  #needsReveal = false;

  constructor(page: Document) {
    this.#page = page;
    // Beside the body, so that drawing does not wake the observers below.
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
    // Shown afresh, it lies over whatever the example has opened since.
    this.#layer.togglePopover(false);
    this.#layer.togglePopover(this.#marks.length > 0);

    for (const { slot, number, isOutlined, read } of this.#marks) {
      const part = findPart(this.#page, slot);
      if (!part) continue;
      const { x, y, width, height } = part.getBoundingClientRect();
      const top = y + view.scrollY;

      if (isOutlined) {
        this.#add("mark-outline", slot, {
          left: x - OUTLINE_GAP,
          top: top - OUTLINE_GAP,
          width: width + 2 * OUTLINE_GAP,
          height: height + 2 * OUTLINE_GAP,
        });
        if (this.#needsReveal) reveal(view, top, height);
        this.#needsReveal = false;
      }
      if (number) {
        const place = { left: Math.max(1, x - NUMBER_ROOM), top: top + 1 };
        this.#add("mark-number", slot, place).textContent = `${number}`;
      }
      if (read) this.#add("mark-reading", slot).textContent = readingOf(part, read);
    }
  }

  #add(className: string, slot: string, pixels: Record<string, number> = {}): HTMLElement {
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
function reveal(view: Window, top: number, height: number): void {
  const isInView = top >= view.scrollY && top + height <= view.scrollY + view.innerHeight;
  if (isInView) return;
  view.scrollTo({ top: top - Math.max(REVEAL_MARGIN, (view.innerHeight - height) / 2) });
}
