import { appendFileSync, cpSync, globSync } from "node:fs";
import { join } from "node:path";
import { SECOND_RENDERER } from "../../gate/test-support/second-renderer.ts";
import { ensureBothBuilds } from "../../scripts/setup/browser.js";
import { Contest } from "./gate-contest.ts";
import { configOfSite } from "./gate-project.ts";
import { ratio, report, type Result } from "./report.ts";

const PATTERN = process.env.BENCH_PATTERN ?? "capability-statement";
/** Stock Playwright starts a new browser after each failure, so the red run takes only a few examples. */
const CHANGED_EXAMPLES = 4;
/** Far enough from both themes' values that stock Playwright's threshold sees it too. */
const TOKEN_CHANGE = "html:root:root { --upfront-surface-sunken: #808080 }";

const results: Result[] = [];
const contest = new Contest();
const add = (name: string, stock: number, gate: number, atLeast?: number) =>
  results.push({
    name: `${name}, ${contest.shots} shots`,
    ...ratio(stock, gate, "s"),
    ...(atLeast && { atLeast }),
  });

try {
  const site = join(contest.project.root, "site");
  cpSync("dist", site, { recursive: true });
  // A strict project would stop at the first finding, and skip preparing the approval.
  const config = { ...configOfSite(PATTERN), strict: false, site };
  await contest.start(config);
  await contest.choose([]);
  const builds = ensureBothBuilds().map(({ name, path }) => ({
    name,
    here: { CHROME_PATH: path },
  }));
  // Both builds draw the same pixels, so they share baselines.
  await contest.approve(builds[0]?.here ?? {});

  for (const { name, here } of builds) {
    const elsewhere = { ...here, CHROME_FLAGS: SECOND_RENDERER };
    const stock = await contest.timeStock(here);
    add(`${name}: unchanged`, stock, await contest.timeGate(here), 8);
    const asProject = await contest.timeGate(here, { options: { playwrightReport: "report" } });
    add(`${name}: unchanged, as a Playwright project`, stock, asProject);
    contest.forget();
    add(
      `${name}: another machine's first run`,
      stock,
      await contest.timeGate(elsewhere, { isRedrawn: true, rounds: 1 }),
      4,
    );
    add(
      `${name}: its second run`,
      stock,
      await contest.timeGate(elsewhere, { isRedrawn: true }),
      8,
    );
  }

  const { name, here } = builds.at(-1) ?? { name: "", here: {} };
  const withoutAxe = await contest.timeStock({ ...here, WITHOUT_AXE: "1" });
  add(
    `${name}: no axe on either side`,
    withoutAxe,
    await contest.timeGate(here, { options: { axe: false } }),
  );

  // Forced colours would hide the change.
  const plain = config.pages.filter(
    ({ scenes = {} }) => !Object.values(scenes).some((it) => it.forcedColors),
  );
  await contest.choose(plain.slice(0, CHANGED_EXAMPLES).map((page) => page.name ?? ""));
  for (const sheet of globSync(`${site}/_astro/*.css`)) appendFileSync(sheet, TOKEN_CHANGE);
  const red = { isRed: true };
  add(
    `${name}: every shot changed`,
    await contest.timeStock(here, red),
    await contest.timeGate(here, { ...red, rounds: 1 }),
  );
  report(results);
} finally {
  await contest.close();
}
