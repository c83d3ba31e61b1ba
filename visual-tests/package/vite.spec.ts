import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findAccessibilityFaults } from "../../gate/audit/axe.ts";
import {
  expect,
  fromSite,
  inApps,
  openGallery,
  run,
  save,
  saveGallery,
  testIn,
} from "./test-support/apps.ts";
import { expectLooksOf, expectPixelsOf } from "./test-support/looks.ts";

const test = testIn("vite-app", "dist");
test.describe.configure({ mode: "serial" });

const inApp = (...parts) => inApps("vite-app", ...parts);
const fixture = (name) => readFileSync(join(import.meta.dirname, "fixtures", name), "utf8");

const addSheet = (page, css, where = "append") =>
  page.evaluate(
    ([textContent, method]) =>
      document.head[method](Object.assign(document.createElement("style"), { textContent })),
    [css, where],
  );

test("builds every example, and type-checks the copied source, with React 18", async () => {
  const site = fromSite();
  save(inApp("src/App.tsx"), site.firstPanel);
  save(inApp("src/enable-agent.tsx"), site.enableAgent);
  saveGallery(inApp("src/gallery"), site.examples);
  for (const { title, code } of Object.values(site.sources).flat()) {
    if (title) save(inApp("src/copied", title), code);
  }
  await run("npx vite build", inApp());
  await run("npx tsc", inApp());
});

test("shows the panel of Getting started, styled, with no Tailwind", async ({ page }) => {
  await page.goto("");
  const enable = page.getByRole("button", { name: "Enable agent" });
  await expect(enable).toHaveCSS("background-color", "rgb(26, 26, 33)");
  await page.keyboard.press("Tab");
  await expect(enable).toHaveCSS("outline-color", "rgb(26, 26, 33)");
  await expect(enable).toHaveCSS("outline-style", "solid");
  await expect(enable).toHaveCSS("outline-width", "2px");
  await enable.hover();
  await expect(enable).toHaveCSS("background-color", "rgb(60, 60, 71)");
});

test("draws every example as the site does", async ({ page }) => {
  const { examples, photo } = fromSite();
  await openGallery(page, "?gallery");
  await expectLooksOf(page, examples);
  await expectPixelsOf(page, photo);
});

test("draws them the same under Bootstrap and a blunt reset", async ({ page }) => {
  await openGallery(page, "?gallery");
  await addSheet(
    page,
    readFileSync(inApp("node_modules/bootstrap/dist/css/bootstrap.css"), "utf8"),
  );
  await addSheet(page, fixture("blunt-reset.css"));
  await expectLooksOf(page, fromSite().examples);
});

test("draws a pattern the same from its own sheet alone", async ({ page }) => {
  await openGallery(page, "?gallery");
  for (const [pattern, own] of Map.groupBy(fromSite().examples, (example) => example.pattern)) {
    await page.evaluate(() => document.querySelectorAll("link, style").forEach((s) => s.remove()));
    await addSheet(
      page,
      readFileSync(inApp(`node_modules/upfront-ui/lib/styles/${pattern}.css`), "utf8"),
    );
    await expectLooksOf(page, own.slice(0, 2));
  }
});

test("restyles nothing of the host", async ({ page }) => {
  await page.goto("?host");
  await page.locator("#host").waitFor();
  const hostStyles = () =>
    page
      .locator("html, body, #host, #host *")
      .evaluateAll((elements) =>
        elements.map((element) =>
          [...element.computedStyleMap()]
            .filter(([name]) => !name.startsWith("--upfront-"))
            .map(([name, value]) => `${element.localName} ${name}: ${value}`),
        ),
      );
  const withOurs = await hostStyles();
  await page.locator("link[rel=stylesheet]").evaluate((link) => link.remove());
  await expect(page.locator(".panel")).toHaveCSS("border-top-width", "0px");
  expect(withOurs).toEqual(await hostStyles());
});

test("yields to a host's class, slot and token, even from an earlier sheet", async ({ page }) => {
  await page.goto("?host");
  const css = `.panel { border-radius: 1px } [data-slot=title] { font-size: 30px }
    :root { --upfront-action: rgb(1, 2, 3) } [data-slot=footer] { display: grid }`;
  await addSheet(page, css, "prepend");
  await expect(page.locator(".panel")).toHaveCSS("border-radius", "1px");
  await expect(page.locator("[data-slot=title]")).toHaveCSS("font-size", "30px");
  await expect(page.locator("[data-slot=enable]")).toHaveCSS("background-color", "rgb(1, 2, 3)");

  const footer = page.locator("[data-slot=footer]");
  await footer.evaluate((element) => (element.hidden = true));
  await expect(footer).toBeHidden();
});

for (const [theme, card] of Object.entries({ light: "oklch(1 0 0)", dark: "oklch(0.205 0 0)" })) {
  test(`follows shadcn's ${theme} theme by the guide's mapping, legibly`, async ({ page }) => {
    await openGallery(page, "?gallery");
    await addSheet(page, fixture("shadcn-neutral.css") + fromSite().shadcnTheme);
    await page.evaluate((className) => {
      const shown = "[data-example$='/sample-stopped'], [data-example$='statement/stale']";
      const panels = document.querySelectorAll(`:is(${shown}) [data-upfront]`);
      document.querySelector("main").replaceChildren(...panels);
      document.body.className = className;
    }, theme);
    await expect(page.locator("[data-upfront]").first()).toHaveCSS("background-color", card);
    expect(await findAccessibilityFaults(page)).toEqual([]);
  });
}

test("fails, retries and enables as the guide says", async ({ page }) => {
  await page.goto("?host");
  const settle = (name) => page.evaluate((type) => dispatchEvent(new Event(type)), name);

  await page.getByRole("button", { name: "Enable agent" }).click();
  await expect(page.getByRole("button", { name: "Enabling…" })).toBeFocused();
  await settle("refused");
  await expect(page.locator("[data-slot=reason]")).toContainText("is still off");

  await page.getByRole("button", { name: "Enable agent" }).click();
  await settle("enabled");
  await expect(page.getByText("The agent is on.")).toBeVisible();
  await expect(page.getByRole("heading", { name: "What this agent can do" })).toBeFocused();
});
