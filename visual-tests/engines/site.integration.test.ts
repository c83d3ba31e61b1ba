import { By, Key, until } from "selenium-webdriver";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { listPatterns } from "../../scripts/package/sources.js";
import { findExample } from "../../src/examples/catalog.ts";
import { serve } from "../../src/site/serve.ts";
import { measureOverflow } from "../../gate/audit/page-checks.ts";
import { launch } from "../../gate/engines/launch.ts";
import { ENGINES } from "../../gate/shared/engines.ts";
import { runInDriver } from "../../gate/engines/run-in-driver.ts";
import { EMPTY_PAGE, serveStage } from "../../gate/engines/stage.ts";

const PATIENCE = 60_000;
const STATEMENT = "patterns/capability-statement/";

describe.each(ENGINES)("the site in %s", (engine) => {
  let site;
  let stage;
  let session;
  let driver;
  beforeAll(async () => {
    site = await serve("dist");
    stage = await serveStage(site.url);
    session = await launch(engine);
    driver = session.driver;
    await driver.manage().window().setRect({ width: 1280, height: 800 });
  });
  afterEach(async () => {
    const errors = await run(() => window.upfrontErrors ?? []);
    await run(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await driver.get(stage.url + EMPTY_PAGE);
    expect(errors).toEqual([]);
  });
  afterAll(async () => {
    await session?.close();
    stage.close();
    await site.close();
  });

  const run = (script, ...args) => runInDriver(driver, script, ...args);
  const soon = (check) => vi.waitFor(check, { timeout: PATIENCE, interval: 100 });
  const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE);
  const button = (name) => By.xpath(`//button[normalize-space() = "${name}"]`);
  const shows = (text) =>
    soon(async () => expect(await run(() => document.body.innerText)).toContain(text));

  async function open(path) {
    await driver.get(stage.url + path);
    await run(async () => void (await document.fonts.ready));
  }

  /** Once it is enabled, and from the middle of the window, where no sticky bar covers it. */
  async function click(locator) {
    const control = await find(locator);
    await driver.wait(until.elementIsEnabled(control), PATIENCE);
    await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
    await soon(() => control.click());
  }

  /** A page may not read the clipboard unasked, so this pastes as a person would. */
  async function pasted() {
    await run(() => {
      const field = Object.assign(document.createElement("textarea"), { id: "pasted" });
      field.style.cssText = "position: fixed; top: 0";
      // Outside a modal dialog, nothing can take the focus.
      (document.querySelector("dialog:modal") ?? document.body).append(field);
      field.focus();
    });
    await driver.actions().keyDown(Key.CONTROL).sendKeys("v").keyUp(Key.CONTROL).perform();
    const text = await vi.waitUntil(() => run(() => window.pasted.value), { timeout: PATIENCE });
    await run(() => window.pasted.remove());
    return text;
  }

  /** The frames of the page's first example that has controls, once they are live. */
  const liveFrames = () =>
    vi.waitUntil(
      () =>
        run(() => {
          const example = document.querySelector("example-controls");
          const frames = [...example.querySelectorAll("iframe")].map((iframe) => {
            iframe.scrollIntoView({ block: "center" });
            const root = iframe.contentDocument.documentElement;
            if (!root?.hasAttribute("data-ready")) return undefined;
            return {
              width: root.clientWidth,
              room: iframe.clientWidth,
              hidden: root.scrollHeight - root.clientHeight,
              theme: root.dataset.theme,
            };
          });
          return frames.every(Boolean) && frames;
        }),
      { timeout: PATIENCE, interval: 200 },
    );

  test.each(listPatterns())("%s: frames fit their examples", async (pattern) => {
    await open(`patterns/${pattern}/`);
    await soon(async () => {
      const [phone, desktop] = await liveFrames();
      expect(phone.width).toBe(360);
      expect(desktop).toMatchObject({ width: desktop.room, hidden: 0 });
    });
    expect(await run(measureOverflow)).toEqual([]);
  });

  test("the theme reaches the frames and outlasts a reload, and Copy copies", async () => {
    await open(STATEMENT);
    await (await find(By.css("header starlight-theme-select select"))).sendKeys("Dark");
    const themes = async () => (await liveFrames()).map(({ theme }) => theme);
    await soon(async () => expect(await themes()).toEqual(["dark", "dark"]));
    await driver.navigate().refresh();
    await soon(async () => expect(await themes()).toEqual(["dark", "dark"]));

    await click(By.css("[data-copy-markdown]"));
    await shows("Copied");
    expect(await pasted()).toBe(await (await fetch(`${site.url}${STATEMENT}index.md`)).text());

    await click(By.css("[data-example=ready] [data-opens-code]"));
    await click(By.css("dialog[open] .copy button"));
    await find(By.css("dialog[open] .feedback"));
    expect(await pasted()).toBe(findExample("capability-statement/ready").code.trimEnd());
  });

  test("search finds a page, and leads to it", async () => {
    await open("getting-started/");
    await click(By.css("button[data-open-modal]:enabled"));
    await (await find(By.css("dialog[open] input"))).sendKeys("baseline");
    await click(By.css('dialog[open] a[href$="/gate/baselines/"]'));
    await driver.wait(until.urlIs(`${stage.url}gate/baselines/`), PATIENCE);
  });

  test("a playground link carries an edit", async () => {
    await open("playground/");
    await click(button("Add a row"));
    await driver.actions().sendKeys("Book a courier").perform();
    await click(button("Copy link"));
    await shows("Link copied.");
    const link = await pasted();

    await run(() => sessionStorage.clear());
    await driver.get(stage.url + EMPTY_PAGE);
    await driver.get(link);
    // The saved draft holds the edit too, so the row alone would prove nothing.
    await shows("This is a shared draft");
    const panel = () => run(() => document.querySelector("[data-upfront]").innerText);
    await soon(async () => expect(await panel()).toContain("Book a courier"));
  });
});
