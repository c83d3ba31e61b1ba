import { useState } from "react";
import type { CheckedCapability, Statement } from "./read-props";

/** The rows whose tier changed most recently. A reload between the two lists makes no difference. */
export function useMovedRows({ status, rows }: Statement): CheckedCapability[] {
  const [last, setLast] = useState({ rows: [] as typeof rows, moved: [] as typeof rows });
  if (status === "loading") return [];

  // A list that arrives after a stale or failed one is new as a whole.
  const current = status === "ready" ? rows : [];
  const tiers = new Map(last.rows.map(({ key, tier }) => [key, tier]));
  if (current.length !== tiers.size || current.some(({ key, tier }) => tiers.get(key) !== tier)) {
    const moved = current.filter(({ key, tier }) => (tiers.get(key) ?? tier) !== tier);
    setLast({ rows: current, moved });
  }
  return last.moved;
}
