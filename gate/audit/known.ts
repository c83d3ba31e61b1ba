import type { Page } from "@playwright/test";
import { runInPage } from "../capture/devtools.ts";
import type { Finding } from "../shared/finding.ts";
import { hash } from "../shared/project.ts";
import type { Waiver } from "../shared/settings.ts";
import { elementsAlong } from "./targets.ts";

/**
 * How a baseline lists a known finding. It is a hash because a message or a selector may quote a
 * secret. Numbers in a message are left out, since ports and widths differ between runs.
 */
export function keyOf({ rule, target, message }: Finding): string {
  return `${rule} ${hash(target ?? message.replace(/\d+/g, ""))}`;
}

export async function withoutWaived(
  page: Page,
  findings: Finding[],
  waivers: Waiver[],
): Promise<Finding[]> {
  if (!findings.some(({ rule }) => waivers.some((waiver) => waiver.rule === rule))) return findings;
  return runInPage(page, dropWaived, elementsAlong, findings, waivers);
}

/** Runs in the page. */
function dropWaived(
  along: typeof elementsAlong,
  findings: Finding[],
  waivers: Waiver[],
): Finding[] {
  const isWaived = ({ rule, target }: Finding) =>
    waivers.some(
      (waiver) =>
        waiver.rule === rule && target && along(target).some((it) => it.closest(waiver.selector)),
    );
  return findings.filter((finding) => !isWaived(finding));
}
