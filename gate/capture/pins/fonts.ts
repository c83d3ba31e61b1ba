import type { Root } from "../dom.ts";

/** A font that the gate draws with, in place of whichever the machine has. */
export interface StandInFont {
  /** The name that is put before each of `replaces` in a `font-family`. */
  name: string;
  /** Families that the browser's own style sheet uses, which cannot be edited. */
  aliases: string[];
  /** The source of a pattern for system families. */
  replaces: string;
  weight: string;
  base64: string;
}

/**
 * Runs first in the page. Script measures text to place popups, so text must be as wide on every
 * machine. This puts a stand-in before the first system family in each `font-family`, by the time
 * script measures anything. A generic family cannot be redefined, so the rules must be edited.
 */
export function pinFonts(fonts: StandInFont[], unpinned: string): void {
  for (const { name, aliases, weight, base64 } of fonts) {
    // Bytes load at once, and no Content Security Policy blocks them.
    const bytes = Uint8Array.fromBase64(base64);
    for (const family of [name, ...aliases]) {
      document.fonts.add(new FontFace(family, bytes, { weight }));
    }
  }
  const standIns = fonts.flatMap(({ name, aliases }) => [name, ...aliases]);
  const groups = fonts.map(({ replaces }) => `(${replaces})`).join("|");
  const system = new RegExp(`(?<=^|[\\s,])(["']?)(?:${groups})\\1(?=\\s*(?:[,;)!]|$))`, "gi");

  const pinValue = (value: string) => {
    // `monospace` alone has a smaller default size, which a second family would change.
    if (value === "monospace") return value;
    for (const match of value.matchAll(system)) {
      const at = match.slice(2).findIndex(Boolean);
      const family = match[at + 2]?.toLowerCase();
      if (standIns.some((name) => name.toLowerCase() === family)) break;
      const isOwn = [...document.fonts].some(
        (it) => it.family.replaceAll('"', "").toLowerCase() === family,
      );
      if (!isOwn)
        return `${value.slice(0, match.index)}${fonts[at]?.name}, ${value.slice(match.index)}`;
    }
    return value;
  };
  const pinStyle = (style: CSSStyleDeclaration) => {
    const { cssText } = style;
    if (!/font|--/.test(cssText) || cssText.search(system) < 0) return;
    for (const name of ["font-family", "font", ...[...style].filter((it) => it.startsWith("--"))]) {
      const value = style.getPropertyValue(name);
      const pinned = pinValue(value);
      if (pinned !== value) style.setProperty(name, pinned, style.getPropertyPriority(name));
    }
  };

  // Taken now, because the recorder is about to watch for script that reads a rule's style.
  const styleOf = Object.getOwnPropertyDescriptor(CSSStyleRule.prototype, "style")?.get;
  const pinRule = (rule: CSSRule) => {
    if (rule instanceof CSSSupportsRule && rule.conditionText === unpinned) return;
    if (rule instanceof CSSStyleRule) pinStyle(styleOf?.call(rule));
    if ("cssRules" in rule) for (const inner of rule.cssRules as CSSRuleList) pinRule(inner);
  };
  const pinnedRules = new WeakSet<CSSRule>();
  const pinSheet = (sheet: CSSStyleSheet | null) => {
    // The rules of a sheet from another origin cannot be read.
    if (!sheet || (sheet.href && !sheet.href.startsWith(`${origin}/`))) return;
    let rules: CSSRule[];
    try {
      rules = [...sheet.cssRules];
    } catch {
      return;
    }
    for (const rule of rules) {
      if (rule instanceof CSSImportRule) pinSheet(rule.styleSheet);
      else if (!pinnedRules.has(rule)) pinRule(rule);
      pinnedRules.add(rule);
    }
  };
  const pinSheets = (root: Root) => {
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) pinSheet(sheet);
  };

  // Script measures in bursts, so each root is searched once in a burst.
  const searched = new Set<Node>();
  const beforeMeasuring = (element: Element) => {
    if (searched.size === 0) queueMicrotask(() => searched.clear());
    const root = element.getRootNode();
    if (searched.has(root)) return;
    searched.add(root);
    if (root instanceof ShadowRoot) beforeMeasuring(root.host);
    if (root instanceof ShadowRoot || root === document)
      window.upfrontPins.pinFonts?.(root as Root);
  };
  window.upfrontPins.pinFonts = (root) => {
    pinSheets(root);
    for (const { style } of root.querySelectorAll<HTMLElement>('[style*="font"]')) pinStyle(style);
  };

  const MEASURES =
    /^(get(BoundingClientRect|ClientRects)|scrollIntoView|(offset|client|scroll)(Width|Height)|offset(Left|Top))$/;
  for (const { prototype } of [Element, HTMLElement]) {
    for (const name of Object.getOwnPropertyNames(prototype).filter((it) => MEASURES.test(it))) {
      const descriptor = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
      const kind = descriptor.get ? "get" : "value";
      const measure = descriptor[kind];
      descriptor[kind] = function (this: Element, ...args: unknown[]) {
        beforeMeasuring(this);
        return measure.apply(this, args);
      };
      Object.defineProperty(prototype, name, descriptor);
    }
  }
}
