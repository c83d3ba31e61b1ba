import { setTimeout as sleep } from "node:timers/promises";
import { isSameCapture } from "../capture/types.ts";
import { checkShot } from "../core/check-shot.ts";
import { inspectInEngine } from "../engines/inspect.ts";
import { instability } from "../judge/judge.ts";
import {
  isMatch,
  isRed,
  needsApproval,
  type Checker,
  type OpenShot,
  type Result,
} from "../judge/result.ts";
import { proposeRecording } from "../judge/verify.ts";
import { recordBaseline } from "../record/record.ts";
import { baselineOf } from "../shared/engines.ts";
import { messageOf } from "../shared/project.ts";
import type { Settings } from "../shared/settings.ts";
import type { Shot, Subject, Visit } from "../shared/types.ts";
import type { LivePage } from "./live-page.ts";
import type { Tabs } from "./tabs.ts";

/** Longer than a typical timer, so that a passing state is not approved as a lasting one. */
const LINGER = 1200;
/** A visit that ends in a window narrower than this is also checked for reflow. */
const PHONE_WIDTH = 400;

export interface InspectOptions {
  /** Makes a candidate of every shot, changed or not. */
  force?: boolean | undefined;
  /** Loads the page of each candidate again, and refuses it unless it looks the same. */
  confirm?: boolean | undefined;
}

/** Checks every shot of a page or story. Chromium's results come first, then other engines'. */
export async function inspect(
  tabs: Tabs,
  subject: Subject,
  settings: Settings,
  options: InspectOptions = {},
): Promise<Result[]> {
  const checker = { settings, replayer: () => tabs.replayer() };
  const results: Result[] = [];
  for (const visit of subject.visits) {
    const seen = await inspectVisit(tabs.live, subject, visit, checker, options);
    results.push(
      ...(options.force ? seen : await retryVersion1(tabs, subject, visit, checker, seen)),
    );
  }
  const resultOf = (name: string) => results.find(({ shot }) => shot === name);

  const drawing = (subject.engines ?? []).map(async (engine) =>
    inspectInEngine(
      await tabs.engine(engine),
      subject,
      ({ name }) => resultOf(name)?.recordings ?? {},
    ),
  );
  const inEngines = (await Promise.all(drawing)).flat();
  // A change in another engine is approved by writing Chromium's recording again.
  for (const { shot } of inEngines.filter(needsApproval)) {
    const own = resultOf(baselineOf(shot));
    if (!own?.recordings || !own.current || own.candidate || own.refusal) continue;
    Object.assign(own, await proposeRecording(own.recordings.current, own.current, checker));
  }

  for (const visit of options.confirm ? subject.visits : []) {
    await confirmVisit(tabs.live, subject, visit, resultOf);
  }
  return [...results, ...inEngines];
}

/**
 * A version 1 baseline has the sizes that script measured in the machine's own fonts. So a shot that
 * differs from one is taken again in those fonts, and passes if it matches then.
 */
async function retryVersion1(
  tabs: Tabs,
  subject: Subject,
  visit: Visit,
  checker: Checker,
  results: Result[],
): Promise<Result[]> {
  const { settings } = checker;
  const isDoubtful = (it: Result) => it.verdict === "changed" && it.recordings?.approved.isVersion1;
  if (settings.pins.fonts === false || !results.some(isDoubtful)) return results;
  const { live } = await tabs.withSystemFonts();
  const unpinned = {
    ...checker,
    settings: { ...settings, pins: { ...settings.pins, fonts: false } },
  };
  const again = await inspectVisit(live, subject, visit, unpinned, {});
  return results.map((result, at) => {
    const retried = again[at];
    return isDoubtful(result) && retried && isMatch(retried.verdict) ? retried : result;
  });
}

async function inspectVisit(
  live: LivePage,
  subject: Subject,
  visit: Visit,
  checker: Checker,
  { force }: InspectOptions,
): Promise<Result[]> {
  const results: Result[] = [];
  // Only a strict project must serve everything itself.
  const errors = () =>
    live.errors().filter(({ rule }) => checker.settings.strict || rule !== "other-origin");
  const openShot = (shot: Shot): OpenShot => ({
    subject: subject.id,
    shot: shot.name,
    page: live.camera.page,
    capture: () => live.capture(subject, shot),
    record: (capture) => recordBaseline(live.camera.page, capture, subject.minHeight),
    async moreFindings() {
      const checksReflow = shot === visit.shots.at(-1) && shot.width < PHONE_WIDTH;
      return [...errors(), ...(checksReflow ? await live.auditReflow() : [])];
    },
    hasSystemFonts: checker.settings.pins.fonts === false,
    assumeMinHeight: ({ height }) => (subject.only ? height : Math.min(subject.minHeight, height)),
  });

  const passesWithoutLoad = async () => {
    if (force || !(await live.switchTo(subject, visit))) return false;
    for (const shot of visit.shots) {
      const result = await checkShot(openShot(shot), checker, { verdictOnly: true });
      if (isRed(result)) return false;
      results.push(result);
    }
    return true;
  };
  if (await passesWithoutLoad().catch(() => false)) return results;
  results.length = 0;

  try {
    await live.open(subject, visit);
    const options = { force, recordAll: !!subject.engines?.length };
    for (const shot of visit.shots) results.push(await checkShot(openShot(shot), checker, options));
  } catch (error) {
    const findings = [{ rule: "unreached", message: messageOf(error) }, ...errors()];
    for (const { name } of visit.shots.slice(results.length)) {
      results.push({ subject: subject.id, shot: name, verdict: "unreached", findings });
    }
  }
  live.expectsChange = results.some(isRed);
  return results;
}

async function confirmVisit(
  live: LivePage,
  subject: Subject,
  visit: Visit,
  resultOf: (shot: string) => Result | undefined,
): Promise<void> {
  let opening: Promise<void> | undefined;
  for (const shot of visit.shots) {
    const result = resultOf(shot.name);
    if (!result?.candidate || !result.current) continue;
    try {
      await (opening ??= live.open(subject, visit).then(() => sleep(LINGER)));
      let again = await live.capture(subject, shot);
      // A script may answer a resize one frame late.
      if (!isSameCapture(result.current, again)) again = await live.capture(subject, shot);
      if (isSameCapture(result.current, again)) continue;
      result.refusal = await instability(result.current, again);
    } catch (error) {
      result.refusal = { rule: "unreached", message: messageOf(error) };
    }
    result.candidate = undefined;
  }
}
