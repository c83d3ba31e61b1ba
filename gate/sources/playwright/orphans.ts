import type { JSONReport, JSONReportSuite } from "@playwright/test/reporter";
import { execFile } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix, resolve } from "node:path";
import { promisify } from "node:util";
import { listBaselines } from "../../baselines/baselines.ts";
import type { LastRun } from "../../core/last-run.ts";
import { groupBy } from "../../shared/group-by.ts";
import { makeTemporaryFolder } from "../../shared/temporary.ts";
import { idOf, type ShotName } from "../../shared/types.ts";
import { folderOf, isOfProject, TESTS_FOLDER } from "./names.ts";
import { keyOfTest, listFinished, type TestRun } from "./test-run.ts";

interface ListedTest {
  key: string;
  file: string;
  isSkipped: boolean;
}

export function listTestBaselines(root: string): ShotName[] {
  return listBaselines(root).filter(({ subject }) => subject.startsWith(`${TESTS_FOLDER}/`));
}

/**
 * The baselines that no test takes any more. Only a run of every test can tell, so a filtered or
 * sharded run has none. A file's baselines are also kept if one of its tests was skipped or stopped early.
 */
export async function findOrphans(
  lastRun: LastRun,
  run: TestRun,
  signal: AbortSignal,
): Promise<ShotName[]> {
  const taken = new Set(
    lastRun
      .shots()
      .filter(({ verdict }) => verdict !== "orphaned")
      .map(idOf),
  );
  const { baselines } = lastRun.settings.folders;
  const stored = listTestBaselines(baselines);
  // A baseline that was pulled in after the run may belong to an assertion that came with it.
  const isOlder = (name: ShotName) =>
    (statSync(join(baselines, `${idOf(name)}.yml`), { throwIfNoEntry: false })?.mtimeMs ?? 0) <
    run.startedAt;
  const untaken = stored.filter((name) => !taken.has(idOf(name)) && isOlder(name));
  if (untaken.length === 0) return [];
  const listed = await listTests(lastRun, run, signal);
  if (!listed) return [];

  const finished = new Map(listFinished(lastRun).map((test) => [test.key, test]));
  const testsIn = groupBy(listed, ({ file }) => folderOf(file));
  const testsOf = ({ subject }: ShotName) => testsIn.get(posix.dirname(subject));
  const isFiltered = stored.some((name) =>
    testsOf(name)?.some(({ key, isSkipped }) => !isSkipped && !finished.has(key)),
  );
  if (isFiltered) return [];

  // A project or a file may belong to another config, or run only in CI.
  const projects = [...new Set([...finished.values()].map(({ project }) => project))];
  return untaken.filter((name) => {
    const tests = testsOf(name);
    if (!projects.some((project) => isOfProject(name, project))) return false;
    if (tests) return tests.every(({ key }) => finished.get(key)?.isComplete);
    const file = posix.relative(TESTS_FOLDER, posix.dirname(name.subject));
    return !existsSync(join(run.rootDir, file.replace(/(?<=^|\/)_\//g, "../")));
  });
}

/** Every test that the config has now, or `undefined` if Playwright cannot list them. */
async function listTests(
  { settings }: LastRun,
  { configFile }: TestRun,
  signal: AbortSignal,
): Promise<ListedTest[] | undefined> {
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const args = [
    "test",
    "--list",
    "--reporter=json",
    ...(configFile ? ["--config", configFile] : []),
  ];
  // A config may print to the terminal, so the list goes to a file.
  const folder = makeTemporaryFolder(settings.folders.cache);
  const output = resolve(folder, "tests.json");
  try {
    const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: output };
    await promisify(execFile)(process.execPath, [playwright, ...args], { env, signal });
    const { suites }: JSONReport = JSON.parse(readFileSync(output, "utf8"));
    return suites.flatMap((suite) => testsWithin(suite, suite.file, []));
  } catch {
    signal.throwIfAborted();
    console.warn("Playwright could not list the tests, so orphaned baselines were not looked for.");
    return undefined;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function testsWithin(
  { specs, suites = [] }: JSONReportSuite,
  file: string,
  titles: string[],
): ListedTest[] {
  return [
    ...specs.flatMap(({ title, tests }) =>
      tests.map(({ projectName, expectedStatus }) => ({
        key: keyOfTest(projectName, file, [...titles, title]),
        file,
        isSkipped: expectedStatus === "skipped",
      })),
    ),
    ...suites.flatMap((suite) => testsWithin(suite, file, [...titles, suite.title])),
  ];
}
