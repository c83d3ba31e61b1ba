import { useState } from "react";
import type { Entry, Review } from "./entries.ts";
import { NEW_POLICY } from "./policy-files.ts";
import { toolDigest } from "./review-comments.ts";
import { needsReview, rankOf } from "./status.ts";

export interface Order {
  entries: Entry[];
  /** The first entry that needed review when the order was set. */
  firstKey?: string;
  /** Changes when other tool lists or policies are added, but not when a row is edited. */
  reviewId: string;
}

/** Puts flagged entries first. The order then stays fixed, so that no entry moves as it is reviewed. */
export function useOrder({ entries, policyIds, hostName }: Review): Order {
  const tools = entries
    .flatMap((entry) => entry.subjects)
    .flatMap(({ key, tool }) =>
      tool?.definition.origin ? `${key} ${toolDigest(tool.definition)}` : [],
    );
  const reviewId = JSON.stringify([
    policyIds.filter((id) => id !== NEW_POLICY.id),
    hostName,
    tools.sort(),
  ]);

  const sort = () => {
    const sorted = entries.toSorted((a, b) => rankOf(a) - rankOf(b));
    const keys = sorted.flatMap(({ subjects }) => subjects.map(({ key }) => key));
    const places = new Map(keys.map((key, place) => [key, place]));
    return { reviewId, places, firstKey: sorted.find(needsReview)?.key };
  };
  const [fixed, setFixed] = useState(sort);
  if (fixed.reviewId !== reviewId) setFixed(sort());

  const placeOf = ({ key }: Entry) => fixed.places.get(key) ?? fixed.places.size;
  const { firstKey } = fixed;
  return { entries: entries.toSorted((a, b) => placeOf(a) - placeOf(b)), firstKey, reviewId };
}
