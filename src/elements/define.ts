import type { PropertyValues } from "@lit/reactive-element";
import { createElement, render, type FunctionComponent, type VNode } from "preact";
import type { Definition } from "./definition.ts";
import { ListenerAwareElement } from "./listener-aware-element.ts";
import { fromText, jsonChildText, parseJsonChild, UNREADABLE } from "./markup.ts";
import { eventOf, kebabCase } from "./names.js";
import { ignoreBlurOnRemoval } from "./preact-hooks.ts";
import { applyStyles, type Styles } from "./styles.ts";

type Props = Record<string, unknown>;

/** Defines a custom element that draws the component. On a server it does nothing. */
export function define(
  component: FunctionComponent<Props>,
  { tag, data, callbacks, required }: Definition,
  styles: Styles,
): void {
  if (typeof customElements === "undefined" || customElements.get(tag)) return;
  const dataNames = Object.keys(data);

  class PatternElement extends ListenerAwareElement {
    static override properties = Object.fromEntries([
      ["events", {}],
      ...dataNames.map((name) => [name, { attribute: kebabCase(name) }]),
      ...Object.keys(callbacks).map((name) => [name, { attribute: false }]),
    ]);

    declare events?: string;
    #jsonText?: string;
    #json?: Props;
    #redraw = (): void => this.requestUpdate();
    #children = new MutationObserver(this.#redraw);

    /** The element itself, typed so that its props can be read and set by name. */
    get #properties(): Props {
      return this as Props;
    }

    override connectedCallback(): void {
      super.connectedCallback();
      applyStyles(this.renderRoot as ShadowRoot, styles);
      this.renderRoot.addEventListener("focusout", ignoreBlurOnRemoval, true);
      this.#children.observe(this, { childList: true, characterData: true, subtree: true });
      this.requestUpdate();
      // Lit restores properties that were set before definition in its first update. If that came
      // later, it would overwrite a value that was set in between.
      this.performUpdate();
    }

    override disconnectedCallback(): void {
      super.disconnectedCallback();
      this.#children.disconnect();
      // The update comes later, so an element that is only being moved keeps its state.
      this.requestUpdate();
    }

    protected override update(changed: PropertyValues): void {
      const page = this.ownerDocument;
      // While the page is being parsed, the JSON inside the element may be missing or incomplete.
      const isParsing = page.readyState === "loading";
      if (isParsing) page.addEventListener("readystatechange", this.#redraw);
      else this.#readJsonChild();

      // Converted here and not per attribute, because Vue and Svelte set attributes as properties.
      for (const [name, kind] of Object.entries(data)) {
        const value = this.#properties[name];
        if (changed.has(name) && typeof value === "string") {
          this.#properties[name] = fromText(this, kebabCase(name), kind, value);
        }
      }
      super.update(changed);
      if (!isParsing) render(this.isConnected && this.#content(), this.renderRoot);
    }

    /** Sets the properties from the JSON, except for those that the page has set itself. */
    #readJsonChild(): void {
      const text = jsonChildText(this);
      if (text === this.#jsonText) return;
      const json = text ? parseJsonChild(this, text) : {};
      for (const name of dataNames) {
        if (this.#properties[name] !== this.#json?.[name]) continue;
        this.#properties[name] = json?.[name];
      }
      this.#jsonText = text;
      this.#json = json;
    }

    #content(): VNode<Props> | false {
      const props: Props = {};
      // Data that has not come yet is not an error. Data that came and can't be read is.
      let hasData = !!this.#jsonText && !this.#json;
      for (const name of dataNames) {
        const value = this.#properties[name];
        if (value == null) continue;
        hasData ||= required.includes(name);
        if (value !== UNREADABLE) props[name] = value;
      }
      for (const [name, parameters] of Object.entries(callbacks)) {
        props[name] = this.#callbackFor(name, parameters);
      }
      return hasData && createElement(component, props);
    }

    /** Gives nothing when no code would receive the call, so that its button is not drawn. */
    #callbackFor(name: string, parameters: string[]): unknown {
      const event = eventOf(name);
      const own = this.#properties[name];
      const isWanted =
        own ||
        required.includes(name) ||
        this.hasListener(event) ||
        this.events?.split(/\s+/).includes(event);
      if (!isWanted) return undefined;

      return (...args: unknown[]) => {
        const work = [typeof own === "function" ? own(...args) : undefined].filter(Boolean);
        const sent = new CustomEvent(event, {
          detail: Object.fromEntries(parameters.map((key, index) => [key, args[index]])),
          // A `close` that bubbled would be mistaken for that of a <dialog> around the element.
          bubbles: !(`on${event}` in this),
          composed: true,
        });
        this.dispatchEvent(Object.assign(sent, { waitUntil: (more: unknown) => work.push(more) }));
        return work.length > 1 ? Promise.all(work) : work[0];
      };
    }
  }

  // Vue and Svelte set `tier-labels` as a property only if one has that exact name. Otherwise they
  // set an attribute, and an object becomes "[object Object]".
  for (const name of dataNames.filter((each) => each !== kebabCase(each))) {
    Object.defineProperty(PatternElement.prototype, kebabCase(name), {
      get(this: Props) {
        return this[name];
      },
      set(this: Props, value: unknown) {
        this[name] = value;
      },
    });
  }

  customElements.define(tag, PatternElement);
}
