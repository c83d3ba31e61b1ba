import type { FullResult, TestCase, TestResult } from "@playwright/test/reporter";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { pictureName } from "../report/entries.ts";
import { writeReport } from "../report/write-report.ts";
import { folders } from "../shared/project.ts";
import GateReporter from "./reporter.ts";

/** Gives merged shards the gate's verdict, and writes their review report. */
export default class MergeReporter extends GateReporter {
  readonly #pictures = new Map<string, Buffer>();
  #exitCode = 2;

  override onTestEnd(test: TestCase, result: TestResult): void {
    super.onTestEnd(test, result);
    for (const { contentType, body } of result.attachments) {
      if (body && contentType === "image/png") this.#pictures.set(pictureName(body), body);
    }
  }

  override async onEnd(result: FullResult): Promise<Pick<FullResult, "status">> {
    const { status } = await super.onEnd(result);
    if (status === "interrupted") return { status };
    const filters = JSON.parse(process.env.UPFRONT_GATE_MERGE ?? "[]");
    await writeReport(folders.review, { ...this.outcome(), pictures: this.#pictures }, { filters });
    console.log(`The review report is ${pathToFileURL(resolve(folders.review, "index.html"))}`);
    this.#exitCode = status === "passed" ? 0 : 1;
    return { status };
  }

  /** Playwright's merge would exit 0 for shards that did not finish. */
  async onExit(): Promise<void> {
    await new Promise((flushed) => process.stdout.write("", flushed));
    process.exit(this.#exitCode);
  }
}
