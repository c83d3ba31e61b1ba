import { expect } from "@playwright/test";

/**
 * Replaces the page with copies of the panels inside `scope`, narrow and light above wide and dark,
 * in a font that the site and the apps both have. Gives the box and style of every element.
 */
function stageAndMeasure(scope) {
  const paint =
    /^(display|visibility|opacity|color|content|cursor|direction|fill|stroke|rotate|background-(color|image)|border-(top|right|bottom|left)-(width|style|color)|border-(top-left|bottom-right)-radius|font-(family|size|style|weight)|letter-spacing|line-height|list-style-type|overflow-wrap|text-(align|transform|decoration-line|decoration-color)|white-space-collapse)$/;
  const properties = [...getComputedStyle(document.body)].filter((name) => paint.test(name));

  // A closed dialog draws nothing, and has the font of the page around it.
  const panels = `${scope} [data-upfront]:not([data-upfront] *, dialog:not([open]))`;
  const roots = [...document.querySelectorAll(panels)];
  const stage = document.createElement("main");
  stage.id = "stage";
  stage.style.cssText = `all: revert; position: absolute; inset: 0 auto auto 0; z-index: 99;
    background: gray; --upfront-font-sans: sans-serif; --upfront-font-mono: monospace`;
  for (const [theme, width] of Object.entries({ light: 360, dark: 900 })) {
    for (const root of roots) {
      const frame = stage.appendChild(document.createElement("div"));
      frame.style.cssText = `all: revert; width: ${width}px`;
      frame.dataset.theme = theme;
      frame.dir = getComputedStyle(root).direction;
      frame.append(root.cloneNode(true));
    }
  }
  document.querySelector("#stage")?.remove();
  document.body.append(stage);

  return [...stage.querySelectorAll("[data-upfront], [data-upfront] *")].flatMap((element) => {
    const frame = element.closest("#stage > div");
    const origin = frame.getBoundingClientRect();
    const { x, y, width, height } = element.getBoundingClientRect();
    const box = width ? [x - origin.x, y - origin.y, width, height].map((px) => px.toFixed(1)) : [];
    const slot = element.closest("[data-slot]")?.dataset.slot;

    return ["", "::before", "::after"].flatMap((part) => {
      const style = getComputedStyle(element, part);
      if (part && style.content === "none") return [];
      const values = properties.map((name) => {
        // Each minifier has its own figure for the endless radius of a circle.
        const value = style.getPropertyValue(name).replace(/^[\d.]+e\+\d+px$/, "round");
        return `${name}: ${value}`;
      });
      const where = `${frame.dataset.theme} ${element.localName}${part} in ${slot}`;
      return [[where, `box: ${box}`, ...values].join("\n")];
    });
  });
}

export const measure = (page, scope) => page.evaluate(stageAndMeasure, scope);

/** Fails at the first element of each example in a gallery that differs from the site's. */
export async function expectLooksOf(page, examples) {
  expect(examples).not.toHaveLength(0);
  for (const { id, looks } of examples) {
    const here = await measure(page, `[data-example="${id}"]`);
    const odd = looks.findIndex((element, index) => element !== here[index]);
    expect(here.length, id).toBeGreaterThan(0);
    expect(here[odd], id).toBe(looks[odd]);
    expect(here.length, id).toBe(looks.length);
  }
}

export async function photograph(page, scope) {
  await measure(page, scope);
  return (await page.locator("#stage").screenshot()).toString("base64");
}

/** The example that is also compared pixel by pixel. */
export const PHOTOGRAPHED = "capability-statement/sample-stopped";

export async function expectPixelsOf(page, photo) {
  const here = await photograph(page, `[data-example="${PHOTOGRAPHED}"]`);
  expect(here === photo, `${PHOTOGRAPHED} has the site's pixels`).toBe(true);
}
