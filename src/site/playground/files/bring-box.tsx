import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from "react";
import type { Session } from "../drafts/session.ts";
import { controlStyle } from "../fields.tsx";
import { codeBox } from "../styles.tsx";
import { bring } from "./bring.ts";

/** Takes files and text: chosen, or dropped or pasted anywhere on the page. */
export function BringBox({ session }: { session: Session }): ReactElement {
  const [text, setText] = useState("");
  const [isOver, setIsOver] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);

  // Text that is refused stays in the box, to be mended.
  const bringText = async (pasted: string) => setText((await bring(session, pasted)) ? "" : pasted);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // A near miss would otherwise make the browser leave the page to open the file.
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") void bring(session, [...event.dataTransfer.files]);
  });
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const { target, clipboardData } = event;
    const isInField =
      target instanceof Element && target.matches("textarea, input:not([type=file], [type=radio])");
    if (!clipboardData || (isInField && (target !== box.current || text))) return;
    event.preventDefault();
    if (clipboardData.files.length > 0) void bring(session, [...clipboardData.files]);
    else void bringText(clipboardData.getData("text/plain"));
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
              if (target.files?.length) void bring(session, [...target.files]);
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
              void bringText(text);
            }}
          >
            Add this text
          </button>
        )}
      </div>
    </div>
  );
}
