import { lazy, Suspense, useRef, useState, type KeyboardEvent, type ReactElement } from "react";
import { warningIcon } from "../../../components/shared/icon";
import { Notice } from "../../../components/shared/notice";
import { useNoStrayClick } from "../../../components/shared/use-no-stray-click.ts";
import { DisabledUntilLive } from "../disabled-until-live.tsx";
import { useSession } from "./drafts/use-session.ts";
import { ExportButtons } from "./export-buttons.tsx";
import { DropZone } from "./files/drop-zone.tsx";
import { FilesForm } from "./files/files-form.tsx";
import { useReading } from "./files/use-reading.ts";
import { MessageBar } from "./message-bar.tsx";
import { panelProps } from "./panel-props.ts";
import { PolicyErrors } from "./policy-errors.tsx";
import { Preview } from "./preview.tsx";
import { RowsForm } from "./rows-form.tsx";
import { quietButton } from "./styles.tsx";
import { Toolbar } from "./toolbar.tsx";
import { stopAtUnfinishedField } from "./unfinished-field.ts";

const ReviewList = lazy(() => import("./review/review-list.tsx"));

const NOT_SAVED =
  "The browser refuses to store the draft, so it will be lost when you leave this page. Copy its link or download its files first.";

export function Playground(): ReactElement {
  const state = useSession();
  const { draft, session, isShared } = state;
  const reading = useReading(draft);
  const { statement, review, problem, errors } = reading;
  const panel = panelProps(draft, reading);
  // The statement repeats each error as a warning.
  const warnings = statement?.warnings.filter(
    (it) => !errors?.some((error) => it.startsWith(error)),
  );
  const [target, setTarget] = useState<{ key: string }>();
  const editor = useRef<HTMLDivElement>(null);
  const result = useRef<HTMLDivElement>(null);
  const downloadButton = useRef<HTMLButtonElement>(null);
  const [root, setRoot] = useState<HTMLDivElement | null>(null);
  useNoStrayClick(root);

  const goToRow = (id: string) => {
    if (stopAtUnfinishedField(session)) return;
    const key = panel.capabilities.find((row) => row.id === id)?.toolId ?? id;
    if (draft.source === "files") return setTarget({ key });
    const index = draft.rows.findIndex((row) => row.id === id);
    editor.current?.querySelectorAll("fieldset")[index]?.querySelector("input")?.focus();
  };

  const panes = [
    <div
      key="editor"
      ref={editor}
      tabIndex={-1}
      className="@container outline-none lg:col-start-1 lg:row-start-1"
    >
      <Toolbar {...state} />
      <button
        type="button"
        className={`${quietButton} mt-2 lg:hidden`}
        onClick={() => jumpTo(result.current)}
      >
        Go to the statement
      </button>
      <Problem
        title="This draft is not being saved"
        text={state.saving === "refused" ? NOT_SAVED : undefined}
      />
      <DropZone session={session} />
      {draft.source === "rows" ? <RowsForm {...state} /> : <FilesForm {...state} review={review} />}
      <Problem title="The files could not be read" text={problem} />
      {review && (
        <Suspense>
          <ReviewList
            review={review}
            session={session}
            target={target}
            startRequest={reading.files === state.addedFiles ? state.addedFiles : undefined}
            onFinish={() => downloadButton.current?.focus()}
          />
        </Suspense>
      )}
    </div>,

    <div
      key="result"
      ref={result}
      tabIndex={-1}
      className="outline-none lg:sticky lg:top-18 lg:col-start-2 lg:row-start-1 lg:-m-1 lg:max-h-[calc(100dvh-5rem)] lg:overflow-y-auto lg:p-1"
    >
      <div className="mb-3 flex flex-wrap items-center justify-between gap-2 lg:justify-end">
        <ExportButtons {...state} review={review} downloadRef={downloadButton} />
        <button
          type="button"
          className={`${quietButton} lg:hidden`}
          onClick={() => jumpTo(editor.current)}
        >
          Go to the editor
        </button>
      </div>
      <PolicyErrors errors={errors} />
      <Preview {...state} panel={panel} warnings={warnings} onChangeRow={goToRow} />
    </div>,
  ];

  return (
    <DisabledUntilLive>
      <div ref={setRoot} className="wrap-break-word" onKeyDownCapture={ignoreHeldEnter}>
        <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(22rem,33rem)_minmax(0,1fr)]">
          {isShared ? panes.toReversed() : panes}
        </div>
        <MessageBar message={state.message} session={session} />
      </div>
    </DisabledUntilLive>
  );
}

/** Enter accepts a row and opens the next, so holding it down would accept rows unseen. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  const isNewLine = event.target instanceof HTMLTextAreaElement;
  if (event.repeat && event.key === "Enter" && !isNewLine) event.preventDefault();
}

function jumpTo(pane: HTMLElement | null): void {
  pane?.focus({ preventScroll: true });
  pane?.scrollIntoView();
}

function Problem({ title, text }: { title: string; text?: string }): ReactElement {
  return (
    <div role="alert" className="text-sm not-empty:mt-3">
      {text && (
        <Notice tone="never" icon={warningIcon} title={title}>
          {text}
        </Notice>
      )}
    </div>
  );
}
