import { useId, useState, type ReactElement } from "react";
import type { Tier } from "upfront-ui";
import { Icon, tierIcons } from "../../../../components/shared/icon";
import { TIERS } from "../../../../components/shared/tier";
import { FieldNote, labelStyle, TextField, TIER_NAMES } from "../fields.tsx";
import { hint } from "../styles.tsx";
import { actionNote } from "../wording-notes.ts";
import type { Edit } from "./edit-policy.ts";
import type { Entry } from "./entries.ts";
import { LimitFields } from "./limit-fields.tsx";
import { LimitTextFields } from "./limit-text-fields.tsx";
import { tierNote } from "./status.ts";
import type { ToolReview } from "./subjects.ts";
import { useTyped } from "./use-typed.ts";

interface RuleFieldsProps {
  entry: Entry;
  tool: ToolReview;
  /** Which of the entry's rules to edit. If it has none, the first edit adds one. */
  position: number;
  hostName?: string;
  edit: (edit: Edit) => Promise<boolean>;
}

export function RuleFields(props: RuleFieldsProps): ReactElement {
  const { entry, tool, position, hostName, edit } = props;
  const { key, rows } = entry;
  const rule = entry.rules[position];
  const tier = rule?.tier ?? rows[0].tier;

  return (
    <div className="grid grid-cols-1 gap-3">
      {(tool.hostRows?.length ?? 1) > 1 ? (
        <p className={hint}>
          {hostName}&apos;s settings split this tool into several rows, so their wording can&apos;t
          be edited here.
        </p>
      ) : (
        <ActionField {...props} />
      )}
      <div>
        <TierField
          value={tier}
          onChange={(next) => edit((it) => it.setTier(key, position, next))}
        />
        <FieldNote text={tierNote(entry, tier, hostName)} />
      </div>
      <LimitFields
        tool={tool.definition}
        tier={tier}
        rule={rule}
        onChange={(limits, otherwise) =>
          edit((it) => it.setLimits(key, position, limits, otherwise))
        }
      />
      {rule && (
        <LimitTextFields
          entry={entry}
          rule={rule}
          onChange={(field, text) => edit((it) => it.setLimitText(key, position, field, text))}
        />
      )}
    </div>
  );
}

function ActionField({ entry, tool, position, edit }: RuleFieldsProps): ReactElement {
  const { key, rows } = entry;
  const written = entry.rules[position]?.text;
  const saved = written ?? rows[0].text;
  const { value, type, handlers } = useTyped(
    saved,
    (typed) => edit((it) => it.setText(key, position, typed.trim())),
    (typed) => typed.trim() !== "",
  );

  let note = actionNote(value);
  if (value.trim() === saved) {
    if (tool.generated?.problem) note = `Check this wording, because ${tool.generated.problem}.`;
    if (!rows.some(({ text }) => text === saved))
      note = `Another rule gives this row its wording. Edit ${rows[0].rule?.name ?? "it"} under Files.`;
  }

  return (
    <div {...handlers}>
      <TextField
        label="Action"
        value={value}
        note={note}
        error={value.trim() ? undefined : "Say what the agent does, starting with a verb."}
        onChange={type}
      />
    </div>
  );
}

const CHOSEN: Record<Tier, string> = {
  auto: "has-checked:bg-auto-soft has-checked:text-auto",
  ask: "has-checked:bg-ask-soft has-checked:text-ask",
  never: "has-checked:bg-never-soft has-checked:text-never",
};

interface TierFieldProps {
  value: Tier;
  onChange: (tier: Tier) => Promise<boolean>;
}

function TierField({ value, onChange }: TierFieldProps): ReactElement {
  const name = useId();
  // The choice is shown at once, because the statement takes a moment to rebuild.
  const [choice, setChoice] = useState<{ tier: Tier; previous: Tier }>();
  if (choice && choice.previous !== value) setChoice(undefined);

  const choose = async (tier: Tier) => {
    setChoice({ tier, previous: value });
    if (!(await onChange(tier))) setChoice(undefined);
  };

  return (
    <fieldset className="min-w-0">
      <legend className={labelStyle}>Tier</legend>
      <div className="flex gap-1">
        {TIERS.map((tier) => (
          <label
            key={tier}
            className={`rounded-control border-border-strong bg-surface outline-focus relative flex min-h-9 grow basis-0 items-center justify-center gap-1.5 border text-sm outline-offset-2 has-checked:border-current has-checked:font-semibold has-focus-visible:outline-2 forced-colors:has-checked:border-4 ${CHOSEN[tier]}`}
          >
            <input
              type="radio"
              name={name}
              checked={tier === (choice?.tier ?? value)}
              onChange={() => choose(tier)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <Icon path={tierIcons[tier]} className="size-3.5" />
            {TIER_NAMES[tier]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
