import { Dialog } from "@base-ui/react/dialog";
import { useRef, useState, type ReactElement } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../shared/button";
import { cx, mutedText, ruleAbove, titleText } from "../../shared/classes";
import { crossIcon, Icon, warningIcon } from "../../shared/icon";
import { asText } from "../../shared/messages";
import { Notice } from "../../shared/notice";
import { iconButton } from "../controls";
import { levelIcons } from "../icons";
import type { LayerProps } from "../layer";
import type { Words } from "../read-props";
import type { WorkbenchDocument } from "../types";
import { fieldsOf } from "./fields";
import { readForm } from "./form";
import { FormField } from "./form-field";
import type { Draft, Drafts } from "./use-drafts";

interface EditorSheetProps {
  drafts: Drafts;
  /** The names of the other items in the draft's place. */
  takenNames: readonly string[];
  onSave: (draft: Draft, document: WorkbenchDocument) => void;
  returnFocus: () => HTMLElement | null;
  layer: LayerProps;
  t: Words;
}

export function EditorSheet({ returnFocus, layer, ...rest }: EditorSheetProps): ReactElement {
  const { current, close } = rest.drafts;
  const popup = useRef<HTMLDivElement>(null);

  return (
    <Dialog.Root open={!!current} onOpenChange={close}>
      <Dialog.Portal {...layer}>
        <Dialog.Backdrop data-slot="scrim" className="fixed inset-0 bg-(--upfront-scrim)" />
        <Dialog.Popup
          ref={popup}
          data-slot="sheet"
          // On a touch screen, focus in a field would raise the keyboard over the sheet.
          initialFocus={(by) =>
            by === "touch" ? popup.current : popup.current?.querySelector("input")
          }
          finalFocus={returnFocus}
          className="fixed inset-y-0 end-0 w-120 max-w-full overflow-y-auto overscroll-contain border-s border-(--upfront-border) bg-(--upfront-surface) outline-none"
        >
          {current && <DraftForm key={current.key} draft={current} {...rest} />}
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface DraftFormProps extends Omit<EditorSheetProps, "returnFocus" | "layer"> {
  draft: Draft;
}

function DraftForm({ draft, drafts, takenNames, onSave, t }: DraftFormProps): ReactElement {
  const { kind, values, refusal, isSaving = false } = draft;
  const [showsErrors, setShowsErrors] = useState(false);
  const { document, errors } = readForm(kind, values, draft.original, takenNames);

  const submit = (form: HTMLFormElement) => {
    if (isSaving) return;
    if (Object.keys(errors).length === 0) return onSave(draft, document);
    // The error must describe its field before focus arrives there.
    flushSync(() => setShowsErrors(true));
    form.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  };

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        submit(event.currentTarget);
      }}
      className="flex h-full flex-col"
    >
      <div data-slot="sheet-header" className="flex items-start gap-2 px-[20px] py-4">
        <div className="min-w-0 grow">
          <Dialog.Title className={titleText}>{draft.title}</Dialog.Title>
          <Dialog.Description
            data-slot="destination"
            className={cx(mutedText, "mt-1 flex gap-1.5")}
          >
            <Icon path={levelIcons[draft.place.level]} className="mt-0.5 size-4" />
            <bdi className="min-w-0">{draft.where}</bdi>
          </Dialog.Description>
        </div>
        <Dialog.Close
          aria-label={t("close")}
          data-slot="close"
          className={cx(iconButton, "-me-1.5")}
        >
          <Icon path={crossIcon} />
        </Dialog.Close>
      </div>

      {/* The fields scroll between the header and the footer, until there is too little room for that. */}
      <div
        data-slot="fields"
        className={cx(
          ruleAbove,
          "flex min-h-48 grow basis-0 scroll-py-16 flex-col gap-4 overflow-y-auto p-[20px]",
        )}
      >
        {fieldsOf(kind)
          .filter(({ appliesTo }) => appliesTo?.(values) !== false)
          .map((field) => (
            <FormField
              key={field.key}
              field={field}
              value={values[field.key] ?? ""}
              error={showsErrors && !isSaving ? errors[field.key] : undefined}
              isReadOnly={isSaving}
              onChange={(text) => drafts.type(draft, field.key, text)}
              t={t}
            />
          ))}
      </div>

      <div data-slot="sheet-footer" className={cx(ruleAbove, "flex flex-col gap-3 px-[20px] py-3")}>
        {draft.hasConflict && (
          <Notice tone="ask" icon={warningIcon} title={t("conflictTitle")}>
            {t("conflictText")}
          </Notice>
        )}
        {refusal && (
          <Notice
            tone="never"
            icon={warningIcon}
            title={t("saveRefused", { name: asText(values.name) ?? "" })}
          >
            {refusal.reason ?? t("noReason")}
          </Notice>
        )}
        <div className="flex flex-wrap gap-2">
          <Button type="submit" variant="primary" data-slot="save" isDisabled={isSaving}>
            {t(isSaving ? "saving" : "save")}
          </Button>
          <Button data-slot="discard" isDisabled={isSaving} onClick={() => drafts.discard(draft)}>
            {t("discard")}
          </Button>
        </div>
      </div>
    </form>
  );
}
