import { build } from "esbuild";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { buildCommand } from "./command.js";
import { findElements } from "./element-definitions.js";
import { buildElements } from "./elements.js";
import { buildModules } from "./modules.js";
import { listPatterns } from "./sources.js";
import { compileClasses, elementSheet, elementTokensSheet, packageSheet } from "./stylesheet.js";

/**
 * Writes the whole of `upfront-ui` to lib/.
 * @type {() => Promise<void>}
 */
export const writeLib = async () => {
  rmSync("lib", { recursive: true, force: true });
  mkdirSync("lib/styles", { recursive: true });

  /** @type {Map<string, { name: string, utilities: string[] }>} */
  const classes = new Map();

  // Names of our own collide with no class of a host, and short ones keep the JavaScript small.
  const program = buildModules("lib", (utilities) => {
    const key = utilities.toSorted().join(" ");
    const known = classes.get(key) ?? { name: `uf-${classes.size.toString(36)}`, utilities };
    classes.set(key, known);
    return known.name;
  });

  /** @type {(module: string, exported?: string) => Promise<string>} */
  const rulesFor = async (module, exported) => {
    const used = await classesUsedBy(module, exported);
    return compileClasses([...classes.values()].filter(({ name }) => used.has(name)));
  };

  writeFileSync("lib/styles.css", packageSheet(await rulesFor("index.js")));
  for (const pattern of listPatterns()) {
    writeFileSync(`lib/styles/${pattern}.css`, packageSheet(await rulesFor(`${pattern}/index.js`)));
  }
  // TypeScript checks that an import of a stylesheet leads somewhere.
  writeFileSync("lib/styles.d.ts", "export {};\n");

  const elements = findElements(program);
  const byName = new Map();
  for (const { name, component } of elements) {
    byName.set(name, elementSheet(await rulesFor("index.js", `{ ${component} }`)));
  }
  const tokens = elementTokensSheet(elements.map(({ definition }) => definition.tag));
  await Promise.all([buildElements(elements, { tokens, byName }), buildCommand("lib")]);
};

/**
 * The classes that are left when a bundler keeps only these exports of a module in lib/components/.
 * @type {(module: string, exported?: string) => Promise<Set<string>>}
 */
const classesUsedBy = async (module, exported = "*") => {
  const { outputFiles } = await build({
    stdin: { contents: `export ${exported} from "./${module}";`, resolveDir: "lib/components" },
    bundle: true,
    format: "esm",
    packages: "external",
    write: false,
  });
  return new Set(outputFiles[0]?.text.match(/\buf-\w+/g));
};
