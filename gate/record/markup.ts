// The tree that a recording stores. It is rebuilt with DOM calls, because the HTML parser would
// rearrange markup that frameworks draw happily, such as a `div` inside a `p`.

/** A document or a shadow root. */
export interface StyleScope {
  /** The names of its CSS files, in the order of the cascade. */
  sheets: string[];
}

export interface RecordedDocument extends StyleScope {
  /** It has no doctype. */
  quirks?: true;
  root: RecordedElement;
}

/** A string is a text node. Neighbours stay apart, since joining them would move their glyphs. */
export type RecordedNode = string | RecordedElement;

export interface RecordedElement {
  tag: string;
  /** Absent for HTML. */
  namespace?: string;
  attributes?: Record<string, string>;
  state?: ElementState;
  children?: RecordedNode[];
  shadow?: StyleScope & { children: RecordedNode[] };
  frame?: RecordedDocument;
}

/** What an element has that its markup does not say. A replay keeps it in `data-replay`, as JSON. */
export interface ElementState {
  focus?: "keyboard" | "pointer";
  hover?: true;
  modal?: true;
  popover?: true;
  /** An open dialog's or popover's place among those that are open, from the bottom. */
  layer?: number;
  /** The `layer` of the popover that this control opened, and is the anchor of. */
  opens?: number;
  /** The list of this select is open. */
  picker?: true;
  value?: string;
  selection?: [number, number];
  checked?: boolean;
  indeterminate?: true;
  selected?: boolean;
  invalid?: true;
  /** The names of the files that were chosen. */
  files?: string[];
  scroll?: [number, number];
  /** The image of what a canvas shows. */
  drawing?: string;
  /** The image of this part of the screenshot, for an element that is compared by picture alone. */
  picture?: string;
  /** It is a custom element that has a class, which may be that of a form control. */
  defined?: "element" | "control";
  /** What `:state()` matches. */
  states?: string[];
  /** The values at which script's animations left it, by pseudo-element. Its own have the key "". */
  animated?: Record<string, Record<string, string>>;
  /** The picture does not show it, so its text and most of its attributes are not stored. */
  withheld?: true;
  /** The width and height that its withheld content gave it. */
  size?: [number, number];
  /** It stands in for withheld text, whose lines had these widths. */
  lines?: number[];
}

/** Every element under this one, itself first, with those in shadow roots and frames. */
export function listElements(root: RecordedElement): RecordedElement[] {
  const elements = [root];
  for (const { children = [], shadow, frame } of elements) {
    for (const node of [...children, ...(shadow?.children ?? []), ...(frame ? [frame.root] : [])]) {
      if (typeof node !== "string") elements.push(node);
    }
  }
  return elements;
}

export function listScopes(document: RecordedDocument): StyleScope[] {
  return [document, ...listElements(document.root).flatMap((it) => it.shadow ?? it.frame ?? [])];
}
