// Both functions run in the page, so each stands alone.

/** What an element holds that its markup does not say. It is kept in `data-replay`, as JSON. */
interface ElementState {
  focus?: "keyboard" | "pointer";
  hover?: true;
  modal?: true;
  popover?: true;
  value?: string;
  selection?: [number, number];
  checked?: boolean;
  indeterminate?: true;
  selected?: boolean;
  scroll?: [number, number];
  drawing?: string;
}

export interface PageSnapshot {
  /** With `{{styles}}` for the one style sheet, and `{{file:N}}` and `{{style:N}}` for these. */
  html: string;
  files: string[];
  /** The style attributes that may hold an address. */
  styles: string[];
  base: string;
  /** In the order of the cascade. `within` lists the at-rules that a link or an import implies. */
  sheets: { url: string; within: string[]; text: string | null }[];
  classes: string[];
  /** Every address that the page has loaded. */
  loaded: string[];
  /** Font families that no text uses. Chromium lists their files too, if an earlier page used them. */
  unusedFonts: string[];
}

export function snapshotPage(): PageSnapshot {
  const root = document.documentElement;
  const hovered = [...document.querySelectorAll("body :hover")].at(-1);
  const files: string[] = [];
  const refer = (address: string) => {
    if (/^(data:|#|$)/.test(address)) return address;
    const url = new URL(address, document.baseURI);
    return `{{file:${files.push(url.href) - 1}}}${url.hash}`;
  };

  const styles: string[] = [];

  // Only the candidate that was drawn is kept, with its descriptor, which sets the image's size.
  const keepChosenSource = (twin: Element, { currentSrc }: HTMLImageElement) => {
    const candidates = twin.getAttribute("srcset")?.matchAll(/([^\s,](?:\S*[^\s,])?)([^,]*)/g);
    const chosen = [...(candidates ?? [])].find(
      ([, address = ""]) => URL.parse(address, document.baseURI)?.href === currentSrc,
    );
    twin.removeAttribute("srcset");
    twin.removeAttribute("src");
    if (chosen) twin.setAttribute("srcset", refer(currentSrc) + chosen[2]);
    else if (twin.matches("img")) twin.setAttribute("src", refer(currentSrc));
  };

  const flatten = (sheet: CSSStyleSheet, outer: string[]): PageSnapshot["sheets"] => {
    if (sheet.disabled) return [];
    const url = sheet.href ?? document.baseURI;
    const within = sheet.media.length > 0 ? [...outer, `@media ${sheet.media.mediaText}`] : outer;
    const rules = url.startsWith(location.origin) ? [...sheet.cssRules] : [];
    // Only imports, and statements of the layers' order, may stand before an import.
    const opening = rules.slice(
      0,
      rules.findLastIndex((rule) => rule instanceof CSSImportRule) + 1,
    );
    const imported = opening.flatMap((rule) => {
      if (!(rule instanceof CSSImportRule)) return { url, within, text: rule.cssText };
      const layer = rule.layerName === null ? [] : [`@layer ${rule.layerName}`];
      return rule.styleSheet ? flatten(rule.styleSheet, [...within, ...layer]) : [];
    });
    const text = sheet.href ? null : (sheet.ownerNode?.textContent ?? "");
    return [...imported, { url, within, text }];
  };

  const stateOf = (element: Element): ElementState => {
    const state: ElementState = {};
    if (element.matches(":focus")) {
      state.focus = element.matches(":focus-visible") ? "keyboard" : "pointer";
    }
    if (element === hovered) state.hover = true;
    if (element.matches("dialog:modal")) state.modal = true;
    if (element.matches(":popover-open")) state.popover = true;
    if (element.scrollLeft || element.scrollTop) {
      state.scroll = [element.scrollLeft, element.scrollTop];
    }
    if (element instanceof HTMLCanvasElement) state.drawing = element.toDataURL();
    if (element instanceof HTMLOptionElement) state.selected = element.selected;
    if (element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type)) {
      state.checked = element.checked;
      if (element.indeterminate) state.indeterminate = true;
    } else if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      const { value, defaultValue, selectionStart: start, selectionEnd: end } = element;
      if (value !== defaultValue) state.value = value;
      if (state.focus && start !== null && end !== null) state.selection = [start, end];
    }
    return state;
  };

  // In a document with no window, the copy loads nothing and runs nothing.
  const inert = document.implementation.createHTMLDocument();
  const copy = inert.importNode(root, true);
  const twins = [copy, ...copy.querySelectorAll("*")];
  const classes = new Set<string>();

  [root, ...root.querySelectorAll("*")].forEach((element, index) => {
    const twin = twins[index];
    if (!twin) return;
    // A stand-in keeps :first-child and its kind matching as they did.
    if (twin.matches("script, style, link, template")) {
      return twin.replaceWith(inert.createElement("template"));
    }
    for (const name of element.classList) classes.add(name);
    for (const name of twin.getAttributeNames()) {
      if (/^(on.*|autofocus|srcdoc)$/.test(name)) twin.removeAttribute(name);
    }

    const state = JSON.stringify(stateOf(element));
    if (state !== "{}") twin.setAttribute("data-replay", state);
    const image = element.matches("picture > source")
      ? element.parentElement?.querySelector("img")
      : element;
    if (image instanceof HTMLImageElement) keepChosenSource(twin, image);
    for (const attribute of twin.attributes) {
      const { localName: name, value } = attribute;
      const isFile =
        name === "href"
          ? twin.matches("use, image, feImage")
          : name === "poster" || (name === "src" && twin.matches("input"));
      if (isFile) attribute.value = refer(value);
      else if (
        /^(style|fill|stroke|mask|filter|clip-path)$/.test(name) &&
        /(url|image-set)\(/.test(value)
      ) {
        attribute.value = `{{style:${styles.push(value) - 1}}}`;
      }
    }

    // Text nodes that merge are shaped as one run, which moves their glyphs.
    for (const node of [...twin.childNodes]) {
      const touches = node instanceof Text && node.nextSibling instanceof Text;
      if (touches && !twin.matches("textarea, title")) node.after(inert.createComment(""));
    }
    // The parser drops one line break here.
    if (twin.matches("pre, textarea") && twin.firstChild?.nodeValue?.startsWith("\n")) {
      twin.prepend("\n");
    }
  });

  // The theme is in the shot's record, so that both themes share one file.
  copy.removeAttribute("data-theme");
  const head = copy.querySelector("head");
  const scheme = head?.querySelector("meta[name=color-scheme]")?.outerHTML ?? "";
  if (head)
    head.innerHTML = `<meta charset="utf-8">${scheme}<link rel="stylesheet" href="{{styles}}">`;

  const familiesOf = (faces: FontFace[]) => new Set(faces.map(({ family }) => family));
  const usedFonts = familiesOf([...document.fonts].filter(({ status }) => status !== "unloaded"));

  return {
    html: `${document.doctype ? "<!doctype html>" : ""}${copy.outerHTML}`,
    files,
    styles,
    base: document.baseURI,
    sheets: [...document.styleSheets].flatMap((sheet) => flatten(sheet, [])),
    classes: [...classes],
    loaded: performance.getEntriesByType("resource").map(({ name }) => name),
    unusedFonts: [...familiesOf([...document.fonts]).difference(usedFonts)],
  };
}

/** Puts recorded state back. Only a real pointer can hover, so it returns where that belongs. */
export async function restoreState(): Promise<{ x: number; y: number } | undefined> {
  const marked = [...document.querySelectorAll<HTMLElement>("[data-replay]")].map((element) => ({
    element,
    state: JSON.parse(element.dataset.replay ?? "") as ElementState,
  }));

  for (const { element, state } of marked) {
    for (const key of ["value", "checked", "indeterminate", "selected"] as const) {
      if (key in state) Object.assign(element, { [key]: state[key] });
    }
    if (state.modal && element instanceof HTMLDialogElement) {
      element.removeAttribute("open");
      element.showModal();
    }
    if (state.popover) element.showPopover();
    if (state.drawing && element instanceof HTMLCanvasElement) {
      const image = Object.assign(new Image(), { src: state.drawing });
      await image.decode();
      element.getContext("2d")?.drawImage(image, 0, 0);
    }
  }

  // Opening a dialog moves focus, so focus comes second.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  for (const { element, state } of marked) {
    if (state.focus)
      element.focus({ preventScroll: true, focusVisible: state.focus === "keyboard" });
    if (state.selection) (element as HTMLInputElement).setSelectionRange(...state.selection);
    if (state.scroll)
      element.scrollTo({ left: state.scroll[0], top: state.scroll[1], behavior: "instant" });
  }

  const hovered = marked.find(({ state }) => state.hover)?.element;
  const box = hovered?.getClientRects()[0];
  if (!box) return undefined;
  // Its middle may be covered by a child, which the pointer was not on.
  const points = [0.5, 0, 1].flatMap((down) =>
    [0.5, 0, 1].map((along) => ({
      x: box.x + 1 + (box.width - 2) * along,
      y: box.y + 1 + (box.height - 2) * down,
    })),
  );
  return points.find(({ x, y }) => document.elementFromPoint(x, y) === hovered) ?? points[0];
}
