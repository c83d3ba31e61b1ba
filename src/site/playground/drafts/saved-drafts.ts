import * as v from "valibot";
import { draftSchema, type Draft } from "../draft.ts";
import { readRecords, writeRecord } from "./database.ts";

const STEPS_KEPT = 20;

const savedSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  /** Changes at each save. */
  revision: v.string(),
  savedAt: v.number(),
  draft: draftSchema,
  /** Earlier states, oldest first, so that Undo still works after a reload. */
  past: v.array(draftSchema),
});

export type SavedDraft = v.InferOutput<typeof savedSchema>;

/** Where a draft is saved, and the revision that this tab last saw there. */
export interface Slot {
  id: string;
  revision?: string;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Newest first. Records of other versions are skipped. If storage is disabled, the list is empty. */
export async function listDrafts(): Promise<SavedDraft[]> {
  const records = await readRecords().catch((): unknown[] => []);
  return records.filter((it) => v.is(savedSchema, it)).sort((a, b) => b.savedAt - a.savedAt);
}

/** If another tab has saved to the slot meanwhile, this saves to a new slot, so both drafts are kept. */
export async function saveDraft(slot: Slot, draft: Draft, past: Draft[]): Promise<Slot> {
  const next = { id: slot.id, revision: newId() };
  await writeRecord(slot.id, (stored): SavedDraft => {
    const isOurs = v.is(savedSchema, stored) && stored.revision === slot.revision;
    if (stored !== undefined && !isOurs) next.id = newId();
    return { version: 1, ...next, savedAt: Date.now(), draft, past: past.slice(-STEPS_KEPT) };
  });
  return next;
}

// The tab remembers which draft it has open. Version 0.1 kept the draft itself here, as a link.
const TAB_KEY = "upfront-playground";

export function recallForTab(): string | undefined {
  try {
    return sessionStorage.getItem(TAB_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberForTab(id: string): void {
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // A reload then opens the newest draft.
  }
}
