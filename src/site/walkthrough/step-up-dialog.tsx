import { useEffect, useId, useRef, useState, type ReactElement } from "react";
import { Button } from "../../../components/shared/button.tsx";
import { cx, focusRing, mutedText, titleText } from "../../../components/shared/classes.ts";

const DEMO_CODE = "2468";

/** The help desk's own identity check. The guard is told only whether it passed. */
export function StepUpDialog({ onAnswer }: { onAnswer: (passed: boolean) => void }): ReactElement {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [code, setCode] = useState("");
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={`${id}-title`}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === DEMO_CODE)}
      className="rounded-panel border-border bg-surface text-text backdrop:bg-scrim m-auto w-88 max-w-[calc(100%-2rem)] border p-6"
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          dialog.current?.close(code.trim());
        }}
      >
        <h2 id={`${id}-title`} className={titleText}>
          Confirm that it is you
        </h2>
        <label htmlFor={`${id}-code`} className="mt-4 block font-medium">
          Code
        </label>
        <p id={`${id}-hint`} className={mutedText}>
          In this demo, the code is {DEMO_CODE}. Any other code fails.
        </p>
        <input
          id={`${id}-code`}
          aria-describedby={`${id}-hint`}
          inputMode="numeric"
          autoComplete="off"
          value={code}
          onChange={({ target }) => setCode(target.value)}
          className={cx(
            "rounded-control border-border-strong bg-surface mt-2 h-10 w-full border px-3 font-mono text-base tracking-widest",
            focusRing,
          )}
        />
        <div className="mt-5 flex flex-wrap gap-2">
          <Button type="submit" variant="primary">
            Verify
          </Button>
          <Button onClick={() => dialog.current?.close()}>Cancel</Button>
        </div>
      </form>
    </dialog>
  );
}
