// One changed token in a small and a large run. Every shot is red, and no two pictures are equal.
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../gate/sources/chromium.ts";
import { GateProject } from "./gate-project.ts";
import { ratio, report } from "./report.ts";
import { interleave } from "./timing.ts";

const SMALL = 92;
const LARGE = Number(process.env.BENCH_SHOTS ?? 3000);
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

/** Returns the report's address and size, and the peak memory of the command that wrote it, in MB. */
async function reviewOf(project: GateProject, shots: number) {
  mkdirSync(join(project.root, "dist"));
  for (let page = 0; page < shots / SHOTS_PER_PAGE; page++)
    project.write(`dist/${page}.html`, pageOf(page));
  project.configure({ site: "dist", axe: false, minHeight: 0 });
  project.write("dist/site.css", styles("#5236d1"));
  await project.gate(["check"], {}, 1);
  await project.gate(["approve", "--last-run"]);
  project.write("dist/site.css", styles("#4529c4"));
  const output = await project.gate(["review"], {
    NODE_OPTIONS: `--import=${encodeURI(PRINT_MEMORY)}`,
  });
  if (!output.includes(`1 cause, ${shots} shots`))
    throw new Error(`The review is not as expected.\n${output}`);

  const file = join(project.root, "visual-review/index.html");
  const memory = Number(/maxRSS (\d+)/.exec(output)?.[1]) / 1000;
  return { url: pathToFileURL(file).href, size: statSync(file).size / 1e6, memory };
}

const projects = [new GateProject(), new GateProject()] as const;
try {
  const small = await reviewOf(projects[0], SMALL);
  const large = await reviewOf(projects[1], LARGE);

  const browser = await launchChromium();
  const open = async (url: string) => {
    const page = await browser.newPage();
    await page.goto(url);
    await page.getByRole("heading", { name: "1 cause" }).waitFor();
    await page.close();
  };
  const times = await interleave(
    { small: () => open(small.url), large: () => open(large.url) },
    { rounds: 5, warmUps: 1 },
  );
  await browser.close();

  const against = `${LARGE} shots against ${SMALL}`;
  report([
    {
      name: `Peak memory of the review's Node process, ${against}`,
      ...ratio(large.memory, small.memory, "MB"),
      atMost: 2,
    },
    { name: `Size of index.html, ${against}`, ...ratio(large.size, small.size, "MB") },
    { name: `Time to open the report, ${against}`, ...ratio(times.large, times.small), atMost: 4 },
  ]);
} finally {
  for (const project of projects) project.remove();
}
