import { useId, type ReactElement } from "react";
import { Button } from "../../shared/button";
import { crossIcon, pencilIcon, warningIcon } from "../../shared/icon";
import { asText } from "../../shared/messages";
import { Notice } from "../../shared/notice";
import { Space } from "../../shared/space";
import { describeRequest } from "../describe-request";
import type { Words } from "../read-props";
import type { Draft, Drafts } from "./use-drafts";

interface DraftNoticeProps {
  draft: Draft;
  drafts: Drafts;
  onResume: () => void;
  t: Words;
}

/** Every new item's sheet has the same title, so its draft adds the name that was typed. */
export function headingOf({ title, place, values, isDiscarded }: Draft, t: Words): string {
  const name = "id" in place ? undefined : asText(values.name);
  return t(isDiscarded ? "discardedTitle" : "draftTitle", {
    title: name ? t("namedDraft", { title, name }) : title,
  });
}

/** Leads back to a sheet that was closed with work in it, or to work that was just discarded. */
export function DraftNotice({ draft, drafts, onResume, t }: DraftNoticeProps): ReactElement {
  const id = useId();
  const { values, refusal, isSaving } = draft;
  const where = (
    <span className="block">
      <bdi>{draft.where}</bdi>
    </span>
  );

  if (draft.isDiscarded) {
    return (
      <Notice
        id={id}
        tone="neutral"
        icon={crossIcon}
        title={headingOf(draft, t)}
        action={
          <Button data-slot="restore" aria-describedby={id} onClick={() => drafts.restore(draft)}>
            {t("restore")}
          </Button>
        }
      >
        {where}
      </Notice>
    );
  }
  return (
    <Notice
      id={id}
      tone={refusal ? "never" : "ask"}
      icon={refusal ? warningIcon : pencilIcon}
      title={headingOf(draft, t)}
      action={
        <div className="flex max-w-full flex-wrap gap-2">
          <Button data-slot="resume" aria-describedby={id} onClick={onResume}>
            {t("resume")}
          </Button>
          <Button
            data-slot="discard"
            aria-describedby={id}
            isDisabled={isSaving}
            onClick={() => drafts.discard(draft)}
          >
            {t("discard")}
          </Button>
        </div>
      }
    >
      {where}
      <Space />
      <span>
        {refusal
          ? describeRequest(
              { action: "save", state: "refused", name: asText(values.name) ?? "", ...refusal },
              t,
            )
          : t(isSaving ? "saving" : "draftText")}
      </span>
    </Notice>
  );
}
