// Builds the cases on other design systems into a site, for the gate's tests and for the benchmark.
import { build } from "esbuild";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import baseUi from "../record/fixtures/design-systems/base-ui.js";
import govuk from "../record/fixtures/design-systems/govuk.js";
import mui from "../record/fixtures/design-systems/mui.js";
import webAwesome from "../record/fixtures/design-systems/web-awesome.js";
import { shell, succeed } from "./programs.ts";

const FIXTURE = join(import.meta.dirname, "../record/fixtures/design-systems");
const READY = "document.documentElement.dataset.ready = ''";

export const HEIGHT = 320;

export const CASES = Object.entries({
  govuk,
  mui,
  "web-awesome": webAwesome,
  "base-ui": baseUi,
}).flatMap(([system, cases]) =>
  Object.entries(cases).map(([name, it]) => ({
    system,
    id: `${system}/${name}`,
    width: 480,
    steps: [],
    ...it,
  })),
);

export async function installDesignSystems(folder) {
  for (const file of ["package.json", "package-lock.json"])
    cpSync(join(FIXTURE, file), join(folder, file));
  await succeed("npm ci --ignore-scripts", folder);
}

/** Writes a page for each case into `site`, with or without the cases' changes. */
export async function buildCases(folder, site, { withChanges = false } = {}) {
  const write = (file, text) => {
    mkdirSync(dirname(join(folder, site, file)), { recursive: true });
    writeFileSync(join(folder, site, file), text);
  };
  const bundle = (name, contents) =>
    build({
      stdin: { contents, loader: "jsx", resolveDir: folder },
      outfile: join(folder, site, `${name}.js`),
      ...{ bundle: true, minify: true, format: "esm", jsx: "automatic", logLevel: "error" },
    });
  const markupOf = ({ id, markup, change }) => {
    if (!withChanges || !change?.replace) return markup;
    const [from, to] = change.replace;
    if (!markup.includes(from)) throw new Error(`The change to ${id} replaces nothing.`);
    return markup.replace(from, () => to);
  };
  const casesOf = (system) => CASES.filter((it) => it.system === system);
  const renderCase = (system) => `
    import { useEffect, useState } from "react";
    import { createRoot } from "react-dom/client";
    const State = ({ first, children }) => children(...useState(first));
    const cases = { ${casesOf(system).map((it) => `"/${it.id}.html": () => ${markupOf(it)}`)} };
    function Page() {
      useEffect(() => void (${READY}), []);
      return cases[location.pathname]();
    }
    createRoot(document.querySelector("main")).render(<Page />);`;
  const tags = new Set(
    casesOf("web-awesome").flatMap(({ markup }) => markup.match(/(?<=<wa-)[\w-]+/g)),
  );

  await Promise.all([
    bundle("govuk", `import { initAll } from "govuk-frontend"; initAll(); ${READY}`),
    bundle("base-ui", `import { Select } from "@base-ui/react/select"; ${renderCase("base-ui")}`),
    bundle(
      "mui",
      `import * as M from "@mui/material";
      const Open = ({ label, children }) => <State>{(anchor, set) =>
        <><M.Button onClick={(event) => set(event.currentTarget)}>{label}</M.Button>{anchor && children(anchor)}</>}</State>;
      ${renderCase("mui")}`,
    ),
    bundle(
      "web-awesome",
      `${[...tags].map((tag) => `import "@awesome.me/webawesome/dist/components/${tag}/${tag}.js";`).join("")}
      await Promise.all([...document.querySelectorAll("main *")].map((it) => it.updateComplete)); ${READY}`,
    ),
  ]);
  const copy = (from, to) =>
    cpSync(join(folder, "node_modules", from), join(folder, site, to), { recursive: true });
  copy("govuk-frontend/dist/govuk/assets", "assets");
  copy("govuk-frontend/dist/govuk/govuk-frontend.min.css", "govuk.css");
  copy("@awesome.me/webawesome/dist/styles", "styles");

  const SHEETS = { govuk: "/govuk.css", "web-awesome": "/styles/webawesome.css" };
  for (const it of CASES) {
    const sheet = SHEETS[it.system];
    write(
      `${it.id}.html`,
      `<!doctype html><html lang="en"><meta charset="utf-8"><title>${it.id}</title><link rel="icon" href="data:,">
      ${sheet ? `<link rel="stylesheet" href="${sheet}">` : ""}
      <style>body { margin: 0 } main { padding: 16px } ${(withChanges && it.change?.css) || ""}</style>
      <body class="govuk-frontend-supported"><main>${sheet ? markupOf(it) : ""}</main>
      <script type="module" src="/${it.system}.js"></script>`,
    );
  }
}

/** The gate's config for the cases. Axe is off, because these cases are about pictures. */
export function writeConfig(folder) {
  const pages = CASES.map(({ id, width, steps }) => ({
    name: id,
    path: `${id}.html`,
    widths: [width],
    steps,
  }));
  const config = {
    pages,
    themes: ["light"],
    minHeight: HEIGHT,
    ready: "html[data-ready]",
    axe: false,
  };
  writeFileSync(join(folder, "gate.config.js"), `export default ${JSON.stringify(config)}`);
}

export function runGate(folder, command, browser = process.env.CHROME_PATH) {
  const main = join(import.meta.dirname, "../cli/main.ts");
  return shell(`"${process.execPath}" "${main}" ${command}`, folder, {
    CHROME_PATH: browser,
    CHROME_FLAGS: "",
  });
}
