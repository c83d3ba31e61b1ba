import { useState } from "react";
import { placeKey, targetKey } from "../identity";
import type { CheckedItem } from "../read-props";
import { reasonOf } from "../reason";
import type { WorkbenchKind, WorkbenchPlace, WorkbenchTarget } from "../types";
import type { Values } from "./fields";
import { valuesOf } from "./form";

/** What a sheet is about: an existing item, or the place where a new one will land. */
export interface EditedItem {
  kind: WorkbenchKind;
  place: WorkbenchPlace | WorkbenchTarget;
  original: object;
  title: string;
  /** The line under the title. */
  where: string;
}

interface StoredDraft extends EditedItem {
  key: string;
  /** Only the fields that were touched. */
  typed: Values;
  isSaving?: boolean;
  /** It can still be brought back, until another sheet is opened. */
  isDiscarded?: boolean;
  refusal?: { reason?: string };
}

/** The item as it is now, with the typed text applied. */
export interface Draft extends StoredDraft {
  values: Values;
  /** A field that was typed in has also been changed elsewhere. */
  hasConflict: boolean;
}

export interface Drafts {
  /** The draft whose sheet is open. */
  current?: Draft;
  /** Drafts whose sheet was closed before they were saved. */
  kept: Draft[];
  /** Whether a draft of any kind would be lost with the component. */
  hasUnsaved: boolean;
  open: (edited: EditedItem) => void;
  close: () => void;
  type: (draft: Draft, field: string, text: string) => void;
  discard: (draft: Draft) => void;
  restore: (draft: Draft) => void;
  save: (draft: Draft, send: () => unknown) => Promise<void>;
}

function holdsWork({ kind, original, typed, isSaving, refusal }: StoredDraft): boolean {
  const before = valuesOf(kind, original);
  return !!(isSaving || refusal) || Object.keys(typed).some((key) => typed[key] !== before[key]);
}

const isUnsaved = (draft: StoredDraft): boolean => !draft.isDiscarded && holdsWork(draft);

function upToDate(draft: StoredDraft, rows: readonly CheckedItem[]): Draft {
  const { kind, place, typed } = draft;
  const rowKey = "id" in place && targetKey(place);
  const original = rows.find(({ key }) => key === rowKey)?.document ?? draft.original;
  const [before, now] = [valuesOf(kind, draft.original), valuesOf(kind, original)];
  const hasConflict =
    !draft.isSaving &&
    Object.keys(typed).some((key) => now[key] !== before[key] && now[key] !== typed[key]);
  return { ...draft, original, values: { ...now, ...typed }, hasConflict };
}

/** A draft outlives its sheet. Only saving it or discarding it ends it. */
export function useDrafts(kind: WorkbenchKind, rows: readonly CheckedItem[]): Drafts {
  const [drafts, setDrafts] = useState<readonly StoredDraft[]>([]);
  const [openKey, setOpenKey] = useState<string>();
  const own = drafts.filter((draft) => draft.kind === kind);
  const current = own.find(({ key }) => key === openKey);

  const change = ({ key }: Draft, patch: (draft: StoredDraft) => Partial<StoredDraft>) =>
    setDrafts((all) =>
      all.map((other) => (other.key === key ? { ...other, ...patch(other) } : other)),
    );

  return {
    current: current && upToDate(current, rows),
    kept: own
      .filter((draft) => draft !== current && holdsWork(draft))
      .map((draft) => upToDate(draft, rows)),
    hasUnsaved: drafts.some(isUnsaved),
    open(edited) {
      const { place } = edited;
      const key = kind + ("id" in place ? targetKey(place) : placeKey(place));
      setDrafts((all) => {
        const worked = all.filter(isUnsaved);
        const isKnown = worked.some((draft) => draft.key === key);
        return isKnown ? worked : [...worked, { ...edited, key, typed: {} }];
      });
      setOpenKey(key);
    },
    close: () => setOpenKey(undefined),
    type: (draft, field, text) =>
      change(draft, ({ typed }) => ({ typed: { ...typed, [field]: text } })),
    discard(draft) {
      change(draft, () => ({ isDiscarded: true }));
      setOpenKey(undefined);
    },
    restore: (draft) => change(draft, () => ({ isDiscarded: false })),
    async save(draft, send) {
      change(draft, () => ({ isSaving: true, refusal: undefined }));
      try {
        await send();
        setDrafts((all) => all.filter(({ key }) => key !== draft.key));
      } catch (error) {
        change(draft, () => ({ isSaving: false, refusal: { reason: reasonOf(error) } }));
      }
    },
  };
}
