import { createRequire } from "node:module";
import { join } from "node:path";
import { serveFolder } from "../../gate/shared/serve.ts";
import { planSite } from "../site/plan.ts";
import { configOfSite, GateProject } from "./gate-project.ts";
import { ratio, report } from "./report.ts";
import { interleave } from "./timing.ts";

const PATTERN = "capability-statement";
const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
const project = new GateProject();
const site = await serveFolder("dist");
const stock = (...flags: string[]) =>
  project.run([
    playwright,
    "test",
    "--config",
    join(import.meta.dirname, "stock-playwright"),
    ...flags,
  ]);

try {
  project.configure(configOfSite(PATTERN));
  project.write("plan.json", JSON.stringify({ ...(await planSite(PATTERN)), siteUrl: site.url }));
  await project.gate(["approve"]);
  await stock("--update-snapshots");
  const times = await interleave(
    { stock: () => stock(), gate: () => project.gate(["check"]) },
    { rounds: 2, warmUps: 0 },
  );
  report([
    {
      name: "Stock Playwright against the gate",
      ...ratio(times.stock / 1000, times.gate / 1000, "s"),
      atLeast: 4,
    },
  ]);
} finally {
  await site.close();
  project.remove();
}
