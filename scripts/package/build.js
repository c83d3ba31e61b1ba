// `prepare` runs this under the consumer's Node on a git install, so it must work on Node 20.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { writeComponentIndex } from "../write-index.js";
import { buildCommand } from "./command.js";
import { buildModules } from "./modules.js";
import { importsOf, listPatterns } from "./sources.js";
import { buildStylesheet } from "./stylesheet.js";

writeComponentIndex();
rmSync("lib", { recursive: true, force: true });
mkdirSync("lib/styles", { recursive: true });

/** @type {Map<string, { name: string, utilities: string[], files: Set<string> }>} */
const classes = new Map();

// Names of our own collide with no class of a host, and short ones keep the JavaScript small.
buildModules("lib", (utilities, file) => {
  const key = utilities.toSorted().join(" ");
  const name = `uf-${classes.size.toString(36)}`;
  const known = classes.get(key) ?? { name, utilities, files: new Set() };
  classes.set(key, known);
  known.files.add(file);
  return known.name;
});

/** @type {(sheet: string, entry: string) => Promise<void>} */
const writeStylesheet = async (sheet, entry) => {
  const { files } = importsOf(entry);
  const used = [...classes.values()].filter((each) => files.some((file) => each.files.has(file)));
  writeFileSync(sheet, await buildStylesheet(used));
};

await writeStylesheet("lib/styles.css", "components/index.ts");
for (const pattern of listPatterns()) {
  await writeStylesheet(`lib/styles/${pattern}.css`, `components/${pattern}/index.ts`);
}
// TypeScript checks that an import of a stylesheet leads somewhere.
writeFileSync("lib/styles.d.ts", "export {};\n");

// An editor finds the schema by its path, not through the package's exports.
copyFileSync("src/policy/core/format/policy.schema.json", "policy.schema.json");

await buildCommand("lib");
