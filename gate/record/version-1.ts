import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { html, parse, type DefaultTreeAdapterTypes as Parsed } from "parse5";
import * as v from "valibot";
import { hideLinkAddresses } from "../capture/tree.ts";
import { hash } from "../shared/project.ts";
import { keepDrawnAttributes, listAttributeTests } from "./attributes.ts";
import type { RecordedElement, RecordedNode } from "./markup.ts";
import { contentName, pixelCount, withMarkup, type Baseline, type Files } from "./recording.ts";

const FONT_PATH = /^@fontsource[\w-]*\/[\w-]+\/files\/[\w-]+\.woff2$/;

export const version1Schema = v.object({
  version: v.literal(1),
  width: pixelCount,
  height: pixelCount,
  /** The first baselines lack it. */
  minHeight: v.optional(v.number()),
  theme: v.picklist(["light", "dark"]),
  forcedColors: v.boolean(),
  pixels: v.string(),
  markup: contentName,
  assets: v.array(contentName),
  /** Fonts that were not stored, each with its path in `node_modules`. */
  fonts: v.record(contentName, v.pipe(v.string(), v.regex(FONT_PATH))),
  tree: v.string(),
});

/** Turns a version 1 baseline, whose markup is HTML, into one of version 2. It writes nothing. */
export function migrate(old: v.InferOutput<typeof version1Schema>, stored: Files): Baseline {
  const { width, height, minHeight, theme, forcedColors, pixels } = old;
  const files = new Map(stored);
  for (const [name, path] of Object.entries(old.fonts)) files.set(name, readFont(name, path));

  const page = parse(`${stored.get(old.markup)}`);
  const [root] = page.childNodes.flatMap(convert);
  if (typeof root !== "object") throw new Error(`${old.markup} is not a recorded page.`);
  // Both themes shared one file, and the replay set this attribute.
  root.attributes = { ...root.attributes, "data-theme": theme };
  const sheets = old.assets.filter((name) => name.endsWith(".css"));
  keepDrawnAttributes(root, listAttributeTests({ files }));

  const record = {
    version: 2,
    width,
    height,
    ...(minHeight !== undefined && { minHeight }),
    media: {
      colorScheme: forcedColors ? theme : "light",
      ...(forcedColors && { forcedColors: "active" as const }),
      reducedMotion: "reduce",
    },
    pixels,
    tree: hideLinkAddresses(old.tree),
  } as const;
  const isQuirks = page.mode === html.DOCUMENT_MODE.QUIRKS;
  return withMarkup(
    { record, files, isVersion1: true as const },
    { ...(isQuirks && { quirks: true }), sheets, root },
  );
}

function convert(node: Parsed.ChildNode): RecordedNode[] {
  if ("value" in node) return [node.value];
  if (!("tagName" in node) || node.tagName === "link") return [];
  const { "data-replay": state, ...attributes } = Object.fromEntries(
    node.attrs.map(({ prefix, name, value }) => [prefix === "xml" ? `xml:${name}` : name, value]),
  );
  if ("charset" in attributes) return [];
  const children = node.childNodes.flatMap(convert);
  const element: RecordedElement = {
    tag: node.tagName,
    ...(node.namespaceURI !== html.NS.HTML && { namespace: node.namespaceURI }),
    attributes,
    ...(state && { state: JSON.parse(state) }),
    ...(children.length > 0 && { children }),
  };
  return [element];
}

function readFont(name: string, path: string): Buffer {
  // The project's own packages come first. A checkout of this repository has them further up.
  const folders = [process.cwd(), join(import.meta.dirname, "../..")];
  const file = folders.map((it) => join(it, "node_modules", path)).find((it) => existsSync(it));
  const bytes = file && readFileSync(file);
  if (bytes && name.startsWith(hash(bytes))) return bytes;
  throw new Error(`It was approved with another release of the font ${path}.`);
}
