import { readBaseline } from "../baselines/baselines.ts";
import { judgeShot } from "../judge/judge.ts";
import { Memory } from "../judge/memory.ts";
import {
  isMatch,
  isRed,
  needsApproval,
  type Checker,
  type OpenShot,
  type Result,
} from "../judge/result.ts";
import { proposeRecording } from "../judge/verify.ts";
import type { Baseline } from "../record/recording.ts";
import { doubtAbout } from "../record/verify.ts";
import { messageOf } from "../shared/project.ts";
import { auditShot } from "./audit-shot.ts";

export interface CheckOptions {
  /** Records a shot that matches too, for other engines to draw. */
  recordAll?: boolean | undefined;
  /** Makes a candidate of a shot that matches too, so that it can be approved again. */
  force?: boolean | undefined;
  /** Stops as soon as the shot is known to be red. */
  verdictOnly?: boolean | undefined;
}

/**
 * Judges and audits one shot. If it needs approval, it is also recorded and verified, so that it
 * can be approved after its page has closed. Nothing is written to the baselines.
 */
export async function checkShot(
  open: OpenShot,
  checker: Checker,
  { recordAll, force, verdictOnly }: CheckOptions = {},
): Promise<Result> {
  const { settings } = checker;
  const name = { subject: open.subject, shot: open.shot };
  const stored = await readBaseline(settings.folders.baselines, name);
  const approved = stored.state === "usable" ? stored : undefined;
  if (approved && open.assumeMinHeight) {
    approved.record.minHeight ??= open.assumeMinHeight(approved.record);
  }
  if (approved?.isVersion1 && open.hasSystemFonts) approved.record.device = { systemFonts: true };

  const memory = new Memory(settings.folders.cache, name);
  const judgement = await judgeShot(open, stored, checker, memory);
  const { current } = judgement;
  const result: Result = { ...name, ...judgement };
  if (verdictOnly && isRed(result)) return result;

  // A page that cannot be recorded keeps its verdict, but cannot be approved.
  const record = (): Promise<Baseline | undefined> =>
    open.record(current).catch((error) => {
      result.refusal = { rule: "replay", message: messageOf(error) };
      return undefined;
    });
  // The audit may resize the page, so the recording comes first where it is sure to be needed.
  const isRecordedFirst = recordAll || force || !isMatch(result.verdict);
  let recording = isRecordedFirst ? await record() : undefined;
  if (approved && recording) {
    result.recordings = { approved, current: recording };
    const drawsDifferently = result.approved && result.approved.pixels !== approved.record.pixels;
    if (drawsDifferently) result.doubt = doubtAbout(approved, recording);
  }

  const maySkipAxe = isMatch(result.verdict) && !force;
  const audit = await auditShot(open, current, { settings, memory, approved, maySkipAxe });
  result.audit = audit.record;
  if (settings.strict) result.findings.push(...audit.findings);
  else result.newFindings = audit.findings;

  if (verdictOnly || result.findings.length > 0 || !(force || needsApproval(result))) return result;
  if (!isRecordedFirst) recording = await open.capture().then(record);
  if (!recording) return result;
  return { ...result, ...(await proposeRecording(recording, current, checker, open.page)) };
}
