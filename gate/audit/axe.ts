import type { Page } from "@playwright/test";
import type Axe from "axe-core";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { measureContrast } from "./contrast.ts";
import { runInPage } from "../capture/devtools.ts";
import type { Finding } from "../shared/finding.ts";

declare const axe: typeof Axe;
declare function loadAxe(): void;

export const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const source = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
// Sent once for each tab rather than each page load, and run only when a scan needs it.
const loader = `void (window.loadAxe = () => {${source}\n})`;
const equipped = new WeakSet<Page>();

/**
 * Scans the page as it stands for WCAG 2.2 AA. Text whose contrast axe cannot decide is measured
 * from pixels. Frames are left out: each holds an example, which the gate scans as its own page.
 */
export async function findAccessibilityFaults(page: Page): Promise<Finding[]> {
  if (!equipped.has(page)) {
    equipped.add(page);
    await Promise.all([page.addInitScript(loader), runInPage(page, loader)]);
  }
  const { findings, undecided } = await runInPage(page, runAxe, WCAG_22_AA);
  return [...findings, ...(await measureContrast(page, undecided))];
}

async function runAxe(tags: string[]): Promise<{ findings: Finding[]; undecided: string[] }> {
  if (!("axe" in window)) loadAxe();
  const { violations, incomplete } = await axe.run(document, {
    runOnly: tags,
    iframes: false,
    resultTypes: ["violations", "incomplete"],
    preload: { assets: ["media"] },
    // With forced colours the reader picks the palette, and axe would judge colours nobody sees.
    rules: { "color-contrast": { enabled: !matchMedia("(forced-colors: active)").matches } },
  });

  const findings: Finding[] = violations.flatMap(({ id, help, nodes }) =>
    nodes.map(({ target, failureSummary = "" }) => ({
      rule: id,
      target: target.join(" "),
      message: `${help}. ${failureSummary.replace(/\s+/g, " ")}`,
    })),
  );
  const undecided: string[] = [];
  for (const { id, error, nodes } of incomplete) {
    if (error) {
      const message = `Axe could not run this rule, so nothing was checked: ${error.message}`;
      findings.push({ rule: id, message });
    } else if (id === "color-contrast") {
      undecided.push(...nodes.map(({ target }) => target.join(" ")));
    }
  }
  return { findings, undecided };
}
