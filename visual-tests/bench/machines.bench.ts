// Counts false alarms and caught changes on other design systems, for the gate and for stock Playwright.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveFolder } from "../../gate/shared/serve.ts";
import { loadConfig } from "../../gate/sources/config/load.ts";
import { pageList, validate } from "../../gate/sources/config/schema.ts";
import { subjectOf } from "../../gate/sources/pages.ts";

const inRepo = (path: string) => join(import.meta.dirname, "../..", path);
const folder = mkdtempSync(join(tmpdir(), "upfront-machines-"));
const HERE = {};
const ELSEWHERE = { CHROME_PATH: join(folder, "other-machine") };

/** A red run is an outcome here, so its exit code is ignored. */
function run(script: string, args: string[], env: NodeJS.ProcessEnv): Promise<string> {
  const options = { cwd: folder, env: { ...process.env, ...env }, maxBuffer: Infinity };
  return new Promise((resolve) => {
    execFile(process.execPath, [inRepo(script), ...args], options, (_, out, error) =>
      resolve(out + error),
    );
  });
}

function countIn(output: string, pattern: RegExp): number {
  const found = pattern.exec(output)?.[1];
  if (found === undefined) throw new Error(`A run did not finish.\n${output.slice(-2000)}`);
  return Number(found);
}

const gate = (args: string[], env: NodeJS.ProcessEnv) => run("gate/cli/main.ts", args, env);
const redInGate = async (site: string, ids: string[], env: NodeJS.ProcessEnv) =>
  countIn(await gate(["check", "--site", site, ...ids], env), /shots checked, (\d+) red/);

async function redInStock(
  site: string,
  ids: string[],
  env: NodeJS.ProcessEnv,
  flags: string[] = [],
) {
  const config = await loadConfig(join(folder, "gate.config.js"));
  const subjects = validate(pageList, config, "The cases")
    .pages.map((page) => subjectOf(page.name ?? page.path, page, config))
    .filter(({ id }) => ids.length === 0 || ids.includes(id));
  const server = await serveFolder(join(folder, site));
  writeFileSync(join(folder, "plan.json"), JSON.stringify({ subjects, siteUrl: server.url }));
  const project = inRepo("visual-tests/bench/stock-playwright");
  const args = ["test", `--config=${project}`, "--reporter=json", ...flags];
  const output = await run("node_modules/@playwright/test/cli.js", args, {
    ...env,
    WITHOUT_AXE: "1",
  });
  await server.close();
  const red = countIn(output, /"unexpected": (\d+)/);
  return { red, all: red + countIn(output, /"expected": (\d+)/) };
}

try {
  console.error(await run("gate/test-support/prepare-design-systems.ts", [], HERE));
  const changed: string[] = JSON.parse(readFileSync(join(folder, "changed.json"), "utf8"));
  const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  row("", "Stock Playwright", "The gate");
  row("---", "---", "---");

  const { red: refused, all } = await redInStock("site", [], HERE, ["--update-snapshots"]);
  const approved = countIn(await gate(["approve", "--site", "site"], HERE), /(\d+) shots approved/);
  row("Cases that can be approved", `${all - refused} of ${all}`, `${approved} of ${all}`);

  const stockAlarms = (await redInStock("site", [], ELSEWHERE)).red;
  const alarms = await redInGate("site", [], ELSEWHERE);
  row("False alarms on the other machine", `${stockAlarms} of ${all}`, `${alarms} of ${all}`);

  const ofChanged = (red: number) => `${red} of ${changed.length}`;
  const stockCaught = (await redInStock("changed", changed, HERE)).red;
  const caught = [
    await redInGate("changed", changed, HERE),
    await redInGate("changed", changed, ELSEWHERE),
  ];
  row(
    "Changes caught on the approver's machine",
    ofChanged(stockCaught),
    ofChanged(caught[0] ?? 0),
  );
  row(
    "Changes caught on the other machine",
    "Lost among the false alarms",
    ofChanged(caught[1] ?? 0),
  );

  if (approved < all || alarms > 0 || Math.min(...caught) < changed.length) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
