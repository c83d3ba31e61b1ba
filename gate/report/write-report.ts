import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { groupByCause } from "../causes/group.ts";
import type { LastRun } from "../core/last-run.ts";
import { cropAround, focusOf, idOf, type Review } from "./model.ts";
import { renderPage } from "./page.ts";
import { PICTURED_CAUSES, summarise } from "./summary.ts";

/** The one folder of the output that the report owns, and empties before each run. */
const FILES = "review-files";
const VERSION = 1;

/** Only an earlier report may be replaced, and its folder of pictures is what marks one. */
export function refuseToOverwrite(out: string): void {
  if (existsSync(join(out, FILES))) return;
  const names = ["index.html", "summary.md", "review.json"];
  const taken = names.map((name) => join(out, name)).find(existsSync);
  if (!taken) return;
  throw new Error(
    `${taken} is not part of a report, and would be overwritten. Move it, or give --out another folder.`,
  );
}

export async function writeReport(
  out: string,
  lastRun: LastRun,
  run: Pick<Review, "base" | "filters">,
): Promise<Review> {
  const { entries, unchanged, skipped } = lastRun.read();
  const images = entries.flatMap((it) => [it.approved, it.current, it.difference?.image]);
  const pictures = new Map(
    images.flatMap((it) => (it ? [[it.src, lastRun.picturePath(it.src)]] : [])),
  );
  const review = { ...run, causes: groupByCause(entries), entries, unchanged, skipped };
  const inline = await Promise.all(
    [...pictures].map(async ([name, png]) => [name, await dataUrl(png)]),
  );
  const page = await renderPage(review, Object.fromEntries(inline));

  rmSync(join(out, FILES), { recursive: true, force: true });
  mkdirSync(join(out, FILES), { recursive: true });
  await writeCrops(join(out, FILES), review, pictures);
  writeFileSync(join(out, "index.html"), page);
  writeFileSync(join(out, "summary.md"), summarise(review));
  writeFileSync(join(out, "review.json"), `${JSON.stringify(forTools(review), null, 2)}\n`);
  return review;
}

/** Lossless WebP is a fraction of a capture's size, which counts with hundreds in one file. */
async function dataUrl(png: string): Promise<string> {
  const webp = await sharp(png).webp({ lossless: true, effort: 1 }).toBuffer();
  return `data:image/webp;base64,${webp.toString("base64")}`;
}

/** The pull request's comment shows these. */
async function writeCrops(
  folder: string,
  review: Review,
  pictures: Map<string, string>,
): Promise<void> {
  for (const [index, cause] of review.causes.slice(0, PICTURED_CAUSES).entries()) {
    const entry = review.entries.find((it) => idOf(it) === cause.clearest);
    for (const [side, image] of Object.entries({
      before: entry?.approved,
      after: entry?.current,
    })) {
      if (!entry || !image) continue;
      const { x: left, y: top, width, height } = cropAround(focusOf(entry, cause), image);
      await sharp(pictures.get(image.src))
        .extract({ left, top, width, height })
        .toFile(join(folder, `cause-${index + 1}-${side}.png`));
    }
  }
}

function forTools({ base, filters, causes, entries, unchanged, skipped }: Review): object {
  return {
    version: VERSION,
    base,
    filters,
    causes: causes.map(({ summary, kind, shots, clearest }) => ({
      summary,
      kind,
      shots,
      clearest,
    })),
    shots: entries.map((entry) => ({
      name: idOf(entry),
      status: entry.status,
      findings: entry.findings,
    })),
    unchanged: unchanged.length,
    skipped,
  };
}
