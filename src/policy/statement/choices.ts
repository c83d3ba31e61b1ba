import { append } from "../core/collections.ts";
import { say, type Language } from "../core/engine/language.ts";
import type { Choices, Context, Row, Tier } from "../core/model.ts";
import { stricter, STRICTNESS } from "../core/tiers.ts";
import { escapedId, ID_SEPARATOR, type PartGroup, type RowPart } from "./row-part.ts";

export interface Choice {
  /** The id that its row had when the person chose. */
  id: string;
  tier: Tier;
}

/** The choices that restrict something. */
export function listChoices(choices: Choices | undefined): Choice[] {
  return Object.entries(choices ?? {}).flatMap(([id, tier]) =>
    tier && tier !== "auto" ? [{ id, tier }] : [],
  );
}

/** Where a person's choices fall among today's rows. */
export interface PlacedChoices {
  chosen: Map<PartGroup, Tier>;
  /** The choices, or parts of choices, that no row took. */
  unapplied: Choice[];
}

const TIER_SUFFIX = /^(.*):(auto|ask|never)(?::\d+)?$/s;

/** Finds the row of each choice. A choice about one of a row's tools applies to the whole row. */
export function placeChoices(
  groups: readonly PartGroup[],
  choices: readonly Choice[],
): PlacedChoices {
  const placed: PlacedChoices = { chosen: new Map(), unapplied: [] };
  if (choices.length === 0) return placed;
  const byId = new Map<string, PartGroup>();
  const bySubject = new Map<string, PartGroup[]>();
  for (const group of groups.filter(([first]) => !first.isOutOfReach)) {
    for (const { row, subject } of group) {
      byId.set(escapedId(row.id), group);
      append(bySubject, escapedId(subject), group);
    }
  }

  function groupsFor(partId: string): readonly PartGroup[] {
    const exact = byId.get(partId);
    if (exact) return [exact];
    // The policy has changed. If "refund:ask" is gone, the choice follows those calls.
    const [, subject = "", tier] = TIER_SUFFIX.exec(partId) ?? [];
    const rows = bySubject.get(subject) ?? [];
    return rows.length === 1 ? rows : rows.filter(([{ row }]) => row.tier === tier);
  }

  for (const { id, tier } of choices) {
    const partIds = id.split(ID_SEPARATOR);
    const found = partIds.flatMap(groupsFor);
    for (const group of found) {
      placed.chosen.set(group, stricter(tier, placed.chosen.get(group) ?? "auto"));
    }
    // A tool that has left the row takes nothing from the choice, unless the agent still has it.
    const lost = partIds.filter(
      (partId) =>
        groupsFor(partId).length === 0 &&
        (found.length === 0 || bySubject.has(TIER_SUFFIX.exec(partId)?.[1] ?? "")),
    );
    if (lost.length > 0) placed.unapplied.push({ id: lost.join(ID_SEPARATOR), tier });
  }
  return placed;
}

export function choiceReason(tier: Tier, language: Language = {}): string {
  const reason = tier === "never" ? "You chose never to allow this" : "You chose to be asked first";
  return `${say(language, reason)}.`;
}

/** The row in the chosen tier, if that is stricter than the policy's. */
export function underChoice(row: Row, tier: Tier = "auto", language?: Language): Row {
  if (STRICTNESS[tier] <= STRICTNESS[row.tier]) return row;
  return { ...row, tier, policyTier: row.tier, reason: choiceReason(tier, language) };
}

/** Whether the context's purpose and scope leave any call that this part is about. */
export function isPossibleIn(context: Context, { limits }: RowPart): boolean {
  return !limits.some(({ reads, test }) => reads && test(context) === false);
}
