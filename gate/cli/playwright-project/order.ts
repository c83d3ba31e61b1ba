import { readFileSync } from "node:fs";
import type { Settings } from "../../shared/settings.ts";
import type { Plan } from "../../shared/types.ts";

/** What the command hands to Playwright's processes, through a file. */
export interface Order {
  settings: Settings;
  siteUrl: string;
  plan: Plan;
  /** The built site's folder, if there is one. */
  site: string | undefined;
  /** The folder for the HTML report. */
  report: string;
  /** Set for a shard, which writes this file in place of a report. */
  blob?: string | undefined;
}

export function readOrder(): Order {
  const file = process.env.UPFRONT_GATE_ORDER;
  if (!file)
    throw new Error("This project needs a served build. Start it with: upfront-gate check");
  return JSON.parse(readFileSync(file, "utf8"));
}
