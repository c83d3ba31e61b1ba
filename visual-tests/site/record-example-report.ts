// Records the example report that the home page links to. Run `npm run build` first.
// It approves a copy of two examples, changes a token and a label in the copy, and reviews that.
import { fromHtml } from "hast-util-from-html";
import { select } from "hast-util-select";
import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { EXAMPLE_REPORT } from "../../src/site/home/example-report.ts";

const EXAMPLES = ["capability-statement/sample-stopped", "approval-request/confirm"];
const CHANGES = { "--upfront-ask:#874a00": "--upfront-ask:#7a4300", "Stops here": "Ends here" };

const project = resolve(".cache/example-report");
const gate = (...args: string[]) =>
  execFileSync(process.execPath, [resolve("gate/cli/main.ts"), ...args], {
    cwd: project,
    stdio: "inherit",
  });

rmSync(project, { recursive: true, force: true });
cpSync("dist", join(project, "dist"), { recursive: true });
const config = {
  site: "dist",
  pages: EXAMPLES.map((name) => ({
    name,
    path: `examples/${name}/`,
    ready: "html[data-ready]",
    minHeight: 0,
  })),
  darkMode: { attribute: "data-theme" },
  themeParameter: "theme",
};
writeFileSync(join(project, "gate.config.ts"), `export default ${JSON.stringify(config)};`);
gate("approve");

for (const file of globSync(join(project, "dist/{_astro,examples}/**/*.{html,css,js}"))) {
  let text = readFileSync(file, "utf8");
  for (const [before, after] of Object.entries(CHANGES)) text = text.replaceAll(before, after);
  writeFileSync(file, text);
}
gate("review");

const page = fromHtml(readFileSync(join(project, "visual-review/index.html"), "utf8"));
const jsonIn = (id: string): string => {
  const [text] = select(`#${id}`, page)?.children ?? [];
  if (text?.type !== "text") throw new Error(`The report has no #${id}.`);
  return text.value;
};

writeFileSync(EXAMPLE_REPORT.review, jsonIn("review"));
rmSync(EXAMPLE_REPORT.pictures, { recursive: true, force: true });
mkdirSync(EXAMPLE_REPORT.pictures, { recursive: true });
const pictures: Record<string, string> = JSON.parse(jsonIn("pictures"));
for (const [name, address] of Object.entries(pictures)) {
  const webp = await (await fetch(address)).bytes();
  writeFileSync(join(EXAMPLE_REPORT.pictures, `${name}.webp`), webp);
}
