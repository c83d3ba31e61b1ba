import { countsOf } from "./counts.ts";
import type { Contract } from "./format.ts";

/**
 * The fresh contract in the words of the release that wrote the stored one. An equal fingerprint
 * shows that the tools and rules are the same, so any other difference in their rows is ours.
 */
export function inStoredWording(stored: Contract, fresh: Contract): Contract {
  if (stored.wording === fresh.wording || stored.fingerprint !== fresh.fingerprint) return fresh;
  const anchors = new Map(fresh.rows.map(({ id, sourceAnchor }) => [id, sourceAnchor]));
  const rows = [
    ...stored.rows
      .filter(({ kind }) => kind === "capability")
      .map((row) => ({ ...row, sourceAnchor: anchors.get(row.id) ?? row.sourceAnchor })),
    ...fresh.rows.filter(({ kind }) => kind !== "capability"),
  ];
  return { ...fresh, wording: stored.wording, rows, ...countsOf({ ...fresh, rows }) };
}
