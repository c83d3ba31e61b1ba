import { findAccessibilityFaults } from "../audit/axe.ts";
import { keyOf, withoutWaived } from "../audit/known.ts";
import { findDanglingControls, findOverflow } from "../audit/page-checks.ts";
import type { AuditRecord } from "../baselines/baselines.ts";
import { runInPage } from "../capture/devtools.ts";
import { findFailedFonts } from "../capture/in-page.ts";
import { BLANK } from "../capture/pictures.ts";
import type { Capture } from "../capture/types.ts";
import type { OpenShot } from "../judge/result.ts";
import type { Finding } from "../shared/finding.ts";
import type { Settings } from "../shared/settings.ts";

export interface Audit {
  /** The findings that the baseline does not list as known. */
  findings: Finding[];
  record: AuditRecord;
}

/** Runs axe and the page checks on a shot that was just captured. */
export async function auditShot(
  open: OpenShot,
  current: Capture,
  approved: AuditRecord | undefined,
  { axe, strict, waivers }: Settings,
): Promise<Audit> {
  const { page } = open;
  const found = await Promise.all([
    current.blank ? [BLANK] : [],
    runInPage(page, findFailedFonts),
    findOverflow(page),
    findDanglingControls(page),
    axe ? findAccessibilityFaults(page) : [],
  ]);
  const all = [
    ...(await withoutWaived(page, found.flat(), waivers)),
    ...((await open.moreFindings?.()) ?? []),
  ];
  const known = new Set(strict ? [] : approved?.known);
  return {
    findings: all.filter((finding) => !known.has(keyOf(finding))),
    record: { known: [...new Set(all.map(keyOf))].sort() },
  };
}
