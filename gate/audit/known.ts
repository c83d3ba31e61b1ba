import type { Page } from "@playwright/test";
import { runInPage } from "../capture/devtools.ts";
import type { Finding } from "../shared/finding.ts";
import { hash } from "../shared/project.ts";
import type { Waiver } from "../shared/settings.ts";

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
  return runInPage(page, dropWaived, findings, waivers);
}

/** Runs in the page. A target inside shadow roots is a list of selectors, joined by `>>>`. */
function dropWaived(findings: Finding[], waivers: Waiver[]): Finding[] {
  return findings.filter(({ rule, target }) => {
    let root: ParentNode | null | undefined = document;
    for (const selector of target?.split(" >>> ") ?? []) {
      const element: Element | null | undefined = root?.querySelector(selector);
      if (waivers.some((it) => it.rule === rule && element?.closest(it.selector))) return false;
      root = element?.shadowRoot;
    }
    return true;
  });
}
