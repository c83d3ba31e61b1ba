import type { Tier } from "./model.ts";

/** How strict each tier is. */
export const STRICTNESS: Readonly<Record<Tier, number>> = { auto: 0, ask: 1, never: 2 };

export function stricter(a: Tier, b: Tier): Tier {
  return STRICTNESS[b] > STRICTNESS[a] ? b : a;
}

export function looser(a: Tier, b: Tier): Tier {
  return STRICTNESS[b] < STRICTNESS[a] ? b : a;
}
