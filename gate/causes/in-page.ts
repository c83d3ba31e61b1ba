// These functions run in a replayed page, so each stands alone. Helpers are passed as arguments.

/** The computed values of an element, or of one of its pseudo-elements. */
export interface Styles {
  /** The element's number in the current recording. */
  id: number;
  pseudo: string;
  values: string[];
}

export interface StyleChange {
  id: number;
  pseudo: string;
  property: string;
  from: string;
  to: string;
  isRightToLeft: boolean;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Whether it is positioned out of the flow, as a popup is. */
  floats: boolean;
}

type FindTwins = typeof findTwins;
type ReadValues = typeof readValues;

/** Every numbered element, in shadow roots and frames too, with parents first. */
export function findTwins(): Map<number, Element> {
  const within = (scope: Document | ShadowRoot | null | undefined): Element[] =>
    [...(scope?.querySelectorAll("[data-twin]") ?? [])].flatMap((element) => [
      element,
      ...within(element.shadowRoot),
      ...within((element as HTMLIFrameElement).contentDocument),
    ]);
  return new Map(within(document).map((it) => [Number(it.getAttribute("data-twin")), it]));
}

/** Returns a function that reads a computed value, with no address of this machine in it. */
export function readValues(element: Element, pseudo: string): (property: string) => string {
  // The map has `auto` where getComputedStyle would give a size that layout had worked out.
  const map = pseudo ? undefined : element.computedStyleMap();
  const style = getComputedStyle(element, pseudo);
  return (property) =>
    (map?.get(property)?.toString() ?? style.getPropertyValue(property)).replace(
      /(?<=url\(")https?:[^"]*\//g,
      "",
    );
}

/** The longhands that these names set. Names that are not properties are left out. */
export function expandShorthands(names: string[]): string[] {
  const { style } = document.createElement("div");
  for (const name of names) style.setProperty(name, "inherit");
  return [...style];
}

export function readStyles(twins: FindTwins, reader: ReadValues, properties: string[]): Styles[] {
  const drawsPseudo: Record<string, (element: Element) => boolean> = {
    "": () => true,
    "::before": (element) => getComputedStyle(element, "::before").content !== "none",
    "::after": (element) => getComputedStyle(element, "::after").content !== "none",
    "::marker": (element) => getComputedStyle(element).display.includes("list-item"),
    "::placeholder": (element) => element.matches(":placeholder-shown"),
    "::backdrop": (element) => element.matches(":modal, :popover-open"),
  };
  const styles: Styles[] = [];
  for (const [id, element] of twins()) {
    if (element.matches("head, head *, template")) continue;
    for (const [pseudo, isDrawn] of Object.entries(drawsPseudo)) {
      if (isDrawn(element))
        styles.push({ id, pseudo, values: properties.map(reader(element, pseudo)) });
      else if (/before|after/.test(pseudo)) styles.push({ id, pseudo, values: [] });
    }
  }
  // A pseudo-element's size comes from layout, so it is compared once the elements are right.
  return styles.sort((a, b) => Number(a.pseudo !== "") - Number(b.pseudo !== ""));
}

/**
 * Makes this page match the styles of another, and lists what it had to set. A value that only
 * follows from an earlier one, by inheritance, a variable or a unit, already matches in its turn.
 */
export function matchStyles(
  findTwins: FindTwins,
  reader: ReadValues,
  properties: string[],
  wanted: Styles[],
): StyleChange[] {
  const twins = findTwins();
  const sheets = new Map<Node, CSSStyleSheet>();
  for (const element of twins.values()) {
    const scope = element.getRootNode() as Document | ShadowRoot;
    if (sheets.has(scope)) continue;
    const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync("*, ::before, ::after { transition: none !important }");
    scope.adoptedStyleSheets.push(sheet);
    sheets.set(scope, sheet);
  }

  const changes: StyleChange[] = [];
  for (const { id, pseudo, values } of wanted) {
    const element = twins.get(id);
    const sheet = element && sheets.get(element.getRootNode());
    if (!element || !sheet) continue;
    const read = reader(element, pseudo);
    const pairs =
      values.length > 0 ? values.map((to, at) => [properties[at], to]) : [["content", "none"]];
    for (const [property = "", to = ""] of pairs) {
      const from = read(property);
      if (from === to) continue;
      const rule = `[data-twin="${id}"]${pseudo} { ${property}: ${to || "initial"} !important }`;
      sheet.insertRule(rule, sheet.cssRules.length);
      changes.push({ id, pseudo, property, from, to, isRightToLeft: read("direction") === "rtl" });
    }
  }
  return changes;
}

export function measureBoxes(twins: FindTwins, ids: number[]): [number, Box][] {
  const elements = twins();
  return ids.flatMap((id): [number, Box][] => {
    const element = elements.get(id);
    if (!element) return [];
    const { x, y, width, height } = element.getBoundingClientRect();
    const floats = /absolute|fixed/.test(getComputedStyle(element).position);
    return [[id, { x, y, width, height, floats }]];
  });
}

/**
 * Names the variable that each value comes from, if any. The variable alone must give the same
 * value, and the property must either name the variable or change without it.
 */
export function findTokens(
  twins: FindTwins,
  reader: ReadValues,
  targets: Pick<StyleChange, "id" | "pseudo" | "property">[],
): (string | null)[] {
  const flatten = (rules: CSSRuleList): CSSRule[] =>
    [...rules].flatMap((rule) => [
      rule,
      ...("cssRules" in rule ? flatten(rule.cssRules as CSSRuleList) : []),
    ]);
  const rulesByScope = new Map<Node, CSSStyleRule[]>();
  const rulesFor = (element: Element) => {
    const scope = element.getRootNode() as Document | ShadowRoot;
    const rules =
      rulesByScope.get(scope) ??
      [...scope.styleSheets, ...scope.adoptedStyleSheets]
        .flatMap(({ cssRules }) => flatten(cssRules))
        .filter((rule): rule is CSSStyleRule => "selectorText" in rule)
        .filter(({ style }) => style.cssText.includes("var("));
    rulesByScope.set(scope, rules);
    return rules;
  };
  const matches = (element: Element, selector: string) =>
    CSS.supports(`selector(:is(${selector}))`) && element.matches(`:is(${selector})`);

  const elements = twins();
  return targets.map(({ id, pseudo, property }) => {
    const element = elements.get(id);
    if (!element) return null;
    const declarations = rulesFor(element)
      .filter(({ selectorText }) => matches(element, selectorText.replaceAll(pseudo, "")))
      .map(({ style }) => ` ${style.cssText}`)
      .concat(element.getAttribute("style") ?? "")
      .join();
    const candidates = [...new Set(declarations.match(/(?<=var\(\s*)--(?!tw-)[\w-]+/g))];

    const read = reader(element, pseudo);
    const value = read(property);
    const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
    const scope = element.getRootNode() as Document | ShadowRoot;
    scope.adoptedStyleSheets.push(sheet);
    const readWith = (declaration: string) => {
      sheet.replaceSync(
        `[data-twin="${id}"]${pseudo} { transition: none !important; ${declaration} }`,
      );
      return read(property);
    };
    const token = candidates.find(
      (name) =>
        readWith(`${property}: var(${name}) !important`) === value &&
        (declarations.includes(` ${property}: var(${name})`) ||
          readWith(`${name}: initial !important`) !== value),
    );
    readWith("");
    return token ?? null;
  });
}
