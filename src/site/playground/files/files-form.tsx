import { useState, type ReactElement } from "react";
import type { DraftFile } from "../draft.ts";
import type { Message } from "../drafts/session.ts";
import type { DraftProps } from "../drafts/use-session.ts";
import { controlStyle, labelStyle, TextField } from "../fields.tsx";
import { ListEditor } from "../list-editor.tsx";
import type { Review } from "../review/entries.ts";
import { reviewedRowsOf } from "../review/row-history.ts";
import { codeBox } from "../styles.tsx";
import { stopAtUnfinishedField } from "../unfinished-field.ts";
import { download } from "./download.ts";
import { orphanedExamplePolicy } from "./example.ts";

/** The files as text. They are rendered only when opened, because a file may be megabytes long. */
export function FilesForm({
  draft,
  session,
  review,
}: DraftProps & { review?: Review }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);

  const onChange = (files: DraftFile[], message?: Message) => {
    const reviewedRows = reviewedRowsOf(draft, review);
    const orphaned = orphanedExamplePolicy(files);
    if (!orphaned) return session.change({ files, reviewedRows }, message);
    session.change(
      { files: files.filter((file) => file !== orphaned) },
      { text: "The example's policy was removed, because its tools are gone.", offersUndo: true },
    );
  };

  return (
    <details className="mt-3 text-sm" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary className="cursor-pointer py-1">
        <span className="font-semibold">Files</span>{" "}
        <span className="text-text-muted">{draft.files.map(({ name }) => name).join(", ")}</span>
      </summary>
      {isOpen && (
        <div className="mt-2">
          <ListEditor<DraftFile>
            noun="file"
            items={draft.files}
            blank={(id) => ({ id, name: id, text: "" })}
            onChange={onChange}
          >
            {(file, edit) => (
              <>
                <div className="col-span-full flex items-end gap-2">
                  <TextField
                    label="Name"
                    value={file.name}
                    onChange={(name) => edit({ name })}
                    className="min-w-0 grow"
                  />
                  <button
                    type="button"
                    aria-label={`Download ${file.name}`}
                    className="site-control min-h-9"
                    onClick={() => stopAtUnfinishedField(session) || download(file)}
                  >
                    Download
                  </button>
                </div>
                <label className="col-span-full">
                  <span className={labelStyle}>Contents</span>
                  <textarea
                    rows={10}
                    wrap="off"
                    spellCheck={false}
                    value={file.text}
                    onChange={(event) => edit({ text: event.target.value })}
                    className={`${controlStyle} ${codeBox}`}
                  />
                </label>
              </>
            )}
          </ListEditor>
        </div>
      )}
    </details>
  );
}
