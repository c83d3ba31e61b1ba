import { useId, useState, type ReactElement } from "react";
import type { Tier } from "upfront-ui";
import { Icon, tierIcons, warningIcon } from "../../../../components/shared/icon";
import { TIERS } from "../../../../components/shared/tier";
import { labelStyle, TextField, TIER_NAMES } from "../fields.tsx";
import { actionNote } from "../wording-notes.ts";
import type { Edit } from "./edit-policy.ts";
import { LimitFields } from "./limit-fields.tsx";
import type { ToolEntry } from "./policy-editor.ts";
import { tierNote } from "./standing.ts";
import { useTyped } from "./use-typed.ts";

interface RuleFieldsProps {
  entry: ToolEntry;
  /** Which of the tool's own rules. Where it has none, the first edit makes one. */
  position: number;
  hostName?: string;
  edit: (edit: Edit) => boolean;
}

export function RuleFields({ entry, position, hostName, edit }: RuleFieldsProps): ReactElement {
  const { tool, rows } = entry;
  const rule = tool.rules[position];
  const tier = rule?.tier ?? rows[0].tier;
  const note = tierNote(entry, tier, hostName);

  return (
    <div className="grid grid-cols-1 gap-x-2 gap-y-3 @md:grid-cols-5">
      {(tool.hostRows?.length ?? 1) > 1 ? (
        <p className="text-text-muted col-span-full text-[0.8125rem]/5">
          {hostName}&apos;s settings split this tool into several rows, and give each its words.
        </p>
      ) : (
        <WordsField entry={entry} position={position} edit={edit} />
      )}
      <TierField
        value={tier}
        onChange={(next) => edit((editor) => editor.setTier(entry, position, next))}
      />
      <LimitFields
        tool={tool.definition}
        tier={tier}
        rule={rule}
        onChange={(limit, otherwise) =>
          edit((editor) => editor.setLimit(entry, position, limit, otherwise))
        }
      />
      <div aria-live="polite" className="col-span-full empty:absolute">
        {note && (
          <p className="text-ask flex gap-1.5 text-[0.8125rem]/5">
            <Icon path={warningIcon} className="mt-0.5 size-4" />
            <span className="min-w-0">{note}</span>
          </p>
        )}
      </div>
    </div>
  );
}

function WordsField({ entry, position, edit }: RuleFieldsProps): ReactElement {
  const { tool, rows } = entry;
  const saved = tool.rules[position]?.text ?? rows[0].text;
  const [written, setWritten] = useState<{ words: string; over: ToolEntry }>();
  const { value, type, handlers } = useTyped(saved, (typed) => {
    const words = typed.trim();
    if (words && edit((editor) => editor.setWords(entry, position, words)))
      setWritten({ words, over: entry });
  });

  const { generated } = tool;
  const isOverruled =
    written?.words === value.trim() &&
    written.over !== entry &&
    !rows.some(({ text }) => text === written.words);
  let note = actionNote(value);
  if (!value.trim()) note = "Say what the agent does, verb first.";
  else if (isOverruled)
    note = `Another rule gives this row its words. Edit ${rows[0].rule?.name ?? "it"} under Files.`;
  else if (generated?.problem && value === saved)
    note = `Check these words, because ${generated.problem}.`;

  return (
    <div {...handlers} data-unfinished={value.trim() ? undefined : note} className="col-span-full">
      <TextField label="Words" value={value} note={note} onChange={type} />
    </div>
  );
}

const CHOSEN: Record<Tier, string> = {
  auto: "has-checked:bg-auto-soft has-checked:text-auto",
  ask: "has-checked:bg-ask-soft has-checked:text-ask",
  never: "has-checked:bg-never-soft has-checked:text-never",
};

function TierField({
  value,
  onChange,
}: {
  value: Tier;
  onChange: (tier: Tier) => boolean;
}): ReactElement {
  const name = useId();
  // The choice shows at once, and the statement follows.
  const [choice, setChoice] = useState<{ tier: Tier; over: Tier }>();
  if (choice && choice.over !== value) setChoice(undefined);

  return (
    <fieldset className="min-w-0 @md:col-span-3">
      <legend className={labelStyle}>Tier</legend>
      <div className="flex gap-1">
        {TIERS.map((tier) => (
          <label
            key={tier}
            className={`rounded-control border-border-strong bg-surface outline-focus relative flex min-h-9 grow items-center justify-center gap-1.5 border text-sm outline-offset-2 has-checked:border-current has-checked:font-semibold has-focus-visible:outline-2 forced-colors:has-checked:border-4 ${CHOSEN[tier]}`}
          >
            <input
              type="radio"
              name={name}
              checked={tier === (choice?.tier ?? value)}
              onChange={() => onChange(tier) && setChoice({ tier, over: value })}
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
