import { dump, load } from "js-yaml";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, relative } from "node:path";
import * as v from "valibot";
import { decode } from "../capture/pixels.ts";
import { hashPixels } from "../capture/pictures.ts";
import { hashFiles, listFiles } from "../shared/files.ts";
import { hash, messageOf } from "../shared/project.ts";
import { makeTemporaryFolder } from "../shared/temporary.ts";
import type { Baseline } from "../record/recording.ts";
import {
  openBaseline,
  recordSchema,
  storedFiles,
  VERSIONS,
  type StoredRecord,
} from "../record/stored.ts";
import type { ShotName } from "../shared/types.ts";

const STORE = "replay";
/** Nearly every page uses the same fonts, so they are stored once, in this folder of the root. */
export const FONTS = "_fonts";
const FONT_NAME = /\.(woff2?|ttf|otf)$/;
/** A file in the store. A page may itself be named `replay`, and its shots must not be taken for these. */
const CONTENT_NAME = /^[0-9a-f]{16}\.\w+$/;

/** The keys of a shot's YAML file that are not part of its recording. */
const envelopeSchema = v.object({
  version: v.number(),
  /** False for a baseline that was approved without its PNG. */
  picture: v.optional(v.boolean(), true),
  /** A hash of the PNG's bytes and pixels. While it matches, the PNG need not be decoded. */
  pictureFile: v.optional(v.string()),
  known: v.optional(v.array(v.string()), []),
  audited: v.optional(v.string()),
});

export interface AuditRecord {
  /** The findings that the shot had when it was approved. */
  known: string[];
  /** A hash of all that axe's result depended on. While it stays the same, axe need not run. */
  audited?: string | undefined;
}

export type StoredBaseline = Baseline & { audit?: AuditRecord | undefined };

export type Stored =
  | { state: "absent" }
  | ({ state: "usable" } & StoredBaseline)
  | {
      state: "unusable";
      reason: string;
      record?: StoredRecord | undefined;
      png?: Buffer | undefined;
    };

export const UNKNOWN_VERSION = `This gate reads baselines of version ${VERSIONS.join(" and ")}`;

/** Reads a baseline and verifies every part, so that damage shows before another machine meets it. */
export async function readBaseline(root: string, { subject, shot }: ShotName): Promise<Stored> {
  const stem = join(root, subject, shot);
  if (!existsSync(`${stem}.yml`) && !existsSync(`${stem}.png`)) return { state: "absent" };

  let record: StoredRecord | undefined;
  let png: Buffer | undefined;
  try {
    const { picture, pictureFile, known, audited, ...read } = readRecord(`${stem}.yml`);
    record = read.record;
    if (picture) {
      const bytes = readPart(`${stem}.png`);
      // An image optimiser changes the bytes, and leaves the pixels.
      const isSameFile = pictureFile === hash(bytes, record.pixels);
      const pixels = isSameFile ? record.pixels : await decode(bytes).then(hashPixels, () => {});
      if (pixels) png = bytes;
      if (pixels !== record.pixels) {
        throw new Error(`${stem}.png is not the picture that was approved.`);
      }
    }
    const baseline = openBaseline(record, readFiles(root, subject, record));
    return { state: "usable", ...baseline, png, audit: { known, audited } };
  } catch (error) {
    return { state: "unusable", reason: messageOf(error), record, png };
  }
}

function placeOf(root: string, subject: string, name: string): string {
  return FONT_NAME.test(name) ? join(root, FONTS, name) : join(root, subject, STORE, name);
}

function readPart(file: string): Buffer {
  if (!existsSync(file)) throw new Error(`${file} is missing.`);
  return readFileSync(file);
}

