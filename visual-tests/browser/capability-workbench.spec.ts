import { build } from "esbuild";
import { findOverflow } from "../../gate/audit/page-checks.ts";
import { expect, openExample, test } from "./test-support/site.ts";

const open = (page, name, width?) => openExample(page, `capability-workbench/${name}`, width);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const menuOf = (page, row) => button(page, `Actions for ${row}`);
const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

async function edit(page, row) {
  await menuOf(page, row).click();
  await page.getByRole("menuitem", { name: "Edit" }).click();
}

test("keeps focus in the sheet, and returns it to what opened it", async ({ page }) => {
  await open(page, "skills");
  const name = page.getByRole("textbox", { name: "Name" });
  await edit(page, "escalation, Global");
  await expect(name).toBeFocused();
  await button(page, "Discard").press("Tab");
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menuOf(page, "escalation, Global")).toBeFocused();

  await button(page, "New skill").press("Enter");
  await name.fill("parcels");
  await page.keyboard.press("Escape");
  await expect(button(page, "New skill")).toBeFocused();

  // Its button goes with the notice, so the title stands in.
  await button(page, "Continue editing").press("Enter");
  await expect(name).toBeFocused();
  await button(page, "Discard").press("Enter");
  await expect(page.locator("[data-slot=title]")).toBeFocused();
});

test("deletes by keyboard, and moves focus to the next row", async ({ page }) => {
  await open(page, "delete");
  await menuOf(page, "reply-tone, Global").press("ArrowUp");
  await expect(page.getByRole("menuitem", { name: "Delete" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(menuOf(page, "reply-tone, Global")).toHaveCount(0);
  await expect(menuOf(page, "escalation, Global")).toBeFocused();

  await page.keyboard.press("ArrowUp");
  await page.getByRole("menuitem", { name: "Delete" }).press("Space");
  await page.keyboard.press("Space");
  await expect(page.locator("[data-slot=title]")).toBeFocused();
});

test("leaves a menu by Tab, in either direction", async ({ page }) => {
  await open(page, "delete");
  const trigger = menuOf(page, "reply-tone, Global");
  const nextSwitch = page.getByRole("switch", { name: "escalation, Global" });
  for (const [key, destination] of [
    ["Tab", nextSwitch],
    ["Shift+Tab", trigger],
  ]) {
    await trigger.press("Enter");
    await expect(page.getByRole("menuitem", { name: "Edit" })).toBeFocused();
    await page.keyboard.press(key);
    await expect(page.getByRole("menu")).toHaveCount(0);
    await expect(destination).toBeFocused();
  }
});

test("closes a menu from its own button, another row's, the page and Escape", async ({ page }) => {
  await open(page, "delete");
  const trigger = menuOf(page, "escalation, Global");
  const menu = page.getByRole("menu", { name: "Actions for escalation, Global" });
  const other = menuOf(page, "reply-tone, Global");
  const search = page.getByRole("searchbox");
  for (const [close, focused] of [
    [() => trigger.click(), trigger],
    [() => page.keyboard.press("Escape"), trigger],
    [() => search.click(), search],
    [() => other.click(), page.getByRole("menu")],
  ]) {
    await trigger.click();
    await expect(menu).toBeFocused();
    await close();
    await expect(menu).toHaveCount(0);
    await expect(focused).toBeFocused();
  }
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("menuitem", { name: "Delete" })).toBeFocused();
});

test("takes a double click or a held key as one press of Delete", async ({ page }) => {
  await open(page, "delete");
  const armed = page.getByRole("menuitem", { name: "Press again to delete" });
  await menuOf(page, "reply-tone, Global").click();
  await page.getByRole("menuitem", { name: "Delete" }).dblclick();
  await expect(armed).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(armed).toHaveCount(0);

  await menuOf(page, "reply-tone, Global").press("ArrowUp");
  await expect(page.getByRole("menuitem", { name: "Delete" })).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await expect(armed).toBeVisible();
});

test("keeps a change over a reload, and dims the rows during a refresh", async ({ page }) => {
  await open(page, "skills");
  const escalation = page.getByRole("switch", { name: "escalation, Global" });
  await escalation.click();
  await expect(page.getByText("escalation is off.")).toBeAttached();
  await page.reload();
  await expect(escalation).not.toBeChecked();

  await open(page, "refreshing");
  const name = page.getByText("reply-tone", { exact: true });
  const dimmed = await styleOf(name, "color");
  await button(page, "Finish refreshing").click();
  await expect(name).not.toHaveCSS("color", dimmed);
});

test("loses no work to a reload, a double click on Save or a second list", async ({ page }) => {
  const other = await page.context().newPage();
  await open(other, "skills");
  await open(page, "skills");
  const description = page.getByRole("textbox", { name: "Description" });
  await edit(page, "escalation, Global");
  await description.fill("Call a person");

  const question = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await question).type()).toBe("beforeunload");
  await (await question).dismiss();
  await expect(description).toHaveValue("Call a person");

  // Whatever the layout, the second click now falls on Start again.
  await page.getByText("Start again").evaluate((again) => {
    again.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
  });
  await button(page, "Save").dblclick({ delay: 50 });
  await expect(page.getByText("Call a person")).toBeVisible();
  await expect(button(page, "Start again")).toBeVisible();
  await expect(other.getByText("Call a person")).toBeVisible();
});

test("opens the sheet in its panel's theme, clear of a parent that clips", async ({ page }) => {
  await open(page, "subagents");
  await page.locator("main").evaluate((main) => {
    main.dataset.theme = "dark";
    main.style.cssText = "width: 400px; overflow: hidden; transform: scale(1)";
  });
  await edit(page, "order-tracer, Global");
  const sheet = page.getByRole("dialog");
  const panel = page.locator("[data-slot=capability-workbench]");
  await expect(sheet).toHaveCSS("background-color", await styleOf(panel, "backgroundColor"));
  expect(await sheet.boundingBox()).toEqual({ x: 544, y: 0, width: 480, height: 900 });
});

test("fits the list and the sheet in 320 px with 200% text", async ({ page }) => {
  await open(page, "mcp-servers", 320);
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  const spillOf = (locator) => locator.evaluate((box) => box.scrollWidth - box.clientWidth);
  await expect(page.getByRole("switch")).toHaveCount(4);
  expect(await findOverflow(page)).toEqual([]);
  expect(await spillOf(page.locator("[data-slot=capability-workbench]"))).toBe(0);
  await edit(page, "tickets, Global");
  expect(await spillOf(page.getByRole("dialog"))).toBe(0);
});

test("bundles Base UI for the workbench, and not for the statement", async () => {
  const bundlesBaseUi = async (name) => {
    const { metafile } = await build({
      stdin: { contents: `export { ${name} } from "./components/index.ts"`, resolveDir: "." },
      bundle: true,
      format: "esm",
      external: ["react", "react-dom"],
      metafile: true,
      write: false,
    });
    const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
    return inputs.some((path) => path.includes("@base-ui"));
  };
  expect(await bundlesBaseUi("CapabilityWorkbench")).toBe(true);
  expect(await bundlesBaseUi("CapabilityStatement")).toBe(false);
});
