import { serve } from "../../src/site/serve.ts";
import { buildStorybook, BUILT, CONFIG, run } from "./storybook.ts";

if (await buildStorybook("--test")) {
  const site = await serve(BUILT);
  // Without --index-json the runner crashes on Storybook 11. Its makers have ended support for it,
  // so nothing but this file and its Jest config knows of it.
  await run(
    "node_modules/@storybook/test-runner/dist/test-storybook.js",
    ...[CONFIG, `--url=${site.url}`, "--index-json", "--failOnConsole", "--disable-telemetry"],
    "--maxWorkers=2",
  );
  await site.close();
}
