import { loadConfig, settingsOf } from "../../gate/sources/config/load.ts";
import { makePlan } from "../../gate/sources/plan.ts";
import type { Plan } from "../../gate/shared/types.ts";

const config = await loadConfig();
export const settings = settingsOf(config);

/** The shots that this site's config asks for. */
export function planSite(...filters: string[]): Promise<Plan> {
  return makePlan({ config, settings, filters, engines: [] });
}
