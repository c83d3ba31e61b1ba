import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { LastRun } from "../core/last-run.ts";
import { writeFile } from "../shared/files.ts";
import { DEFAULT_SETTINGS } from "../shared/settings.ts";
import { readCrops } from "./comment/upload.ts";
import { writeReport } from "./write-report.ts";

test("the page has the pictures of every place, the rest go beside it, and the comment takes the crops", async () => {
  const out = mkdtempSync(join(tmpdir(), "upfront-report-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const folders = { ...DEFAULT_SETTINGS.folders, lastRun: join(out, "last-run") };
  const lastRun = new LastRun({ ...DEFAULT_SETTINGS, folders });

  // Noise cannot be compressed, so two of these pictures pass the limit.
  const size = { width: 1200, height: 1100 };
  const noise = await sharp(randomBytes(size.width * size.height * 3), {
    raw: { ...size, channels: 3 },
  })
    .png({ compressionLevel: 0 })
    .toBuffer();
  for (const [subject, part] of [
    ["a", "row"],
    ["b", "row"],
    ["c", "badge"],
  ]) {
    const current = { src: `${subject}.png`, ...size };
    writeFile(lastRun.picturePath(current.src), noise);
    const reasons = [
      { kind: "edit", key: "radius", wordings: ["4px → 8px"], places: [{ id: part, part }] },
    ];
    const name = { subject, shot: "360-light" };
    lastRun.update({
      ...name,
      entry: { ...name, status: "changed", current, reasons, tree: [], findings: [] },
    });
  }
  await writeReport(out, lastRun);

  const page = readFileSync(join(out, "index.html"), "utf8");
  expect(page.match(/\w\.png(?=":"data:)/g)).toEqual(["a.png", "c.png"]);
  expect(existsSync(join(out, "review-files/b.png"))).toBe(true);
  expect(readFileSync(join(out, "summary.md"), "utf8")).toContain("3 shots, in 2 places");
  const [crop] = readCrops(out);
  expect(await sharp(crop.bytes).metadata()).toMatchObject({ width: 360, height: 2 * 176 + 8 });
});
