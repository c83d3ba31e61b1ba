import { dump, load } from "js-yaml";
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { z } from "zod";
import { decode } from "../capture/pixels.ts";
import { readPackagedFont } from "../record/fonts.ts";
import { compress, hashPixels } from "../capture/pictures.ts";
import { folders, hash, messageOf } from "../shared/project.ts";
import { recordSchema, type Baseline, type ShotRecord } from "../record/recording.ts";
import type { ShotName } from "../shared/types.ts";

const VERSION = 1;
const STORE = "replay";

export type Stored =
  | { state: "absent" }
  | ({ state: "usable" } & Baseline)
  | {
      state: "unusable";
      reason: string;
      record?: ShotRecord | undefined;
      png?: Buffer | undefined;
    };

export const UNKNOWN_VERSION = `This gate reads baselines of version ${VERSION}`;

/** Reads a baseline and verifies every part, so that damage shows before another machine meets it. */
export async function readBaseline(root: string, { subject, shot }: ShotName): Promise<Stored> {
  const stem = join(root, subject, shot);
  if (!existsSync(`${stem}.yml`) && !existsSync(`${stem}.png`)) return { state: "absent" };

  let record: ShotRecord | undefined;
  let png: Buffer | undefined;
  try {
    record = readRecord(`${stem}.yml`);
    const bytes = readPart(`${stem}.png`);
    const pixels = await decode(bytes).catch(() => undefined);
    if (pixels) png = bytes;
    if (!pixels || hashPixels(pixels) !== record.pixels) {
      throw new Error(`${stem}.png is not the picture that was approved.`);
    }
    return { state: "usable", record, png: bytes, files: readFiles(join(root, subject), record) };
  } catch (error) {
    return { state: "unusable", reason: messageOf(error), record, png };
  }
}

function readPart(file: string): Buffer {
  if (!existsSync(file)) throw new Error(`${file} is missing.`);
  return readFileSync(file);
}

function readRecord(file: string): ShotRecord {
  const text = readPart(file).toString();
  const unreadable = new Error(`${file} cannot be read: it was edited, or merged badly.`);
  let data: unknown;
  try {
    data = load(text);
  } catch {
    throw unreadable;
  }
  const version = z.object({ version: z.number() }).safeParse(data).data?.version;
  if (version === undefined) throw unreadable;
  if (version !== VERSION)
    throw new Error(`${UNKNOWN_VERSION}, and ${file} is version ${version}.`);
  const record = recordSchema.safeParse(data).data;
  if (!record) throw unreadable;
  return record;
}

function readFiles(folder: string, { markup, assets, fonts }: ShotRecord): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  for (const name of [markup, ...assets]) {
    const file = join(folder, STORE, name);
    const bytes = readPart(file);
    if (!name.startsWith(hash(bytes))) throw new Error(`${file} has changed since its approval.`);
    files.set(name, bytes);
  }
  for (const [name, path] of Object.entries(fonts)) {
    const font = readPackagedFont(path);
    if (!font || !name.startsWith(font.hash)) {
      throw new Error(`It was approved with another release of the font ${path}.`);
    }
    files.set(name, font.bytes);
  }
  return files;
}

/**
 * Every file is written aside and renamed into place, what a record names before the record, so
 * an interruption leaves each shot with its old baseline or its new one.
 */
export async function writeBaseline(
  root: string,
  name: ShotName,
  baseline: Baseline,
): Promise<void> {
  const { record, files } = baseline;
  const folder = join(root, name.subject);
  const moves = new Map<string, string>();
  const stage = (file: string, content: string | Buffer) => {
    const draft = join(folders.cache, `draft-${process.pid}-${hash(file)}`);
    mkdirSync(dirname(draft), { recursive: true });
    writeFileSync(draft, content);
    moves.set(draft, file);
  };

  for (const [file, bytes] of files) {
    if (!(file in record.fonts)) stage(join(folder, STORE, file), bytes);
  }
  stage(join(folder, `${name.shot}.png`), await compress(baseline.png));
  stage(
    join(folder, `${name.shot}.yml`),
    dump({ version: VERSION, ...record }, { lineWidth: -1, quoteStyle: "double" }),
  );

  mkdirSync(join(folder, STORE), { recursive: true });
  for (const [draft, file] of moves) renameSync(draft, file);
}

export function listBaselines(root: string): ShotName[] {
  const stems = globSync("*/*/*.{png,yml}", { cwd: root }).map((file) => {
    const { dir, name } = parse(file);
    return `${dir.replaceAll("\\", "/")}/${name}`;
  });
  return [...new Set(stems)].sort().map((stem) => {
    const { dir, base } = parse(stem);
    return { subject: dir, shot: base };
  });
}

export function removeBaseline(root: string, { subject, shot }: ShotName): void {
  for (const type of ["png", "yml"])
    rmSync(join(root, subject, `${shot}.${type}`), { force: true });
}

/** Deletes the stored files that no record of this subject names, then any folder left empty. */
export function pruneBaselines(root: string, subject: string): void {
  const folder = join(root, subject);
  const store = join(folder, STORE);
  // Searching the text keeps the files of a record that this version cannot parse.
  const records = globSync("*.yml", { cwd: folder })
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join();
  for (const name of globSync("*", { cwd: store })) {
    if (!records.includes(name)) rmSync(join(store, name));
  }
  for (const path of [store, folder, dirname(folder)]) {
    if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
  }
}
