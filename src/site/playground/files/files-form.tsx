import { useState, type ReactElement } from "react";
import type { DraftFile } from "../draft.ts";
import type { Message } from "../drafts/session.ts";
import type { DraftProps } from "../drafts/use-session.ts";
import { controlStyle, labelStyle, TextField } from "../fields.tsx";
import { ListEditor } from "../list-editor.tsx";
import { codeBox } from "../styles.tsx";
import { download } from "./download.ts";
import { strandedExamplePolicy } from "./example.ts";

/** The files as text. They are drawn only when asked for, as one may be megabytes long. */
export function FilesForm({ draft, session }: DraftProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);

  const onChange = (files: DraftFile[], message?: Message) => {
    const stranded = strandedExamplePolicy(files);
    if (!stranded) return session.change({ files }, message);
    session.change(
      { files: files.filter((file) => file !== stranded) },
      { text: "The shop example's policy was taken out, as its tools are gone.", offersUndo: true },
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
                    onClick={() => download(file)}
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
