/* global panel -- a page's element with that id */
import { expect } from "@playwright/test";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, STATEMENT, titled } from "../test-support/site-pages.ts";

const TAG = "upfront-capability-statement";
const SCRIPT = '<script src="/all.js"></script>';
const SURFACE = { light: "rgb(255, 255, 255)", dark: "rgb(24, 24, 29)" };

const json = (text) => `<script type="application/json">${text}</script>`;
const element = (attributes = "", content = json(JSON.stringify(STATEMENT))) =>
  `<${TAG} id="panel" ${attributes}>${content}</${TAG}>`;

/** `show` serves a page under a strict Content-Security-Policy. Its parts are sent one by one. */
const test = base.extend({
  show: async ({ page }, use) => {
    let parts;
    const server = createServer(async ({ url }, response) => {
      if (url.endsWith(".js")) {
        response.setHeader("content-type", "text/javascript");
        return response.end(readFileSync(`dist/elements${url}`));
      }
      response.setHeader("content-type", "text/html; charset=utf-8");
      response.setHeader("content-security-policy", "default-src 'self'");
      if (url !== "/") return response.end();
      response.write('<!doctype html><html lang="en"><title>Page</title><body>');
      for (const part of parts) response.write(typeof part === "function" ? await part() : part);
      response.end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use((...given) => {
      parts = given;
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.closeAllConnections();
    server.close();
  },
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const root = (page) => page.locator("[data-upfront]");
const loadScript = (page) => page.addScriptTag({ url: "/all.js" });

test.describe("data", () => {
  test("the guide's server-rendered page needs no script of its own", async ({
    page,
    show,
    copy,
  }) => {
    await show(titled(await copy("guides/custom-elements/"), "page.html"));
    await expect(page.getByRole("listitem").first()).toHaveText("Look up an order");
    await expect(root(page)).toHaveCSS("border-top-width", "1px");
    await expect(page.getByText("looks up orders on its own")).toBeHidden();
  });

  test("a long list folds and opens with no inline style", async ({ page, show }) => {
    const rows = Array.from({ length: 19 }, (_, id) => ({ id: `${id}`, text: `Read file ${id}` }));
    const capabilities = rows.map((row) => ({ ...row, tier: "auto" }));
    await show(SCRIPT, element("", json(JSON.stringify({ ...STATEMENT, capabilities }))));
    await expect(page.getByText("Read file 0")).toBeVisible();
    await expect(page.getByText("Read file 18")).toBeHidden();
    await page.getByRole("button", { name: /Show all/ }).click();
    await expect(page.getByText("Read file 18")).toBeVisible();
  });

  test("attributes are converted to each prop's type, and override the JSON", async ({
    page,
    show,
  }) => {
    const attributes = `heading-level="4" show-tool-ids labels='{"title":"Ours"}' status="stale"`;
    await show(SCRIPT, element(attributes));
    await expect(page.getByRole("heading", { level: 4 })).toHaveText("Ours");
    await expect(page.getByText("orders.read")).toBeVisible();
    await expect(root(page)).toHaveAttribute("data-status", "stale");
    expect(await page.evaluate(() => [panel.headingLevel, panel.labels])).toEqual([
      4,
      { title: "Ours" },
    ]);

    await page.evaluate(() => panel.setAttribute("show-tool-ids", "False"));
    await expect(page.getByText("orders.read")).toHaveCount(0);
  });

  test("new JSON replaces the old, and bad JSON leaves no old rows", async ({
    page,
    show,
    errors,
  }) => {
    const replace = (text) => page.evaluate((it) => (panel.firstChild.textContent = it), text);
    await show(SCRIPT, element('heading-level="4"'));
    await replace(JSON.stringify({ ...STATEMENT, status: "stale", samples: [], headingLevel: 1 }));
    await expect(root(page)).toHaveAttribute("data-status", "stale");
    await expect(page.getByText("Refund an order")).toHaveCount(0);
    await expect(page.getByRole("heading", { level: 4 })).toBeVisible();

    await replace("{");
    await expect(root(page)).toHaveAttribute("data-status", "error");
    await expect(page.getByText("Look up an order")).toHaveCount(0);
    expect(errors.splice(0)).toHaveLength(1);
    await replace(JSON.stringify(STATEMENT));
    await expect(page.getByText("Look up an order")).toBeVisible();
  });

  test("properties set before definition are used, and later ones replace them", async ({
    page,
    show,
  }) => {
    await show(element("", ""));
    await page.evaluate((props) => {
      Object.assign(panel, props, { status: "loading", onEnable: () => (document.title = "On") });
      customElements.whenDefined(panel.localName).then(() => (panel.status = "ready"));
    }, STATEMENT);
    await loadScript(page);
    await expect(root(page)).toHaveAttribute("data-status", "ready");
    await button(page, "Enable agent").click();
    await expect(page).toHaveTitle("On");
  });

  test("no prop hides a property that every HTML element has", async ({ page, show }) => {
    await show(SCRIPT);
    const tags = new Set(
      readFileSync("dist/elements/all.js", "utf8").match(/(?<=tag:.)upfront-[\w-]+/g),
    );
    expect(tags).toContain(TAG);
    const clashes = await page.evaluate(
      (names) =>
        names
          .flatMap((name) => [...customElements.get(name).elementProperties.keys()])
          .filter((prop) => prop in HTMLElement.prototype),
      [...tags],
    );
    expect(clashes).toEqual([]);
  });

  test("an element with no data draws nothing until it gets some", async ({ page, show }) => {
    await show(SCRIPT, element('variant="plain"', ""));
    await expect(root(page)).toHaveCount(0);
    await page.evaluate((html) => (panel.innerHTML = html), json(JSON.stringify(STATEMENT)));
    await expect(page.getByText("Look up an order")).toBeVisible();
  });

  test("JSON that arrives in pieces is read once it is complete", async ({ page, show }) => {
    const [start, end] = element().split("Refund a customer");
    const afterStart = async () => {
      await page.waitForFunction(() => window.panel?.shadowRoot && panel.textContent);
      return `Refund a customer${end}`;
    };
    await show(SCRIPT, start, afterStart);
    await expect(page.getByText("Refund a customer")).toBeVisible();
  });

  for (const [where, markup, message] of [
    ["inside", element("", json('{"status": "ready",}')), /script .* is not valid JSON.*position/],
    ["that is a list", element("", json("[]")), /must contain an object of props/],
    ["in an attribute", element('capabilities="[{id}]"'), /"capabilities" is not valid JSON/],
  ]) {
    test(`bad JSON ${where} gives one clear error, and no rows`, async ({ page, show, errors }) => {
      await show(SCRIPT, markup);
      await expect(root(page)).toHaveAttribute("data-status", "error");
      await expect(page.getByRole("listitem")).toHaveCount(0);
      await page.evaluate(() => Object.assign(panel, { locale: "en-GB" }).updateComplete);
      expect(errors.splice(0)).toEqual([expect.stringMatching(`^<${TAG}>: .*${message.source}`)]);
    });
  }
});

test.describe("events", () => {
  test("a button is drawn only while it has a listener", async ({ page, show }) => {
    await show(SCRIPT, element());
    await expect(root(page)).toBeVisible();
    const enable = button(page, "Enable agent");
    await expect(enable).toHaveCount(0);

    await page.evaluate(() => panel.addEventListener("enable", console.log));
    await expect(enable).toBeVisible();
    await page.evaluate(() => panel.removeEventListener("enable", console.log));
    await expect(enable).toHaveCount(0);

    const stop = await page.evaluateHandle(() => new AbortController());
    await stop.evaluate(({ signal }) => panel.addEventListener("enable", console.log, { signal }));
    await expect(enable).toBeVisible();
    await stop.evaluate((controller) => controller.abort());
    await expect(enable).toHaveCount(0);
  });

  test("the events attribute serves a listener on an ancestor", async ({ page, show }) => {
    await show(SCRIPT, element('events="edit-permissions"'));
    await page.evaluate(() =>
      document.addEventListener(
        "edit-permissions",
        (e) => (document.title = e.detail.capabilityId),
      ),
    );
    await button(page, "Change: Refund a customer").click();
    await expect(page).toHaveTitle("refund");
    await expect(button(page, "Enable agent")).toHaveCount(0);
  });

  test("waitUntil keeps the buttons disabled until its promise settles", async ({ page, show }) => {
    const request = {
      id: "request-1",
      status: "waiting",
      control: "confirm",
      actor: { id: "agent:support" },
      capability: "billing.refund",
      text: "Refund $180",
      reason: { code: "policy", text: "Refunds need approval." },
      scopes: [{ kind: "action" }],
    };
    await page.clock.install();
    await show(
      SCRIPT,
      `<upfront-approval-request id="panel" request='${JSON.stringify(request)}'>`,
    );
    await page.evaluate(() =>
      panel.addEventListener("approve", (event) => {
        document.title += ` ${event.detail.scope.kind}`;
        event.waitUntil(new Promise((resolve) => (window.finish = resolve)));
      }),
    );
    const approve = page.locator('[data-slot="approve"]');
    await approve.dblclick();
    await page.clock.runFor(5000);
    await expect(approve).toBeDisabled();
    await page.evaluate(() => window.finish());
    await expect(approve).toBeEnabled();
    await expect(page).toHaveTitle("Page action");
  });

  test("the guide's chooser saves a choice, and focus follows the row", async ({
    page,
    show,
    copy,
  }) => {
    const code = titled(await copy("guides/custom-elements/"), "settings.js");
    await show(SCRIPT, element(), '<upfront-tier-chooser id="chooser"></upfront-tier-chooser>');
    await page.evaluate(`{ ${code.replace("export ", "")}
      let attempts = 0;
      document.addEventListener("close", () => (document.title = "It bubbled"));
      connectChooser(panel, chooser, async (id, tier) => {
        if (attempts++ === 0) throw new Error("Offline");
        return panel.capabilities.map((row) =>
          row.id === id ? { ...row, tier, policyTier: row.tier } : row);
      }); }`);

    const change = button(page, "Change: Look up an order");
    await change.press("Enter");
    await expect(page.getByRole("dialog")).toBeFocused();
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(page.locator('[data-slot="tier-chooser"]')).toHaveAttribute(
      "data-status",
      "failed",
    );
    await page.keyboard.press("Enter");

    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.locator('[data-slot="group"][data-tier="ask"]')).toContainText("Look up");
    await expect(change).toBeFocused();
    await change.press("Enter");
    await expect(page.getByRole("dialog")).toBeFocused();
    await expect(page.getByRole("radio", { name: /Asks you first/ })).toBeChecked();
    await page.keyboard.press("Escape");
    await expect(change).toBeFocused();
    await expect.poll(() => page.evaluate("chooser.capability")).toBeUndefined();
    await expect(page).toHaveTitle("Page");
  });

  test("focus moves to the title when its button is removed", async ({ page, show }) => {
    await show(SCRIPT, element('status="stale"'));
    await page.evaluate(() => panel.addEventListener("refresh", () => (panel.status = "ready")));
    await button(page, "Refresh").press("Enter");
    await expect(page.getByRole("heading", { name: "What this agent can do" })).toBeFocused();
  });
});

test.describe("in the page", () => {
  test("keeps its state when moved, and works when added again", async ({ page, show }) => {
    await show(SCRIPT, element(), "<aside></aside>");
    const sample = page.getByRole("button", { name: "Refund an order" });
    await sample.click();
    await page.evaluate(() => document.querySelector("aside").append(panel));
    await expect(page.locator("aside").getByText("Pay $84")).toBeVisible();

    const removed = await page.evaluateHandle(() => panel.parentNode.removeChild(panel));
    expect(await removed.evaluate((it) => it.shadowRoot.childElementCount)).toBe(0);
    await removed.evaluate((it) => document.body.append(it));
    await sample.click();
    await expect(page.getByText("Pay $84")).toBeVisible();
  });

  test("keeps its styles when moved into another document", async ({ page, show }) => {
    await show(SCRIPT, element(), "<iframe></iframe>");
    await page.evaluate(() => frames[0].document.body.append(panel));
    const moved = root(page.locator("iframe").contentFrame());
    await expect(moved).toHaveCSS("background-color", SURFACE.light);
  });

  test("can be loaded by two scripts", async ({ page, show }) => {
    await show('<script src="/capability-statement.js"></script>', SCRIPT, element());
    await expect(root(page)).toHaveCount(1);
  });

  test("follows the nearest theme, also inside another shadow root", async ({ page, show }) => {
    await show(SCRIPT, `<main class="dark">${element()}<div></div></main>`);
    await expect(root(page)).toHaveCSS("background-color", SURFACE.dark);
    await page.emulateMedia({ media: "print" });
    await expect(root(page)).toHaveCSS("background-color", SURFACE.light);
    await page.emulateMedia({ media: "screen" });

    const wrapper = await page.evaluateHandle(() => {
      const inner = document.createElement("section");
      document.querySelector("div").attachShadow({ mode: "open" }).append(inner);
      inner.append(panel);
      return inner;
    });
    await expect(root(page)).toHaveCSS("background-color", SURFACE.dark);
    await wrapper.evaluate((it) => (it.dataset.theme = "light"));
    await expect(root(page)).toHaveCSS("background-color", SURFACE.light);
  });

  test("takes the page's tokens, direction and part rules", async ({ page, show }) => {
    await show(SCRIPT, `<main dir="rtl">${element('events="enable"')}</main>`);
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`:where(:root) { --upfront-action: rgb(1, 2, 3) }
        #panel::part(title) { font-size: 30px }`);
      document.adoptedStyleSheets.unshift(sheet);
    });
    await expect(button(page, "Enable agent")).toHaveCSS("background-color", "rgb(1, 2, 3)");
    await expect(page.locator('[data-slot="title"]')).toHaveCSS("font-size", "30px");
    await expect(root(page)).toHaveCSS("direction", "rtl");
    await page.evaluate(() => (panel.hidden = true));
    await expect(root(page)).toBeHidden();
  });
});
