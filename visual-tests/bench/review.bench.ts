// One changed token in a small and a large run. Memory is that of Node, without the browser.
import { mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { DEFAULT_SETTINGS } from "../../gate/shared/settings.ts";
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

/** Approves generated pages, changes their token, and reviews the change. */
async function review(project: GateProject, shots: number) {
  mkdirSync(join(project.root, "dist"));
  for (let page = 0; page < shots / SHOTS_PER_PAGE; page++)
    project.write(`dist/${page}.html`, pageOf(page));
  project.configure({ site: "dist", axe: false, minHeight: 0, pictures: false });
  project.write("dist/site.css", styles("#5236d1"));
  await project.gate(["check"], {}, 1);
  await project.gate(["approve", "--last-run"]);
  project.write("dist/site.css", styles("#4529c4"));

  const gate = resolve("gate/cli/main.ts");
  const output = await project.run([`--import=${PRINT_MEMORY}`, gate, "review"]);
  if (!output.includes(`1 cause, ${shots} shots`)) {
    throw new Error(`The review is not as expected.\n${output}`);
  }
  const file = join(project.root, DEFAULT_SETTINGS.folders.review, "index.html");
  return {
    url: pathToFileURL(file).href,
    size: statSync(file).size / 1e6,
    memory: Number(/maxRSS (\d+)/.exec(output)?.[1]) / 1000,
  };
}

const projects = [new GateProject(), new GateProject()] as const;
try {
  const small = await review(projects[0], SMALL);
  const large = await review(projects[1], LARGE);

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
    { small: () => open(small.url, SMALL), large: () => open(large.url, LARGE) },
    { rounds: 5, warmUps: 1 },
  );
  await browser.close();

  const against = `${LARGE} shots against ${SMALL}`;
  report([
    { name: `Peak memory, ${against}`, ...ratio(large.memory, small.memory, "MB"), atMost: 1.5 },
    { name: `Size of index.html, ${against}`, ...ratio(large.size, small.size, "MB") },
    { name: `Time to open the report, ${against}`, ...ratio(times.large, times.small), atMost: 4 },
  ]);
} finally {
  for (const project of projects) project.remove();
}
