// These functions run in a replayed page, so each stands alone.

/** A node of the page. Nodes are numbered in document order. */
export interface Outline {
  id: number;
  /** A tag, `#text` or `#comment`. */
  name: string;
  namespace: string | null;
  attributes: Record<string, string>;
  text: string;
  children: Outline[];
}

/** A change to the approved markup. Its numbers are those of the approved page's nodes. */
export type Patch =
  | { set: number; name: string; value: string | null }
  | { remove: number }
  | { insert: Outline; parent: number; before: number | null };

/** The computed values of an element, or of one of its pseudo-elements. */
export interface Styles {
  /** The element's number in the current page. */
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
  /** Gives the element its new value. */
  rule: string;
}

export function readOutline(): Outline {
  let id = 0;
  const read = (node: Node): Outline => {
    const element = node instanceof Element ? node : undefined;
    return {
      id: id++,
      name: element?.localName ?? node.nodeName,
      namespace: element?.namespaceURI ?? null,
      attributes: Object.fromEntries(
        [...(element?.attributes ?? [])].map((it) => [it.name, it.value]),
      ),
      text: node instanceof Text ? node.data : "",
      children: [...node.childNodes].map(read),
    };
  };
  return read(document.documentElement);
}

/** Patches the page, and marks each element with the number that it has in the current page. */
export function alterPage(patches: Patch[], twins: [number, number][], css: string): void {
  const nodes: Node[] = [];
  const walker = document.createTreeWalker(document.documentElement);
  for (let node: Node | null = walker.root; node; node = walker.nextNode()) nodes.push(node);

  const set = (element: Element, name: string, value: string | null) => {
    if (value === null) element.removeAttribute(name);
    else if (name === "xlink:href")
      element.setAttributeNS("http://www.w3.org/1999/xlink", name, value);
    else element.setAttribute(name, value);
  };
  const build = ({ id, name, namespace, attributes, text, children }: Outline): Node => {
    if (!namespace) return name === "#text" ? new Text(text) : new Comment();
    const element = document.createElementNS(namespace, name);
    for (const [key, value] of Object.entries({ ...attributes, "data-twin": id }))
      set(element, key, `${value}`);
    element.append(...children.map(build));
    return element;
  };

  for (const [approved, current] of twins)
    set(nodes[approved] as Element, "data-twin", `${current}`);
  for (const patch of patches) {
    if ("set" in patch) set(nodes[patch.set] as Element, patch.name, patch.value);
    if (!("insert" in patch)) continue;
    nodes[patch.parent]?.insertBefore(build(patch.insert), nodes[patch.before ?? -1] ?? null);
  }
  // Last, since an insertion may be placed by a node that goes.
  for (const patch of patches) if ("remove" in patch) (nodes[patch.remove] as ChildNode).remove();

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, ::before, ::after { transition: none !important }\n${css}`);
  document.adoptedStyleSheets.push(sheet);
}

/** The longhands that these names set. Names that are no properties fall away. */
export function expandShorthands(names: string[]): string[] {
  const { style } = document.createElement("div");
  for (const name of names) style.setProperty(name, "inherit");
  return [...style];
}

/**
 * Reads the styles of every element, parents first. Given the styles of another page, it instead
 * makes this one match them, and lists what it had to set. A value that only follows from an
 * earlier one, by inheritance, a variable or a unit, already matches when its turn comes.
 */
export function walkStyles(
  properties: string[],
  wanted?: Styles[],
): { styles: Styles[]; changes: StyleChange[] } {
  const reader = (element: Element, pseudo: string) => {
    // The map holds `auto` where getComputedStyle would give a size that layout had worked out.
    const map = pseudo ? undefined : element.computedStyleMap();
    const style = getComputedStyle(element, pseudo);
    return (name: string) => map?.get(name)?.toString() ?? style.getPropertyValue(name);
  };
  const drawsPseudo: Record<string, (element: Element) => boolean> = {
    "": () => true,
    "::before": (element) => getComputedStyle(element, "::before").content !== "none",
    "::after": (element) => getComputedStyle(element, "::after").content !== "none",
    "::marker": (element) => getComputedStyle(element).display.includes("list-item"),
    "::placeholder": (element) => element.matches(":placeholder-shown"),
    "::backdrop": (element) => element.matches(":modal, :popover-open"),
  };

  const styles: Styles[] = [];
  const changes: StyleChange[] = [];
  if (!wanted) {
    const walker = document.createTreeWalker(document.documentElement);
    for (let id = 0, node: Node | null = walker.root; node; id++, node = walker.nextNode()) {
      if (!(node instanceof Element) || node.matches("head, head *, template")) continue;
      for (const [pseudo, isDrawn] of Object.entries(drawsPseudo)) {
        if (isDrawn(node))
          styles.push({ id, pseudo, values: properties.map(reader(node, pseudo)) });
        else if (/before|after/.test(pseudo)) styles.push({ id, pseudo, values: [] });
      }
    }
    // A pseudo-element's size comes from layout, so it is compared once the elements are right.
    styles.sort((a, b) => Number(a.pseudo !== "") - Number(b.pseudo !== ""));
    return { styles, changes };
  }

  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  const twins = new Map(
    [...document.querySelectorAll("[data-twin]")].map((it) => [
      Number(it.getAttribute("data-twin")),
      it,
    ]),
  );
  for (const { id, pseudo, values } of wanted) {
    const element = twins.get(id);
    if (!element) continue;
    const read = reader(element, pseudo);
    const pairs =
      values.length > 0 ? values.map((to, at) => [properties[at], to]) : [["content", "none"]];
    for (const [property = "", to = ""] of pairs) {
      const from = read(property);
      if (from === to) continue;
      const rule = `[data-twin="${id}"]${pseudo} { ${property}: ${to || "initial"} !important }`;
      sheet.insertRule(rule, sheet.cssRules.length);
      changes.push({ id, pseudo, property, from, to, rule });
    }
  }
  return { styles, changes };
}
