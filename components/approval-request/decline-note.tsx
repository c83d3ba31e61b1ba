import { useId, type ReactElement } from "react";
import { cx, gutter, mediumText, mutedText } from "../shared/classes";
import { fieldBox } from "../shared/field-box";
import { DisclosureButton } from "../shared/disclosure";
import { outsideHostForm } from "../shared/host-form";
import type { RequestView } from "./read-props";

const LONGEST_NOTE = 500;

export interface NoteState {
  text: string;
  isOpen: boolean;
}

interface DeclineNoteProps extends Pick<RequestView, "t"> {
  note: NoteState;
  onChange: (note: NoteState) => void;
  isReadOnly: boolean;
  className: string;
}

/** An optional note that Decline sends. It takes one line until the person opens it. */
export function DeclineNote({ note, onChange, t, ...props }: DeclineNoteProps): ReactElement {
  const id = useId();

  return (
    <div data-slot="decline-note" className={cx(gutter, props.className)}>
      <DisclosureButton
        data-slot="decline-note-toggle"
        isOpen={note.isOpen}
        controls={id}
        onClick={() => onChange({ ...note, isOpen: !note.isOpen })}
        className="-ms-2"
      >
        {t("addNote")}
      </DisclosureButton>
      <div id={id} hidden={!note.isOpen} className="max-w-xl pt-1 pb-1.5">
        <label htmlFor={`${id}-field`} className={cx(mediumText, "block")}>
          {t("noteLabel")}
        </label>
        <p id={`${id}-hint`} suppressHydrationWarning className={mutedText}>
          {t("noteHint", { count: LONGEST_NOTE })}
        </p>
        <textarea
          id={`${id}-field`}
          aria-describedby={`${id}-hint`}
          {...outsideHostForm}
          rows={2}
          dir={note.text ? "auto" : undefined}
          maxLength={LONGEST_NOTE}
          readOnly={props.isReadOnly}
          value={note.text}
          onChange={(event) => onChange({ ...note, text: event.target.value })}
          className={cx(fieldBox, "mt-1.5 px-3")}
        />
      </div>
    </div>
  );
}
