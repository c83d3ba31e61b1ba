import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { join } from "node:path";
import { serve } from "../../src/site/serve.ts";
import { siteBase } from "../../src/site/settings.ts";
import { contextOptions, launchOptions } from "../../gate/capture/browser.ts";
import { ratio, report } from "./report.ts";
import { interleave } from "./timing.ts";
import type * as pageScript from "./workbench-page.tsx";

declare const bench: typeof pageScript;

// Stages of typing a name and deleting it again. Each changes the matches, at either size of list.
const QUERIES = ["re", "ref", "refunds1", "ref", "re", ""];

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, "workbench-page.tsx")],
  bundle: true,
  minify: true,
  globalName: "bench",
  write: false,
});

const site = await serve("dist", { base: siteBase });
const browser = await chromium.launch(launchOptions());

async function typist(subject: "workbench" | "plain", count: number): Promise<() => Promise<void>> {
  const page = await browser.newPage(contextOptions);
  // Any example page will do: it is there for the real styles and fonts.
  await page.goto(`${site.url}examples/capability-workbench/empty/?theme=light`);
  await page.locator("html[data-ready]").waitFor();
  await page.addScriptTag({ content: outputFiles[0]?.text ?? "" });
  const type = await page.evaluateHandle((list) => bench.mount(list.subject, list.count), {
    subject,
    count,
  });
  return () => type.evaluate((run, queries) => run(queries), QUERIES);
}

try {
  const { many, few, plain } = await interleave(
    {
      many: await typist("workbench", 2000),
      few: await typist("workbench", 200),
      plain: await typist("plain", 2000),
    },
    { warmUps: 3 },
  );
  const perKey = (ms: number): number => ms / QUERIES.length;
  report([
    {
      name: "A key in the workbench's search, until its results are painted: 2,000 rows against 200",
      ...ratio(perKey(many), perKey(few)),
      atMost: 1.5,
    },
    {
      name: "The same with 2,000 rows, against a React list that draws each match as bare text",
      ...ratio(perKey(many), perKey(plain)),
      atMost: 1,
    },
  ]);
} finally {
  await browser.close();
  await site.close();
}
