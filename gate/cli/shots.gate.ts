import { test as base, type TestInfo } from "@playwright/test";
import { readFileSync } from "node:fs";
import { addReasons, describeOrphans, describeResults, type Outcome } from "../report/entries.ts";
import { idOf } from "../report/model.ts";
import { explain, explainOrphan, isRed } from "../judge/explain.ts";
import { inspect, saveShots } from "../sources/inspect.ts";
import { forgetGreen, rememberGreen } from "../sources/last-green.ts";
import { folders } from "../shared/project.ts";
import { JUDGED, type Judged } from "./reporter.ts";
import { Tabs } from "../sources/tabs.ts";
import type { Plan } from "../shared/types.ts";

const planFile = process.env.UPFRONT_GATE_PLAN;
if (!planFile) throw new Error("The gate needs a served build. Start it with: npm run visual");
const plan: Plan & { siteUrl: string } = JSON.parse(readFileSync(planFile, "utf8"));

const test = base.extend<object, { tabs: Tabs }>({
  tabs: [
    async ({ browser }, use) => {
      const tabs = await Tabs.open(browser, plan.siteUrl);
      await use(tabs);
      await tabs.close();
    },
    { scope: "worker" },
  ],
});

for (const subject of plan.subjects) {
  test(subject.id, async ({ tabs }, info) => {
    forgetGreen(subject);
    tabs.live.requested.clear();
    const results = await inspect(tabs, subject, folders.baselines, { recordChanges: true });
    saveShots(subject, results);
    if (!results.some(isRed)) rememberGreen(subject, tabs.live.requested, tabs.browserVersion);

    const outcome = await describeResults(results);
    await addReasons(tabs, subject, results, outcome);
    const explanations = results.flatMap((result) => {
      const entry = outcome.entries.find(({ shot }) => shot === result.shot);
      return entry ? [[idOf(result), explain(result, entry.difference)]] : [];
    });
    const redrawn = results
      .filter(({ verdict }) => verdict === "equivalent")
      .map(idOf)
      .filter((id) => outcome.unchanged.includes(id));
    await conclude(info, outcome, Object.fromEntries(explanations), redrawn);
  });
}

if (plan.orphans.length > 0) {
  test("baselines without a shot", async () => {
    const explanations = plan.orphans.map((orphan) => [idOf(orphan), explainOrphan(orphan)]);
    const outcome = await describeOrphans(plan.orphans, folders.baselines);
    await conclude(test.info(), outcome, Object.fromEntries(explanations), []);
  });
}

/** Hands the outcome to the reporters, and fails if a shot is red. */
async function conclude(
  info: TestInfo,
  { entries, unchanged, skipped, pictures }: Outcome,
  explanations: Judged["explanations"],
  redrawn: Judged["redrawn"],
): Promise<void> {
  for (const { shot, approved, current, difference } of entries) {
    // These three endings give the shot a slider in Playwright's report.
    const images = { expected: approved, actual: current, diff: difference?.image };
    for (const [ending, image] of Object.entries(images)) {
      const body = image && pictures.get(image.src);
      if (body) await info.attach(`${shot}-${ending}.png`, { body, contentType: "image/png" });
    }
  }
  const judged: Judged = { entries, unchanged, skipped, explanations, redrawn };
  await info.attach(JUDGED, { body: JSON.stringify(judged), contentType: "application/json" });
  if (entries.length === 0) return;

  // The fault is in the example, so a trace through the gate would only mislead.
  const message = Object.values(explanations).join("\n");
  throw Object.assign(new Error(message), { name: "", stack: message });
}
