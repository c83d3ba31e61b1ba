import type { Page } from "@playwright/test";
import type { Camera } from "../capture/camera.ts";
import { readDom } from "../capture/dom.ts";
import { findFailedFonts } from "../capture/in-page.ts";
import { untilQuiet } from "../capture/settle.ts";
import { runInPage } from "../capture/devtools.ts";
import type { Finding } from "../shared/finding.ts";

/** The narrowest window that WCAG's reflow criterion covers. */
export const REFLOW_WIDTH = 320;

/** Finds sideways scrolling at the window's present width. */
export function findOverflow(page: Page): Promise<Finding[]> {
  return runInPage(page, measureOverflow);
}

export async function findSettledOverflow(view: Pick<Camera, "run">): Promise<Finding[]> {
  if ((await view.run(measureOverflow)).length === 0) return [];
  // An element that a script positions may not have moved yet.
  await view.run(untilQuiet, readDom);
  return view.run(measureOverflow);
}

/** Runs in the page, in any engine. */
export function measureOverflow(): Finding[] {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];

  const isClipped = ({ parentElement: parent }: Element): boolean =>
    parent !== null && (getComputedStyle(parent).overflowX !== "visible" || isClipped(parent));
  const culprit = [...document.body.querySelectorAll("*")].findLast((element) => {
    const { left, right } = element.getBoundingClientRect();
    const spill = getComputedStyle(element).overflowX === "visible" ? element.scrollWidth : 0;
    return (left < 0 || Math.max(right, left + spill) > clientWidth) && !isClipped(element);
  });
  const text = culprit?.textContent.trim().slice(0, 40);
  const name = culprit ? `the <${culprit.localName}> that reads "${text}"` : "its content";
  const message = `The page is ${scrollWidth} px wide in a ${clientWidth} px window. Let ${name} wrap or shrink.`;
  return [{ rule: "overflow", message }];
}

/** Finds failed fonts, sideways scrolling, and controls that name a missing element. */
export function findPageFaults(page: Page): Promise<Finding[]> {
  const runAll = (...checks: (() => Finding[])[]) => checks.flatMap((check) => check());
  return runInPage(page, runAll, findFailedFonts, measureOverflow, findDanglingControls);
}

/** Runs in the page. Axe lets these pass when the control is collapsed. */
function findDanglingControls(): Finding[] {
  return [...document.querySelectorAll("[aria-controls]")].flatMap((control) => {
    const ids = control.getAttribute("aria-controls") ?? "";
    return ids
      .split(/\s+/)
      .filter((id) => id && !document.getElementById(id))
      .map((id) => ({
        rule: "dangling-aria-controls",
        target: `${control.localName}[aria-controls="${ids}"]`,
        message: `No element has the id "${id}". Keep it mounted and hidden, or drop the attribute.`,
      }));
  });
}

/**
 * Listens for console errors, uncaught errors (React reports a failed hydration as one) and
 * requests that leave the site. Call it before `goto`. The function it returns hands over what
 * has happened since it was last called.
 */
export function watchPage(page: Page, siteUrl: string): () => Finding[] {
  const { origin } = new URL(siteUrl);
  const findings: Finding[] = [];

  page.on("pageerror", (error) => findings.push({ rule: "page-error", message: error.message }));
  page.on("console", (entry) => {
    if (entry.type() !== "error") return;
    const { url } = entry.location();
    // A page that is meant to be missing is the caller's to judge, and full Chrome asks for an icon.
    const isMissing = entry.text().startsWith("Failed to load resource");
    if (isMissing && (url === page.url() || url === `${origin}/favicon.ico`)) return;
    const message = `${entry.text()} (${url.replace(origin, "")})`;
    findings.push({ rule: "console-error", message });
  });
  page.on("request", (request) => {
    const url = new URL(request.url());
    if (!url.protocol.startsWith("http") || url.origin === origin) return;
    const message = `The page asked for ${url.href}. Serve the file from the site itself.`;
    findings.push({ rule: "other-origin", message });
  });

  return () => findings.splice(0);
}
