import { createRequire } from "node:module";
import { join } from "node:path";
import type { GateConfig } from "upfront-gate";
import { serveFolder, type Served } from "../../gate/shared/serve.ts";
import { configSchema, validate } from "../../gate/sources/config/schema.ts";
import { settingsOf } from "../../gate/sources/config/load.ts";
import { makePlan, shotIdsOf } from "../../gate/sources/plan.ts";
import { GateProject } from "./gate-project.ts";
import { median } from "./timing.ts";

const PLAYWRIGHT = createRequire(import.meta.url).resolve("@playwright/test/cli");
const STOCK = [PLAYWRIGHT, "test", "--config", join(import.meta.dirname, "stock-playwright")];

type Env = Record<string, string>;

async function seconds(run: () => Promise<string>, proof: string): Promise<number> {
  const start = performance.now();
  const output = await run();
  if (output.includes(proof)) return (performance.now() - start) / 1000;
  throw new Error(
    `The run did not say "${proof}", so it did other work than is claimed.\n${output}`,
  );
}

/** The gate and stock Playwright, each with approved baselines of the same shots. */
export class Contest {
  readonly project = new GateProject();
  shots = 0;
  #config: GateConfig = {};
  #filters: string[] = [];
  #site: Served | undefined;

  async start(config: GateConfig): Promise<void> {
    this.#config = config;
    this.#site = await serveFolder(config.site ?? config.storybook ?? "");
    this.project.configure(config);
  }

  /** Chooses the pages or stories that both sides take. */
  async choose(filters: string[]): Promise<void> {
    const config = validate(configSchema, this.#config, "The benchmark's config");
    const siteUrl = this.#site?.url;
    const plan = await makePlan(
      { config, settings: settingsOf(config), filters, engines: [] },
      siteUrl,
    );
    this.project.write("plan.json", JSON.stringify({ ...plan, siteUrl }));
    this.shots = plan.subjects.flatMap(shotIdsOf).length;
    this.#filters = filters;
  }

  /** Each side also warms its cache of compiled code here. */
  async approve(env: Env): Promise<void> {
    await this.project.gate(["approve", ...this.#filters], env);
    await this.project.run([...STOCK, "--update-snapshots"], { ...env, WITHOUT_AXE: "1" });
  }

  timeStock(env: Env, { isRed = false } = {}): Promise<number> {
    const run = () => this.project.run(STOCK, env, isRed ? 1 : 0);
    return seconds(run, ` ${this.shots} ${isRed ? "failed" : "passed"}`);
  }

  /** The gate's run is short enough for a busy moment to distort it, so this is a median. */
  async timeGate(
    env: Env,
    { isRed = false, isRedrawn = false, options = {}, rounds = 3 } = {},
  ): Promise<number> {
    this.project.configure({ ...this.#config, ...options });
    const run = () => this.project.gate(["check", ...this.#filters], env, isRed ? 1 : 0);
    const checked = `\n${this.shots} shots checked, ${isRed ? this.shots : 0} red`;
    const proof = isRedrawn ? ` ${this.shots} shots matched the approved markup` : checked;
    const times = [];
    while (times.length < rounds) times.push(await seconds(run, proof));
    return median(times);
  }

  /** As on a machine that has never run the gate. */
  forget(): void {
    this.project.remove(".cache");
  }

  async close(): Promise<void> {
    await this.#site?.close();
    this.project.remove();
  }
}
