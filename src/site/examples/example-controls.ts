import { copyOnClick } from "../copy-on-click.ts";
import type { ExampleFrame } from "./example-frame.ts";
import { MAX_WIDTH, writeViews, type Theme, type View } from "./view.ts";

/** The 360 px frame and the gap after it. */
const PHONE_COLUMN = 384;

export const siteTheme = (): Theme =>
  document.documentElement.dataset.theme === "dark" ? "dark" : "light";

/** One example with the controls for its theme, width and outlines. Each sends `viewchange`. */
export class ExampleControls extends HTMLElement {
  #view: View = {};
  readonly #frames = [...this.querySelectorAll<ExampleFrame>("example-frame")];
  readonly #slider = this.querySelector<HTMLInputElement>("input[type=range]");
  readonly #themeSwitch = this.querySelector("[data-theme-switch]");
  readonly #widthSwitch = this.querySelector("[data-width-switch]");
  readonly #outlineSwitch = this.querySelector("[data-outline-switch]");
  readonly #differences = [...this.querySelectorAll<HTMLElement>("[data-part]")].map(
    ({ dataset }, index) => ({ slot: dataset.part ?? "", number: index + 1, isOutlined: true }),
  );

  connectedCallback(): void {
    this.#themeSwitch?.addEventListener("click", () =>
      this.#change({ theme: this.view.theme === "dark" ? "light" : "dark" }),
    );
    this.#widthSwitch?.addEventListener("click", () =>
      this.#change({ width: this.#view.width ? undefined : MAX_WIDTH }),
    );
    this.#outlineSwitch?.addEventListener("click", () =>
      this.#change({ isOutlined: !this.#view.isOutlined }),
    );
    this.#slider?.addEventListener("input", () =>
      this.#change({ width: this.#slider?.valueAsNumber }),
    );
    const link = () => new URL(writeViews([this.view]), location.href).href;
    copyOnClick(this.querySelector("[data-copy-link]"), link, () => `The link is ${link()}`);
    new ResizeObserver(() => this.#drawWidth()).observe(this);
    this.#drawTheme();
  }

  /** What is on screen. It always has a theme, since the reader of a link may prefer the other. */
  get view(): View {
    return { ...this.#view, example: this.dataset.example, theme: this.#view.theme ?? siteTheme() };
  }

  show(view: View): void {
    this.#view = view;
    this.#drawTheme();
    this.#drawWidth();
    this.#drawOutlines();
  }

  #change(change: View): void {
    this.show({ ...this.#view, ...change });
    this.dispatchEvent(new Event("viewchange", { bubbles: true }));
  }

  #drawTheme(): void {
    const { theme, width } = this.view;
    for (const frame of this.#frames) {
      frame.dataset.theme = theme;
      frame.syncTheme();
    }
    this.#themeSwitch?.setAttribute("aria-pressed", `${theme === "dark"}`);
    const alone = this.querySelector<HTMLAnchorElement>("[data-open-alone]");
    if (alone) alone.search = `${writeViews([{ width, theme }])}&back`;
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

  #drawOutlines(): void {
    const isOutlined = !!this.#view.isOutlined;
    this.toggleAttribute("data-outlined", isOutlined);
    this.#outlineSwitch?.setAttribute("aria-pressed", `${isOutlined}`);
    for (const frame of this.#frames) frame.mark(isOutlined ? this.#differences : []);
  }
}
