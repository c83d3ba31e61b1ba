import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { examplesOf } from "../../src/examples/catalog.ts";
import { withSite } from "../../gate/cli/command.ts";
import { makePlan } from "../../gate/sources/plan.ts";
import { folders } from "../../gate/shared/project.ts";
import { SECOND_RENDERER } from "../../gate/test-support/second-renderer.ts";
import { ratio, report } from "./report.ts";
import { interleave } from "./timing.ts";

const PATTERN = "capability-statement";
const ANOTHER_MACHINE = { CHROME_FLAGS: SECOND_RENDERER };

// Both sides approve and check in a copy, so the project's own baselines play no part.
const scratch = mkdtempSync(join(tmpdir(), "upfront-bench-"));

async function run(args: string[], env = {}): Promise<string> {
  const options = { cwd: scratch, env: { ...process.env, CHROME_FLAGS: "", ...env } };
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
}

const gate = (script: string, env = {}) => run([join(import.meta.dirname, "../../gate/cli", script)], env);
const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
const stock = (...flags: string[]) =>
  run([playwright, "test", "--config", join(import.meta.dirname, "stock-playwright"), ...flags]);

try {
  await withSite(async (siteUrl) => {
    const plan = makePlan([PATTERN], folders.baselines);
    const shots = plan.subjects.flatMap(({ visits }) => visits.flatMap((v) => v.shots)).length;
    const examples = examplesOf(PATTERN);
    for (const path of [folders.site, ...examples.map(({ file }) => file)]) {
      cpSync(path, join(scratch, path), { recursive: true });
    }
    writeFileSync(join(scratch, "plan.json"), JSON.stringify({ ...plan, siteUrl }));
    await gate("approve.ts");
    // Each side has now run once, so neither is timed with a cold cache of compiled code.
    await gate("check.ts");
    await stock("--update-snapshots");

    const replayAll = async () => {
      const output = await gate("check.ts", ANOTHER_MACHINE);
      if (output.includes(` ${shots} shots matched the approved markup`)) return;
      throw new Error(
        `Not all ${shots} shots were replayed, so the time would flatter.\n${output}`,
      );
    };
    const times = await interleave(
      { stock: () => stock(), gate: () => gate("check.ts"), replayed: replayAll },
      { rounds: 2, warmUps: 0 },
    );

    const against = (time: number) => ratio(times.stock / 1000, time / 1000, "s");
    report([
      {
        name: `Stock Playwright against the gate, ${shots} shots`,
        ...against(times.gate),
        atLeast: 4,
      },
      { name: "The same, with every shot replayed", ...against(times.replayed), atLeast: 3 },
    ]);
  });
} finally {
  rmSync(scratch, { recursive: true });
}
