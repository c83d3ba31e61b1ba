import { rmSync } from "node:fs";
import { join } from "node:path";
import { WORKERS } from "../capture/launch.ts";
import { findReasons, plainReason } from "../causes/find-reasons.ts";
import type { Reason } from "../causes/model.ts";
import type { LastRun, SavedShot } from "../core/last-run.ts";
import { describeEngineChange } from "../engines/reasons.ts";
import { picturePathOf } from "../judge/explain.ts";
import { isRed, type Result } from "../judge/result.ts";
import { baselineOf, engineOf } from "../shared/engines.ts";
import { listFiles, writeFile } from "../shared/files.ts";
import type { Subject } from "../shared/types.ts";
import { inspect, type InspectOptions } from "./inspect.ts";
import { inParallelTabs, type Tabs } from "./tabs.ts";

export interface SubjectOptions extends InspectOptions {
  /** With `false`, no time is spent on finding causes. */
  causes?: boolean;
  signal?: AbortSignal | undefined;
  /** Called once the verdicts are saved, while the causes are still to be found. */
  onVerdicts?: ((subject: Subject) => void) | undefined;
}

export interface Checked {
  subject: Subject;
  shots: SavedShot[];
  /** The site's files that it loaded, by their path from the site's root. */
  requested: string[];
  browserVersion: string;
}

/** Checks a page or a story, and replaces its results in the last run. */
export async function checkSubject(
  tabs: Tabs,
  subject: Subject,
  lastRun: LastRun,
  { causes = true, onVerdicts, signal, ...options }: SubjectOptions = {},
): Promise<Checked> {
  const { browser, live } = tabs;
  // Once the browser has closed every page fails, which says nothing about the pages.
  const throwIfClosed = () => {
    signal?.throwIfAborted();
    if (!browser.isConnected())
      throw new Error("The browser closed, so the gate could not finish.");
  };
  live.requested.clear();
  const results = await inspect(tabs, subject, lastRun.settings, options);
  throwIfClosed();
  savePictures(subject, results, lastRun);

  const shots: SavedShot[] = [];
  for (const result of results) shots.push(await lastRun.save(result));
  onVerdicts?.(subject);
  for (const [index, saved] of shots.entries()) {
    const result = results[index];
    if (!causes || !saved.entry || !result || !isRed(result)) continue;
    saved.entry.reasons = await reasonsOf(tabs, result, results);
    throwIfClosed();
    lastRun.update(saved);
  }
  return { subject, shots, requested: [...live.requested], browserVersion: browser.version() };
}

export interface RunOptions extends SubjectOptions {
  onChecked?: (checked: Checked) => void | Promise<void>;
}

/** Checks pages or stories side by side. Only their results on disk outlast each one. */
export async function checkSubjects(
  siteUrl: string,
  subjects: Subject[],
  lastRun: LastRun,
  { onChecked, ...options }: RunOptions,
): Promise<void> {
  // A tab often waits for a frame or a timer, and more so while it confirms or shows stories.
  const workers = WORKERS + (options.confirm || subjects[0]?.story ? 2 : 1);
  const check = async (tabs: Tabs, subject: Subject) => {
    const checked = await checkSubject(tabs, subject, lastRun, options);
    await onChecked?.(checked);
  };
  const { pins } = lastRun.settings;
  await inParallelTabs(siteUrl, subjects, check, { workers, signal: options.signal, pins });
}

async function reasonsOf(tabs: Tabs, result: Result, all: Result[]): Promise<Reason[]> {
  const engine = engineOf(result.shot);
  if (!engine || result.verdict !== "changed") return findReasons(await tabs.replayer(), result);
  const inChromium = all.find(({ shot }) => shot === baselineOf(result.shot));
  return [plainReason("engine", describeEngineChange(engine, inChromium))];
}

/** Leaves the current pictures on disk under their own names, to look at before approving. */
function savePictures({ id }: Subject, results: Result[], { settings }: LastRun): void {
  const folder = join(settings.folders.cache, "shots", id);
  for (const file of listFiles(folder, "*.png")) rmSync(join(folder, file));
  for (const result of results) {
    if (result.current) writeFile(picturePathOf(result, settings), result.current.png);
  }
}
