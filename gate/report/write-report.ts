import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupByCause } from "../causes/group.ts";
import type { LastRun } from "../core/last-run.ts";
import { messageOf } from "../shared/project.ts";
import { makeTemporaryFolder, removeAbandonedFolders } from "../shared/temporary.ts";
import { FILES, idOf, problemsOf, type Base, type Review } from "./model.ts";
import { renderPage } from "./page.ts";
import { summarise } from "./summary.ts";
import { writeCrops, writePictures } from "./write-pictures.ts";

const VERSION = 1;
const DOCUMENTS = ["index.html", "summary.md", "review.json"];

/** Only an earlier report may be replaced, and its folder of pictures is what marks one. */
export function refuseToOverwrite(out: string): void {
  if (existsSync(join(out, FILES))) return;
  const taken = DOCUMENTS.map((name) => join(out, name)).find(existsSync);
  if (!taken) return;
  throw new Error(
    `${taken} is not part of a report, and would be overwritten. Move it, or give --out another folder.`,
  );
}

/** Writes the whole report aside and then moves it into place, so that a failure keeps the last one. */
export async function writeReport(out: string, lastRun: LastRun, base?: Base): Promise<Review> {
  const { entries, unchanged, skipped } = lastRun.read();
  const review: Review = {
    base,
    filters: lastRun.filters,
    commands: lastRun.settings.commands,
    causes: groupByCause(entries),
    entries,
    unchanged,
    skipped,
  };

  removeAbandonedFolders(out);
  const draft = makeTemporaryFolder(out);
  try {
    await writeDraft(draft, review, lastRun).catch((cause) => {
      const kept = "Any earlier report there is unchanged.";
      throw new Error(`The report could not be written to ${out}: ${messageOf(cause)}. ${kept}`, {
        cause,
      });
    });
    rmSync(join(out, FILES), { recursive: true, force: true });
    for (const name of [FILES, ...DOCUMENTS]) renameSync(join(draft, name), join(out, name));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return review;
}

async function writeDraft(draft: string, review: Review, lastRun: LastRun): Promise<void> {
  const files = join(draft, FILES);
  mkdirSync(files);
  await writeCrops(files, review, lastRun);
  const inline = await writePictures(files, review, lastRun);
  writeFileSync(join(draft, "index.html"), await renderPage(review, inline));
  writeFileSync(join(draft, "summary.md"), summarise(review));
  writeFileSync(join(draft, "review.json"), `${JSON.stringify(forTools(review), null, 2)}\n`);
}

function forTools({ base, filters, causes, entries, unchanged, skipped }: Review): object {
  return {
    version: VERSION,
    base,
    filters,
    causes: causes.map(({ summary, kind, shots, clearest, places }) => ({
      summary,
      kind,
      shots,
      clearest,
      places: places.map(({ part = "page", clearest }) => ({ part, clearest })),
    })),
    shots: entries.map((entry) => ({
      name: idOf(entry),
      status: entry.status,
      findings: problemsOf(entry),
    })),
    unchanged: unchanged.length,
    skipped,
  };
}
