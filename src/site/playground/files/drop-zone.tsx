import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from "react";
import type { Session } from "../drafts/session.ts";
import { controlStyle } from "../fields.tsx";
import { codeBox } from "../styles.tsx";
import { addFiles } from "./add-files.ts";

/** Takes files that are chosen here, and files or text dropped or pasted anywhere on the page. */
export function DropZone({ session }: { session: Session }): ReactElement {
  const [text, setText] = useState("");
  const [isOver, setIsOver] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);

  // Text that can't be read stays in the box, so that it can be fixed.
  const addText = async (pasted: string) =>
    setText((await addFiles(session, pasted)) ? "" : pasted);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise a file dropped outside the box would make the browser leave the page.
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") void addFiles(session, [...event.dataTransfer.files]);
  });
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const { target, clipboardData } = event;
    const isInField =
      target instanceof Element &&
      target.matches("textarea, input:not([type=file], [type=radio], [type=checkbox])");
    if (!clipboardData || (isInField && (target !== box.current || text))) return;
    event.preventDefault();
    if (clipboardData.files.length > 0) void addFiles(session, [...clipboardData.files]);
    else void addText(clipboardData.getData("text/plain"));
  });
  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { signal });
    }
    addEventListener("paste", (event) => onPaste(event), { signal });
    return () => listeners.abort();
  }, []);

  return (
    <div
      className={`rounded-control mt-3 border border-dashed p-3 ${isOver ? "border-action bg-surface-sunken" : "border-border-strong"}`}
    >
      <p className="mb-2 text-sm">
        <span className="font-medium">Drop files here.</span>{" "}
        <span className="text-text-muted">
          Tool lists, policies, Claude Code settings or skills. They stay in your browser.
        </span>
      </p>
      <div className="flex flex-wrap items-start gap-2">
        <label className="site-control outline-focus relative min-h-9 outline-offset-2 has-focus-visible:outline-2">
          Choose files
          <input
            type="file"
            multiple
            className="sr-only"
            onChange={({ target }) => {
              if (target.files?.length) void addFiles(session, [...target.files]);
              target.value = "";
            }}
          />
        </label>
        <div className="min-w-0 grow basis-32">
          <textarea
            ref={box}
            aria-label="Paste a tool list"
            placeholder="Or paste here"
            rows={text ? 6 : 1}
            wrap="off"
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
            className={`${controlStyle} ${codeBox} placeholder:text-text-muted resize-none placeholder:font-sans placeholder:text-sm`}
          />
        </div>
        {text && (
          <button
            type="button"
            className="site-control min-h-9"
            onClick={() => {
              box.current?.focus();
              void addText(text);
            }}
          >
            Add this text
          </button>
        )}
      </div>
    </div>
  );
}
