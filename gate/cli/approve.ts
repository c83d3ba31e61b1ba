import { readEngines } from "../shared/engines.ts";
import { approveSubject, type Approval } from "../sources/approval.ts";
import { pruneBaselines, removeBaseline } from "../baselines/baselines.ts";
import { onlyChanged, readArguments, runCommand, withSite } from "./command.ts";
import { explainRefusal, titleOf } from "../judge/explain.ts";
import { APPROVAL_WORKERS } from "../capture/launch.ts";
import { makePlan } from "../sources/plan.ts";
import { count, folders, progress } from "../shared/project.ts";
import { inParallelTabs, type Tabs } from "../sources/tabs.ts";
import type { Subject } from "../shared/types.ts";

await runCommand(async () => {
  const { values, positionals } = readArguments({
    browser: { type: "string" },
    changed: { type: "boolean" },
    force: { type: "boolean" },
  });
  const { changed, force = false } = values;
  const { baselines } = folders;
  const plan = makePlan(positionals, baselines, readEngines(values.browser));
  if (values["dry-run"]) return 0;
  const { subjects, orphans } = changed && !force ? await onlyChanged(plan) : plan;
  const report = progress(subjects.length);

  const approve = async (tabs: Tabs, subject: Subject): Promise<Approval[]> => {
    const approvals = await approveSubject(tabs, subject, { baselines, force });
    pruneBaselines(baselines, subject.id);
    const written = approvals.filter(({ isWritten }) => isWritten).map(({ shot }) => shot);
    report(
      `${subject.id}: ${written.length > 0 ? `wrote ${written.join(", ")}` : "nothing written"}`,
    );
    return approvals;
  };
  const approvals = (
    await withSite((url) => inParallelTabs(url, subjects, approve, { workers: APPROVAL_WORKERS }))
  ).flat();

  for (const orphan of orphans) {
    removeBaseline(baselines, orphan);
    pruneBaselines(baselines, orphan.subject);
    console.log(`Removed ${titleOf(orphan)}`);
  }

  const refused = approvals.filter(({ findings }) => findings.length > 0);
  for (const approval of refused) console.log(`\n${explainRefusal(approval)}`);
  const written = approvals.filter(({ isWritten }) => isWritten).length;
  const kept = approvals.filter(
    ({ verdict, isWritten, findings }) =>
      verdict !== "skipped" && !isWritten && findings.length === 0,
  ).length;
  console.log(
    `\n${count(written, "shot")} approved, ${kept} unchanged, ${orphans.length} removed, ${refused.length} refused.`,
  );
  return refused.length > 0 ? 1 : 0;
});
