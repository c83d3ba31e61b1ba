import type { ExampleFrame } from "../examples/example-frame.ts";
import { findPart, type Mark } from "../examples/marks.ts";
import type { PageCue } from "./cue.ts";

const nextFrame = () => new Promise(requestAnimationFrame);

/** A section of guidance, whose cues drive the live example beside it. */
export class LiveGuidance extends HTMLElement {
  readonly #frame = this.querySelector<ExampleFrame>("example-frame");
  readonly #buttons = [...this.querySelectorAll<HTMLElement>("[data-cue]")];
  readonly #note = this.querySelector("[data-note]");
  readonly #firstNote = [...(this.#note?.childNodes ?? [])];
  readonly #firstExample = {
    src: this.#frame?.iframe?.getAttribute("src") ?? "",
    title: this.#frame?.iframe?.title ?? "",
  };
  readonly #numbers: Mark[] = [...this.querySelectorAll<HTMLElement>("[data-part]")].map(
    ({ dataset }, index) => ({ slot: dataset.part ?? "", number: index + 1 }),
  );
  /** Whether the example is no longer as it first appears. */
  #isChanged = false;

  connectedCallback(): void {
    this.#frame?.mark(this.#numbers);
    this.addEventListener("exampleuse", () => (this.#isChanged = true));

    this.addEventListener("examplereading", () => {
      const line = this.querySelector("[data-reading]");
      const reading = this.#frame?.reading ?? "";
      // It is in a live region, which would speak again if the same text were written again.
      if (line && line.textContent !== reading) line.textContent = reading;
    });

    for (const button of this.#buttons) {
      button.addEventListener("click", ({ detail }) => {
        // The second click of a double click would undo the first.
        if (detail < 2) this.#choose(button.ariaPressed === "true" ? undefined : button);
      });
    }
    this.querySelector("[data-close]")?.addEventListener("click", () => this.#close());
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
  }

  #close(): void {
    const chosen = this.#buttons.find(({ ariaPressed }) => ariaPressed === "true");
    if (!chosen) return;
    chosen.focus({ preventScroll: true });
    this.#choose(undefined);
  }

  #choose(button: HTMLElement | undefined): void {
    const frame = this.#frame;
    if (!frame) return;
    const cue: PageCue = JSON.parse(button?.dataset.cue ?? "{}");
    const { src, title } = cue.frame ?? this.#firstExample;
    const isReopened = this.#isChanged || src !== frame.iframe?.getAttribute("src");
    if (isReopened && !frame.mayLeave()) return;

    for (const other of this.#buttons) other.ariaPressed = `${other === button}`;
    this.toggleAttribute("data-cued", !!button);
    // On a small screen the example now covers the foot of the window.
    button?.scrollIntoView({ block: "nearest" });

    const note = button?.closest("li")?.querySelector("[data-cue-note]")?.cloneNode(true);
    this.#note?.replaceChildren(...(note?.childNodes ?? this.#firstNote));

    if (isReopened) frame.open(src, title);
    this.#isChanged = !!(cue.press ?? cue.reflow);
    frame.style.setProperty("--example-width", cue.reflow ? "320px" : null);
    frame.mark([...this.#numbers, ...marksOf(cue)]);
    if (frame.iframe && this.#isChanged) void setUp(frame.iframe, cue);
  }
}

const marksOf = ({ outline, attribute, announcement }: PageCue): Mark[] => [
  ...(outline ? [{ slot: outline, isOutlined: true, read: attribute }] : []),
  ...(announcement ? [{ slot: "announcement", read: "announcement" }] : []),
];

/** Plays a cue's presses. It stops when a later choice has replaced the iframe. */
async function setUp(iframe: HTMLIFrameElement, { press = [], outline, reflow }: PageCue) {
  const waitFor = async (slot: string) => {
    while (iframe.isConnected) {
      await nextFrame();
      const page = iframe.contentDocument;
      const part = page?.querySelector("html[data-ready]") && findPart(page, slot);
      if (part) return part;
    }
  };

  const chosen = document.activeElement;
  const root = (await waitFor("title"))?.ownerDocument.documentElement;
  if (root && reflow) root.style.fontSize = "200%";
  for (const slot of press) (await waitFor(slot))?.click();
  if (press.length === 0) return;

  // A sheet takes the focus one frame after it opens, so wait and then return it to the list.
  if (outline) await waitFor(outline);
  await nextFrame();
  await nextFrame();
  if (document.activeElement === iframe && chosen instanceof HTMLElement) chosen.focus();
}
