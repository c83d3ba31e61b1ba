import type { Page } from "@playwright/test";
import { runInPage } from "../capture/devtools.ts";
import { readDom, type Dom } from "../capture/dom.ts";
import { fingerprintPage } from "../record/record.ts";
import { hash } from "../shared/project.ts";
import { AXE_VERSION, WCAG_22_AA } from "./axe.ts";

export interface AxeInputs {
  /** Covers axe's version and rules, and the page's title, markup, state and CSS. */
  hash: string;
  /** Whether the page has values that a baseline must not reveal, even to someone who guesses them. */
  hasSecrets: boolean;
}

export async function readAxeInputs(page: Page): Promise<AxeInputs> {
  const [fingerprint, { refreshes, hasSecrets }] = await Promise.all([
    fingerprintPage(page),
    runInPage(page, readRest, readDom),
  ]);
  return {
    hash: hash(JSON.stringify([AXE_VERSION, WCAG_22_AA, fingerprint, refreshes])),
    hasSecrets,
  };
}

/** Runs in the page. Axe checks refreshes, which draw nothing and so are in no recording. */
function readRest(readDom: () => Dom): { refreshes: string[]; hasSecrets: boolean } {
  const { find } = readDom();
  return {
    refreshes: find("meta[http-equiv=refresh i]").map(({ outerHTML }) => outerHTML),
    hasSecrets: find("input:is([type=password], [type=hidden]), [data-gate-mask]").length > 0,
  };
}
