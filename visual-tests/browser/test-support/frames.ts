/** Leaves frames blank, for a test of the page around them. Each still holds its space. */
export const emptyFrames = (page) =>
  page.route("**/examples/*/*/", (route) => route.fulfill({ contentType: "text/html", body: "" }));

/** Scrolls to a frame, which loads lazily, and gives its root once it is live. */
export async function liveRoot(iframe) {
  await iframe.scrollIntoViewIfNeeded();
  const root = iframe.contentFrame().locator("html[data-ready]");
  await root.waitFor();
  return root;
}

/** Lets only these examples load, so that a test does not pay for their neighbours. */
export async function loadOnly(page, ...names) {
  await emptyFrames(page);
  for (const name of names) await page.route(`**/examples/*/${name}/`, (route) => route.continue());
}

export const state = (page, name) => page.locator(`[data-example="${name}"]`);

export const innerWidthOf = (root) => root.evaluate(() => innerWidth);

export const outlineOf = (root, slot) => root.locator(`.mark-outline[data-marks="${slot}"]`);
