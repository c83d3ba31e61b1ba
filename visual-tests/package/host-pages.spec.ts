/* global host -- set by test-support/host-page.tsx */
import { test as base } from "@playwright/test";
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { listPatterns } from "../../scripts/package/sources.js";
import { examplesOf } from "../../src/examples/catalog.ts";
import { findAccessibilityFaults } from "../../gate/audit/axe.ts";
import { expect, inApps } from "./test-support/apps.ts";

const EXAMPLES = listPatterns().flatMap((pattern) =>
  examplesOf(pattern).map(({ name }) => `${pattern}/${name}`),
);
const ONE_OF_EACH = [
  "capability-statement/sample-stopped",
  "approval-request/scope",
  "action-receipt/list",
  "blocked-notice/blocked",
  "capability-workbench/skills",
];
const SURFACE = { light: "rgb(255, 255, 255)", dark: "rgb(24, 24, 29)" };

const sheet = () => readFileSync(inApps("vite-app/node_modules/upfront-ui/lib/styles.css"), "utf8");

/** Every example, with its packages taken from the app that installed ours. */
async function bundleExamples() {
  const imports = EXAMPLES.map(
    (id, index) => `import Example${index} from "./components/${id.replace("/", "/examples/")}";`,
  );
  const contents = `${imports.join("\n")}
    import { start } from "./visual-tests/package/test-support/host-page";
    start({ ${EXAMPLES.map((id, index) => `"${id}": Example${index}`)} });`;
  const fromApp = ({ onResolve, resolve }) =>
    onResolve({ filter: /^(react|react-dom|upfront-ui)($|\/)/ }, ({ path, kind, pluginData }) =>
      pluginData ? null : resolve(path, { kind, resolveDir: inApps("vite-app"), pluginData: true }),
    );
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    plugins: [{ name: "from-app", setup: fromApp }],
    tsconfigRaw: {},
    jsx: "automatic",
    loader: { ".css": "empty" },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

let script;
const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // The examples use storage, which a blank page lacks.
    const body = '<!doctype html><html lang="en"><title>Host</title><main></main>';
    await page.route("**", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto("http://localhost/");
    await page.addScriptTag({ content: (script ??= await bundleExamples()) });
    await use(page);
    expect(errors).toEqual([]);
  },
});

const slot = (page, name) => page.locator(`[data-slot="${name}"]`);
const panels = (page) => page.locator("[data-upfront]");

/** Shows examples in `main`, in a form or in a shadow root, with our sheet beside them. */
async function show(page, ids, place = "main") {
  await page.evaluate(
    ([ids, place, textContent]) => {
      const main = document.querySelector("main");
      const element = main.appendChild(document.createElement(place === "form" ? "form" : "div"));
      element.id = place;
      const parent = place === "shadow" ? element.attachShadow({ mode: "open" }) : element;
      parent.append(Object.assign(document.createElement("style"), { textContent }));
      host.showExamples(parent, ids);
    },
    [ids, place, sheet()],
  );
  await page.locator(`#${place} [data-example$="/skills"] [data-slot=row]`).first().waitFor();
}

/** The size, type and colours of every element of the panels in `scope`. */
const looksOf = (page, scope) =>
  page.locator(`${scope} [data-upfront]`).evaluateAll((roots) =>
    roots
      .flatMap((root) => [root, ...root.querySelectorAll("*")])
      .map((element) => {
        const { width, height } = element.getBoundingClientRect();
        const { font, color, background, border, borderRadius } = getComputedStyle(element);
        const name = element.dataset.slot ?? element.localName;
        return [name, width, height, font, color, background, border, borderRadius].join(" | ");
      }),
  );

