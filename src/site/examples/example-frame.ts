import { followSheets } from "./follow-sheets.ts";
import { MarkLayer, type Mark } from "./marks.ts";

const ECHO_MILLISECONDS = 2500;
/** Any smaller and the text is hard to read, so the example scrolls instead. */
const SMALLEST_SCALE = 0.75;
/** This much of an example's page is only padding, which is not worth a scrollbar. */
const SPARE_PADDING = 8;

/**
 * Keeps a frame in step with the page around it and the example inside. It sends `exampleuse` when
 * the reader acts in the example, and `examplereading` when `reading` may have changed.
 */
export class ExampleFrame extends HTMLElement {
  /** What the marks spell out, such as a button's accessible name. */
  reading = "";
  #page?: HTMLElement;
  #layer?: MarkLayer;
  #marks: Mark[] = [];
  #mayGrowInView = false;
  #echoTimer?: number;

  connectedCallback(): void {
    this.addEventListener("load", () => this.#follow(), { capture: true });
    this.#follow();
    new ResizeObserver(() => this.#fit()).observe(this);
    new MutationObserver(() => this.syncTheme()).observe(document.documentElement, {
      attributeFilter: ["data-theme"],
    });
  }

  get iframe(): HTMLIFrameElement | null {
    return this.querySelector("iframe");
  }

  syncTheme(): void {
    const theme = this.closest<HTMLElement>("[data-theme]")?.dataset.theme;
    const root = this.iframe?.contentDocument?.documentElement;
    if (root && theme) root.dataset.theme = theme;
  }

  mark(marks: Mark[]): void {
    this.#marks = marks;
    this.#layer?.show(marks);
  }

  /** Replacing an iframe gives its page no chance to ask about unsaved text, so this does. */
  mayLeave(): boolean {
    const leaving = new Event("beforeunload", { cancelable: true });
    this.iframe?.contentWindow?.dispatchEvent(leaving);
    return !leaving.defaultPrevented || confirm("Discard what you typed in the example?");
  }

  /** Restarts an example. It uses a new iframe, because changing `src` adds a history entry. */
  open(src: string, title: string): void {
    this.#layer = undefined;
    this.#mayGrowInView = true;
    this.iframe?.replaceWith(Object.assign(document.createElement("iframe"), { src, title }));
  }

  #follow(): void {
    const inner = this.iframe?.contentDocument;
    const page = inner?.querySelector<HTMLElement>(".example-page");
    if (!inner || !page || page === this.#page || inner.readyState === "loading") return;
    this.#page = page;

    this.syncTheme();
    inner.documentElement.style.cssText += "scrollbar-width: thin; overflow: hidden";
    this.#followHeight(page);
    this.#layer = new MarkLayer(inner, (reading) => {
      this.reading = reading;
      this.dispatchEvent(new Event("examplereading", { bubbles: true }));
    });
    this.#layer.show(this.#marks);
    followSheets(this, inner);
    this.#followInput(inner);
    this.#followOutput(page);
  }

  /** A frame grows with its example, unless that would move what is being read. It never shrinks. */
  #followHeight(page: HTMLElement): void {
    let last = { width: 0, height: 0 };
    new ResizeObserver(() => {
      const { width, height } = page.getBoundingClientRect();
      const isSafe = this.#mayGrowInView || this.getBoundingClientRect().bottom >= innerHeight;
      if (width !== last.width) this.style.removeProperty("--content-height");
      last = { width, height: width === last.width ? Math.max(height, last.height) : height };
      if (isSafe) this.style.setProperty("--content-height", `${Math.ceil(last.height)}px`);
      this.#fit();
    }).observe(page);
  }

  /** Scales the example or lets it scroll, but only where the frame could not grow to contain it. */
  #fit(): void {
    if (!this.#page) return;
    const share = (this.clientHeight + 1) / this.#page.offsetHeight;
    const isScaled = "fits" in this.dataset && share < 1 && share >= SMALLEST_SCALE;
    this.style.setProperty("--scale", isScaled ? `${share}` : null);
    // A scrollbar that showed while the frame was growing would narrow the example and rewrap it.
    const isCutOff = this.#page.offsetHeight - this.clientHeight > SPARE_PADDING;
    const overflow = isCutOff && !isScaled ? "auto" : "hidden";
    this.#page.ownerDocument.documentElement.style.overflowY = overflow;
  }

  #followInput(inner: Document): void {
    const noteUse = () => {
      this.#mayGrowInView = true;
      this.dispatchEvent(new Event("exampleuse", { bubbles: true }));
    };
    inner.addEventListener("click", noteUse, { capture: true });
    inner.addEventListener("input", noteUse, { capture: true });

    // Keys don't leave a frame, so the site's shortcut for search is passed on.
    inner.addEventListener("keydown", (event) => {
      const { key, ctrlKey, metaKey } = event;
      if (key !== "k" || !(ctrlKey || metaKey)) return;
      event.preventDefault();
      window.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, metaKey }));
    });
  }

  /** An example's report of a callback can be out of view, so it is repeated in view. */
  #followOutput(page: HTMLElement): void {
    const output = page.querySelector("output[data-demo]");
    const echo = this.querySelector(".echo");
    if (!output || !echo) return;

    new MutationObserver(() => {
      const frame = this.getBoundingClientRect();
      const isInView =
        frame.top + output.getBoundingClientRect().bottom <= Math.min(frame.bottom, innerHeight);
      echo.textContent = isInView ? "" : output.textContent;
      clearTimeout(this.#echoTimer);
      this.#echoTimer = window.setTimeout(() => echo.replaceChildren(), ECHO_MILLISECONDS);
    }).observe(output, { childList: true, characterData: true, subtree: true });
  }
}
