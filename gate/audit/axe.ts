import type { Page } from "@playwright/test";
import type Axe from "axe-core";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { paintCanvas } from "./canvas.ts";
import { measureContrast } from "./contrast.ts";
import { runInPage } from "../capture/devtools.ts";
import { readDom, type Dom } from "../capture/dom.ts";
import type { Finding } from "../shared/finding.ts";

declare global {
  interface Window {
    upfrontLoadAxe(): typeof Axe;
    upfrontAxe?: typeof Axe;
  }
}

export const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const require = createRequire(import.meta.url);
export const AXE_VERSION: string = require("axe-core/package.json").version;

/** The page may have its own axe, as Storybook's addon does, or a module loader that axe would register with. */
const makeLoader = () => `void (window.upfrontLoadAxe = (define, module) => {
  const pagesOwn = window.axe;
  ${readFileSync(require.resolve("axe-core/axe.min.js"), "utf8")}
  const loaded = window.axe;
  if (pagesOwn) window.axe = pagesOwn;
  else delete window.axe;
  return loaded;
})`;
const equipped = new WeakSet<Page>();

/**
 * Scans the page as it stands for WCAG 2.2 AA. Text whose contrast axe cannot decide is measured
 * from pixels. The contents of frames are left out.
 */
export async function findAccessibilityFaults(page: Page): Promise<Finding[]> {
  if (!equipped.has(page)) {
    equipped.add(page);
    // Sent once for each tab rather than each page load, and run only when a scan needs it.
    const loader = makeLoader();
    await Promise.all([page.addInitScript(loader), runInPage(page, loader)]);
  }
  const { findings, undecided } = await runInPage(page, runAxe, readDom, paintCanvas, WCAG_22_AA);
  return [...findings, ...(await measureContrast(page, undecided))];
}

async function runAxe(
  readDom: () => Dom,
  prepare: typeof paintCanvas,
  tags: string[],
): Promise<{ findings: Finding[]; undecided: string[] }> {
  const axe = (window.upfrontAxe ??= window.upfrontLoadAxe());
  // A shot of one element is not red for a problem elsewhere on its page.
  const subject = readDom()
    .find("[data-gate-subject]")
    .find((it) => it.ownerDocument === document);
  // What a mask covers may differ on every run, and is drawn as a plain box.
  const unmasked = { ...(subject && { include: subject }), exclude: ["[data-gate-mask]"] };
  const undo = prepare();
  const { violations, incomplete } = await axe
    .run(unmasked, {
      runOnly: tags,
      iframes: false,
      resultTypes: ["violations", "incomplete"],
      preload: { assets: ["media"] },
      // With forced colours the reader picks the palette, and axe would judge colours nobody sees.
      rules: { "color-contrast": { enabled: !matchMedia("(forced-colors: active)").matches } },
    })
    .finally(undo);

  const findings: Finding[] = violations.flatMap(({ id, help, nodes }) =>
    nodes.map(({ target, failureSummary = "" }) => ({
      rule: id,
      target: target.flat().join(" >>> "),
      message: `${help}. ${failureSummary.replace(/\s+/g, " ")}`,
    })),
  );
  const undecided: string[] = [];
  for (const { id, error, nodes } of incomplete) {
    if (error) {
      const message = `Axe could not run this rule, so nothing was checked: ${error.message}`;
      findings.push({ rule: id, message });
    } else if (id === "color-contrast") {
      undecided.push(...nodes.map(({ target }) => target.flat().join(" >>> ")));
    }
  }
  return { findings, undecided };
}
