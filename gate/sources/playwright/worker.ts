import type { Browser, TestInfo } from "@playwright/test";
import type { LastRun } from "../../core/last-run.ts";
import type { Replayer } from "../../record/replayer.ts";

/** What the matcher knows about one attempt at one test. */
export interface Attempt {
  lastRun: LastRun;
  /** The pixels of each shot so far, by its name. */
  taken: Map<string, string | undefined>;
  /** How many of the test's errors are red shots, which do not stop it. */
  redShots: number;
}

export const attempts = new WeakMap<TestInfo, Attempt>();

/** For each browser that the gate has prepared, the tabs in which it draws recordings. */
export const replayers = new WeakMap<Browser, Replayer>();
