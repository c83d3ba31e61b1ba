import type { Reporter, Suite, TestCase, TestError, TestResult } from "@playwright/test/reporter";
import { progress } from "../../shared/progress.ts";

/** The annotation of a test that failed because a shot is red. The command's summary explains those. */
export const RED = "red";

/** Prints a line for each page as it finishes, and any error that is not a red shot. */
export default class ProgressReporter implements Reporter {
  #report = progress(0);
  readonly #printed = new Set<string>();

  printsToStdio(): boolean {
    return true;
  }

  onBegin(_: unknown, suite: Suite): void {
    this.#report = progress(suite.allTests().length);
  }

  onTestEnd({ title }: TestCase, { status, errors, annotations }: TestResult): void {
    this.#report(`${status === "passed" ? "ok " : "RED"} ${title}`, status !== "passed");
    if (annotations.some(({ type }) => type === RED)) return;
    for (const error of errors) this.onError(error);
  }

  onError({ message, value }: TestError): void {
    const text = message ?? value ?? "";
    if (!this.#printed.has(text)) console.error(text);
    this.#printed.add(text);
  }
}
