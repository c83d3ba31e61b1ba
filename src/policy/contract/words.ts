import type { Tier } from "../core/model.ts";
import type { Behaviour } from "./format.ts";

export const TIER_TITLES: Readonly<Record<Tier, string>> = {
  auto: "Does on its own",
  ask: "Asks first",
  never: "Never does",
};

/** "Asks first: Refund a customer (Up to $2,000)" */
export function behaviourWords({ tier, text, limit, condition }: Behaviour): string {
  const exactly = condition ? ` [${condition}]` : "";
  return `${TIER_TITLES[tier]}: ${text}${limit ? ` (${limit})` : ""}${exactly}`;
}
