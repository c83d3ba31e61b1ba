// `statement` must grow linearly: ten times the input may cost at most ten times as much.
import { dump } from "js-yaml";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildCommand } from "../../scripts/package/command.js";
import { ratio, report, type Result } from "./report.ts";
import { interleave, runNode } from "./timing.ts";

const VERBS = ["list", "get", "search", "create", "update", "delete", "send", "export"];
const THINGS = ["order", "invoice", "customer", "ticket", "shipment", "coupon", "report"];
const TIERS = ["auto", "ask", "never"] as const;
const pick = <T>(list: readonly T[], index: number): T => list[index % list.length] as T;

function toolAt(index: number) {
  const [verb, thing] = [pick(VERBS, index), pick(THINGS, index)];
  return {
    name: `${verb}_${thing}_${index}`,
    description: `${verb} the ${thing} records of shop ${index}. Use this when the user asks about their ${thing}.`,
    inputSchema: {
      type: "object",
      properties: {
        id: { type: "string", description: `The id of the ${thing}.` },
        amount: { type: "number" },
      },
      required: ["id"],
    },
  };
}

/** One rule for each tool. No rule gives a text, every tenth is a pattern, and some have a limit. */
function inputsOf(size: number): Record<string, string> {
  const tools = Array.from({ length: size }, (_, index) => toolAt(index));
  const rules = tools.map(({ name }, index) => ({
    tool: index % 10 === 0 ? `*_${index}` : name,
    tier: pick(TIERS, index),
    ...(index % 5 === 1 && { limit: { input: "amount", max: index, currency: "USD" } }),
  }));
  const list = (tier: string): string[] =>
    tools.flatMap(({ name }, index) => {
      if (pick(TIERS, index) !== tier) return [];
      return index % 2 === 0 ? `mcp__shop__${name}` : `Bash(task-${index} *)`;
    });
  const permissions = { allow: list("auto"), ask: list("ask"), deny: list("never") };
  return {
    "shop.json": JSON.stringify({ tools }, null, 2),
    "policy.json": JSON.stringify({ version: 1, rules }, null, 2),
    "policy.yaml": dump({ version: 1, rules }),
    "settings.json": JSON.stringify({ permissions }, null, 2),
  };
}

const folder = mkdtempSync(join(tmpdir(), "upfront-bench-"));
try {
  const bin = await buildCommand(folder);
  const peakProbe = join(folder, "peak.cjs");
  writeFileSync(
    peakProbe,
    'process.on("exit", () => console.error(process.resourceUsage().maxRSS));',
  );

  const [small, large] = [1_000, 10_000].map((size) => {
    const cwd = mkdtempSync(join(folder, "input-"));
    for (const [name, text] of Object.entries(inputsOf(size))) writeFileSync(join(cwd, name), text);
    return (rules: string, ...nodeFlags: string[]) =>
      runNode([...nodeFlags, bin, "statement", "shop.json", rules, "--json"], { cwd });
  });
  if (!small || !large) throw new Error("The inputs were not written.");

  const results: Result[] = [];
  for (const rules of ["policy.json", "policy.yaml", "settings.json"]) {
    const [lowPeak = NaN, highPeak = NaN] = [small, large].map((run, index) => {
      const { stdout, stderr } = run(rules, "--require", peakProbe);
      const rows: number = JSON.parse(stdout).capabilities.length;
      if (rows < 500 * 10 ** index) throw new Error(`${rules} gave only ${rows} rows.`);
      return Number(stderr) / 1024;
    });
    const times = await interleave(
      { small: () => small(rules), large: () => large(rules) },
      { rounds: 5, warmUps: 0 },
    );
    const name = `10,000 tools and rules against 1,000 (${rules})`;
    results.push(
      { name: `${name}: time`, ...ratio(times.large, times.small), atMost: 10 },
      { name: `${name}: peak memory`, ...ratio(highPeak, lowPeak, "MB"), atMost: 10 },
    );
  }
  report(results);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
