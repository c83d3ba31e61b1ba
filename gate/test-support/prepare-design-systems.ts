// Builds the cases, with and without their changes, in the working folder, for the benchmark.
import { writeFileSync } from "node:fs";
import { buildCases, CASES, installDesignSystems, writeConfig } from "./design-systems.ts";
import { writeOtherMachine } from "./other-machine.ts";

const folder = process.cwd();
await installDesignSystems(folder);
await buildCases(folder, "site");
await buildCases(folder, "changed", { withChanges: true });
writeConfig(folder);
writeOtherMachine(folder);
writeFileSync(
  "changed.json",
  JSON.stringify(CASES.filter(({ change }) => change).map(({ id }) => id)),
);
