import { ensureFirefox, ensureWebKit } from "../../scripts/setup/engines.js";
import { configOfSite, GateProject } from "./gate-project.ts";
import { ratio, report } from "./report.ts";
import { interleave } from "./timing.ts";

ensureFirefox();
ensureWebKit();

// Approved afresh, so that no recording is older than the build.
const project = new GateProject();
try {
  const config = configOfSite(process.env.BENCH_PATTERN ?? "");
  project.configure(config);
  await project.gate(["approve"]);

  const { alone, all } = await interleave(
    { alone: () => project.gate(["check"]), all: () => project.gate(["check", "--browser=all"]) },
    { rounds: 1, warmUps: 0 },
  );
  report([
    {
      name: `Three engines against Chromium alone, ${config.pages.length} unchanged pages`,
      ...ratio(all / 1000, alone / 1000, "s"),
      atMost: 2,
    },
  ]);
} finally {
  project.remove();
}
