// Draws each example, and each of its scenes, with the custom elements in place of the React
// components. The pixels must equal the approved baseline's. On a machine that draws text
// differently from the one that approved it, they must equal React's on this machine.
import { expect } from "@playwright/test";
import { build } from "esbuild";
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import sharp from "sharp";
import { playStep } from "../../../gate/capture/steps.ts";
import { prepareContext } from "../../../gate/record/prepare.ts";
import { hasElements } from "../../../src/elements/names.js";
import { listExamples } from "../../../src/examples/catalog.ts";
import { test } from "../test-support/site-pages.ts";

test.describe.configure({ mode: "parallel" });
test.use({ timezoneId: "UTC" });
// The same fonts and text settings as the gate used for the baselines.
test.beforeEach(({ context }) => prepareContext(context));

const COMPONENTS = globSync("lib/elements/*.d.ts").map((file) =>
  basename(file, ".d.ts").replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase()),
);

const STAND_IN = `import { asElement } from "./visual-tests/package/test-support/as-elements.tsx";
  export * from "./components/index.ts";
  ${COMPONENTS.map((name) => `export const ${name} = asElement("${name}");`).join("\n")}`;

async function bundle({ file }) {
  const standIn = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^upfront-ui$/ }, ({ path }) => ({ path, namespace: "stand-in" }));
    onLoad({ filter: /./, namespace: "stand-in" }, () => ({ contents: STAND_IN, resolveDir: "." }));
  };
  const contents = `import { createElement } from "react";
    import { createRoot } from "react-dom/client";
    import Example from "./${file}";
    import { withReadyMarker } from "./src/site/examples/ready-marker.tsx";
    createRoot(document.querySelector("#app")).render(createElement(withReadyMarker(Example)));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    plugins: [{ name: "stand-in", setup: standIn }],
    loader: { ".css": "empty" },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** Serves the example's own page at `?elements`, with its island replaced. */
async function serveAsElements(page, siteUrl, example, extraCss = "") {
  const app = `<div id="app" style="display: contents"></div><style>${extraCss}</style>
    <script src="${siteUrl}elements/all.js"></script><script src="example.js"></script>`;
  const html = readFileSync(`dist/${example.path}index.html`, "utf8");
  const body = html.replace(/<astro-island[^]*<\/astro-island>/, () => app);
  const script = await bundle(example);
  await page.route(/\?elements/, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.route("**/example.js", (route) =>
    route.fulfill({ body: script, contentType: "text/javascript; charset=utf-8" }),
  );
}

const pixelsOf = (png) => sharp(png).removeAlpha().raw().toBuffer();

async function shotsOf({ pattern, name, scenes }) {
  const files = globSync(`visual-tests/baselines/${pattern}/${name}/*.png`);
  return Promise.all(
    files.map(async (file) => {
      const [, scene, theme] = /^(?:(.+)\.)?\d+-(light|dark)\.png$/.exec(basename(file));
      const { width, height } = await sharp(file).metadata();
      return { file, theme, size: { width, height }, steps: [], ...scenes[scene] };
    }),
  );
}

async function draw(page, url, { theme, size, steps, forcedColors }) {
  await page.emulateMedia({
    forcedColors: forcedColors ? "active" : "none",
    colorScheme: forcedColors ? theme : "light",
  });
  await page.setViewportSize(size);
  await page.mouse.move(-1, -1);
  await page.goto(`${url}theme=${theme}`);
  await page.locator("html[data-ready]").waitFor();
  await page.evaluate(() => document.fonts.ready);
  for (const step of steps) {
    if (!step.see) await playStep(page, step);
    else await page.getByText(step.see).filter({ visible: true }).first().waitFor();
  }
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  return page.screenshot({ fullPage: true, animations: "disabled" });
}

/** Says what the elements' picture is equal to: the baseline, React on this machine, or nothing. */
async function compare(page, url, shot) {
  const png = await draw(page, `${url}?elements&`, shot);
  await expect(page.locator("#app :defined").first()).toBeAttached();
  expect(await page.evaluate(() => document.querySelector("[data-upfront]"))).toBeNull();
  const pixels = await pixelsOf(png);
  if (pixels.equals(await pixelsOf(shot.file))) return "the baseline";

  const react = await draw(page, `${url}?`, shot);
  if (pixels.equals(await pixelsOf(react))) return "React on this machine";
  for (const [kind, body] of Object.entries({ expected: react, actual: png })) {
    const name = `${basename(shot.file, ".png")}-${kind}.png`;
    await sharp(body).toFile(test.info().outputPath(name));
  }
  return "nothing";
}

const EXAMPLES = listExamples().filter(({ pattern }) => hasElements(pattern));

for (const example of EXAMPLES) {
  test(`${example.pattern}/${example.name} has React's pixels`, async ({ page, siteUrl }) => {
    await serveAsElements(page, siteUrl, example);
    const shots = await shotsOf(example);
    expect(shots.length).toBeGreaterThanOrEqual(4);
    for (const shot of shots) {
      const equal = await compare(page, siteUrl + example.path, shot);
      test.info().annotations.push({ type: `equal to ${equal}`, description: shot.file });
      expect.soft(equal, `what ${shot.file} is equal to`).not.toBe("nothing");
    }
  });
}

test("notices a colour that is one step different", async ({ page, siteUrl }) => {
  const example = EXAMPLES.find(({ name }) => name === "minimal");
  const shot = (await shotsOf(example)).find(({ theme }) => theme === "light");
  await serveAsElements(page, siteUrl, example, "#app { --upfront-border: #e2e2e8 }");
  expect(await compare(page, siteUrl + example.path, shot)).toBe("nothing");
});
