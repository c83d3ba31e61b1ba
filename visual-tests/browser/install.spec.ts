import { expect, test } from "./test-support/site.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the shadcn tab copies a command for this address, and only the import to keep", async ({
  page,
  siteUrl,
}) => {
  await page.goto("getting-started/");
  await page.getByRole("tab", { name: "shadcn" }).click();
  const copy = page.getByRole("tabpanel", { name: "shadcn" }).getByRole("button", { name: /Copy/ });
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

  await copy.first().click();
  await expect.poll(clipboard).toBe(`npx shadcn@latest add ${siteUrl}r/capability-statement.json`);

  await copy.last().click();
  await expect
    .poll(clipboard)
    .toBe('import { CapabilityStatement } from "@/components/upfront/capability-statement";');
});
