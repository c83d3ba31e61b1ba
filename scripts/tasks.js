import { parseArgs } from "node:util";
import { ensureBothBuilds, ensureBrowser } from "./setup/browser.js";
import { ensureFirefox, ensureWebKit } from "./setup/engines.js";
import { LINT_NODE } from "./setup/node.js";
import { ensurePostgres } from "./setup/postgres.js";
import { ensureScreenReader, whyNoScreenReader } from "./setup/screen-reader.js";

/** @typedef {import("./run-steps.js").Step} Step */

/**
 * @typedef {object} Task
 * @property {Step[] | ((node: string) => Step[])} steps A function first installs what they need.
 * @property {boolean} [isCheck] Its steps are timed, and print only when they fail.
 * @property {Step} [checkFlags] Runs first, so that a bad flag is reported before a build.
 * @property {import("./setup/node.js").NodeNeed} [node] Where the site's Node is not enough.
 */

/** @type {(title: string, ...command: string[]) => Step} */
const step = (title, ...command) => ({ title, command });

/** @type {(title: string, ...command: string[]) => Step} */
const withFlags = (title, ...command) => ({ title, command, takesFlags: true });

/** @type {(...command: string[]) => Step} */
const dryRun = (...command) => withFlags("Check the flags", ...command, "--dry-run");

/** @type {(...steps: Step[]) => (node: string) => Step[]} */
const inBrowser =
  (...steps) =>
  (node) => {
    process.env.CHROME_PATH = ensureBrowser(node);
    const { browser } = parseArgs({
      strict: false,
      options: { browser: { type: "string" } },
    }).values;
    if (browser === "firefox" || browser === "all") ensureFirefox();
    if (browser === "webkit" || browser === "all") ensureWebKit();
    return steps;
  };

const astro = "node_modules/astro/bin/astro.mjs";
const eslint = "node_modules/eslint/bin/eslint.js";
const playwright = "node_modules/@playwright/test/cli.js";
const prettier = "node_modules/prettier/bin/prettier.cjs";
const vitest = "node_modules/vitest/vitest.mjs";
const gate = "gate/cli/main.ts";
const bench = "visual-tests/bench/run.ts";
const start = "src/site/start.ts";

// The gate does not look at the downloads, so its tasks build the site without this step.
const pack = step("Pack the downloads", "scripts/package/downloads.js");
const build = step("Build the site", astro, "build");
const types = step("Types", astro, "check");
const lint = step("ESLint", eslint, "--max-warnings=0", ".");
const formatting = step("Formatting", prettier, "--check", "--cache", ".");
const browserTests = [playwright, "test", "--config=visual-tests/browser"];
const unitTests = [vitest, "run", "--project=components", "--project=node"];

/** @type {(flag: string) => boolean} */
const isGiven = (flag) => process.argv.some((argument) => argument.split("=")[0] === flag);

/**
 * The gate builds the site itself, so that a second command waits and does not rebuild it meanwhile.
 * @type {(title: string, command: string) => Task}
 */
const gateTask = (title, command) => ({
  checkFlags: dryRun(gate, command),
  steps: (node) => {
    const run = withFlags(title, gate, command);
    // A merge only reads what the shards wrote.
    return isGiven("--merge") ? [run] : inBrowser(run)(node);
  },
});

/** @type {() => Step[]} */
const engineSteps = () => {
  if (process.platform !== "linux") {
    console.log("WebKitGTK needs Linux, so the tests in other engines are left out.");
    return [];
  }
  ensureFirefox();
  ensureWebKit();
  const inEngines = [vitest, "run", "--project=engines"];
  return [
    step("Every shot in Firefox and WebKitGTK", ...inEngines, "every-shot"),
    step("The gate and the site in both", ...inEngines, "--exclude=**/every-shot.*"),
  ];
};

/** @type {(node: string) => Step[]} */
const integrationSteps = (node) => {
  process.env.CHROME_PATH = ensureBrowser(node);
  // Before the tests that need them, which run side by side and would both want apt's lock.
  if (!whyNoScreenReader()) ensureScreenReader();
  ensurePostgres();
  return [
    pack,
    build,
    step("Consumer apps", playwright, "test", "--config=visual-tests/package"),
    step("Prose pages, and the site under a base path", ...browserTests, "--grep=@integration"),
    step("Stories", "visual-tests/storybook/run-stories.ts"),
    step("Integration tests", vitest, "run", "--project=integration"),
    ...ensureBothBuilds().map(({ name, path }) => ({
      ...step(`The gate's own tests, ${name}`, vitest, "run", "--project=gate"),
      env: { CHROME_PATH: path },
    })),
    ...engineSteps(),
  ];
};

/** @type {Record<string, Task>} */
export const tasks = {
  dev: { steps: [pack, withFlags("Develop", astro, "dev")] },
  build: { steps: [pack, { ...build, takesFlags: true }] },
  start: { checkFlags: dryRun(start), steps: [pack, build, withFlags("Serve", start)] },
  format: { steps: [withFlags("Format", prettier, "--write", "--cache", "--log-level=warn", ".")] },
  lint: { isCheck: true, node: LINT_NODE, steps: [{ ...types, beside: lint }, formatting] },
  test: {
    isCheck: true,
    node: LINT_NODE,
    checkFlags: dryRun(gate, "check"),
    steps: inBrowser(
      { ...types, beside: lint },
      { ...pack, beside: formatting },
      build,
      step("Unit tests", ...unitTests),
      step("Browser tests", ...browserTests, "--grep-invert=@integration"),
      withFlags("Gate", gate, "check", "--no-build"),
    ),
  },
  "test:unit": { node: LINT_NODE, steps: [withFlags("Unit tests", ...unitTests)] },
  "test:integration": { isCheck: true, node: LINT_NODE, steps: integrationSteps },
  visual: gateTask("Gate", "check"),
  "visual:approve": gateTask("Approve", "approve"),
  "visual:review": gateTask("Review", "review"),
  bench: { checkFlags: dryRun(bench), steps: inBrowser(build, withFlags("Benchmarks", bench)) },
  storybook: { steps: [withFlags("Storybook", "visual-tests/storybook/dev.ts")] },
  chromatic: { steps: [withFlags("Chromatic", "visual-tests/storybook/chromatic.ts")] },
};
