"use client";

import { useId, useState, type ReactElement } from "react";
import { Unreadable } from "../shared/bands";
import { Button } from "../shared/button";
import { cx, gutter, mediumText, mutedText, ruleAbove } from "../shared/classes";
import { warningIcon } from "../shared/icon";
import { Notice } from "../shared/notice";
import { Panel } from "../shared/panel";
import type { Tier } from "../shared/tier";
import { useWarning } from "../shared/use-warning";
import { Modal } from "./modal";
import { Option } from "./option";
import type { TierChooserProps } from "./props";
import { readProps, type ChooserView } from "./read-props";
import { useSave, type SaveState } from "./use-save";

/** Lets a person move one row of a statement to a stricter tier, or take that choice back. */
export function TierChooser(props: TierChooserProps): ReactElement | null {
  const problems: string[] = [];
  const view = readProps(props, problems);
  useWarning("TierChooser", problems);
  const [state, save] = useSave(props);

  const panel = view ? (
    <ChooserPanel key={props.capability?.id} {...props} view={view} state={state} onSave={save} />
  ) : null;
  if (props.variant === "card" || props.variant === "plain") return panel;
  return (
    <Modal name={view?.title} isBusy={state === "saving"} onClose={() => props.onClose()}>
      {panel}
    </Modal>
  );
}

interface ChooserPanelProps extends TierChooserProps {
  view: ChooserView;
  state: SaveState;
  onSave: (tier: Tier | undefined) => void;
}

function ChooserPanel({ view, state, onSave, onClose, ...props }: ChooserPanelProps): ReactElement {
  const { options, t } = view;
  const id = useId();
  const [picked, setPicked] = useState<Tier>();
  const selected =
    options.find(({ tier, isAvailable }) => tier === picked && isAvailable) ??
    options.find(({ tier }) => tier === view.tier);
  const isSaving = state === "saving";

  const save = (): void => {
    if (!selected || isSaving) return;
    // After a failure the app may have stored the other tier, so even an unchanged one is sent.
    if (selected.tier === view.tier && state !== "failed") onClose();
    else onSave(selected.isDefault ? undefined : selected.tier);
  };

  return (
    <Panel
      slot="tier-chooser"
      status={selected ? state : "error"}
      title={view.title}
      intro={
        view.limit && (
          <p data-slot="limit" className={mutedText}>
            {view.limit}
          </p>
        )
      }
      announcement={state === "ready" ? "" : t(isSaving ? "saving" : "failedTitle")}
      headingLevel={Number(props.headingLevel ?? 2)}
      variant={props.variant === "plain" ? "plain" : "card"}
      className={props.className}
    >
      {selected ? (
        <div className={cx(gutter, ruleAbove, "grid grid-cols-1 gap-2 py-4")}>
          <p id={id} data-slot="question" className={mediumText}>
            {t("question")}
          </p>
          <div
            role="radiogroup"
            aria-labelledby={id}
            aria-disabled={isSaving || undefined}
            data-slot="options"
            className="grid grid-cols-1 gap-2"
          >
            {options.map((option) => (
              <Option
                key={option.tier}
                option={option}
                name={id}
                isSelected={option === selected}
                onSelect={() => isSaving || setPicked(option.tier)}
                onEnter={save}
                t={t}
              />
            ))}
          </div>
          {state === "failed" && (
            <Notice tone="never" icon={warningIcon} title={t("failedTitle")}>
              {t("failedText")}
            </Notice>
          )}
        </div>
      ) : (
        <Unreadable text={t("errorText")} />
      )}
      <div
        data-slot="footer"
        className={cx(gutter, ruleAbove, "flex flex-wrap gap-2 py-4 @max-sm:*:grow")}
      >
        {selected && (
          <Button variant="primary" data-slot="save" isDisabled={isSaving} onClick={save}>
            {t(isSaving ? "saving" : "save")}
          </Button>
        )}
        <Button data-slot="cancel" isDisabled={isSaving} onClick={() => onClose()}>
          {t("cancel")}
        </Button>
      </div>
    </Panel>
  );
}
