import { readAxeInputs } from "../audit/axe-inputs.ts";
import { findAccessibilityFaults } from "../audit/axe.ts";
import { keyOf, withoutWaived } from "../audit/known.ts";
import { findPageFaults } from "../audit/page-checks.ts";
import type { AuditRecord, StoredBaseline } from "../baselines/baselines.ts";
import { BLANK } from "../capture/pictures.ts";
import type { Capture } from "../capture/types.ts";
import type { Memory } from "../judge/memory.ts";
import type { OpenShot } from "../judge/result.ts";
import type { Finding } from "../shared/finding.ts";
import { hash } from "../shared/project.ts";
import type { Settings } from "../shared/settings.ts";

export interface Audit {
  /** The findings that the baseline does not list as known. */
  findings: Finding[];
  record: AuditRecord;
}

interface Context {
  settings: Settings;
  memory: Memory;
  approved: StoredBaseline | undefined;
  /** Axe may be skipped only for a shot whose pixels and tree match its baseline. */
  maySkipAxe: boolean;
}

/** Runs axe and the page checks on a shot that was just captured. */
export async function auditShot(
  open: OpenShot,
  current: Capture,
  { settings, memory, approved, maySkipAxe }: Context,
): Promise<Audit> {
  const { page } = open;
  const { axe, strict, waivers } = settings;
  const known = (!strict && approved?.audit?.known) || [];
  const isNew = (finding: Finding) => !known.includes(keyOf(finding));

  const [inputs, checked] = await Promise.all([
    // A page that cannot be read is simply scanned.
    axe ? readAxeInputs(page).catch(() => undefined) : undefined,
    findPageFaults(page),
  ]);
  /** Covers everything that decides whether axe finds something new. */
  const stampOf = (pixels: string, accepted: string[]) =>
    inputs && hash(JSON.stringify([pixels, current.tree, inputs.hash, waivers, accepted]));
  const stamp = maySkipAxe && approved && stampOf(approved.record.pixels, known);
  const isUnchanged = stamp && (stamp === approved.audit?.audited || memory.has("audited", stamp));
  const isScanned = axe && !isUnchanged;

  const scanned = isScanned ? await findAccessibilityFaults(page) : [];
  const ofPage = await withoutWaived(page, [...checked, ...scanned], waivers);
  if (isScanned && stamp && !ofPage.some(isNew)) memory.keep("audited", stamp);

  const all = [
    ...(current.blank ? [BLANK] : []),
    ...ofPage,
    ...((await open.moreFindings?.()) ?? []),
  ];
  // Without a scan, what axe found earlier is still there.
  const nowKnown = [...new Set([...all.map(keyOf), ...(isScanned ? [] : known)])].sort();
  const audited = inputs?.hasSecrets ? undefined : stampOf(current.pixels, nowKnown);
  return {
    findings: all.filter(isNew),
    record: { known: nowKnown, audited },
  };
}
