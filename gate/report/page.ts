import { bundleApp } from "./bundle.ts";
import type { Review } from "./model.ts";

/**
 * The report as one file, which opens from disk or from a run's artifacts. `pictures` gives each
 * picture's address. Any other picture is loaded from the folder beside the page.
 */
export async function renderPage(
  review: Review,
  pictures: Record<string, string>,
): Promise<Buffer> {
  const { js, css } = await bundleApp();
  const json = (data: object) => JSON.stringify(data).replaceAll("<", "\\u003c");

  const start = `<!doctype html>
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
    <script id="pictures" type="application/json">`;
  const end = `</script>
    <script>${js}</script>
  </body>
</html>
`;
  // Joined as text, the pictures would be copied several times, at two bytes a character.
  return Buffer.concat([start, json(pictures), end].map((part) => Buffer.from(part)));
}
