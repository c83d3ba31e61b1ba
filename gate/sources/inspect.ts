import { setTimeout as sleep } from "node:timers/promises";
import { isSameCapture } from "../capture/types.ts";
import { checkShot } from "../core/check-shot.ts";
import { inspectInEngine } from "../engines/inspect.ts";
import { instability } from "../judge/judge.ts";
import { isRed, needsApproval, type Checker, type OpenShot, type Result } from "../judge/result.ts";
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
    results.push(...(await inspectVisit(tabs.live, subject, visit, checker, options)));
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
