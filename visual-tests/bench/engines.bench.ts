import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ensureFirefox, ensureWebKit } from "../../scripts/setup/engines.js";
import { listExamples } from "../../src/examples/catalog.ts";
import { folders } from "../../gate/shared/project.ts";
import { ratio, report } from "./report.ts";
import { interleave } from "./timing.ts";

ensureFirefox();
ensureWebKit();

// Approved afresh in a copy, so that no recording is older than the build.
const scratch = mkdtempSync(join(tmpdir(), "upfront-bench-"));

async function gate(script: string, ...flags: string[]): Promise<string> {
  const args = [join(import.meta.dirname, "../../gate/cli", script), ...flags];
  return (await promisify(execFile)(process.execPath, args, { cwd: scratch })).stdout;
}

try {
  const examples = listExamples().filter(({ pattern }) =>
    pattern.startsWith(process.env.BENCH_PATTERN ?? ""),
  );
  for (const path of [folders.site, ...examples.map(({ file }) => file)]) {
    cpSync(path, join(scratch, path), { recursive: true });
  }
  await gate("approve.ts");

  const { alone, all } = await interleave(
    { alone: () => gate("check.ts"), all: () => gate("check.ts", "--browser=all") },
    { rounds: 1, warmUps: 0 },
  );
  report([
    {
      name: `Three engines against Chromium alone, ${examples.length} unchanged examples`,
      ...ratio(all / 1000, alone / 1000, "s"),
      atMost: 2,
    },
  ]);
} finally {
  rmSync(scratch, { recursive: true });
}
