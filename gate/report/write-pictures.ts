import { copyFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import type { LastRun } from "../core/last-run.ts";
import { cropAround, focusOf, idOf, type Entry, type Review } from "./model.ts";
import { PICTURED_CAUSES } from "./summary.ts";

/** How many bytes of pictures go inside the page. More would make it slow to open. */
const INLINE_LIMIT = 10_000_000;
/** WebP cannot store a picture with a longer side. */
const WEBP_LIMIT = 16_383;
/** How many of a cause's places the pull request's comment shows. */
const PICTURED_PLACES = 5;
const GAP = 8;

/**
 * Returns the pictures to put inside the page, as data URLs, starting with those that the overview
 * shows. The rest are copied into `folder`, and the page loads each when it is looked at.
 */
export async function writePictures(
  folder: string,
  { causes, entries }: Review,
  lastRun: LastRun,
): Promise<Record<string, string>> {
  const byName = new Map(entries.map((entry) => [idOf(entry), entry]));
  // The rarest causes come first, so their shots are the ones inside the page.
  const names = [
    ...causes.flatMap(({ clearest, places }) => [clearest, ...places.map((it) => it.clearest)]),
    ...causes.flatMap(({ shots }) => shots),
    ...byName.keys(),
  ];
  const images = [...new Set(names)].flatMap((name) => {
    const { approved, current, difference } = byName.get(name) ?? {};
    return [approved, current, difference?.image].flatMap((image) => image ?? []);
  });

  const inline: Record<string, string> = {};
  let size = 0;
  for (const { src, width, height } of new Map(images.map((it) => [it.src, it])).values()) {
    const file = lastRun.picturePath(src);
    if (size >= INLINE_LIMIT || Math.max(width, height) > WEBP_LIMIT) {
      copyFileSync(file, join(folder, src));
      continue;
    }
    // Lossless WebP is a fraction of the size of the captured PNG.
    const webp = await sharp(file).webp({ lossless: true, effort: 1 }).toBuffer();
    inline[src] = `data:image/webp;base64,${webp.toString("base64")}`;
    size += inline[src].length;
  }
  return inline;
}

/** Writes a before and an after for the pull request's comment, with a cause's places one under another. */
export async function writeCrops(folder: string, review: Review, lastRun: LastRun): Promise<void> {
  const sides = { before: (it: Entry) => it.approved, after: (it: Entry) => it.current };
  for (const [index, cause] of review.causes.slice(0, PICTURED_CAUSES).entries()) {
    const places = cause.places.length > 0 ? cause.places : [{ id: "", clearest: cause.clearest }];
    for (const [side, imageOf] of Object.entries(sides)) {
      const layers = [];
      let [right, bottom] = [0, -GAP];
      for (const { id, clearest } of places.slice(0, PICTURED_PLACES)) {
        const entry = review.entries.find((it) => idOf(it) === clearest);
        const image = entry && imageOf(entry);
        if (!image) continue;
        const { x: left, y: top, width, height } = cropAround(focusOf(entry, cause, id), image);
        const crop = sharp(lastRun.picturePath(image.src)).extract({ left, top, width, height });
        layers.push({ input: await crop.toBuffer(), left: 0, top: bottom + GAP });
        [right, bottom] = [Math.max(right, width), bottom + GAP + height];
      }
      if (layers.length === 0) continue;
      await sharp({ create: { width: right, height: bottom, channels: 4, background: "#0000" } })
        .composite(layers)
        .toFile(join(folder, `cause-${index + 1}-${side}.png`));
    }
  }
}