test.describe("under a page translator", () => {
  test("goes from any example's props to any other's with the same text", async ({ page }) => {
    await show(page, EXAMPLES);
    const { compared, faults } = await page.evaluate(() => {
      const textAfter = (from, to, between) => {
        const { container, show, remove } = host.mount(document.createElement("div"), from);
        between?.(container);
        show(to);
        const text = container.textContent;
        remove();
        return text;
      };
      const states = [...host.states];
      const pairs = states.flatMap(([fromId, from]) =>
        states
          .filter(([, to]) => to.type === from.type)
          .map(([toId, to]) => ({ name: `${fromId} to ${toId}`, from, to })),
      );
      const faults = pairs.filter(
        ({ from, to }) => textAfter(from, to, host.translate) !== textAfter(from, to),
      );
      return { compared: pairs.length, faults: faults.map(({ name }) => name) };
    });
    expect(compared).toBeGreaterThan(EXAMPLES.length);
    expect(faults).toEqual([]);
  });

  test("follows a step's tier, the tool count and an armed Delete", async ({ page }) => {
    await show(page, ONE_OF_EACH);
    const showStep = (tier, toolCount) =>
      page.evaluate(
        ([tier, toolCount]) => {
          const state = host.stateOf("capability-statement/sample-stopped", {
            samples: [{ id: "one", request: "Refund me", steps: [{ tier, text: "Send $84" }] }],
            source: { toolCount },
            className: "changing",
          });
          host.changing ??= host.mount(document.body, state);
          host.changing.show(state);
          host.translate(host.changing.container);
        },
        [tier, toolCount],
      );
    const panel = page.locator(".changing");
    for (const [tier, toolCount, outcome] of [
      ["ask", 2, "Asks you first Waits for you here"],
      ["never", 3, "Never does Stops here"],
      ["auto", 4, "Does on its own"],
    ]) {
      await showStep(tier, toolCount);
      await expect(slot(panel, "step-outcome")).toHaveText(outcome);
      await expect(slot(panel, "provenance")).toContainText(`the ${toolCount} tools`);
    }

    await slot(page, "row-menu").first().click();
    await slot(page, "menu").evaluate((menu) => host.translate(menu));
    await slot(page, "delete").click();
    await expect(slot(page, "delete")).toHaveText(/again/);
  });

  test("has no text beside a sibling, which is what React would lose", async ({ page }) => {
    const textWithSiblings = () =>
      panels(page).evaluateAll((roots) =>
        roots
          .flatMap(host.textNodesIn)
          .filter((text) => text.parentNode.childNodes.length > 1)
          .map((text) => text.parentNode.outerHTML),
      );
    await show(page, EXAMPLES);
    await page.locator('[data-example$="/skills"] [data-slot=row-menu]').first().click();
    await slot(page, "menu").waitFor();
    expect(await textWithSiblings()).toEqual([]);
    await page.getByRole("menuitem", { name: "Edit" }).click();
    await slot(page, "sheet").waitFor();
    expect(await textWithSiblings()).toEqual([]);
  });
});

test.describe("in a shadow root", () => {
  test("has the usual look, in each theme", async ({ page }) => {
    const setTheme = (selector, theme) =>
      page.locator(selector).evaluate((element, name) => (element.dataset.theme = name), theme);
    await show(page, ONE_OF_EACH);
    const light = await looksOf(page, "#main");
    await setTheme("#main", "dark");
    const dark = await looksOf(page, "#main");
    expect(dark).not.toEqual(light);
    await page.locator("#main").evaluate((element) => element.remove());

    await show(page, ONE_OF_EACH, "shadow");
    expect(await looksOf(page, "#shadow")).toEqual(light);
    for (const [selector, theme, looks] of [
      ["html", "dark", dark],
      ["#shadow", "light", light],
      ["html", "light", light],
      ["#shadow", "dark", dark],
      ["#shadow > div", "light", light],
    ]) {
      await setTheme(selector, theme);
      expect(await looksOf(page, "#shadow"), `${theme} on ${selector}`).toEqual(looks);
    }
  });

  test("takes the page's tokens, and works its menu and its sheet", async ({ page }) => {
    await page.addStyleTag({ content: ":root { --upfront-action: rgb(1, 2, 3) }" });
    await show(page, ONE_OF_EACH, "shadow");
    await expect(slot(page, "enable")).toHaveCSS("background-color", "rgb(1, 2, 3)");

    const trigger = slot(page, "row-menu").first();
    await trigger.click();
    await expect(slot(page, "menu")).toHaveCSS("background-color", SURFACE.light);
    await trigger.click();
    await expect(slot(page, "menu")).toHaveCount(0);
    await trigger.press("Enter");
    await page.getByRole("menuitem", { name: "Edit" }).press("Enter");
    await expect(slot(page, "sheet").locator("input").first()).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(trigger).toBeFocused();
  });
});

