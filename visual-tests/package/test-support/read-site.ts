import { chromium } from "@playwright/test";
import { listPatterns } from "../../../scripts/package/sources.js";
import { serve } from "../../../src/site/serve.ts";
import { examplesOf } from "../../../src/examples/catalog.ts";
import { siteBase } from "../../../src/site/settings.ts";
import { contextOptions, launchOptions } from "../../../gate/capture/browser.ts";
import { measure, photograph, PHOTOGRAPHED } from "./looks.ts";

/** The title of each code block on a page, and the text that its Copy button gives. */
export async function copyFrom(page, url) {
  await page.goto(url);
  return page.locator("figure:has([data-code])").evaluateAll((figures) =>
    figures.map((figure) => ({
      title: figure.querySelector(".title")?.textContent,
      example: figure.closest("[data-example]")?.dataset.example,
      code: figure.querySelector("[data-code]").dataset.code.replaceAll("\x7f", "\n"),
    })),
  );
}

/** Takes from the built site all that a new user would, so that the apps use nothing else. */
export async function readSite() {
  const site = await serve("dist", { base: siteBase });
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ ...contextOptions, baseURL: site.url });
    const docs = await browser.newPage({ baseURL: site.url, javaScriptEnabled: false });
    await docs.route("**/{examples,_astro}/**", (route) => route.abort());

    const examples = [];
    const sources = {};
    let photo;
    for (const pattern of listPatterns()) {
      sources[pattern] = await copyFrom(docs, `patterns/${pattern}/source/`);
      const own = examplesOf(pattern);
      const blocks = await copyFrom(docs, `patterns/${pattern}/`);

      for (const { name, path } of own) {
        const id = `${pattern}/${name}`;
        const block = blocks.find(({ example }) => example === name);
        if (!block) throw new Error(`The page of ${pattern} has no code to copy for ${name}.`);
        await page.goto(`${path}?theme=light`);
        await page.locator("html[data-ready]").waitFor();
        examples.push({
          id,
          pattern,
          code: block.code,
          looks: await measure(page, ".example-page"),
        });
        if (id === PHOTOGRAPHED) photo = await photograph(page, ".example-page");
      }
    }

    const guides = [];
    for (const path of ["getting-started/", "guides/theming/", "guides/enabling/"]) {
      guides.push(...(await copyFrom(docs, path)));
    }
    const titled = (name) => guides.find(({ title }) => title === name).code;
    return {
      examples,
      sources,
      photo,
      firstPanel: guides.find(({ code }) => code.includes("<CapabilityStatement")).code,
      shadcnTheme: titled("shadcn.css"),
      enableAgent: titled("enable-agent.tsx"),
    };
  } finally {
    await browser.close();
    await site.close();
  }
}
