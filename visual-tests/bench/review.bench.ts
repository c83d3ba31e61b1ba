// One changed token in a small and a large run. Memory is that of Node, without the browser.
import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { LastRun } from "../../gate/core/last-run.ts";
import { DEFAULT_SETTINGS } from "../../gate/shared/settings.ts";
import { launchChromium } from "../../gate/sources/chromium.ts";
import { GateProject } from "./gate-project.ts";
import { ratio, report } from "./report.ts";
import { interleave } from "./timing.ts";

const SMALL = 92;
/** Taking 3,000 real shots would make this run for half an hour on two cores. */
const LARGER_RUN = Number(process.env.BENCH_SHOTS ?? 400);
const LARGE_REPORT = 3000;
const SHOTS_PER_PAGE = 4;

const PRINT_MEMORY = `data:text/javascript,process.on("exit", () => console.log("maxRSS", process.resourceUsage().maxRSS))`;

const styles = (accent: string) => `:root { --accent: ${accent}; font: 14px/20px sans-serif }
  h1, b { color: var(--accent) } li { padding: 4px; border-top: 1px solid #ccc }`;

function pageOf(number: number): string {
  const rows = Array.from(
    { length: 12 },
    (_, row) => `<li><b>Order ${number * 12 + row}</b> was refunded in full after a review.</li>`,
  );
  return `<!doctype html><html lang="en"><title>Orders</title><link rel="stylesheet" href="/site.css">
    <main><h1>Orders, page ${number}</h1><ul>${rows.join("")}</ul></main>`;
}

/** Runs Node with these arguments, and returns what it printed and its peak memory in MB. */
async function measure(project: GateProject, args: string[]) {
  const output = await project.run([`--import=${PRINT_MEMORY}`, ...args]);
  return { output, memory: Number(/maxRSS (\d+)/.exec(output)?.[1]) / 1000 };
}

async function memoryOfReview(project: GateProject, shots: number): Promise<number> {
  mkdirSync(join(project.root, "dist"));
  for (let page = 0; page < shots / SHOTS_PER_PAGE; page++)
    project.write(`dist/${page}.html`, pageOf(page));
  project.configure({ site: "dist", axe: false, minHeight: 0 });
  project.write("dist/site.css", styles("#5236d1"));
  await project.gate(["check"], {}, 1);
  await project.gate(["approve", "--last-run"]);
  project.write("dist/site.css", styles("#4529c4"));
  const { output, memory } = await measure(project, [resolve("gate/cli/main.ts"), "review"]);
  if (output.includes(`1 cause, ${shots} shots`)) return memory;
  throw new Error(`The review is not as expected.\n${output}`);
}

/** Fills the last run with renamed copies of its results, whose pictures count as different ones. */
function copyResults(project: GateProject, shots: number): void {
  const folders = {
    ...DEFAULT_SETTINGS.folders,
    lastRun: join(project.root, DEFAULT_SETTINGS.folders.lastRun),
  };
  const lastRun = new LastRun({ ...DEFAULT_SETTINGS, folders });
  const originals = lastRun.shots();
  for (let at = originals.length; at < shots; at++) {
    const rename = (key: string, value: unknown) => {
      if (key === "subject") return `${value}-copy-${Math.floor(at / originals.length)}`;
      if (key !== "src") return value;
      copyFileSync(lastRun.picturePath(`${value}`), lastRun.picturePath(`${at}-${value}`));
      return `${at}-${value}`;
    };
    lastRun.update(JSON.parse(JSON.stringify(originals[at % originals.length]), rename));
  }
}

async function writeReportOf(project: GateProject, out: string) {
  const from = (file: string) => JSON.stringify(pathToFileURL(resolve("gate", file)));
  const script = `import { LastRun } from ${from("core/last-run.ts")};
    import { writeReport } from ${from("report/write-report.ts")};
    import { DEFAULT_SETTINGS } from ${from("shared/settings.ts")};
    await writeReport("${out}", new LastRun(DEFAULT_SETTINGS));`;
  const { memory } = await measure(project, ["--input-type=module", "--eval", script]);
  const file = join(project.root, out, "index.html");
  return { url: pathToFileURL(file).href, size: statSync(file).size / 1e6, memory };
}

const [project, larger] = [new GateProject(), new GateProject()];
try {
  const smallRun = await memoryOfReview(project, SMALL);
  const largerRun = await memoryOfReview(larger, LARGER_RUN);
  const small = await writeReportOf(project, "small");
  copyResults(project, LARGE_REPORT);
  const large = await writeReportOf(project, "large");

  const browser = await launchChromium();
  const open = async (url: string, shots: number) => {
    const page = await browser.newPage();
    await page.goto(url);
    await page
      .getByRole("heading", { name: `1 cause, ${shots.toLocaleString("en")} shots` })
      .waitFor();
    await page.close();
  };
  const times = await interleave(
    { small: () => open(small.url, SMALL), large: () => open(large.url, LARGE_REPORT) },
    { rounds: 5, warmUps: 1 },
  );
  await browser.close();

  const against = `${LARGE_REPORT} shots against ${SMALL}`;
  report([
    {
      name: `Peak memory of the review command, ${LARGER_RUN} shots against ${SMALL}`,
      ...ratio(largerRun, smallRun, "MB"),
      atMost: 1.5,
    },
    {
      name: `Peak memory of writing the report, ${against}`,
      ...ratio(large.memory, small.memory, "MB"),
      atMost: 2,
    },
    { name: `Size of index.html, ${against}`, ...ratio(large.size, small.size, "MB") },
    { name: `Time to open the report, ${against}`, ...ratio(times.large, times.small), atMost: 4 },
  ]);
} finally {
  project.remove();
  larger.remove();
}
