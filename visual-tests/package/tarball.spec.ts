import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { existsSync, globSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import ts from "typescript";
import { inApps, run, save, usersNode } from "./test-support/apps.ts";

const installed = (...parts) => inApps("node-app/node_modules/upfront-ui", ...parts);
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const inNodeApp = (command) => run(command, inApps("node-app"), usersNode);
const gzipped = (content) => gzipSync(content, { level: 9 }).length;

test("passes publint", async () => {
  await run(`npx publint run --strict "${inApps("upfront-ui.tgz")}"`);
});

test("passes Are the Types Wrong", async () => {
  await run(`npx attw --profile esm-only --no-definitely-typed "${inApps("upfront-ui.tgz")}"`);
});

test("contains the skill and the schema, and no test or example", () => {
  const files = globSync("**/*.*", { cwd: installed() }).map((file) => file.replaceAll("\\", "/"));
  expect(files).toEqual(
    expect.arrayContaining([
      "policy.schema.json",
      "skills/upfront-shield/SKILL.md",
      "skills/upfront-shield/capability-policy.example.json",
    ]),
  );
  expect(files.filter((file) => /\.test\.|(examples|fixtures|test-support)\//.test(file))).toEqual(
    [],
  );
});

test("has no install script, which npm 12 would warn about", () => {
  expect(readJson(installed("package.json")).scripts).toBeUndefined();
});

test("depends on exactly the packages that its modules import", () => {
  const imported = globSync("lib/{components,src}/**/*.{js,ts}", { cwd: installed() })
    .flatMap((file) => ts.preProcessFile(readFileSync(installed(file), "utf8")).importedFiles)
    .flatMap(({ fileName }) => /^(?!\.|node:)(@[^/]+\/)?[^/]+/.exec(fileName)?.[0] ?? []);
  const { dependencies, peerDependencies } = readJson(installed("package.json"));
  const needed = new Set(imported.filter((name) => !(name in peerDependencies)));
  expect([...needed].sort()).toEqual(Object.keys(dependencies));
});

test("runs the policy library and the command with no React, on the user's Node", async () => {
  expect(existsSync(inApps("node-app/node_modules/react"))).toBe(false);
  expect(await inNodeApp("node agent.js")).toBe("done\n");

  const json = await inNodeApp("npx --no -- upfront statement tools.json policy.yaml --json");
  expect(JSON.parse(json).capabilities).toMatchObject([{ tier: "auto", text: "Refund an order" }]);
  await inNodeApp(`node "${resolve("node_modules/typescript/lib/tsc.js")}"`);
});

test("renders on a server with React 18 and no bundler", async () => {
  const html = await run("node render.js", inApps("vite-app"), usersNode);
  expect(html).toContain("What this agent can do");
});

test("keeps CapabilityStatement within 10 kB of JavaScript and 4 kB of CSS", async () => {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: 'export { CapabilityStatement } from "upfront-ui";',
      resolveDir: inApps("vite-app"),
    },
    bundle: true,
    minify: true,
    format: "esm",
    external: ["react", "react-dom"],
    metafile: true,
    write: false,
  });
  const js = gzipped(outputFiles[0].contents);
  const css = gzipped(readFileSync(installed("lib/styles/capability-statement.css")));
  const all = gzipped(readFileSync(installed("lib/styles.css")));
  console.log(`Gzipped: ${js} bytes of JavaScript and ${css} of CSS (${all} for every pattern)`);
  expect(js).toBeLessThanOrEqual(10_000);
  expect(css).toBeLessThanOrEqual(4000);

  const others = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(
    ([file, { bytesInOutput }]) =>
      bytesInOutput > 0 && !/\/(capability-statement|shared)\//.test(file),
  );
  expect(others).toEqual([]);
});

test("keeps the statement's element within 24 kB, styles included", async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: 'import "upfront-ui/elements/capability-statement";',
      resolveDir: inApps("node-app"),
    },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  expect(outputFiles[0].text).toContain("--upfront-surface");
  const bundled = gzipped(outputFiles[0].contents);
  const script = gzipped(readFileSync(installed("lib/scripts/capability-statement.js")));
  console.log(`Gzipped: ${bundled} bytes through a bundler, and ${script} as a script`);
  expect(Math.max(bundled, script)).toBeLessThanOrEqual(24_000);
});

test("imports every element on a server, with no React", async () => {
  const names = globSync("*.js", { cwd: installed("lib/elements") }).map((it) => it.slice(0, -3));
  expect(names).toContain("approval-request");
  const imports = names.map((name) => `import "upfront-ui/elements/${name}";`);
  save(inApps("node-app/elements.js"), `${imports.join("\n")}\nconsole.log(typeof HTMLElement);`);
  expect(await inNodeApp("node elements.js")).toBe("undefined\n");
  expect(await inNodeApp("node --conditions=development elements.js")).toBe("undefined\n");
});
