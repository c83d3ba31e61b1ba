import sharp from "sharp";

// The browsers keep every core busy, and no picture is decoded twice.
sharp.concurrency(1);
sharp.cache(false);

/** Three bytes a pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Buffer;
}

export async function decode(png: Buffer): Promise<Pixels> {
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** The colour at a point as 0xRRGGBB, or -1 outside the picture. */
export function colorAt({ width, height, data }: Pixels, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= width || y >= height) return -1;
  return data.readUIntBE((y * width + x) * 3, 3);
}