test("keeps its size under a root of 62.5%, and grows with the reader's text", async ({ page }) => {
  const setRoot = (size) =>
    page.evaluate((value) => (document.documentElement.style.fontSize = value), size);
  const row = slot(page, "row-text").first();
  // Too narrow for three columns, unless the breakpoints shrink with the root.
  await page.setViewportSize({ width: 600, height: 800 });
  await show(page, ONE_OF_EACH);
  const usual = await looksOf(page, "#main");
  await setRoot("62.5%");
  expect(await looksOf(page, "#main")).toEqual(usual);
  await expect(row).toHaveCSS("font-size", "14px");
  await expect(slot(page, "change").first()).toHaveCSS("height", "32px");

  await setRoot("200%");
  await expect(row).toHaveCSS("font-size", "28px");

  await setRoot("62.5%");
  const browser = await page.context().newCDPSession(page);
  for (const standard of [20, 24]) {
    await browser.send("Page.setFontSizes", { fontSizes: { standard } });
    await expect(row).toHaveCSS("font-size", `${standard * 0.875}px`);
  }
});

test("in a form, submits nothing and adds nothing to its data", async ({ page }) => {
  await show(page, ONE_OF_EACH, "form");
  const form = page.locator("#form");
  await form.evaluate((element) => {
    element.insertAdjacentHTML("beforeend", '<input name="own"><button>Send</button>');
    element.dataset.submits = "0";
    element.onsubmit = (event) => {
      event.preventDefault();
      element.dataset.submits++;
    };
  });

  const fields = await panels(page).locator("input, select").all();
  expect(fields.length).toBeGreaterThan(5);
  for (const field of fields) {
    await field.press("Enter");
    await page.keyboard.press("Escape");
  }
  await expect(panels(page).locator("button:not([type=button])")).toHaveCount(0);

  await slot(page, "row-menu").first().click();
  await page.getByRole("menuitem", { name: "Edit" }).click();
  const name = slot(page, "sheet").locator("input").first();
  await name.fill("renamed-in-a-form");
  expect(await form.evaluate((element) => [...new FormData(element).keys()])).toEqual(["own"]);
  await name.press("Enter");
  await expect(slot(page, "row-name").getByText("renamed-in-a-form")).toBeVisible();
  await expect(form).toHaveAttribute("data-submits", "0");

  await page.locator("[name=own]").press("Enter");
  await expect(form).toHaveAttribute("data-submits", "1");
});

test("prints a dark panel light and legible, with every row", async ({ page }) => {
  const long = ["capability-statement/long-list", "capability-statement/first-run-sheet"];
  await show(page, [...ONE_OF_EACH, ...long]);
  await page.evaluate(() => {
    const id = "capability-workbench/skills";
    const [item] = host.states.get(id).props.items;
    const items = Array.from({ length: 30 }, (_, index) => ({ ...item, id: `skill-${index}` }));
    host.mount(document.body, host.stateOf(id, { items, className: "thirty" }));
    document.documentElement.className = "dark";
  });
  await page.addStyleTag({ content: ".dark { --upfront-text: #fff; --upfront-action: #8ec5ff }" });
  await expect(panels(page).first()).toHaveCSS("background-color", SURFACE.dark);
  const foldedRows = page.locator("[data-slot=row]:not(:visible)");
  await expect(foldedRows).toHaveCount(4);

  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      host.printedRows = document.querySelectorAll(".thirty [data-slot=row]").length;
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => host.printedRows)).toBe(30);
  await expect(page.locator(".thirty [data-slot=row]")).toHaveCount(20);

  await page.emulateMedia({ media: "print" });
  await expect(foldedRows).toHaveCount(0);
  await expect(slot(page, "show-all")).toBeHidden();
  for (const panel of await panels(page).all()) {
    await expect(panel).toHaveCSS("background-color", SURFACE.light);
  }
  await expect(slot(page, "enable").first()).toHaveCSS("print-color-adjust", "exact");
  // What an example draws around its panel is the host's to print.
  await page
    .locator("style, [data-upfront]")
    .evaluateAll((ours) => document.querySelector("main").replaceChildren(...ours));
  expect(await findAccessibilityFaults(page)).toEqual([]);
});
