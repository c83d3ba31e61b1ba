import { setTimeout as sleep } from "node:timers/promises";
import { baselineOf } from "../shared/engines.ts";
import { runInPage } from "../capture/devtools.ts";
import type { Finding } from "../shared/finding.ts";
import { UNKNOWN_VERSION, writeBaseline } from "../baselines/baselines.ts";
import { needsApproval } from "../judge/explain.ts";
import { inspect, instability, saveShots } from "./inspect.ts";
import { isSameCapture } from "../capture/types.ts";
import { locateChange } from "../capture/pictures.ts";
import { count, messageOf } from "../shared/project.ts";
import { recordBaseline } from "../record/record.ts";
import type { Tabs } from "./tabs.ts";
import type { Result } from "../judge/result.ts";
import type { Shot, Subject } from "../shared/types.ts";
import { findUnrecorded } from "../record/unrecorded.ts";

/** Longer than the timers in examples, so that a passing state is not approved as a lasting one. */
const LINGER = 1200;

export interface Approval extends Result {
  isWritten: boolean;
}

interface ApprovalOptions {
  baselines: string;
  force: boolean;
}

/** Rewrites the shots that changed, or with `force` all of them. */
export async function approveSubject(
  tabs: Tabs,
  subject: Subject,
  options: ApprovalOptions,
): Promise<Approval[]> {
  const results = await inspect(tabs, subject, options.baselines);
  saveShots(subject, results);
  return approveResults(tabs, subject, results, options);
}

/**
 * Approves shots as they were seen. Each is reached a second time, recorded and replayed, and
 * written only if all three pictures are equal. A shot with findings, in any engine, is refused.
 * A change in another engine is approved by writing Chromium's recording again.
 */
export async function approveResults(
  tabs: Tabs,
  subject: Subject,
  results: Result[],
  { baselines, force }: ApprovalOptions,
): Promise<Approval[]> {
  const approvals = results.map((seen) => ({
    ...seen,
    findings: [...seen.findings],
    isWritten: false,
  }));

  for (const { reason, findings } of approvals) {
    if (force || !reason?.startsWith(UNKNOWN_VERSION)) continue;
    findings.push({ rule: "version", message: `${reason} Update this branch, or pass --force.` });
  }
  const byBaseline = Map.groupBy(approvals, ({ shot }) => baselineOf(shot));

  for (const visit of subject.visits) {
    let isOpen = false;
    for (const shot of visit.shots) {
      const sharing = byBaseline.get(shot.name) ?? [];
      const seen = sharing.find((it) => it.shot === shot.name);
      const due = sharing.filter((it) => needsApproval(it) || (force && it === seen));
      if (!seen || due.length === 0) continue;
      const refuse = (finding: Finding) => {
        for (const { findings } of due) if (findings.length === 0) findings.push(finding);
      };
      const faulty = sharing.find(({ findings }) => findings.length > 0);
      if (faulty) {
        refuse({
          rule: "engine",
          message: `It shares its baseline with ${faulty.shot}, which has a fault.`,
        });
        continue;
      }
      try {
        if (!isOpen) await tabs.live.open(subject, visit).then(() => sleep(LINGER));
        isOpen = true;
        const refusal = await approveShot(tabs, subject, shot, seen, baselines);
        if (refusal) refuse(refusal);
        else for (const approval of due) approval.isWritten = true;
      } catch (error) {
        refuse({ rule: "unreached", message: messageOf(error) });
      }
    }
  }
  return approvals;
}

async function approveShot(
  tabs: Tabs,
  subject: Subject,
  shot: Shot,
  seen: Result,
  baselines: string,
): Promise<Finding | undefined> {
  let capture = await tabs.live.capture(subject, shot);
  const first = seen.current ?? capture;
  // Script may answer a resize a frame late.
  if (!isSameCapture(first, capture)) capture = await tabs.live.capture(subject, shot);
  if (!isSameCapture(first, capture)) return instability(first, capture);

  const baseline = await recordBaseline(tabs.live.camera.page, subject, shot, capture);
  const replay = await (await tabs.replayer()).draw(baseline, subject);
  const lost = replay.pixels !== capture.pixels && (await locateChange(replay.png, capture.png));
  if (lost) {
    const { x, y } = lost.bounds;
    const cause = await runInPage(tabs.live.camera.page, findUnrecorded, lost.bounds);
    return {
      rule: "replay",
      message: `Its recording differs from the live page in ${count(lost.pixels, "pixel")}, from x ${x}, y ${y}, so it could not be checked on another machine. ${cause}`,
    };
  }
  await writeBaseline(baselines, seen, baseline);
  return undefined;
}
