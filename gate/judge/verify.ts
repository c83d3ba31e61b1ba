import type { Page } from "@playwright/test";
import { runInPage } from "../capture/devtools.ts";
import { locateChange } from "../capture/pictures.ts";
import type { Capture } from "../capture/types.ts";
import type { Baseline } from "../record/recording.ts";
import { findUnrecorded } from "../record/unrecorded.ts";
import { count } from "../shared/project.ts";
import type { Checker, Result } from "./result.ts";

/**
 * A recording can be approved only if it draws the captured picture. Otherwise a regression in
 * what it lost would pass. `page` is the live page, if it is still open, and helps to say what was lost.
 */
export async function verifyRecording(
  recording: Baseline,
  capture: Capture,
  checker: Checker,
  page?: Page,
): Promise<Pick<Result, "candidate" | "refusal">> {
  const replay = await (await checker.replayer()).draw(recording);
  const lost = replay.pixels !== capture.pixels && (await locateChange(replay.png, capture.png));
  if (!lost) return { candidate: recording };
  const { x, y } = lost.bounds;
  const cause = page ? ` ${await runInPage(page, findUnrecorded, lost.bounds)}` : "";
  const message = `Its recording differs from the live page in ${count(lost.pixels, "pixel")}, from x ${x}, y ${y}, so it could not be checked on another machine.${cause}`;
  return { refusal: { rule: "replay", message } };
}
