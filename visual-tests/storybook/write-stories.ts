import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { listExamples, type Example } from "../../src/examples/catalog.ts";
import type { Scene } from "../../src/examples/header.ts";

const FOLDER = resolve("visual-tests/storybook/generated");

const literal = (value: unknown) => JSON.stringify(value);
const importPath = (file: string) => literal(relative(FOLDER, file).replaceAll("\\", "/"));

/** Writes a stories file for each pattern, since Storybook indexes stories without running them. */
export function writeStories(): string[] {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  return [...Map.groupBy(listExamples(), ({ pattern }) => pattern)].map(([pattern, examples]) => {
    const source = [
      `import { play } from ${importPath("visual-tests/storybook/play.ts")};`,
      `import { createElement } from "react";`,
      `export default { title: ${literal(pattern)} };`,
      ...examples.flatMap(storiesOf),
    ];
    writeFileSync(join(FOLDER, `${pattern}.stories.ts`), source.join("\n"));
    return `./generated/${pattern}.stories.ts`;
  });
}

function storiesOf({ name, title, file, scenes, minHeight }: Example, index: number): string[] {
  const story = (id: string, label: string, scene?: Scene) => {
    const chromatic = scene?.forcedColors ? { forcedColors: "active" } : {};
    return `export const Example_${id.replaceAll("-", "_")} = {
  name: ${literal(label)},
  render: () => createElement(Component${index}),
  parameters: ${literal({ minHeight, chromatic })},
  play: () => play(${literal(scene?.steps ?? [])}),
};`;
  };
  return [
    `import Component${index} from ${importPath(file)};`,
    story(name, title),
    ...Object.entries(scenes).map(([key, scene]) =>
      story(`${name}_then_${key}`, `${title}: ${key}`, scene),
    ),
  ];
}
