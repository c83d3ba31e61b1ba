import type { AstroIntegration } from "astro";
import { writeFileSync } from "node:fs";
import { matchesGlob, relative, resolve } from "node:path";
import { EXAMPLE_GLOB, listExamples } from "../../examples/catalog.ts";

const specifier = (file: string) => JSON.stringify(resolve(file));

/**
 * Gives every example a page of its own. Astro hydrates only what a page imports by name, so one
 * dynamic route would make each frame load, and depend on, all the examples.
 */
export function examplePages(): AstroIntegration {
  return {
    name: "upfront-examples",
    hooks: {
      "astro:config:setup": ({ createCodegenDir, injectRoute }) => {
        const folder = createCodegenDir();
        for (const { pattern, name, file, path } of listExamples()) {
          const stem = `${pattern}--${name}`;
          const island = [
            `import Example from ${specifier(file)};`,
            `import { withReadyMarker } from ${specifier("src/site/examples/ready-marker.tsx")};`,
            "export default withReadyMarker(Example);",
          ];
          const page = [
            "---",
            `import ExamplePage from ${specifier("src/site/examples/ExamplePage.astro")};`,
            `import Island from "./${stem}.tsx";`,
            "---",
            `<ExamplePage id="${pattern}/${name}"><Island client:load /></ExamplePage>`,
          ];
          const entrypoint = new URL(`${stem}.astro`, folder);
          writeFileSync(new URL(`${stem}.tsx`, folder), island.join("\n"));
          writeFileSync(entrypoint, page.join("\n"));
          injectRoute({ pattern: `/${path}`, entrypoint });
        }
      },
      "astro:server:setup": ({ server }) => {
        const restartForExample = (file: string) => {
          if (matchesGlob(relative(".", file), EXAMPLE_GLOB)) void server.restart();
        };
        server.watcher.on("add", restartForExample).on("unlink", restartForExample);
      },
    },
  };
}
