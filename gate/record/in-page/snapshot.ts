import type { Dom, Root } from "../../capture/dom.ts";
import type { RecordedDocument, RecordedElement, RecordedNode } from "../markup.ts";
import type { SheetSource } from "./read-sheets.ts";
import type { stateReader } from "./read-state.ts";
import type { visibilityReader } from "./visibility.ts";

/** A page as it is read. Its attributes are not yet filtered, and its addresses are the real ones. */
export interface Snapshot {
  /** Until they are stored, each scope's `sheets` has indexes into `sheets` here. */
  markup: RecordedDocument;
  sheets: SheetSource[];
  /** The content of each `blob:` address in use, as a `data:` address. */
  blobs: Record<string, string>;
  /** Font families that no text uses. Chromium requests their files too, if an earlier page did. */
  unusedFonts: string[];
  /** Background images that only withheld elements have. */
  hiddenImages: string[];
  title: string;
}

/** Runs in the page. It returns a `Snapshot` as JSON, since the protocol limits how deep a value is. */
export async function snapshotPage(
  readDom: () => Dom,
  readSheets: (root: Root) => SheetSource[],
  makeStateReader: typeof stateReader,
  makeVisibilityReader: typeof visibilityReader,
): Promise<string> {
  const HTML = "http://www.w3.org/1999/xhtml";
  const REPLACED = /^(img|input|select|textarea|canvas|video|iframe|embed|object|svg)$/;
  const dom = readDom();
  const stateOf = makeStateReader(dom);
  const visibilityOf = makeVisibilityReader(dom);

  // The shadow roots of one kind of component all have the same sheets.
  const sheets = new Map<string, number>();
  const sheetsOf = (root: Root) =>
    readSheets(root).map((source) => {
      const json = JSON.stringify(source);
      if (!sheets.has(json)) sheets.set(json, sheets.size);
      return `${sheets.get(json)}`;
    });

  /** Layout counts in 64ths of a pixel, and a serialised length is rounded. */
  const exact = (length: number) => Math.round(length * 64) / 64;
  const hasBox = (element: Element) =>
    REPLACED.test(element.localName) ||
    !/^(inline|contents)$/.test(getComputedStyle(element).display);

  const readText = (text: Text): RecordedNode[] => {
    const { data, parentElement: parent } = text;
    const [, before = "", words = "", after = ""] = /^(\s*)(.*?)(\s*)$/s.exec(data) ?? [];
    const visibility = words ? visibilityOf(text) : "shown";
    if (parent?.localName === "head") return [];
    if (visibility === "shown") return data ? [data] : [];
    // One letter keeps the baseline of a box whose size is stored, and stops `:empty` matching.
    const isSized = parent && visibilityOf(parent) !== "shown" && hasBox(parent);
    if (visibility === "absent" || isSized) return ["x"];
    const range = new Range();
    range.setStart(text, before.length);
    range.setEnd(text, before.length + words.length);
    const lines = [...range.getClientRects()].map(({ width }) => exact(width));
    return [before, { tag: "gate-gap", state: { withheld: true as const, lines } }, after].filter(
      Boolean,
    );
  };

  const readChildren = (parent: Element | ShadowRoot): RecordedNode[] =>
    [...parent.childNodes].flatMap((node) => {
      if (node.nodeType === Node.TEXT_NODE) return readText(node as Text);
      return node.nodeType === Node.ELEMENT_NODE ? readElement(node as Element) : [];
    });

  const readAttributes = (element: Element) => {
    const attributes: Record<string, string> = {};
    for (const { prefix, name, localName, value } of element.attributes) {
      attributes[prefix === "xlink" ? localName : name] = value;
    }
    // A length that script has set is written with six digits, which can move an edge by a pixel.
    const lengths = (element as Partial<HTMLElement>).attributeStyleMap;
    attributes.style &&= attributes.style.replace(
      /([\w-]+): (-?[\d.]{7,})px(?=;)/g,
      (text, name) => {
        const length = lengths?.get(name) as Partial<CSSUnitValue> | undefined;
        return length?.unit === "px" ? `${name}: ${length.value}px` : text;
      },
    );
    const parent = element.localName === "source" ? element.parentElement : undefined;
    const image = element.localName === "img" ? element : parent?.querySelector("img");
    if (image) {
      // Only the candidate that was drawn is kept, with its descriptor, which sets the image's size.
      const { currentSrc, baseURI } = image as HTMLImageElement;
      const candidates = [...(attributes.srcset?.matchAll(/([^\s,](?:\S*[^\s,])?)([^,]*)/g) ?? [])];
      const chosen = candidates.find(([, it = ""]) => URL.parse(it, baseURI)?.href === currentSrc);
      delete attributes.srcset;
      if (chosen || currentSrc) delete attributes.src;
      if (chosen) attributes.srcset = currentSrc + chosen[2];
      else if (image === element && currentSrc) attributes.src = currentSrc;
    }
    return attributes;
  };

  const covered: Element[] = [];
  const readElement = (element: Element): RecordedElement[] => {
    const { localName: tag, namespaceURI: namespace } = element;
    const isDrawnMeta =
      tag === "meta" && element.matches('[name="color-scheme"], [name="viewport"]');
    if (!isDrawnMeta && element.parentElement?.localName === "head") return [];
    // A stand-in keeps `:first-child` and its kind matching as they did.
    if (!isDrawnMeta && /^(script|noscript|style|link|meta|base|template)$/.test(tag)) {
      return [{ tag: "template" }];
    }

    const visibility = visibilityOf(element);
    const state = stateOf(element, visibility === "shown");
    let children = /^(textarea|iframe)$/.test(tag) ? [] : readChildren(element);
    // Its value is in its state. Its first text is not drawn, but stops `:empty` matching.
    if (tag === "textarea" && element.textContent)
      [children, state.value] = [["x"], state.value ?? ""];
    let inside = element.shadowRoot ? readChildren(element.shadowRoot) : [];
    if (visibility !== "shown" && tag !== "head") {
      state.withheld = true;
      if (visibility !== "absent") covered.push(element);
      const hasText = [...children, ...inside].some((it) => typeof it === "string" && it.trim());
      const needsSize = visibility === "masked" || hasText || REPLACED.test(tag);
      if (visibility !== "absent" && needsSize && hasBox(element)) {
        const { width, height } = getComputedStyle(element);
        state.size = [exact(parseFloat(width) || 0), exact(parseFloat(height) || 0)];
        // Of what a mask covers, only the margins at its two ends can move anything else.
        const ends = (nodes: RecordedNode[]) => {
          const filled = nodes.filter((it) =>
            typeof it === "string" ? it.trim() : it.tag !== "template",
          );
          return filled.filter((_, at) => at === 0 || at === filled.length - 1);
        };
        if (visibility === "masked") [children, inside] = [ends(children), ends(inside)];
        if (visibility === "masked" && REPLACED.test(tag)) children = [];
      }
    }

    const recorded: RecordedElement = { tag };
    if (namespace && namespace !== HTML) recorded.namespace = namespace;
    recorded.attributes = readAttributes(element);
    if (Object.keys(state).length > 0) recorded.state = state;
    if (children.length > 0) recorded.children = children;
    if (element.shadowRoot)
      recorded.shadow = { sheets: sheetsOf(element.shadowRoot), children: inside };
    const frame =
      tag === "iframe" && !state.withheld && (element as HTMLIFrameElement).contentDocument;
    if (frame && frame.documentElement) recorded.frame = readDocument(frame);
    return [recorded];
  };

  const readDocument = (owner: Document): RecordedDocument => {
    const [root = { tag: "html" }] = readElement(owner.documentElement);
    // Addresses in a frame are relative to the frame. The attribute is dropped before it is stored.
    root.attributes = { ...root.attributes, "data-gate-base": owner.baseURI };
    const isQuirks = owner.compatMode === "BackCompat";
    return { ...(isQuirks && { quirks: true }), sheets: sheetsOf(owner), root };
  };

  const markup = JSON.stringify(readDocument(document));
  const sources = `[${[...sheets.keys()]}]`;
  const documents = dom.roots.filter((root) => "fonts" in root);

  const blobs: Snapshot["blobs"] = {};
  for (const [url, blob] of documents.flatMap((it) => [
    ...(it.defaultView?.upfrontSources?.blobs ?? []),
  ])) {
    if (!markup.includes(url) && !sources.includes(url)) continue;
    const reader = new FileReader();
    reader.readAsDataURL(blob);
    await new Promise((read) => (reader.onloadend = read));
    blobs[url] = `${reader.result}`;
  }

  const faces = documents.flatMap(({ fonts }) => [...fonts]);
  const familyOf = ({ family }: FontFace) => family.replace(/["']/g, "");
  const used = new Set(faces.filter(({ status }) => status !== "unloaded").map(familyOf));
  const unusedFonts = faces.map(familyOf).filter((family) => !used.has(family));
  const backgroundsOf = (elements: Element[]) =>
    elements
      .flatMap((it) =>
        ["", "::before", "::after"].map((part) => getComputedStyle(it, part).backgroundImage),
      )
      .flatMap((value) => value.match(/(?<=url\(")[^"#]*/g) ?? []);
  const hidden = new Set(backgroundsOf(covered));
  const shown = hidden.size > 0 ? dom.find("*").filter((it) => visibilityOf(it) === "shown") : [];
  for (const url of backgroundsOf(shown)) hidden.delete(url);
  for (const it of shown) hidden.delete((it as Partial<HTMLImageElement>).currentSrc ?? "");

  const rest = JSON.stringify({
    blobs,
    unusedFonts,
    hiddenImages: [...hidden],
    title: document.title,
  });
  return `{"markup":${markup},"sheets":${sources},${rest.slice(1)}`;
}