function readRecord(file: string): v.InferOutput<typeof envelopeSchema> & { record: StoredRecord } {
  const text = readPart(file).toString();
  const unreadable = new Error(`${file} cannot be read: it was edited, or merged badly.`);
  let data: unknown;
  try {
    data = load(text);
  } catch {
    throw unreadable;
  }
  const envelope = v.safeParse(envelopeSchema, data);
  if (!envelope.success) throw unreadable;
  const { version } = envelope.output;
  if (!VERSIONS.includes(version))
    throw new Error(`${UNKNOWN_VERSION}, and ${file} is version ${version}.`);
  const record = v.safeParse(recordSchema, data);
  if (!record.success) throw unreadable;
  return { ...envelope.output, record: record.output };
}

function readFiles(root: string, subject: string, record: StoredRecord): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  for (const name of storedFiles(record)) {
    // Version 1 kept fonts with the page's other files.
    const own = join(root, subject, STORE, name);
    const file = existsSync(own) ? own : placeOf(root, subject, name);
    const bytes = readPart(file);
    if (!name.startsWith(hash(bytes))) throw new Error(`${file} has changed since its approval.`);
    files.set(name, bytes);
  }
  return files;
}

/**
 * Every file is written aside and then renamed into place, the record last, so an interruption
 * leaves no half-written file. The drafts are in `root` because a rename cannot cross file systems.
 */
export async function writeBaseline(
  root: string,
  { subject, shot }: ShotName,
  { record, files, png, audit }: StoredBaseline,
): Promise<void> {
  const folder = join(root, subject);
  const contents = new Map<string, string | Buffer>();
  for (const [name, bytes] of files) contents.set(placeOf(root, subject, name), bytes);
  if (png) contents.set(join(folder, `${shot}.png`), png);
  const envelope = {
    ...(png ? { pictureFile: hash(png, record.pixels) } : { picture: false }),
    ...(audit?.known.length && { known: audit.known }),
    ...(audit?.audited && { audited: audit.audited }),
  };
  const yaml = dump({ ...record, ...envelope }, { lineWidth: -1, quoteStyle: "double" });
  contents.set(join(folder, `${shot}.yml`), yaml);

  const drafts = makeTemporaryFolder(root);
  try {
    for (const [file, content] of contents) writeFileSync(join(drafts, basename(file)), content);
    for (const file of contents.keys()) {
      mkdirSync(dirname(file), { recursive: true });
      renameSync(join(drafts, basename(file)), file);
    }
    if (!png) rmSync(join(folder, `${shot}.png`), { force: true });
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
}

export function listBaselines(root: string): ShotName[] {
  const stems = listFiles(root, "*/**/*.{png,yml}")
    .filter((file) => !CONTENT_NAME.test(posix.basename(file)))
    .map((file) => file.replace(/\.\w+$/, ""));
  return [...new Set(stems)].map((stem) => ({
    subject: posix.dirname(stem),
    shot: posix.basename(stem),
  }));
}

/** Changes whenever a shot's baseline is written, removed or restored. */
export function hashBaseline(root: string, { subject, shot }: ShotName): string {
  return hashFiles(join(root, subject), [`${shot}.yml`]);
}

export function removeBaseline(root: string, { subject, shot }: ShotName): void {
  for (const type of ["png", "yml"])
    rmSync(join(root, subject, `${shot}.${type}`), { force: true });
}

/** Deletes the stored files that no record of this subject names, then any folder left empty. */
export function pruneBaselines(root: string, subject: string): void {
  const folder = join(root, subject);
  prune(root, join(folder, STORE), folder, "*.yml");
}

/** Deletes the fonts that no record names. It reads every record, so call it once after many approvals. */
export function pruneFonts(root: string): void {
  prune(root, join(root, FONTS), root, "**/*.yml");
}

function prune(root: string, store: string, folder: string, records: string): void {
  const unused = new Set(listFiles(store, "*").filter((name) => CONTENT_NAME.test(name)));
  for (const file of listFiles(folder, records)) {
    if (unused.size === 0) break;
    // Searching the text keeps the files of a record that this version cannot parse.
    const text = readFileSync(join(folder, file), "utf8");
    for (const name of unused) if (text.includes(name)) unused.delete(name);
  }
  for (const name of unused) rmSync(join(store, name));
  for (let path = store; relative(root, path) !== ""; path = dirname(path)) {
    if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
  }
}
