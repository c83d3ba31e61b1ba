import type {
  Capability,
  StatementChanges,
} from "../../../components/capability-statement/types.ts";
import { canonicalJson } from "../core/canonical-json.ts";
import { append } from "../core/collections.ts";
import type { Row, Tier } from "../core/model.ts";
import { stricter } from "../core/tiers.ts";
import type { AgreedRow } from "./agreement.ts";
import type { Choice } from "./choices.ts";
import { isFreer } from "./freer.ts";
import { escapedId, ID_SEPARATOR } from "./row-part.ts";

/** A row of today's statement, with each tool's share of it. */
export interface CurrentRow {
  row: Row;
  parts: readonly AgreedRow[];
}

export interface Comparison {
  marks: Map<Row, Capability["sinceAgreed"]>;
  changes: StatementChanges;
}

function bySubject(parts: readonly AgreedRow[]): Map<string, AgreedRow[]> {
  const groups = new Map<string, AgreedRow[]>();
  for (const part of parts) append(groups, part.subject, part);
  return groups;
}

/** The agreed rows as the person last saw them, with their own choices. */
function underChoices(agreed: readonly AgreedRow[], choices: readonly Choice[]): AgreedRow[] {
  const chosen = new Map<string, Tier>(
    choices.flatMap(({ id, tier }) => id.split(ID_SEPARATOR).map((partId) => [partId, tier])),
  );
  return agreed.map((it) => ({
    ...it,
    tier: stricter(it.tier, chosen.get(escapedId(it.id)) ?? "auto"),
  }));
}

const asShown = ({ tier, text, limit }: AgreedRow): string => JSON.stringify([tier, text, limit]);

/** Whether a row is the earlier one, even if its tier or limit has changed. */
const continues = (part: AgreedRow, old: AgreedRow): boolean =>
  part.text === old.text &&
  (part.id === old.id || part.tier === old.tier || part.limit === old.limit);

export function compareRows(
  agreed: readonly AgreedRow[],
  rows: readonly CurrentRow[],
  choices: readonly Choice[],
): Comparison {
  const parts = rows.flatMap((it) => it.parts);
  const [before, after] = [bySubject(agreed), bySubject(parts)];
  const withTier = ({ row, parts }: CurrentRow): AgreedRow[] =>
    parts.map((it) => ({ ...it, tier: row.tier }));
  const [seenBefore, seenNow] = [
    bySubject(underChoices(agreed, choices)),
    bySubject(rows.flatMap(withTier)),
  ];
  const shownBefore = new Set(agreed.map(asShown));

  function markOf(current: CurrentRow): Capability["sinceAgreed"] {
    const isKnown = (part: AgreedRow): boolean =>
      shownBefore.has(asShown(part)) ||
      !!before.get(part.subject)?.some((old) => continues(part, old));
    const hasBecomeFreer = withTier(current).some((part) => {
      const earlier = seenBefore.get(part.subject);
      return earlier && isFreer(part, earlier, seenNow.get(part.subject) ?? []);
    });
    if (hasBecomeFreer) return "freer";
    if (!current.parts.some(isKnown)) return "new";
    const hasNewTool = current.parts.some(({ subject }) => !before.has(subject));
    return hasNewTool && current.row.tier !== "never" ? "freer" : undefined;
  }

  // A row is gone only when none of its tools has it any more.
  const remaining = new Set([
    ...parts.map(asShown),
    ...agreed
      .filter((old) => after.get(old.subject)?.some((it) => continues(it, old)))
      .map(asShown),
  ]);
  const removed = new Map(
    agreed.filter((old) => !remaining.has(asShown(old))).map((old) => [asShown(old), old]),
  );
  const canonical = (all: readonly AgreedRow[]): string => all.map(canonicalJson).sort().join();
  return {
    marks: new Map(rows.map((current) => [current.row, markOf(current)])),
    changes: {
      removed: [...removed.values()].map(({ id, text, limit }) => ({
        id,
        text,
        ...(limit && { limit }),
      })),
      noRowChanged: canonical(agreed) === canonical(parts),
    },
  };
}
