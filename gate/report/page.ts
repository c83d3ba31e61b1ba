import { build } from "esbuild";
import { join } from "node:path";
import type { Review } from "./model.ts";

/**
 * The report as one file, which opens from disk or from a run's artifacts. `pictures` gives each
 * picture's address. Any that it lacks is asked for by name, beside the page.
 */
export async function renderPage(
  review: Review,
  pictures: Record<string, string>,
): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["app/main.tsx", "app/main.css"].map((file) => join(import.meta.dirname, file)),
    outdir: "unwritten",
    write: false,
    bundle: true,
    minify: true,
    format: "iife",
    jsx: "automatic",
    loader: { ".woff2": "dataurl" },
    logLevel: "error",
  });
  const built = (type: string) => outputFiles.find(({ path }) => path.endsWith(type))?.text;
  const json = (data: object) => JSON.stringify(data).replaceAll("<", "\\u003c");

  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Visual review</title>
    <link rel="icon" href="data:," />
    <style>${built(".css")}</style>
  </head>
  <body>
    <div id="viewer"></div>
    <noscript>This report needs JavaScript. Its summary is in summary.md.</noscript>
    <script id="review" type="application/json">${json(review)}</script>
    <script id="pictures" type="application/json">${json(pictures)}</script>
    <script>${built(".js")}</script>
  </body>
</html>
`;
}
