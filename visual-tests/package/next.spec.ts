import { existsSync, readFileSync } from "node:fs";
import { listPatterns } from "../../scripts/package/sources.js";
import { serve } from "../../src/site/serve.ts";
import { siteBase } from "../../src/site/settings.ts";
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
import { copyFrom } from "./test-support/read-site.ts";

const test = testIn("next-app", "out");
test.describe.configure({ mode: "serial" });

const inApp = (...parts) => inApps("next-app", ...parts);

/** The change of imports that the site asks for when the source is in the app. */
/** The pattern whose index exports a name. Shared names are in every pattern's index. */
const patternExporting = (name, ownPattern) =>
  [ownPattern, ...listPatterns()].find((pattern) =>
    readFileSync(`components/${pattern}/index.ts`, "utf8").split(/\W+/).includes(name),
  ) ?? ownPattern;

const importingFrom = (folder, { id, pattern, code }) => ({
  id,
  code: code
    .replace('import "upfront-ui/styles.css";\n', "")
    .replace(/import \{([^}]+)\} from "upfront-ui";/, (_, list) =>
      list
        .match(/(type )?\w+/g)
        .map((name) => {
          const owner = patternExporting(name.replace("type ", ""), pattern);
          return `import { ${name} } from "${folder}/${owner}";`;
        })
        .join("\n"),
    ),
});

test("installs through the shadcn CLI, with and without aliases", async ({ browser }) => {
  const site = await serve("dist", { base: siteBase });
  const shadcn = `node "${inApp("node_modules/shadcn/dist/index.js")}"`;
  // Whatever the CLI would ask of its own registry, it asks of the local site.
  const env = { REGISTRY_URL: `${site.url}r` };
  try {
    const blocks = await copyFrom(await browser.newPage(), `${site.url}getting-started/`);
    const shown = blocks.find(({ code }) => code.includes("shadcn@")).code;
    expect(shown).toBe(`npx shadcn@latest add ${site.url}r/capability-statement.json`);

    save(inApps("bare-app/package.json"), "{}");
    await run(shown.replace("npx shadcn@latest", shadcn), inApps("bare-app"), env);
    expect(existsSync(inApps("bare-app/upfront/capability-statement/index.ts"))).toBe(true);

    const items = listPatterns().map((pattern) => `${site.url}r/${pattern}.json`);
    await run(`${shadcn} add ${items.join(" ")}`, inApp(), env);
    expect(readFileSync(inApp("src/widgets/upfront/tokens.css"), "utf8")).toContain("--upfront-");
  } finally {
    await site.close();
  }
});

test("builds all three routes with React 19, in another time zone", async () => {
  const { firstPanel, examples, sources } = fromSite();
  for (const { title, code } of Object.values(sources).flat()) {
    if (title) save(inApp("src", title), code);
  }
  save(inApp("src/app/page.tsx"), firstPanel);
  saveGallery(inApp("src/app/package"), examples);
  for (const [route, folder] of [
    ["registry", "~/widgets/upfront"],
    ["copy", "~/components/upfront"],
  ]) {
    saveGallery(
      inApp("src/app", route),
      examples.map((example) => importingFrom(folder, example)),
    );
  }
  await run("npx next build", inApp(), { TZ: "Pacific/Kiritimati" });
});

for (const route of ["package", "registry", "copy"]) {
  test(`hydrates every example and draws it as the site does: ${route}`, async ({ page }) => {
    const { examples, photo } = fromSite();
    await openGallery(page, `${route}/`);
    await expectLooksOf(page, examples);
    await expectPixelsOf(page, photo);

    const ready = page.locator('[data-example="capability-statement/ready"]');
    await ready.getByRole("button", { name: "Enable agent" }).press("Enter");
    await expect(ready.getByText("onEnable()")).toBeVisible();
  });
}

test("renders from a server component, with labels, isDisclaimer and Tailwind classes", async ({
  page,
}) => {
  await page.goto("server/");
  const panel = page.getByRole("region", { name: "What this agent can do today" });
  await expect(panel.locator("[data-slot=row]")).toHaveText(["Refund a customer"]);
  await expect(panel.locator("time")).toHaveText("Dec 1, 2026, 9:30 AM UTC");
  await expect(panel).toHaveCSS("margin-top", "32px");
  await expect(panel).toHaveCSS("width", "576px");
  await expect(panel).toHaveCSS("border-radius", "0px");
});

for (const path of ["", "server/"]) {
  test(`loads no other pattern on /${path}`, async ({ page }) => {
    const scripts = [];
    page.on("response", (file) => file.url().endsWith(".js") && scripts.push(file.text()));
    await page.goto(path, { waitUntil: "networkidle" });
    const code = (await Promise.all(scripts)).join();

    const loaded = [...listPatterns().map((pattern) => `"${pattern}"`), "base-ui"];
    expect(loaded.filter((mark) => code.includes(mark))).toEqual(['"capability-statement"']);
  });
}
