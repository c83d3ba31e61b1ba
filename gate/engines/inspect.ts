import { setTimeout as sleep } from "node:timers/promises";
import { findSettledOverflow } from "../audit/page-checks.ts";
import { readDom } from "../capture/dom.ts";
import { findFailedFonts } from "../capture/in-page.ts";
import { untilQuiet } from "../capture/settle.ts";
import { keepOnly, untilMatched } from "../capture/opening.ts";
import { addressOf, PATIENCE } from "../shared/address.ts";
import { takeSnapshot } from "../record/record.ts";
import { BLANK, locateChange } from "../capture/pictures.ts";
import { messageOf } from "../shared/project.ts";
import type { Judgement, Result } from "../judge/result.ts";
import type { Shot, Subject, Visit } from "../shared/types.ts";
import { REFLOW_WIDTH } from "../audit/page-checks.ts";
import type { Drawing, EngineFrame } from "./frame.ts";
import { ENGINE_TITLES, inEngine } from "../shared/engines.ts";
import { isSameMarkup, isSameRecording, roomOf, type Recordings } from "./same-recording.ts";
import { playStep } from "./steps.ts";

/** The pauses before each further look at a shot that differs. Together they outlast a timer. */
const RETAKES = [0, 300, 1000];

/** Has the engine draw the approved recording and the live page, and compares the two. */
export async function inspectInEngine(
  frame: EngineFrame,
  subject: Subject,
  recordingsOf: (shot: Shot) => Recordings,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const visit of subject.visits) {
    const judged = await inspectVisit(frame, subject, visit, recordingsOf);
    for (const [{ name }, judgement] of judged) {
      results.push({ subject: subject.id, shot: inEngine(frame.engine, name), ...judgement });
    }
  }
  return results;
}

async function inspectVisit(
  frame: EngineFrame,
  subject: Subject,
  { steps, shots }: Visit,
  recordingsOf: (shot: Shot) => Recordings,
): Promise<Map<Shot, Judgement>> {
  const forAll = (judgement: Judgement) => new Map(shots.map((shot) => [shot, judgement]));
  const [first] = shots;
  if (!first || first.forcedColors) {
    return forAll({ verdict: "skipped", reason: "forced colours cannot be posed", findings: [] });
  }
  if (first.darkMode === "media" && first.theme === "dark") {
    return forAll({
      verdict: "skipped",
      reason: "the dark media query cannot be emulated",
      findings: [],
    });
  }
  const isUnchanged = shots.every((shot) => isSameRecording(recordingsOf(shot), subject));
  if (isUnchanged && steps.length > 0) return forAll({ verdict: "same", findings: [] });

  try {
    // Even an unchanged page is opened, since its script may fail or differ in this engine.
    if (isUnchanged) {
      await open(frame, subject, steps, first);
      const { markup } = await takeSnapshot(frame.run.bind(frame));
      if (isSameMarkup(markup, recordingsOf(first).approved)) {
        return await lookAtEach(frame, subject, shots, async () => ({ verdict: "same" }));
      }
    }
    return await drawBothWays(frame, subject, { steps, shots }, recordingsOf);
  } catch (error) {
    const errors = await frame.errors().catch(() => []);
    const findings = [{ rule: "unreached", message: messageOf(error) }, ...errors];
    return forAll({ verdict: "unreached", findings });
  }
}

async function drawBothWays(
  frame: EngineFrame,
  subject: Subject,
  { steps, shots }: Visit,
  recordingsOf: (shot: Shot) => Recordings,
): Promise<Map<Shot, Judgement>> {
  const replays = new Map<Shot, Drawing>();
  for (const shot of shots) {
    const { approved } = recordingsOf(shot);
    if (approved) {
      replays.set(shot, await frame.replay(approved, roomOf(approved, subject)));
    }
  }

  if (shots[0]) await open(frame, subject, steps, shots[0]);
  const judged = await lookAtEach(frame, subject, shots, async (shot) => {
    const replay = replays.get(shot);
    if (!replay) return { verdict: "skipped", reason: "there is no baseline to draw" };
    let live = await frame.picture();
    for (const pause of RETAKES) {
      if (live.pixels === replay.pixels) break;
      await sleep(pause);
      await frame.pose(shot, subject);
      live = await frame.picture();
    }
    // The accessibility tree is judged in Chromium alone.
    const [approved, current] = [replay, live].map((drawing) => ({ ...drawing, tree: "" }));
    return { verdict: live.pixels === replay.pixels ? "equivalent" : "changed", approved, current };
  });

  // Engines disagree on when focus shows: after an arrow key among radios, WebKitGTK's does not.
  const hasRing = await frame.run(() => document.querySelector(":focus-visible") !== null);
  for (const [shot, judgement] of judged) {
    if (judgement.verdict !== "changed") continue;
    judged.set(shot, await confirmChange(frame, subject, recordingsOf(shot), judgement, hasRing));
  }
  return judged;
}

/**
 * Draws the approved side once more, with the live page's focus ring. Then the current recording:
 * if that is not the live page either, approval would not make the shot pass.
 */
async function confirmChange(
  frame: EngineFrame,
  subject: Subject,
  { approved, current }: Recordings,
  change: Judgement,
  hasRing: boolean,
): Promise<Judgement> {
  const live = change.current;
  if (!approved || !live) return change;
  const again = await frame.replay(approved, roomOf(approved, subject), hasRing);
  if (again.pixels === live.pixels) return { ...change, verdict: "equivalent", approved: live };

  const replay = current && (await frame.replay(current, subject, hasRing));
  const lost = replay && (await locateChange(replay.png, live.png));
  const confirmed = { ...change, approved: { ...again, tree: "" } };
  if (!lost) return confirmed;
  const message = `${ENGINE_TITLES[frame.engine]} draws the live page unlike its recording, from x ${lost.start.x}, y ${lost.start.y}, so it cannot be approved. Look for script that acts differently there.`;
  return { ...confirmed, findings: [...change.findings, { rule: "replay", message }] };
}

async function open(
  frame: EngineFrame,
  subject: Subject,
  steps: Visit["steps"],
  shot: Shot,
): Promise<void> {
  const { href } = addressOf(frame.siteUrl, subject, shot);
  await frame.load(href, shot.width, subject.minHeight);
  for (const selector of [subject.ready ?? [], subject.only ?? []].flat()) {
    await frame.run(untilMatched, selector, PATIENCE);
  }
  if (subject.only) await frame.run(keepOnly, subject.only);
  for (const step of steps) {
    await frame.pose(shot, subject);
    await playStep(frame, step);
    await frame.run(untilQuiet, readDom);
  }
}

/** Poses the open page for each shot, has it judged, and audits it. */
async function lookAtEach(
  frame: EngineFrame,
  subject: Subject,
  shots: Shot[],
  judge: (shot: Shot) => Promise<Omit<Judgement, "findings">>,
): Promise<Map<Shot, Judgement>> {
  const judged = new Map<Shot, Judgement>();
  for (const shot of shots) {
    await frame.pose(shot, subject);
    const judgement = await judge(shot);
    // Two blank pictures are equal, and prove nothing.
    const findings = judgement.current?.blank ? [BLANK] : [];
    findings.push(...(await frame.run(findFailedFonts)), ...(await findSettledOverflow(frame)));
    if (shot === shots.at(-1) && shot.width < 400) {
      await frame.resize(REFLOW_WIDTH);
      findings.push(...(await findSettledOverflow(frame)));
    }
    judged.set(shot, { ...judgement, findings: [...findings, ...(await frame.errors())] });
  }
  return judged;
}
