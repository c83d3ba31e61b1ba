import type { ElementState, RecordedElement, RecordedNode } from "../record/markup.ts";
import { addFile, readMarkup, withMarkup, type Baseline } from "../record/recording.ts";
import { groupBy } from "../shared/group-by.ts";
import { hash } from "../shared/project.ts";
import type { Edit } from "./model.ts";
import { isElement, isText, outlineOf, type Outline } from "./outline.ts";

/** A change to the approved markup. Its numbers are those of the approved recording's nodes. */
export type Patch =
  | { set: number; name: string; value: string | undefined }
  | { set: number; state: ElementState }
  | { remove: number }
  | { insert: Outline; parent: number; before: number | undefined };

/** A value to force on an element, which is given by its number in the current recording. */
export interface Override {
  id: number;
  pseudo: string;
  property: string;
  value: string;
}

/** An edit, with the means to make it to the approved recording. */
export interface Alteration extends Edit {
  /** Tells apart the kinds of element that one edit was made to. */
  place?: string;
  patches?: Patch[];
  overrides?: Override[];
  minHeight?: number | undefined;
}

/** For each element that both recordings have, its number in the approved one and in the current one. */
export type Twins = Map<number, number>;

/**
 * Returns the recording with these edits made. Its picture and its accessibility tree are still the
 * old ones. With `isNumbered`, each element has its twin's number in a `data-twin` attribute.
 */
export function applyEdits(
  baseline: Baseline,
  twins: Twins,
  edits: Alteration[],
  { isNumbered = false } = {},
): Baseline {
  const patches = groupBy(
    edits.flatMap((edit) => edit.patches ?? []),
    (patch) => ("set" in patch ? patch.set : "remove" in patch ? patch.remove : patch.parent),
  );
  const { css, markers } = writeOverrides(edits.flatMap((edit) => edit.overrides ?? []));
  const files = new Map(baseline.files);
  const extraSheets = css ? [addFile(files, css, ".css")] : [];
  const restyled = <Scope extends { sheets: string[] }>(scope: Scope): Scope => ({
    ...scope,
    sheets: [...scope.sheets, ...extraSheets],
  });

  // An inserted node is from the current recording, so no patch applies within it.
  const patchesOf = (node: Outline, isInserted: boolean) =>
    isInserted ? [] : (patches.get(node.id) ?? []);

  const buildChildren = (parent: Outline, isInserted: boolean): RecordedNode[] => {
    const insertedBefore = (id: number | undefined) =>
      patchesOf(parent, isInserted).flatMap((patch) =>
        "insert" in patch && patch.before === id ? build(patch.insert, true) : [],
      );
    const children = parent.children.flatMap((child) => {
      const isRemoved = patchesOf(child, isInserted).some((patch) => "remove" in patch);
      return [...insertedBefore(child.id), ...(isRemoved ? [] : build(child, isInserted))];
    });
    return [...children, ...insertedBefore(undefined)];
  };

  const build = (node: Outline, isInserted: boolean): RecordedNode[] => {
    if (isText(node)) return [node.text];
    return isElement(node) ? [buildElement(node, isInserted)] : [];
  };

  const buildElement = (node: Outline, isInserted: boolean): RecordedElement => {
    const element = { ...(node.recorded as RecordedElement) };
    const attributes = { ...node.attributes };
    for (const patch of patchesOf(node, isInserted)) {
      if ("state" in patch) element.state = patch.state;
      if (!("name" in patch)) continue;
      if (patch.value === undefined) Reflect.deleteProperty(attributes, patch.name);
      else attributes[patch.name] = patch.value;
    }
    const twin = isInserted ? node.id : (twins.get(node.id) ?? -1);
    if (isNumbered) attributes["data-twin"] = `${twin}`;
    for (const marker of markers.get(twin) ?? []) attributes[marker] = "";

    const [scope] = node.children;
    if (element.shadow && scope) {
      element.shadow = { ...restyled(element.shadow), children: buildChildren(scope, isInserted) };
    }
    if (element.frame && scope?.children[0]) {
      const root = buildElement(scope.children[0], isInserted);
      element.frame = { ...restyled(element.frame), root };
    }
    return { ...element, attributes, children: buildChildren(node, isInserted) };
  };

  const markup = readMarkup(baseline);
  const root = buildElement(outlineOf(markup), false);
  const minHeight = edits.find((edit) => edit.minHeight !== undefined)?.minHeight;
  const record = minHeight === undefined ? baseline.record : { ...baseline.record, minHeight };
  return withMarkup({ record, files }, { ...restyled(markup), root });
}

/**
 * Each rule selects an attribute that is named after the rule's own values. So it stays valid in a
 * stored baseline, where the next comparison numbers the elements differently.
 */
function writeOverrides(overrides: Override[]): { css: string; markers: Map<number, string[]> } {
  const rules = new Set<string>();
  const markers = new Map<number, string[]>();
  for (const same of groupBy(overrides, ({ id, pseudo }) => id + pseudo).values()) {
    const { id, pseudo } = same[0] as Override;
    const values = same.map(({ property, value }) => `${property}: ${value} !important`).join("; ");
    const marker = `data-edited-${hash(pseudo, values)}`;
    markers.set(id, [...(markers.get(id) ?? []), marker]);
    rules.add(`[${marker}]${pseudo} { ${values} }\n`);
  }
  return { css: [...rules].join(""), markers };
}
