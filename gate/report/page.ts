import { bundleApp } from "./bundle.ts";
import type { Review } from "./model.ts";

/**
 * The report as one file, which opens from disk or from a run's artifacts. `pictures` gives each
 * picture's address. Any other picture is loaded from the folder beside the page.
 */
export async function renderPage(
  review: Review,
  pictures: Record<string, string>,
): Promise<string> {
  const { js, css } = await bundleApp();
  const json = (data: object) => JSON.stringify(data).replaceAll("<", "\\u003c");

  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Visual review</title>
    <link rel="icon" href="data:," />
    <style>${css}</style>
  </head>
  <body>
    <div id="viewer"></div>
    <noscript>This report needs JavaScript. Its summary is in summary.md.</noscript>
    <script id="review" type="application/json">${json(review)}</script>
    <script id="pictures" type="application/json">${json(pictures)}</script>
    <script>${js}</script>
  </body>
</html>
`;
}
