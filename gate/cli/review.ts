import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readEngines } from "../shared/engines.ts";
import { readArguments, runCommand, withSite } from "./command.ts";
import { explainCauses } from "../causes/explain.ts";
import { inspect, saveShots } from "../sources/inspect.ts";
import { makePlan } from "../sources/plan.ts";
import { folders, progress } from "../shared/project.ts";
import { inParallelTabs, type Tabs } from "../sources/tabs.ts";
import type { Plan, Subject } from "../shared/types.ts";
import { unpackBase } from "../report/base.ts";
import {
  addReasons,
  describeOrphans,
  describeResults,
  joinOutcomes,
  type Outcome,
} from "../report/entries.ts";
import { serveUntilStopped } from "../report/served/start.ts";
import { tally } from "../report/summary.ts";
import { refuseToOverwrite, writeReport } from "../report/write-report.ts";

// Exits 0 once the report is written, whatever it shows. Judging is the gate's job.
await runCommand(async () => {
  const { values, positionals: filters } = readArguments({
    base: { type: "string" },
    browser: { type: "string" },
    out: { type: "string" },
    serve: { type: "boolean" },
  });
  const engines = readEngines(values.browser);
  if (values.serve) {
    if ((values.base ?? values.out) !== undefined) {
      throw new Error(
        "--serve approves against this tree's own baselines and writes no report, so it takes neither --base nor --out.",
      );
    }
    makePlan(filters, folders.baselines);
    if (!values["dry-run"]) await serveUntilStopped(filters, engines);
    return 0;
  }

  const out = resolve(values.out ?? folders.review);
  refuseToOverwrite(out);
  mkdirSync(folders.cache, { recursive: true });
  const unpacked = mkdtempSync(join(folders.cache, "base-"));
  try {
    const base = values.base === undefined ? undefined : unpackBase(values.base, unpacked);
    const baselines = base ? unpacked : folders.baselines;
    const plan = makePlan(filters, baselines, engines);
    if (values["dry-run"]) return 0;
    const outcome = await withSite((url) => collect(url, plan, baselines));
    const review = await writeReport(out, outcome, { base, filters });

    if (review.causes.length > 0) console.log(`\n${explainCauses(review.causes)}`);
    console.log(`\n${tally(review)}.`);
    if (base?.warning) console.log(base.warning);
    console.log(`Open ${pathToFileURL(join(out, "index.html"))}`);
    return 0;
  } finally {
    rmSync(unpacked, { recursive: true });
  }
});

async function collect(siteUrl: string, plan: Plan, baselines: string): Promise<Outcome> {
  const report = progress(plan.subjects.length);
  const look = async (tabs: Tabs, subject: Subject): Promise<Outcome> => {
    const results = await inspect(tabs, subject, baselines, { recordChanges: true });
    saveShots(subject, results);
    const outcome = await describeResults(results);
    await addReasons(tabs, subject, results, outcome);
    const { length: red } = outcome.entries;
    report(`${subject.id}: ${red > 0 ? `${red} to review` : "unchanged"}`);
    return outcome;
  };
  const outcomes = await inParallelTabs(siteUrl, plan.subjects, look);
  return joinOutcomes([...outcomes, await describeOrphans(plan.orphans, baselines)]);
}
