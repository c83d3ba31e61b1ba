import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { serve } from "../../src/site/serve.ts";
import { siteBase } from "../../src/site/settings.ts";
import { launchOptions } from "../../gate/capture/browser.ts";
import { ratio, report, type Result } from "./report.ts";
import { median } from "./timing.ts";

const ROUNDS = 7;

// Ask and never rows are never folded, so all of them are drawn.
const PAGE_SCRIPT = `
  import { createElement } from "react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";
  import { CapabilityStatement } from "./components/capability-statement/index.ts";

  globalThis.draw = (count) => {
    const label = { title: "Group", note: "Note" };
    const props = {
      status: "ready",
      capabilities: Array.from({ length: count }, (_, index) => ({
        id: "row" + index,
        tier: index % 2 ? "ask" : "never",
        text: "Refund order " + index,
        limit: "Up to $2,000 per ticket",
        toolId: "billing.refund",
      })),
      tierLabels: { auto: label, ask: label, never: label },
      source: { toolCount: count, generatedAt: "2026-12-01T09:30:00Z" },
      onEditPermissions() {},
    };
    const container = document.body.appendChild(document.createElement("div"));
    const root = createRoot(container);

    const start = performance.now();
    flushSync(() => root.render(createElement(CapabilityStatement, props)));
    const render = performance.now() - start;
    container.getBoundingClientRect();
    const total = performance.now() - start;

    const rows = container.querySelectorAll("[data-slot=row]").length;
    if (rows !== count) throw new Error(rows + " rows were drawn.");
    root.unmount();
    container.remove();
    return { render, total };
  };`;

type Times = Record<"render" | "total", number>;

const { outputFiles } = await build({
  stdin: { contents: PAGE_SCRIPT, resolveDir: "." },
  bundle: true,
  minify: true,
  write: false,
});

const site = await serve("dist", { base: siteBase });
const browser = await chromium.launch(launchOptions());
const few: Times[] = [];
const many: Times[] = [];
try {
  // An example's page supplies the stylesheet and the font.
  const page = await browser.newPage();
  await page.goto(`${site.url}examples/capability-statement/ready/?theme=light`, {
    waitUntil: "networkidle",
  });
  await page.addScriptTag({ content: outputFiles.map(({ text }) => text).join("") });
  await page.evaluate("draw(1000)");
  for (let round = 0; round < ROUNDS; round++) {
    few.push(await page.evaluate<Times>("draw(1000)"));
    many.push(await page.evaluate<Times>("draw(10000)"));
  }
} finally {
  await browser.close();
  await site.close();
}

const compare = (name: string, phase: keyof Times): Result => ({
  name: `${name}: 10,000 rows against 1,000`,
  ...ratio(median(many.map((times) => times[phase])), median(few.map((times) => times[phase]))),
  // Linear is 10. The rest is room for the garbage collector, and far below any quadratic cost.
  atMost: 12,
});
report([compare("Rendering in Chromium", "render"), compare("With style and layout", "total")]);
