import type { TestInfo } from "@playwright/test";
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { LastRun } from "../../core/last-run.ts";
import { withLock } from "../../core/lock.ts";
import { listFiles, readCached, writeFile } from "../../shared/files.ts";
import { hash } from "../../shared/project.ts";
import { idOf, type ShotName } from "../../shared/types.ts";
import { fileOf } from "./names.ts";

// Playwright loads the test files once before it starts its workers, which inherit this variable.
if (process.env.TEST_WORKER_INDEX === undefined) process.env.UPFRONT_GATE_TEST_RUN = randomUUID();

/** What the last run has when Playwright tests made it. */
export interface TestRun {
  id: string;
  configFile: string | undefined;
  rootDir: string;
  startedAt: number;
}

export interface FinishedTest {
  /** Its project, file and titles. */
  key: string;
  project: string;
  /** Whether it ran to its end, and so took every shot that it has. */
  isComplete: boolean;
}

const runFile = ({ folder }: LastRun) => join(folder, "tests", "run.json");

export function readTestRun(lastRun: LastRun): TestRun | undefined {
  return readCached(runFile(lastRun));
}

/** Discards the previous run, unless another worker of this run already has. */
export async function joinTestRun(
  lastRun: LastRun,
  { config }: Pick<TestInfo, "config">,
): Promise<void> {
  // In UI mode and watch mode there is no shared variable, and the whole session is one run.
  const id = process.env.UPFRONT_GATE_TEST_RUN ?? `session-${process.ppid}`;
  if (readTestRun(lastRun)?.id === id) return;
  await withLock(lastRun.settings, async () => {
    if (readTestRun(lastRun)?.id === id) return;
    lastRun.start();
    const { configFile, rootDir } = config;
    const run: TestRun = { id, configFile, rootDir, startedAt: Date.now() };
    writeFile(runFile(lastRun), JSON.stringify(run));
  });
}

export function keyOfTest(project: string, file: string, titles: string[]): string {
  return JSON.stringify([project, file, ...titles.filter(Boolean)]);
}

function keyOf(info: TestInfo): string {
  return keyOfTest(info.project.name, fileOf(info), info.titlePath.slice(1));
}

export function noteFinished(lastRun: LastRun, info: TestInfo, isComplete: boolean): void {
  const test: FinishedTest = { key: keyOf(info), project: info.project.name, isComplete };
  writeFile(join(lastRun.folder, "tests", `${hash(test.key)}.test.json`), JSON.stringify(test));
}

export function listFinished({ folder }: LastRun): FinishedTest[] {
  return listFiles(folder, "tests/*.test.json").flatMap(
    (file) => readCached<FinishedTest>(join(folder, file)) ?? [],
  );
}

/** Whether no other test of this run has used the shot's name. */
export function claimName({ folder }: LastRun, name: ShotName, info: TestInfo): boolean {
  // A session outlives its tests' titles.
  if (!process.env.UPFRONT_GATE_TEST_RUN) return true;
  // Names that differ only in case are one folder on macOS and Windows.
  const file = join(folder, "names", hash(idOf(name).toLowerCase()));
  if (!existsSync(file)) writeFile(file, keyOf(info));
  return readFileSync(file, "utf8") === keyOf(info);
}
