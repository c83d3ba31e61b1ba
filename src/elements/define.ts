import type { PropertyValues } from "@lit/reactive-element";
import { createElement, render, type FunctionComponent, type VNode } from "preact";
import type { CallbackProp, Definition } from "./definition.ts";
import { ListenerAwareElement } from "./listener-aware-element.ts";
import { fromText, jsonChildText, parseJsonChild, UNREADABLE } from "./markup.ts";
import { ignoreBlurOnRemoval } from "./preact-hooks.ts";
import { applyStyles, type Styles } from "./styles.ts";

type Props = Record<string, unknown>;

/** Defines a custom element that draws the component. On a server it does nothing. */
export function define(
  component: FunctionComponent<Props>,
  { tag, data, callbacks }: Definition,
  styles: Styles,
): void {
  if (typeof customElements === "undefined" || customElements.get(tag)) return;

  class PatternElement extends ListenerAwareElement {
    static override properties = Object.fromEntries([
      ["events", {}],
      ...data.map(({ name, attribute }) => [name, { attribute }]),
      ...callbacks.map(({ name }) => [name, { attribute: false }]),
    ]);

    declare events?: string;
    #jsonText?: string;
    #json: Props | typeof UNREADABLE = {};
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

    protected override willUpdate(changed: PropertyValues): void {
      // Converted here and not per attribute, because Vue and Svelte set attributes as properties.
      for (const prop of data) {
        const value = this.#properties[prop.name];
        if (changed.has(prop.name) && typeof value === "string") {
          this.#properties[prop.name] = fromText(this, prop, value);
        }
      }
    }

    protected override update(changed: PropertyValues): void {
      super.update(changed);
      const page = this.ownerDocument;
      // While the page is being parsed, the JSON inside the element may be missing or incomplete.
      if (page.readyState === "loading") page.addEventListener("readystatechange", this.#redraw);
      else render(this.isConnected && this.#content(), this.renderRoot);
    }

    #content(): VNode<Props> | false {
      const text = jsonChildText(this);
      if (text !== this.#jsonText) this.#json = text ? parseJsonChild(this, text) : {};
      this.#jsonText = text;

      const json = this.#json === UNREADABLE ? {} : this.#json;
      const props: Props = {};
      for (const { name } of data) {
        props[name] = this.#properties[name] ?? json[name] ?? undefined;
      }
      for (const callback of callbacks) props[callback.name] = this.#callbackFor(callback);

      // Data that has not come yet is not an error. Data that came and can't be read is.
      const hasData =
        this.#json === UNREADABLE ||
        data.some(({ name, isRequired }) => isRequired && props[name] !== undefined);
      for (const { name } of data) if (props[name] === UNREADABLE) props[name] = undefined;
      return hasData && createElement(component, props);
    }

    /** Gives nothing when no code would receive the call, so that its button is not drawn. */
    #callbackFor({ name, event, parameters }: CallbackProp): unknown {
      const own = this.#properties[name];
      const isListed = this.events?.split(/\s+/).includes(event);
      if (typeof own !== "function" && !isListed && !this.hasListener(event)) return undefined;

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
  for (const { name, attribute } of data.filter((prop) => prop.name !== prop.attribute)) {
    Object.defineProperty(PatternElement.prototype, attribute, {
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
