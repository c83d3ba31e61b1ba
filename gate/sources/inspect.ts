import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspectInEngine } from "../engines/inspect.ts";
import type { Finding } from "../shared/finding.ts";
import { readBaseline, type Stored } from "../baselines/baselines.ts";
import { isMatch } from "../judge/explain.ts";
import { BLANK, locateChange } from "../capture/pictures.ts";
import { folders, messageOf } from "../shared/project.ts";
import { recordBaseline } from "../record/record.ts";
import type { Baseline } from "../record/recording.ts";
import type { Tabs } from "./tabs.ts";
import { isSameCapture, type Capture, type Picture } from "../capture/types.ts";
import type { Judgement, Result } from "../judge/result.ts";
import type { Shot, Subject, Visit } from "../shared/types.ts";

const RETAKES = 5;

/**
 * Takes every shot of a subject, judges it against the baselines and audits it. It approves nothing.
 * With `recordChanges`, a changed shot is recorded too, so that its causes can be found.
 * Chromium's results come first, then those of the subject's other engines.
 */
export async function inspect(
  tabs: Tabs,
  subject: Subject,
  baselines: string,
  { recordChanges = false } = {},
): Promise<Result[]> {
  const results: Result[] = [];
  for (const visit of subject.visits) {
    results.push(...(await inspectVisit(tabs, subject, visit, baselines, recordChanges)));
  }
  const recordingsOf = ({ name }: Shot) => results.find(({ shot }) => shot === name)?.recordings;
  const inEngines = (subject.engines ?? []).map(async (engine) =>
    inspectInEngine(await tabs.engine(engine), subject, (shot) => recordingsOf(shot) ?? {}),
  );
  return [...results, ...(await Promise.all(inEngines)).flat()];
}

/** Leaves the current pictures on disk, for a look before approving. */
export function saveShots({ id }: Subject, results: Result[]): void {
  const folder = join(folders.shots, id);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const { shot, current } of results) {
    if (current) writeFileSync(join(folder, `${shot}.png`), current.png);
  }
}

/** Says where two captures of what should be one shot differ. */
export async function instability(a: Capture, b: Capture): Promise<Finding> {
  const bounds = (await locateChange(a.png, b.png))?.bounds;
  const place = bounds ? `at x ${bounds.x}, y ${bounds.y}` : "in its accessibility tree";
  return {
    rule: "unstable",
    message: `The page does not hold still ${place}, so no picture can stand for it. Remove clocks, random values and script animation, or end the scene with a \`see\` step.`,
  };
}

async function inspectVisit(
  tabs: Tabs,
  subject: Subject,
  visit: Visit,
  baselines: string,
  recordChanges: boolean,
): Promise<Result[]> {
  const { live } = tabs;
  const results: Result[] = [];
  try {
    await live.open(subject, visit);
    for (const shot of visit.shots) {
      const name = { subject: subject.id, shot: shot.name };
      const reading = readBaseline(baselines, name);
      const result = await judge(tabs, subject, shot, reading);
      const approved = await reading;
      const isWanted = subject.engines?.length || (recordChanges && result.verdict === "changed");
      if (isWanted && approved.state === "usable" && result.current) {
        // Causes only explain, so a page that cannot be recorded keeps its verdict.
        result.recordings = await recordBaseline(
          live.camera.page,
          subject,
          shot,
          result.current,
        ).then(
          (current) => ({ approved, current }),
          () => undefined,
        );
      }
      result.findings.push(...(await live.audit()));
      if (shot === visit.shots.at(-1) && shot.width < 400) {
        result.findings.push(...(await live.auditReflow()));
      }
      results.push({ ...name, ...result });
    }
  } catch (error) {
    const findings = [{ rule: "unreached", message: messageOf(error) }, ...live.errors()];
    for (const { name } of visit.shots.slice(results.length)) {
      results.push({ subject: subject.id, shot: name, verdict: "unreached", findings });
    }
  }
  return results;
}

async function judge(
  tabs: Tabs,
  subject: Subject,
  shot: Shot,
  reading: Promise<Stored>,
): Promise<Judgement> {
  let redrawn: Picture | undefined;
  const redraw = async (baseline: Baseline) =>
    (redrawn ??= await (await tabs.replayer()).draw(baseline, subject));

  const capturing = tabs.live.capture(subject, shot);
  // A machine that drew the last shot differently will draw this one so too: both tabs work at once.
  const preparing = reading.then(async (stored) => {
    if (tabs.drawsDifferently && stored.state === "usable") await redraw(stored);
    return stored;
  });
  await Promise.allSettled([capturing, preparing]);
  let current = await capturing;
  const stored = await preparing;

  const weigh = async (): Promise<Omit<Judgement, "findings">> => {
    if (stored.state === "absent") return { verdict: "new" };
    if (stored.state === "unusable") {
      const { reason, png, record } = stored;
      const approved = png && record && { png, pixels: record.pixels, tree: record.tree };
      return { verdict: "unusable", reason, ...(approved && { approved }) };
    }
    const { pixels, tree } = stored.record;
    const isSameTree = current.tree === tree;
    if (current.pixels === pixels) {
      const approved = { png: stored.png, pixels, tree };
      return isSameTree ? { verdict: "same" } : { verdict: "changed", approved };
    }
    const approved = { ...(await redraw(stored)), tree };
    if (isSameTree && current.pixels === approved.pixels) return { verdict: "equivalent" };
    return { verdict: "changed", approved };
  };

  // A match needs no second look. Anything else may be a page that was still moving.
  const findings: Finding[] = [];
  let outcome = await weigh();
  for (let retake = 1; !isMatch(outcome.verdict); retake++) {
    const previous = current;
    current = await tabs.live.capture(subject, shot);
    if (isSameCapture(previous, current)) break;
    outcome = await weigh();
    if (retake === RETAKES) {
      findings.push(await instability(previous, current));
      break;
    }
  }
  tabs.drawsDifferently = outcome.verdict === "equivalent";
  if (current.blank) findings.push(BLANK);
  return { ...outcome, current, findings };
}
