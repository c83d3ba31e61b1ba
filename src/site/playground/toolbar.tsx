import { useRef, useState, type ReactElement } from "react";
import { DraftList } from "./drafts/draft-list.tsx";
import type { SessionState } from "./drafts/session.ts";
import type { DraftProps } from "./drafts/use-session.ts";
import { stopAtUnfinishedField } from "./unfinished-field.ts";

const SOURCES = [
  ["rows", "Write the rows"],
  ["files", "Read tools and rules"],
] as const;

export function Toolbar({ draft, session, past, future }: SessionState & DraftProps): ReactElement {
  const [showsDrafts, setShowsDrafts] = useState(false);
  const draftsButton = useRef<HTMLButtonElement>(null);
  const steps = [
    ["Undo", session.undo, past],
    ["Redo", session.redo, future],
  ] as const;

  return (
    <div>
      <div className="flex flex-wrap justify-between gap-2">
        <div role="group" aria-label="Where the rows come from" className="flex flex-wrap gap-2">
          {SOURCES.map(([source, name]) => (
            <button
              key={source}
              type="button"
              aria-pressed={draft.source === source}
              onClick={() => {
                if (draft.source !== source && !stopAtUnfinishedField(session))
                  session.change({ source });
              }}
              className="site-control min-h-9"
            >
              {name}
            </button>
          ))}
        </div>
        <div className="flex gap-1">
          {steps.map(([name, step, states]) => (
            <button
              key={name}
              type="button"
              aria-disabled={states.length === 0}
              onClick={step}
              className="site-control aria-disabled:text-text-muted min-h-9 border-transparent px-2 aria-disabled:cursor-not-allowed aria-disabled:opacity-60"
            >
              {name}
            </button>
          ))}
          <button
            ref={draftsButton}
            type="button"
            aria-expanded={showsDrafts}
            onClick={() => setShowsDrafts(!showsDrafts)}
            className="site-control aria-expanded:bg-surface-sunken min-h-9 border-transparent px-2"
          >
            Drafts
          </button>
        </div>
      </div>
      {showsDrafts && (
        <DraftList
          draft={draft}
          session={session}
          onOpen={() => {
            setShowsDrafts(false);
            draftsButton.current?.focus();
          }}
        />
      )}
    </div>
  );
}
