import { readFileSync } from "node:fs";
import { importsOf } from "../../../scripts/package/sources.js";

interface RegistryFile {
  path: string;
  type: "registry:file";
  target: string;
  content: string;
}

interface RegistryItem {
  $schema: string;
  name: string;
  type: "registry:item";
  title: string;
  description?: string;
  dependencies: string[];
  files: RegistryFile[];
}

const TOKENS = "components/tokens.css";

/** What a pattern exports once it is in an app: its own names, then those that patterns share. */
const entriesOf = (pattern: string): string[] => [
  `components/${pattern}/index.ts`,
  "components/shared/index.ts",
];

/** The packages that a pattern's source needs beside React, each with its range. */
function dependenciesOf(pattern: string): string[] {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8")) as {
    dependencies: Record<string, string>;
  };
  return importsOf(...entriesOf(pattern))
    .packages.filter((name) => name in dependencies)
    .map((name) => `${name}@${dependencies[name]}`);
}

/**
 * A pattern as the shadcn CLI installs it. Plain files make it a "universal" item, which needs no
 * `components.json` and follows the `components` alias where there is one.
 */
export function registryItem(pattern: string, title: string, description?: string): RegistryItem {
  const paths = [...importsOf(...entriesOf(pattern)).files, TOKENS];
  return {
    $schema: "https://ui.shadcn.com/schema/registry-item.json",
    name: pattern,
    type: "registry:item",
    title,
    description,
    dependencies: dependenciesOf(pattern),
    files: paths.map((path) => ({
      path,
      type: "registry:file",
      target: path.replace("components/", "@components/upfront/"),
      content: contentOf(path),
    })),
  };
}

/** An index also loads the tokens, so that the app needs no edit beyond one import. */
function contentOf(path: string): string {
  const text = readFileSync(path, "utf8");
  const isPatternIndex = /^components\/(?!shared\/)[^/]+\/index\.ts$/.test(path);
  return isPatternIndex
    ? `import "../tokens.css";\n\n${text}export * from "../shared/index";\n`
    : text;
}
