import { useRef, type ReactElement } from "react";
import { asText } from "../../shared/messages";
import { placeKey } from "../identity";
import type { LayerProps } from "../layer";
import type { CapabilityWorkbenchProps } from "../props";
import type { CheckedItem, Words } from "../read-props";
import type { WorkbenchDocument, WorkbenchKind, WorkbenchPlace } from "../types";
import { DraftNotice, headingOf } from "./draft-notice";
import { EditorSheet } from "./editor-sheet";
import { useDrafts, type Draft, type EditedItem } from "./use-drafts";
import { useLeaveWarning } from "./use-leave-warning";

interface EditorOptions extends Pick<
  CapabilityWorkbenchProps,
  "onCreate" | "onUpdate" | "onUnsavedChange" | "paths"
> {
  kind: WorkbenchKind;
  rows: readonly CheckedItem[];
  layer: LayerProps;
  t: Words;
  /** Called when the host has saved a new or edited item. */
  onSaved: (document: WorkbenchDocument) => void;
}

interface Editor {
  create: (place: WorkbenchPlace, destination: string, opener: HTMLElement) => void;
  edit: (row: CheckedItem, opener: HTMLElement | null) => void;
  /** One for each draft that is kept. */
  notices: ReactElement[];
  /** To announce: a conflict in the open sheet, or the drafts that were just discarded. */
  announcement: string;
  sheet: ReactElement;
}

/** Joins the drafts to their sheet, their notices and the parent's callbacks. */
export function useEditor(options: EditorOptions): Editor {
  const { kind, rows, paths, layer, t, onCreate, onUpdate, onSaved } = options;
  const drafts = useDrafts(kind, rows);
  useLeaveWarning(drafts.hasUnsaved, options.onUnsavedChange);
  const opener = useRef<HTMLElement | null>(null);

  const open = (edited: EditedItem, from: HTMLElement | null) => {
    opener.current = from;
    drafts.open(edited);
  };

  // A rename replaces the row that opened the sheet, and resuming a draft removes its notice.
  const returnFocus = () =>
    opener.current?.isConnected
      ? opener.current
      : (layer.container?.closest("section")?.querySelector<HTMLElement>("[data-slot=title]") ??
        null);

  const save = (draft: Draft, document: WorkbenchDocument) =>
    drafts.save(draft, async () => {
      const { place } = draft;
      await ("id" in place ? onUpdate?.(place, document) : onCreate?.(place, document));
      onSaved(document);
    });

  return {
    create: (place, where, from) =>
      open({ kind, place, where, original: {}, title: t(`${kind}Create`) }, from),
    edit: ({ target, document, name }, from) =>
      open(
        {
          kind,
          place: target,
          where: asText(paths?.[target.level]) ?? t(target.level),
          original: document,
          title: t("editTitle", { name }),
        },
        from,
      ),
    notices: drafts.kept.map((draft) => (
      <DraftNotice
        key={draft.key}
        draft={draft}
        onResume={() => open(draft, null)}
        drafts={drafts}
        t={t}
      />
    )),
    announcement: drafts.current?.hasConflict
      ? t("conflictTitle")
      : drafts.kept.flatMap((draft) => (draft.isDiscarded ? headingOf(draft, t) : [])).join(". "),
    sheet: (
      <EditorSheet
        drafts={drafts}
        takenNames={drafts.current ? namesBeside(drafts.current.place, rows) : []}
        onSave={save}
        returnFocus={returnFocus}
        layer={layer}
        t={t}
      />
    ),
  };
}

function namesBeside(place: EditedItem["place"], rows: readonly CheckedItem[]): string[] {
  const ownId = "id" in place ? place.id : undefined;
  const key = placeKey(place);
  return rows
    .filter(({ target }) => target.id !== ownId && placeKey(target) === key)
    .map(({ name }) => name);
}
