import { useEffect, useRef, useState, type ReactElement } from "react";
import type { Draft } from "../draft.ts";
import { quietButton } from "../styles.tsx";
import type { SavedDraft } from "./saved-drafts.ts";
import type { DraftProps } from "./use-session.ts";

const titleOf = ({ source, files, rows }: Draft): string =>
  (source === "files" ? files.map(({ name }) => name) : rows.slice(0, 3).map(({ text }) => text))
    .filter(Boolean)
    .join(", ") || "Empty draft";

const timeOf = ({ savedAt }: SavedDraft): string =>
  new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The drafts that are saved in this browser. */
export function DraftList(props: DraftProps & { onOpen: () => void }): ReactElement {
  const { draft, session, onOpen } = props;
  const [drafts, setDrafts] = useState<SavedDraft[]>([]);
  const newButton = useRef<HTMLButtonElement>(null);
  useEffect(() => void session.list().then(setDrafts), [session, draft]);

  const open = (saved?: SavedDraft) => {
    session.open(saved);
    onOpen();
  };
  const remove = async (saved: SavedDraft) => {
    if (!confirm(`Delete "${titleOf(saved.draft)}" from this browser? This cannot be undone.`))
      return;
    await session.delete(saved.id);
    setDrafts(await session.list());
    newButton.current?.focus();
  };

  return (
    <section aria-label="Drafts" className="rounded-control border-border mt-3 border p-3 text-sm">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="text-text-muted">Drafts are kept in this browser until you delete them.</p>
        <button ref={newButton} type="button" className="site-control" onClick={() => open()}>
          Start a new draft
        </button>
      </div>
      <ul role="list">
        {drafts.map((saved) => {
          const name = `${titleOf(saved.draft)}, ${timeOf(saved)}`;
          return (
            <li key={saved.id} className="border-border mt-2 flex items-center gap-2 border-t pt-2">
              <p className="min-w-0 grow font-medium">
                {titleOf(saved.draft)}
                <span className="text-text-muted block text-xs font-normal">{timeOf(saved)}</span>
              </p>
              {saved.id === session.draftId ? (
                <span className="text-text-muted shrink-0 text-xs">On screen</span>
              ) : (
                <button
                  type="button"
                  aria-label={`Open ${name}`}
                  className={quietButton}
                  onClick={() => open(saved)}
                >
                  Open
                </button>
              )}
              <button
                type="button"
                aria-label={`Delete ${name}`}
                className={quietButton}
                onClick={() => remove(saved)}
              >
                Delete
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
