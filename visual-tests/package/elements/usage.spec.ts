// The code in the HTML and Vue tabs, and in the guide, runs exactly as it is copied.
import { expect } from "@playwright/test";
import { build } from "esbuild";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { findAccessibilityFaults } from "../../../gate/audit/axe.ts";
import { serve } from "../../../src/site/serve.ts";
import { inApps, installApp, run, save } from "../test-support/apps.ts";
import {
  expectFirstPanel,
  STATEMENT,
  test,
  titled,
  USAGE_PAGES,
} from "../test-support/site-pages.ts";

const GUIDE = "guides/custom-elements/";
const PATTERN_PAGES = USAGE_PAGES.filter(({ name }) => name !== "getting-started");

/** The panel has the same content and controls as the React example that the code was made from. */
async function expectSameAsReact(page, siteUrl, blocks, pattern) {
  const react = blocks[blocks.findIndex(({ title }) => title === "index.html") - 1];
  const reactPage = await page.context().newPage();
  await reactPage.goto(`${siteUrl}examples/${pattern}/${react.title.replace(".tsx", "")}/`);
  await reactPage.locator("html[data-ready]").waitFor();
  const treeOf = (it) => it.locator(`[data-upfront][data-slot="${pattern}"]`).ariaSnapshot();
  const expected = await treeOf(reactPage);
  await reactPage.close();

  await expect.poll(() => treeOf(page)).toBe(expected);
  expect(await findAccessibilityFaults(page)).toEqual([]);
}

test.describe("in an HTML file opened from disk", () => {
  const open = async (page, name, blocks) => {
    save(inApps("html", `${name}.html`), titled(blocks, "index.html"));
    await page.goto(pathToFileURL(inApps("html", `${name}.html`)).href);
  };

  test("Getting started gives a themed panel that works by keyboard", async ({ page, copy }) => {
    const blocks = await copy("getting-started/");
    await open(page, "getting-started", blocks);
    await expectFirstPanel(page, titled(blocks, "theme.css"));
  });

  for (const { path, pattern } of PATTERN_PAGES) {
    test(`the HTML tab of ${pattern} shows its example`, async ({ page, copy, siteUrl }) => {
      const blocks = await copy(path);
      await open(page, pattern, blocks);
      await expectSameAsReact(page, siteUrl, blocks, pattern);
    });
  }
});

test.describe("in a Vue app", () => {
  test.describe.configure({ mode: "serial" });
  let app;

  test.beforeAll(async ({ copy }) => {
    await installApp("vue-app");
    save(inApps("vue-app/vite.config.js"), titled(await copy(GUIDE), "vite.config.js"));
    for (const { name, path } of USAGE_PAGES) {
      save(inApps("vue-app/src", `${name}.vue`), titled(await copy(path), "App.vue"));
    }
    await run("npx vite build", inApps("vue-app"));
    app = await serve(inApps("vue-app/dist"));
  });
  test.afterAll(() => app?.close());

  test("the components and the elements' types check, with no React types", async () => {
    const names = ["@types/react", "preact"].map((name) => `${name}/package.json`);
    const { resolve } = createRequire(inApps("vue-app/"));
    for (const name of names) expect(() => resolve(name)).toThrow("Cannot find module");
    await run("npx vue-tsc", inApps("vue-app"));
  });

  test("Getting started gives a themed panel that works by keyboard", async ({ page, copy }) => {
    await page.goto(`${app.url}?getting-started`);
    await expectFirstPanel(page, titled(await copy("getting-started/"), "theme.css"));
  });

  for (const { path, pattern } of PATTERN_PAGES) {
    test(`the Vue tab of ${pattern} shows its example`, async ({ page, copy, siteUrl }) => {
      await page.goto(`${app.url}?${pattern}`);
      await expectSameAsReact(page, siteUrl, await copy(path), pattern);
    });
  }

  test("the element follows Vue's state, static attributes and modifiers", async ({ page }) => {
    await page.goto(`${app.url}?Reactive`);
    await expect(page.getByRole("heading", { level: 3 })).toHaveText("What this agent can do");
    await expect(page.getByText("mail.read")).toBeVisible();

    const askRows = page.locator('[data-slot="group"][data-tier="ask"]');
    await page.getByRole("button", { name: "Change: Read mail" }).click();
    await expect(askRows).toContainText("Read mail");
    await page.getByRole("button", { name: "Enable agent" }).click();
    await expect(page.getByRole("button", { name: "Enable agent" })).toHaveCount(0);

    await page.getByRole("button", { name: "Toggle" }).click();
    await expect(askRows).toHaveCount(0);
    await page.getByRole("button", { name: "Toggle" }).click();
    await expect(askRows).toContainText("Read mail");
  });
});

test.describe("the guide's component", () => {
  test.describe.configure({ mode: "serial" });
  const inApp = (...parts) => inApps("framework-app", ...parts);

  test.beforeAll(async ({ copy }) => {
    const blocks = await copy(GUIDE);
    await installApp("framework-app");
    const { compile } = createRequire(inApp("svelte.js"))("svelte/compiler");
    save(inApp("compiled/Statement.js"), compile(titled(blocks, "Statement.svelte"), {}).js.code);
    save(inApp("statement.component.ts"), titled(blocks, "statement.component.ts"));
    await run("npx ngc", inApp());
  });

  for (const framework of ["Svelte", "Angular"]) {
    test(`gets its data and sends its events in ${framework}`, async ({ page }) => {
      const entryPoints = [inApp(`${framework.toLowerCase()}.js`)];
      const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
      await page.setContent("<main></main><output></output>");
      await page.addScriptTag({ content: outputFiles[0].text });
      await page.evaluate(
        (props) => window.start(props, (text) => (document.querySelector("output").value = text)),
        STATEMENT,
      );

      await expect(page.getByRole("heading", { name: "Asks you first" })).toBeVisible();
      await page.getByRole("button", { name: "Change: Refund a customer" }).click();
      await expect(page.locator("output")).toHaveText("edited refund");
      await page.getByRole("button", { name: "Enable agent" }).click();
      await expect(page.locator("output")).toHaveText("enabled");
    });
  }
});
