import type { ExampleFrame } from "./example-frame.ts";
import { MAX_WIDTH, type View } from "./view.ts";

/** The 360 px frame and the gap after it. */
const PHONE_COLUMN = 384;

/** One example with its theme switch and its width. It sends `viewchange` when either is used. */
export class ExampleControls extends HTMLElement {
  #view: View = { example: this.dataset.example ?? "" };
  readonly #frames = [...this.querySelectorAll<ExampleFrame>("example-frame")];
  readonly #slider = this.querySelector<HTMLInputElement>("input[type=range]");
  readonly #themeSwitch = this.querySelector("[data-theme-switch]");
  readonly #widthSwitch = this.querySelector("[data-width-switch]");

  connectedCallback(): void {
    this.#themeSwitch?.addEventListener("click", () =>
      this.#change({ theme: this.#isDark ? "light" : "dark" }),
    );
    this.#widthSwitch?.addEventListener("click", () =>
      this.#change({ width: this.#view.width ? undefined : MAX_WIDTH }),
    );
    this.#slider?.addEventListener("input", () =>
      this.#change({ width: this.#slider?.valueAsNumber }),
    );
    // The marks describe the example as it first appears.
    this.addEventListener("exampleuse", ({ target }) => (target as ExampleFrame).mark([]));
    new ResizeObserver(() => this.#drawWidth()).observe(this);
    this.#drawTheme();
  }

  get view(): View {
    return this.#view;
  }

  show({ width, theme }: Partial<View>): void {
    this.#view = { ...this.#view, width, theme };
    this.#drawTheme();
    this.#drawWidth();
  }

  get #isDark(): boolean {
    return (this.#view.theme ?? document.documentElement.dataset.theme) === "dark";
  }

  #change(change: Partial<View>): void {
    // A link from a dark site must be dark for whoever opens it.
    this.show({ ...this.#view, ...(this.#isDark && { theme: "dark" }), ...change });
    this.dispatchEvent(new Event("viewchange", { bubbles: true }));
  }

  #drawTheme(): void {
    for (const frame of this.#frames) {
      if (this.#view.theme) frame.dataset.theme = this.#view.theme;
      else delete frame.dataset.theme;
      frame.syncTheme();
    }
    this.#themeSwitch?.setAttribute("aria-pressed", `${this.#isDark}`);
    const alone = this.querySelector<HTMLAnchorElement>("[data-open-alone]");
    if (alone) alone.search = this.#isDark ? "theme=dark&back" : "";
  }

  #drawWidth(): void {
    const { width } = this.#view;
    this.style.setProperty("--width", width ? `${width}px` : null);
    this.toggleAttribute("data-one-frame", !!width && width > this.clientWidth - PHONE_COLUMN);
    this.#widthSwitch?.setAttribute("aria-pressed", `${!!width}`);

    const shown = width ?? this.#frames.at(-1)?.offsetWidth;
    if (!shown || !this.#slider) return;
    this.#slider.valueAsNumber = shown;
    this.#slider.setAttribute("aria-valuetext", `${shown} px`);
    this.querySelector("[data-width]")?.replaceChildren(`${shown} px`);
  }
}
