import type { ReactNode } from "react";
import { Action } from "./controls.tsx";
import type { Session } from "./use-live.ts";

/** What limits the run, and in a served report what it is doing and has done. */
export function Notices({ session: { review, answer, undo } }: { session: Session }): ReactNode {
  const { filters, base, live, entries } = review;
  const isDone = entries.length > 0 && entries.every(({ progress }) => progress?.isApproved);
  const atRest = isDone
    ? "Every change is approved. Commit the baselines."
    : "Up to date, and watching for changes";
  return (
    <aside aria-label="About this run" className="notices">
      {live && (
        <div className="live" data-state={live.error ? "failed" : live.activity ? "busy" : "ready"}>
          <span className="activity">{live.activity ?? (live.error ? "Out of date" : atRest)}</span>
          <b aria-live="polite" className={answer?.isRefusal ? "refusal" : undefined}>
            {answer?.message}
          </b>
          <Action shortcut="U" onPress={undo} isOnce>
            Undo
          </Action>
        </div>
      )}
      {filters.length > 0 && (
        <p className="warning">
          This run covers only {filters.join(", ")}. Nothing else was checked.
        </p>
      )}
      {base?.warning && <p className="warning">{base.warning}</p>}
      <Failure text={live?.error} />
      <Failure text={answer?.refusals.join("\n")} />
    </aside>
  );
}

function Failure({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      // eslint-disable-next-line jsx-a11y-x/no-noninteractive-tabindex -- it scrolls
      <pre role="alert" tabIndex={0}>
        {text}
      </pre>
    )
  );
}
