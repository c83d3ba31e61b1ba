import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { launch } from "../../gate/engines/launch.ts";
import { ENGINES } from "../../gate/shared/engines.ts";
import { serve } from "../../src/site/serve.ts";

const label = { title: "A tier", note: "A note" };
const props = {
  status: "stale",
  capabilities: [{ id: "orders", tier: "auto", text: "Look up an order" }],
  tierLabels: { auto: label, ask: label, never: label },
  source: { toolCount: 1, generatedAt: "2026-12-01T09:30:00Z" },
};

const PAGE = `<!doctype html>
  <meta http-equiv="Content-Security-Policy" content="default-src 'self'" />
  <script src="capability-statement.js"></script>
  <body class="dark" dir="rtl">
    <upfront-capability-statement id="panel">
      <script type="application/json">${JSON.stringify(props)}</script>
    </upfront-capability-statement>`;

// Neither engine has :host-context(), so a shadow root's own CSS can't see a dark ancestor.
test.each(ENGINES)("an element follows the page's theme and sends events in %s", async (engine) => {
  const folder = mkdtempSync(join(tmpdir(), "upfront-elements-"));
  cpSync("dist/elements", folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), PAGE);
  const site = await serve(folder);
  const { driver, close } = await launch(engine);
  onTestFinished(async () => {
    await close();
    await site.close();
    rmSync(folder, { recursive: true });
  });

  const run = (code) => driver.executeScript(`const panel = window.panel; return ${code}`);
  const part = (name) => `panel.shadowRoot.querySelector('[part="${name}"]')`;
  const style = (name) => run(`getComputedStyle(${part("capability-statement")}).${name}`);

  await driver.get(site.url);
  expect(await style("backgroundColor")).toBe("rgb(24, 24, 29)");
  expect(await style("direction")).toBe("rtl");
  await run('document.body.className = ""');
  expect(await style("backgroundColor")).toBe("rgb(255, 255, 255)");

  await run('panel.addEventListener("refresh", () => (panel.status = "ready"))');
  await run(`${part("refresh")}.focus()`);
  await run(`${part("refresh")}.click()`);
  await vi.waitFor(
    async () => expect(await run("panel.shadowRoot.activeElement?.dataset.slot")).toBe("title"),
    { timeout: 20_000 },
  );
});
