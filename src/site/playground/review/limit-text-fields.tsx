import type { ReactElement } from "react";
import type { Rule } from "upfront-ui/policy";
import { TextField } from "../fields.tsx";
import { hint } from "../styles.tsx";
import { detailNote } from "../wording-notes.ts";
import type { Entry } from "./entries.ts";
import { hasContext } from "./own-rules.ts";
import type { LimitTextField } from "./policy-editor.ts";
import { outdatedWordings } from "./status.ts";
import { useTyped } from "./use-typed.ts";

interface LimitTextProps {
  entry: Entry;
  rule: Rule;
  onChange: (field: LimitTextField, text: string) => void;
}

/** A person's own words for a rule's limit and for its `otherwise` row. */
export function LimitTextFields(props: LimitTextProps): ReactElement | null {
  const { rule } = props;
  if (!rule.limit && !rule.total && !hasContext(rule)) return null;
  return (
    <div className="grid grid-cols-1 items-start gap-x-2 gap-y-3 @md:auto-cols-fr @md:grid-flow-col">
      <Field {...props} field="limitText" label="Limit in your words (optional)" />
      {rule.otherwise && (
        <Field {...props} field="otherwiseLimitText" label="Otherwise in your words (optional)" />
      )}
    </div>
  );
}

function Field(props: LimitTextProps & { field: LimitTextField; label: string }): ReactElement {
  const { entry, rule, field, label, onChange } = props;
  const saved = rule[field] ?? "";
  const { value, type, handlers } = useTyped(saved, (typed) => onChange(field, typed.trim()));
  // A row's limit may add a capital letter, or a total, to the words.
  const row = entry.rows.find(
    ({ condition, limit }) =>
      saved && condition && limit?.toLowerCase().includes(saved.toLowerCase()),
  );
  const isOutdated = row && outdatedWordings(entry).includes(row);

  return (
    <div {...handlers}>
      <TextField
        label={label}
        value={value}
        note={
          detailNote(value) ??
          (isOutdated
            ? "The condition has changed. Check that these words are still true."
            : undefined)
        }
        onChange={type}
      />
      {row && <p className={`${hint} mt-1`}>Exact condition: {row.condition}</p>}
    </div>
  );
}
