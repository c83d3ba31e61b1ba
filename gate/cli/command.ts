import { existsSync } from "node:fs";
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { serve } from "../../src/site/serve.ts";
import { siteBase } from "../../src/site/settings.ts";
import { hasChangedSinceGreen } from "../sources/last-green.ts";
import { gateLaunchOptions } from "../capture/launch.ts";
import { count, folders, messageOf } from "../shared/project.ts";
import type { Plan } from "../shared/types.ts";

/** Exits with what `main` returns, or with 2 and a plain message if it could not do its job. */
export async function runCommand(main: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await main();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 2;
  }
}

/** Checks the arguments and does nothing more. The npm scripts pass it before they build. */
const DRY_RUN = { "dry-run": { type: "boolean" } } as const;

type Arguments<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ allowPositionals: true; options: Options & typeof DRY_RUN }>
>;

/** Node's own message for an unknown option advises passing it as a filter, and lists none. */
export function readArguments<Options extends ParseArgsOptionsConfig>(
  options: Options,
): Arguments<Options> {
  try {
    return parseArgs({ allowPositionals: true, options: { ...options, ...DRY_RUN } });
  } catch (error) {
    const [problem] = messageOf(error).split(/\.\s/);
    const known = Object.entries(options).map(
      ([name, { type }]) => `--${name}${type === "string" ? " VALUE" : ""}`,
    );
    throw new Error(
      `${problem}. This command takes: pattern, pattern/example, ${known.join(", ")}.`,
      { cause: error },
    );
  }
}

/** The part of a plan that has changed since its last green run. */
export async function onlyChanged(plan: Plan): Promise<Plan> {
  if (process.env.CI) {
    console.log("CI is set, so --changed is ignored and every example is checked.");
    return plan;
  }

  // Loading Playwright takes a while, and a check of the flags never gets here.
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch(gateLaunchOptions());
  const version = browser.version();
  await browser.close();
  const subjects = plan.subjects.filter((subject) => hasChangedSinceGreen(subject, version));
  const skipped = plan.subjects.length - subjects.length;
  console.log(`Skipping ${count(skipped, "example")} unchanged since the last green run.`);
  return { ...plan, subjects };
}

export async function withSite<Outcome>(use: (url: string) => Promise<Outcome>): Promise<Outcome> {
  if (!existsSync(folders.site)) {
    throw new Error(`There is no ${folders.site}/ to take shots of. Run: npm run build`);
  }
  if (siteBase !== "/") {
    throw new Error(
      "Shots are taken of a site built for the root. Unset SITE_BASE, and run this again.",
    );
  }
  const site = await serve(folders.site);
  try {
    return await use(site.url);
  } finally {
    await site.close();
  }
}
