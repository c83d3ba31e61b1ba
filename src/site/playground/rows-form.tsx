import type { ReactElement } from "react";
import { TIERS } from "../../../components/shared/tier";
import { blankRow, type DraftRow, type DraftSample } from "./draft.ts";
import type { DraftProps } from "./drafts/use-session.ts";
import { SelectField, TextField, TIER_NAMES } from "./fields.tsx";
import { ListEditor } from "./list-editor.tsx";
import { Section } from "./section.tsx";
import { actionNote, detailNote } from "./wording-notes.ts";

type Step = DraftSample["steps"][number];

export function RowsForm({ draft, session: { change } }: DraftProps): ReactElement {
  return (
    <>
      <Section title="Rows">
        <ListEditor<DraftRow>
          noun="row"
          items={draft.rows}
          blank={(id) => ({ ...blankRow, id, tier: "auto" })}
          onChange={(rows, message) => change({ rows }, message)}
        >
          {(row, edit) => (
            <>
              <ActionFields action={row} onChange={edit} />
              <TextField
                label="Limit"
                value={row.limit}
                note={detailNote(row.limit)}
                onChange={(limit) => edit({ limit })}
                className="@sm:col-span-3"
              />
              <TextField
                label="Tool ids, separated by commas"
                value={row.toolId}
                onChange={(toolId) => edit({ toolId })}
                className="@sm:col-span-3"
              />
              {(row.tier === "never" || row.note) && (
                <TextField
                  label="Reason"
                  value={row.note}
                  note={detailNote(row.note)}
                  onChange={(note) => edit({ note })}
                  className="col-span-full"
                />
              )}
            </>
          )}
        </ListEditor>
      </Section>

      <Section title="Sample requests">
        <ListEditor<DraftSample>
          noun="sample"
          items={draft.samples}
          blank={(id) => ({ id, request: "", steps: [{ id: "step-1", tier: "auto", text: "" }] })}
          onChange={(samples, message) => change({ samples }, message)}
        >
          {(sample, edit) => (
            <>
              <TextField
                label="Request"
                value={sample.request}
                onChange={(request) => edit({ request })}
                className="col-span-full"
              />
              <div className="col-span-full mt-1">
                <ListEditor<Step>
                  noun="step"
                  items={sample.steps}
                  blank={(id) => ({ id, tier: "auto", text: "" })}
                  onChange={(steps, message) => edit({ steps }, message)}
                >
                  {(step, editStep) => <ActionFields action={step} onChange={editStep} />}
                </ListEditor>
              </div>
            </>
          )}
        </ListEditor>
      </Section>

      <Section title="Tier headings">
        <div className="grid grid-cols-1 gap-2 @sm:grid-cols-2">
          {TIERS.flatMap((tier) =>
            (["title", "note"] as const).map((part) => {
              const label = draft.tierLabels[tier];
              return (
                <TextField
                  key={tier + part}
                  label={`${TIER_NAMES[tier]} ${part}`}
                  value={label[part]}
                  note={detailNote(label[part])}
                  onChange={(text) =>
                    change({
                      tierLabels: { ...draft.tierLabels, [tier]: { ...label, [part]: text } },
                    })
                  }
                />
              );
            }),
          )}
        </div>
      </Section>
    </>
  );
}

interface ActionFieldsProps {
  action: Step;
  onChange: (changes: Partial<Step>) => void;
}

function ActionFields({ action, onChange }: ActionFieldsProps): ReactElement {
  return (
    <>
      <TextField
        label="Action"
        value={action.text}
        note={actionNote(action.text)}
        onChange={(text) => onChange({ text })}
        className="@sm:col-span-4"
      />
      <SelectField
        label="Tier"
        value={action.tier}
        options={TIER_NAMES}
        onChange={(tier) => onChange({ tier })}
        className="@sm:col-span-2"
      />
    </>
  );
}
