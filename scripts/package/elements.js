import { build } from "esbuild";
import { writeFileSync } from "node:fs";
import { declarationOf } from "./element-types.js";
import { licencesOf } from "./licences.js";

/**
 * @typedef {import("./element-definitions.js").ElementSource} ElementSource
 * @typedef {{ tokens: string, byPattern: Map<string, string> }} ElementStyles
 */

/**
 * Builds the custom elements from the components in lib/, with Preact in place of React.
 *
 * - `lib/elements/` has ES modules for a bundler, which share their common code.
 * - `lib/elements/development/` has the same with the warnings about invalid props.
 * - `lib/scripts/` has one self-contained file for each element, and `all.js`. They are classic
 *   scripts, because a browser loads those from another origin or from disk without CORS.
 * @type {(elements: ElementSource[], styles: ElementStyles) => Promise<void>}
 */
export const buildElements = async (elements, styles) => {
  const names = elements.map(({ name }) => name);

  /** @type {(outdir: string, entries: string[], mode: string, options: import("esbuild").BuildOptions) => Promise<string[]>} */
  const bundle = async (outdir, entries, mode, options) => {
    const { metafile } = await build({
      entryPoints: entries.map((name) => ({ in: `element:${name}`, out: name })),
      outdir,
      bundle: true,
      target: "es2022",
      minify: mode === "production",
      define: { "process.env.NODE_ENV": `"${mode}"` },
      alias: { react: "preact/compat", "react-dom": "preact/compat" },
      inject: ["src/elements/server-globals.ts"],
      plugins: [generatedModules(elements, styles)],
      tsconfigRaw: {},
      // They are in LICENSES.txt, which the banner points to.
      legalComments: "none",
      banner: { js: "/*! Upfront (MIT), Preact (MIT), Lit (BSD-3-Clause). See LICENSES.txt. */" },
      ...options,
      metafile: true,
    });
    return Object.keys(metafile.inputs);
  };

  /** @type {import("esbuild").BuildOptions} */
  const modules = { format: "esm", splitting: true, chunkNames: "shared/[hash]" };
  const [inputs] = await Promise.all([
    bundle("lib/elements", names, "production", modules),
    bundle("lib/elements/development", names, "development", modules),
    bundle("lib/scripts", [...names, "all"], "production", { format: "iife" }),
  ]);

  const licences = await licencesOf(inputs);
  for (const folder of ["elements", "scripts"])
    writeFileSync(`lib/${folder}/LICENSES.txt`, licences);
  for (const element of elements) {
    writeFileSync(`lib/elements/${element.name}.d.ts`, declarationOf(element));
  }
};

/**
 * Supplies each element's entry as `element:<name>`, and the tokens that they share.
 * @type {(elements: ElementSource[], styles: ElementStyles) => import("esbuild").Plugin}
 */
const generatedModules = (elements, styles) => {
  const sources = new Map([
    ["element:tokens", `export default ${JSON.stringify(styles.tokens)};`],
    ["element:all", elements.map(({ name }) => `import "element:${name}";`).join("\n")],
  ]);
  for (const { name, component, pattern, file, definition } of elements) {
    sources.set(
      `element:${name}`,
      `import { ${component} } from "./lib/${file.replace(/tsx?$/, "js")}";
      import { define } from "./src/elements/define.ts";
      import tokens from "element:tokens";
      const element = ${JSON.stringify(styles.byPattern.get(pattern))};
      define(${component}, ${JSON.stringify(definition)}, { element, tokens });`,
    );
  }

  return {
    name: "generated-modules",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^element:/ }, ({ path }) => ({ path, namespace: "generated" }));
      onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({
        contents: sources.get(path),
        resolveDir: process.cwd(),
      }));
    },
  };
};
