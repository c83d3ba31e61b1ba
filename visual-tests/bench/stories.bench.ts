import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ensureBothBuilds } from "../../scripts/setup/browser.js";
import { buildStorybook, BUILT } from "../storybook/storybook.ts";
import { Contest } from "./gate-contest.ts";
import { ratio, report, type Result } from "./report.ts";

const STORIES = 20;

if (!(await buildStorybook("--test"))) throw new Error("Storybook could not be built.");
const names = Object.keys(JSON.parse(readFileSync(`${BUILT}/index.json`, "utf8")).entries)
  .filter((id) => id.startsWith("capability-statement--") && !id.includes("-then-"))
  .slice(0, STORIES)
  .map((id) => id.replace("--", "/"));

const results: Result[] = [];
const contest = new Contest();
try {
  await contest.start({ storybook: resolve(BUILT), themeParameter: "theme" });
  await contest.choose(names);
  const builds = ensureBothBuilds();
  await contest.approve({ CHROME_PATH: builds[0]?.path ?? "" });
  for (const { name, path } of builds) {
    const env = { CHROME_PATH: path };
    const times = ratio(await contest.timeStock(env), await contest.timeGate(env), "s");
    results.push({
      name: `${name}: ${contest.shots} shots of ${names.length} stories`,
      ...times,
      atLeast: 8,
    });
  }
  report(results);
} finally {
  await contest.close();
}
