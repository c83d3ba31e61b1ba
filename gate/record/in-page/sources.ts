/** What script gave the page that cannot be read back from it afterwards. */
export interface PageSources {
  /** The text that a constructed sheet was filled with. */
  sheetTexts: WeakMap<CSSStyleSheet, string>;
  /** The text that a rule was inserted with. */
  ruleTexts: WeakMap<CSSRule, string>;
  /** How each sheet that script has edited differs from its text. */
  edits: WeakMap<CSSStyleSheet, "appended" | "rewritten">;
  /** Each rule that script may have changed, as it was serialised before. */
  touchedRules: WeakMap<CSSRule, string>;
  /** For each sheet, the rules of `touchedRules`. */
  touchedIn: WeakMap<CSSStyleSheet, CSSRule[]>;
  blobs: Map<string, Blob>;
  /** The `src` of each font that script made. */
  fonts: WeakMap<FontFace, string>;
  internals: WeakMap<Element, ElementInternals>;
  closedHosts: WeakSet<Element>;
  /** The type of each canvas's context. */
  contexts: WeakMap<Element, string>;
  /** Dialogs and popovers in the order that they last opened, each with the control that opened it. */
  opened: Map<Element, Element | null>;
}

declare global {
  interface Window {
    upfrontSources?: PageSources;
  }
}

/** Runs first in the page, and keeps its `PageSources`. */
export function keepSources(): void {
  // A frame's first document shares its window with the blank one before it.
  if (window.upfrontSources) return;
  const sources: PageSources = (window.upfrontSources = {
    sheetTexts: new WeakMap(),
    ruleTexts: new WeakMap(),
    edits: new WeakMap(),
    touchedRules: new WeakMap(),
    touchedIn: new WeakMap(),
    blobs: new Map(),
    fonts: new WeakMap(),
    internals: new WeakMap(),
    closedHosts: new WeakSet(),
    contexts: new WeakMap(),
    opened: new Map(),
  });

  type Method = (...args: never[]) => unknown;
  /** Calls `note` after each call of a method that did not throw. */
  const after = <Owner extends Record<Name, Method>, Name extends string>(
    owner: Owner,
    name: Name,
    note: (self: Owner, result: ReturnType<Owner[Name]>, ...args: Parameters<Owner[Name]>) => void,
  ) => {
    owner[name] = new Proxy(owner[name], {
      apply(method, self, args: Parameters<Owner[Name]>) {
        const result = Reflect.apply(method, self, args) as ReturnType<Owner[Name]>;
        note(self, result, ...args);
        return result;
      },
    });
  };

  const sheets = CSSStyleSheet.prototype;
  for (const name of ["replace", "replaceSync"] as const) {
    after(sheets, name, (sheet, _, text) => {
      sources.sheetTexts.set(sheet, `${text}`);
      sources.edits.delete(sheet);
    });
  }
  after(sheets, "insertRule", (sheet, index, text) => {
    const rule = sheet.cssRules[index];
    if (rule) sources.ruleTexts.set(rule, `${text}`);
    if (index < sheet.cssRules.length - 1) sources.edits.set(sheet, "rewritten");
    else if (!sources.edits.has(sheet)) sources.edits.set(sheet, "appended");
  });
  for (const name of ["deleteRule", "addRule", "removeRule"] as const) {
    after(sheets, name, (...[sheet]) => void sources.edits.set(sheet, "rewritten"));
  }

  const touch = (rule: CSSRule) => {
    while (rule.parentRule) rule = rule.parentRule;
    const sheet = rule.parentStyleSheet;
    if (!sheet || sources.touchedRules.has(rule)) return;
    sources.touchedRules.set(rule, rule.cssText);
    if (!sources.touchedIn.get(sheet)?.push(rule)) sources.touchedIn.set(sheet, [rule]);
  };
  const style = Object.getOwnPropertyDescriptor(CSSStyleRule.prototype, "style");
  Object.defineProperty(CSSStyleRule.prototype, "style", {
    ...style,
    get(this: CSSStyleRule) {
      touch(this);
      return style?.get?.call(this);
    },
  });
  for (const [{ prototype }, name] of [
    [CSSGroupingRule, "insertRule"],
    [CSSGroupingRule, "deleteRule"],
    [CSSKeyframesRule, "appendRule"],
  ] as const) {
    const original: Method = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: CSSRule, ...args: never[]) {
      touch(this);
      return original.apply(this, args);
    });
  }

  // An image stays on the screen after its address is revoked.
  after(
    URL,
    "createObjectURL",
    (_, url, blob) => blob instanceof Blob && sources.blobs.set(url, blob),
  );
  window.FontFace = new Proxy(FontFace, {
    construct(target, args: ConstructorParameters<typeof FontFace>, newTarget) {
      const face = Reflect.construct(target, args, newTarget);
      const [, source] = args;
      const isText = typeof source === "string";
      sources.fonts.set(face, isText ? source : `url(${URL.createObjectURL(new Blob([source]))})`);
      return face;
    },
  });

  after(HTMLElement.prototype, "attachInternals", (it, inside) =>
    sources.internals.set(it, inside),
  );
  after(HTMLCanvasElement.prototype, "getContext", (canvas, context, type) => {
    if (context) sources.contexts.set(canvas, type);
  });

  const noteOpening = (event: Event) => {
    const { target, newState, source = null } = event as ToggleEvent & { source?: Element | null };
    sources.opened.delete(target as Element);
    if (newState === "open") sources.opened.set(target as Element, source);
  };
  addEventListener("beforetoggle", noteOpening, { capture: true });
  after(Element.prototype, "attachShadow", (host, root) => {
    if (root.mode === "closed") sources.closedHosts.add(host);
    // The event does not leave a shadow root.
    root.addEventListener("beforetoggle", noteOpening, { capture: true });
  });
}
