import type { ElementState, RecordedDocument, RecordedElement, StyleScope } from "../markup.ts";

/** What the class that stands in for a custom element has. */
export interface StandIn extends HTMLElement {
  internals: ElementInternals;
}

/**
 * Runs in the page, in any engine. Replaces its document with a recorded one, and resolves when that
 * has loaded. `css` has the text of each sheet, by name.
 */
export async function buildPage(markup: string, css: Record<string, string>): Promise<void> {
  const XML = "http://www.w3.org/XML/1998/namespace";
  const NO_IMAGE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

  const buildDocument = async (owner: Document, { quirks, sheets, root }: RecordedDocument) => {
    const view = owner.defaultView;
    if (!view) return;
    const frames: (() => Promise<void>)[] = [];

    const made = new Map<string, CSSStyleSheet>();
    const adopt = (scope: Document | ShadowRoot, names: StyleScope["sheets"]) => {
      scope.adoptedStyleSheets = names.map((name) => {
        const sheet = made.get(name) ?? new view.CSSStyleSheet();
        if (!made.has(name)) sheet.replaceSync(css[name] ?? "");
        made.set(name, sheet);
        return sheet;
      });
      window.upfrontPins.addStyles(scope);
    };

    const define = (tag: string, kind: ElementState["defined"]) => {
      if (view.customElements.get(tag)) return;
      view.customElements.define(
        tag,
        class extends view.HTMLElement {
          static formAssociated = kind === "control";
          internals = this.attachInternals();
        },
      );
    };

    const fillIn = (element: HTMLElement, { size, lines, withheld }: ElementState) => {
      const set = (name: string, value: string) =>
        element.style.setProperty(name, value, "important");
      for (const bound of size ? ["", "min-", "max-"] : []) {
        set(`${bound}width`, `${size?.[0]}px`);
        set(`${bound}height`, `${size?.[1]}px`);
      }
      if (withheld && element.localName === "img") element.setAttribute("src", NO_IMAGE);
      if (!lines) return;
      set("all", "unset");
      lines.forEach((width, index) => {
        const line = owner.createElement("gate-line");
        line.style.cssText = `all: unset !important; display: inline-block !important; width: ${width}px !important`;
        element.append(...(index > 0 ? [owner.createElement("br")] : []), line);
      });
    };

    const build = (node: RecordedElement | string): Node => {
      if (typeof node === "string") return owner.createTextNode(node);
      const { tag, namespace, attributes = {}, state, children = [], shadow, frame } = node;
      if (state?.defined) define(tag, state.defined);
      const element = namespace ? owner.createElementNS(namespace, tag) : owner.createElement(tag);
      for (const [name, value] of Object.entries(attributes)) {
        // A baseline may come from anyone's branch, and this attribute could leave the page.
        if (name.toLowerCase() === "http-equiv") continue;
        if (name.startsWith("xml:")) element.setAttributeNS(XML, name, value);
        else element.setAttribute(name, value);
      }
      // It stands in for an element that drew nothing, such as a script.
      if (tag === "template") element.setAttribute("style", "display: none !important");
      if (state) {
        element.setAttribute("data-replay", JSON.stringify(state));
        fillIn(element as HTMLElement, state);
        for (const name of state.states ?? []) (element as StandIn).internals.states.add(name);
      }
      if (shadow) {
        const inside = element.attachShadow({ mode: "open" });
        adopt(inside, shadow.sheets);
        for (const child of shadow.children) inside.append(build(child));
      }
      if (frame) {
        frames.push(async () => {
          const inner = (element as HTMLIFrameElement).contentDocument;
          if (inner) await buildDocument(inner, frame);
        });
      }
      for (const child of children) element.append(build(child));
      return element;
    };

    // Opening the document again sets its mode, and makes `load` wait for what the styles request.
    owner.open();
    owner.write(`${quirks ? "" : "<!doctype html>"}<body>`);
    adopt(owner, sheets);
    owner.documentElement.replaceWith(build(root));
    await Promise.all(frames.map((buildFrame) => buildFrame()));
    owner.documentElement.getBoundingClientRect();
    const loaded = new Promise((resolve) => view.addEventListener("load", resolve));
    owner.close();
    await loaded;
  };

  await buildDocument(document, JSON.parse(markup));
}
