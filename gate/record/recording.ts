import * as v from "valibot";
import { hash } from "../shared/project.ts";
import type { RecordedDocument } from "./markup.ts";

const CONTENT_NAME = /[0-9a-f]{16}\.\w+/g;

export const contentName = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}\.\w+$/));
export const pixelCount = v.pipe(v.number(), v.integer(), v.minValue(1));

/** Each field has the name and the values of Playwright's `emulateMedia`. */
const mediaSchema = v.object({
  colorScheme: v.picklist(["light", "dark"]),
  forcedColors: v.optional(v.literal("active")),
  reducedMotion: v.optional(v.literal("reduce")),
  contrast: v.optional(v.literal("more")),
  media: v.optional(v.literal("print")),
});

/** What differs from the gate's own tabs. Each field but the last is an option of a browser context. */
const deviceSchema = v.object({
  deviceScaleFactor: v.optional(v.pipe(v.number(), v.gtValue(0))),
  hasTouch: v.optional(v.literal(true)),
  isMobile: v.optional(v.literal(true)),
  locale: v.optional(v.string()),
  systemFonts: v.optional(v.literal(true)),
});

export const version2Schema = v.object({
  version: v.literal(2),
  /** The size of the window, in CSS pixels. */
  width: pixelCount,
  height: pixelCount,
  /** The window is fitted to its content, and is no lower than this. */
  minHeight: v.optional(v.number()),
  /** The window is a test's own, and keeps its size. */
  fixedWindow: v.optional(v.literal(true)),
  media: mediaSchema,
  device: v.optional(deviceSchema),
  /** The hash of the screenshot's pixels. */
  pixels: v.string(),
  /** The file that has the `RecordedDocument`. */
  markup: contentName,
  /** The other files: CSS, images and fonts. */
  assets: v.array(contentName),
  /** The accessibility tree. */
  tree: v.string(),
});

export type ShotRecord = v.InferOutput<typeof version2Schema>;

export type Files = Map<string, Buffer>;

export interface Baseline {
  record: ShotRecord;
  /** All that a replay may load, by content name. */
  files: Files;
  png?: Buffer | undefined;
  /** It was approved before system fonts were replaced. */
  isVersion1?: true;
}

/** Stores content under a name made from its hash, and returns the name. */
export function addFile(files: Files, content: Buffer | string, extension: string): string {
  const name = hash(content) + extension;
  files.set(name, typeof content === "string" ? Buffer.from(content) : content);
  return name;
}

export function readMarkup({ record, files }: Baseline): RecordedDocument {
  return JSON.parse(`${files.get(record.markup)}`);
}

/** The baseline with other markup, and only the files that this markup and its CSS name. */
export function withMarkup<Kept extends { record: object; files: Files }>(
  baseline: Kept,
  markup: RecordedDocument,
): Kept & { record: Pick<ShotRecord, "markup" | "assets"> } {
  const files: Files = new Map();
  // An element starts a line, which keeps a diff of two recordings readable.
  const json = `${JSON.stringify(markup).replaceAll('{"tag":', '\n{"tag":')}\n`;
  const collect = (text: string) => {
    for (const name of text.match(CONTENT_NAME) ?? []) {
      const bytes = baseline.files.get(name);
      if (!bytes || files.has(name)) continue;
      files.set(name, bytes);
      if (name.endsWith(".css")) collect(bytes.toString());
    }
  };
  collect(json);
  const assets = [...files.keys()];
  const record = { ...baseline.record, markup: addFile(files, json, ".json"), assets };
  return { ...baseline, record, files };
}
