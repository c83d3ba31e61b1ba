import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { minifySync } from "oxc-minify";
import { declarationOf } from "./element-types.js";
import { licencesOf } from "./licences.js";

/**
 * @typedef {import("./element-definitions.js").ElementSource} ElementSource
 * @typedef {{ tokens: string, byName: Map<string, string> }} ElementStyles
 */

const BANNER = "/*! Upfront (MIT), Preact (MIT), Lit (BSD-3-Clause). See LICENSES.txt. */\n";

/**
 * Oxc's output is a few percent smaller than esbuild's after gzip.
 * @type {(file: string, source: string, module: boolean) => string}
 */
const minifyFurther = (file, source, module) => {
  const { code, errors } = minifySync(file, source, { module, compress: { target: "es2022" } });
  if (errors[0]) throw new Error(`${file} could not be minified. ${errors[0].message}`);
  return code;
};

/**
 * Replaces two modules that an element does not need, to keep it small.
 * @type {import("esbuild").Plugin}
 */
const withoutUnusedModules = {
  name: "without-unused-modules",
  setup({ onLoad }) {
    // Lit's code for `static styles`. src/elements/styles.ts adopts the sheets instead, so that an
    // element can also be moved into another document.
    onLoad({ filter: /reactive-element[\\/]css-tag\.js$/ }, () => ({
      contents: `export const adoptStyles = () => {}, getCompatibleStyle = (style) => style;
        export let CSSResult, css, supportsAdoptingStyleSheets, unsafeCSS;`,
    }));
    // An element never hydrates markup from a server.
    onLoad({ filter: /shared[\\/]use-is-hydrated\.js$/ }, () => ({
      contents: "export const useIsHydrated = () => true;",
    }));
  },
};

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
      plugins: [generatedModules(elements, styles), withoutUnusedModules],
      tsconfigRaw: {},
      legalComments: "none",
      ...options,
      metafile: true,
    });
    for (const file of Object.keys(metafile.outputs)) {
      const code = readFileSync(file, "utf8");
      writeFileSync(
        file,
        BANNER +
          (mode === "production" ? minifyFurther(file, code, options.format === "esm") : code),
      );
    }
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
  for (const { name, component, file, definition } of elements) {
    sources.set(
      `element:${name}`,
      `import { ${component} } from "./lib/${file.replace(/tsx?$/, "js")}";
      import { define } from "./src/elements/define.ts";
      import tokens from "element:tokens";
      const element = ${JSON.stringify(styles.byName.get(name))};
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
