import type { Page } from "@playwright/test";
import type { Capture } from "../capture/types.ts";
import type { Baseline } from "../record/recording.ts";
import { verifyRecording } from "../record/verify.ts";
import type { Checker, Result } from "./result.ts";

/** Makes a recording a candidate for approval if it draws the captured picture, or says why not. */
export async function proposeRecording(
  recording: Baseline,
  capture: Capture,
  checker: Checker,
  page?: Page,
): Promise<Pick<Result, "candidate" | "refusal">> {
  const refusal = await verifyRecording(await checker.replayer(), page, recording, capture);
  return refusal ? { refusal } : { candidate: recording };
}
