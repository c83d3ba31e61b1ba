import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { buildCommand } from "./command.js";
import { findElements } from "./element-definitions.js";
import { buildElements } from "./elements.js";
import { buildModules } from "./modules.js";
import { importsOf, listPatterns } from "./sources.js";
import { compileClasses, elementSheet, elementTokensSheet, packageSheet } from "./stylesheet.js";

/**
 * Writes the whole of `upfront-ui` to lib/.
 * @type {() => Promise<void>}
 */
export const writeLib = async () => {
  rmSync("lib", { recursive: true, force: true });
  mkdirSync("lib/styles", { recursive: true });

  /** @type {Map<string, { name: string, utilities: string[], files: Set<string> }>} */
  const classes = new Map();

  // Names of our own collide with no class of a host, and short ones keep the JavaScript small.
  const program = buildModules("lib", (utilities, file) => {
    const key = utilities.toSorted().join(" ");
    const name = `uf-${classes.size.toString(36)}`;
    const known = classes.get(key) ?? { name, utilities, files: new Set() };
    classes.set(key, known);
    known.files.add(file);
    return known.name;
  });

  /** @type {(entry: string) => Promise<string>} */
  const rulesFor = (entry) => {
    const { files } = importsOf(entry);
    return compileClasses(
      [...classes.values()].filter((each) => files.some((file) => each.files.has(file))),
    );
  };

  writeFileSync("lib/styles.css", packageSheet(await rulesFor("components/index.ts")));
  const elements = findElements(program);
  const byPattern = new Map();
  for (const pattern of listPatterns()) {
    const rules = await rulesFor(`components/${pattern}/index.ts`);
    writeFileSync(`lib/styles/${pattern}.css`, packageSheet(rules));
    byPattern.set(pattern, elementSheet(rules));
  }
  // TypeScript checks that an import of a stylesheet leads somewhere.
  writeFileSync("lib/styles.d.ts", "export {};\n");

  const tokens = elementTokensSheet(elements.map(({ definition }) => definition.tag));
  await Promise.all([buildElements(elements, { tokens, byPattern }), buildCommand("lib")]);
};
