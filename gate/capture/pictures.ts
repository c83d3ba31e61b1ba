import sharp from "sharp";
import type { Finding } from "../shared/finding.ts";
import { decode, type Pixels } from "./pixels.ts";
import { hash } from "../shared/project.ts";

export function hashPixels({ width, height, data }: Pixels): string {
  return hash(`${width}x${height}`, data);
}

export const BLANK: Finding = {
  rule: "blank",
  message: "The shot is one flat colour. Open the page, and find out why it draws nothing.",
};

/** One colour throughout: the pixels equal themselves moved along by one. */
export function isBlank({ data }: Pixels): boolean {
  return data.subarray(3).equals(data.subarray(0, -3));
}

/** The smallest lossless encoding. Which row filter wins depends on the picture, so both are tried. */
export async function compress(png: Buffer): Promise<Buffer> {
  const encode = (adaptiveFiltering: boolean) =>
    sharp(png).removeAlpha().png({ compressionLevel: 9, adaptiveFiltering }).toBuffer();
  const [plain, filtered] = await Promise.all([encode(false), encode(true)]);
  return plain.length <= filtered.length ? plain : filtered;
}

export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Change {
  /** How many pixels differ. One that only one side has counts. */
  pixels: number;
  /** Around all of them. */
  bounds: Region;
  /** Around each band of changed rows, from the top. */
  regions: Region[];
  /** The first region, or only its first line if it is tall: the rest may just have been pushed along. */
  start: Region;
}

export interface Difference extends Change {
  /** The current picture faded, with every differing pixel marked. */
  png: Buffer;
}

const MARK = 0xe6007a;
/** Changes closer than this many rows are one region. */
const REGION_GAP = 16;
const LINE_HEIGHT = 20;
const TALL = 150;

/** Exact: there is no threshold, and no allowance for anti-aliasing. */
export async function locateChange(approved: Buffer, current: Buffer): Promise<Change | undefined> {
  return scan(await decode(approved), await decode(current));
}

/** Locates a change, and draws it. */
export async function compare(approved: Buffer, current: Buffer): Promise<Difference | undefined> {
  const [before, after] = await Promise.all([decode(approved), decode(current)]);
  const width = Math.max(before.width, after.width);
  const height = Math.max(before.height, after.height);
  const marked = Buffer.alloc(width * height * 3);
  for (let y = 0; y < after.height; y++) {
    const row = rowOf(after, y);
    for (let at = 0; at < row.length; at++) marked[y * width * 3 + at] = fade(row[at] ?? 0);
  }

  const change = scan(before, after, (x, y) => marked.writeUIntBE(MARK, (y * width + x) * 3, 3));
  if (!change) return undefined;
  const png = await sharp(marked, { raw: { width, height, channels: 3 } })
    .png({ compressionLevel: 3 })
    .toBuffer();
  return { ...change, png };
}

function scan(
  before: Pixels,
  after: Pixels,
  onChanged?: (x: number, y: number) => void,
): Change | undefined {
  const width = Math.max(before.width, after.width);
  const rows: Region[] = [];
  let pixels = 0;
  for (let y = 0; y < Math.max(before.height, after.height); y++) {
    const [a, b] = [rowOf(before, y), rowOf(after, y)];
    if (a.equals(b)) continue;
    let [first, last] = [-1, -1];
    for (let x = 0, at = 0; x < width; x++, at += 3) {
      if (a[at] === b[at] && a[at + 1] === b[at + 1] && a[at + 2] === b[at + 2]) continue;
      onChanged?.(x, y);
      pixels++;
      if (first < 0) first = x;
      last = x;
    }
    rows.push({ x: first, y, width: last - first + 1, height: 1 });
  }
  const [top] = rows;
  if (!top) return undefined;

  const regions: Region[] = [];
  for (const row of rows) {
    const above = regions.at(-1);
    if (above && row.y - (above.y + above.height) < REGION_GAP)
      Object.assign(above, union(above, row));
    else regions.push({ ...row });
  }
  const [first = top] = regions;
  const firstLine = rows.filter(({ y }) => y < top.y + LINE_HEIGHT).reduce(union);
  const start = first.height > TALL ? firstLine : first;
  return { pixels, bounds: regions.reduce(union), regions, start };
}

/** Empty below the picture. */
function rowOf({ width, data }: Pixels, y: number): Buffer {
  return data.subarray(y * width * 3, (y + 1) * width * 3);
}

function fade(channel: number): number {
  return 0xc0 + (channel >> 2);
}

function union(a: Region, b: Region): Region {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}
