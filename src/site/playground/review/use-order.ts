import { useState } from "react";
import type { Entry, Review } from "./entries.ts";
import { NEW_POLICY } from "./policy-editor.ts";
import { isLeft, rankOf } from "./standing.ts";

export interface Order {
  entries: Entry[];
  /** The row to begin with, if any was left. */
  firstKey?: string;
  /** It changes when other tools or policies are brought, and not with an edit. */
  subject: string;
}

/** Flagged rows first. The order then holds, so that no row moves away as it is reviewed. */
export function useOrder({ entries, policyIds }: Review): Order {
  const subject = JSON.stringify([
    policyIds.filter((id) => id !== NEW_POLICY.id),
    entries
      .filter(({ tool }) => tool?.definition.origin)
      .map(({ key, tool }) => [key, tool?.stamp]),
  ]);
  const settle = () => {
    const sorted = entries.toSorted((a, b) => rankOf(a) - rankOf(b));
    const places = new Map(sorted.map(({ key }, place) => [key, place]));
    return { subject, places, firstKey: sorted.find(isLeft)?.key };
  };
  const [settled, setSettled] = useState(settle);
  if (settled.subject !== subject) setSettled(settle());

  const placeOf = ({ key }: Entry) => settled.places.get(key) ?? entries.length;
  const { firstKey } = settled;
  return { entries: entries.toSorted((a, b) => placeOf(a) - placeOf(b)), firstKey, subject };
}
